"""What a file's result can depend on, judged from names alone, so that no binding is needed to find out.

C# reaches another file only through the name of a type or an extension method that it declares, and a member there
only through that member's name. So we follow words. Some files count *whole*, as their code may be compiled into the
program. Of the others, only the frame and the members that are named count, without the bodies of instance members,
which run in another behaviour's program.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain
from typing import Final, NamedTuple

from tsukimi.project.summaries import STATIC_STORAGE, Summary

# Members that the language uses without their being named.
_IMPLICIT_MEMBERS: Final = frozenset(
    (
        STATIC_STORAGE,
        "Add",
        "CompareTo",
        "Count",
        "Current",
        "Deconstruct",
        "Dispose",
        "Equals",
        "GetEnumerator",
        "GetHashCode",
        "Length",
        "MoveNext",
        "Slice",
        "ToString",
    )
)


class Reached(NamedTuple):
    members: dict[str, set[int]]  # Each file, with the indexes of its members that count.
    words: set[str]


class Dependencies:
    def __init__(self, summaries: Mapping[str, Summary]) -> None:
        self._summaries = summaries
        self._declaring: dict[str, list[str]] = defaultdict(list)
        self._facts: dict[str, list[list[str]]] = {}
        self._deriving: dict[str, list[str]] = defaultdict(list)
        for path, summary in summaries.items():
            for name in summary.declared:
                # `[Foo]` may mean FooAttribute.
                for spelling in {name, name.removesuffix("Attribute")}:
                    self._declaring[spelling].append(path)
            for name in summary.bases:
                self._deriving[name].append(path)

    def needed_by(self, path: str, whole: frozenset[str]) -> set[str]:
        """The files that `path` may use, itself included. What it declares itself, it needs from nobody."""
        own = self._summaries[path]
        return set(self._follow({path}, whole, () if own.is_partial else own.declared, {}).members)

    def affecting(self, roots: frozenset[str], whole: frozenset[str]) -> Reached:
        """What could change a result made from `roots`.

        Subclasses count too, as they may receive an event that is sent to their base.
        """
        return self._follow(set(roots), whole, (), self._deriving)

    def affecting_all(self) -> Reached:
        """What a program may call without naming its class, with the base classes, which make it a behaviour or not."""
        roots = {path for path, each in self._summaries.items() if each.overrides_object or each.remote_methods}
        return self._follow(roots, frozenset(), (), {})

    def _follow(
        self, files: set[str], whole: frozenset[str], ignored: Iterable[str], deriving: Mapping[str, list[str]]
    ) -> Reached:
        """Each turn takes the files and words that the turn before has found."""
        reached: dict[str, set[int]] = {}
        known = set(ignored)
        words = set(_IMPLICIT_MEMBERS)
        while files or words:
            known |= words
            found: set[str] = set()
            owners = {path for word in words for path in self._owning.get(word, ())}
            for path in (owners & reached.keys()) - whole:
                found.update(self._reach_members(path, words, reached[path]))
            for path in files:
                summary, reached[path] = self._summaries[path], set()
                if path in whole:
                    found.update(summary.words)
                else:
                    found.update(summary.frame_words, self._reach_members(path, known, reached[path]))
            declared = (name for path in files for name in self._summaries[path].declared)
            heirs = {heir for name in declared for heir in deriving.get(name, ())}
            files = heirs.union(*(self._declaring.get(word, ()) for word in words)) - reached.keys()
            words = found - known
        return Reached(reached, known)

    def _reach_members(self, path: str, words: set[str], members: set[int]) -> list[str]:
        """Adds to `members` those of the file that `words` name, and returns the words of the new ones."""
        summary = self._summaries[path]
        named = words.intersection(summary.members_by_name)
        new = {index for name in named for index in summary.members_by_name[name]} - members
        members |= new
        return " ".join([summary.member_words[index] for index in new]).split()

    @cached_property
    def _owning(self) -> dict[str, list[str]]:
        """The files that have a member of each name."""
        owning = defaultdict(list)
        for path, summary in self._summaries.items():
            for name in summary.members_by_name:
                owning[name].append(path)
        return owning

    def remote_facts(self, whole: Iterable[str]) -> object:
        """What the project as a whole says about the members that the files in `whole` declare."""
        return list(map(self._remote_facts_about, whole))

    def _remote_facts_about(self, path: str) -> list[list[str]]:
        if path not in self._facts:
            summary = self._summaries[path]
            # The field behind a property `P` is called `_P_k__BackingField`.
            names = {form for name in summary.members_by_name for form in (name, f"_{name}_k")}
            used = [name for name in summary.unused_methods if self._writers[name] > 1]
            self._facts[path] = [sorted(names & self._quoted_names), used]
        return self._facts[path]

    @cached_property
    def _quoted_names(self) -> set[str]:
        return {name for summary in self._summaries.values() for name in summary.quoted_names}

    @cached_property
    def _writers(self) -> Counter[str]:
        return Counter(chain.from_iterable(summary.written for summary in self._summaries.values()))
