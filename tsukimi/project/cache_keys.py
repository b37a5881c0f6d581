"""The key of a file's result: digests of everything in the project that could change that result.

A result depends on the whole text of a few files, and on parts of the outlines of those that they reach by name, as
`dependencies` explains.
"""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Final, NamedTuple

from tsukimi.project.cache_files import CacheFiles, digest_of
from tsukimi.project.compiler import Compiler
from tsukimi.project.dependencies import Dependencies, Reached
from tsukimi.project.results import FileResult
from tsukimi.project.summaries import Summary, digest
from tsukimi.project.surveys import Survey

# With these, a line's number becomes a value, and outlines hold no line numbers.
_LINE_ATTRIBUTES: Final = ("CallerLineNumber", "CallerLineNumberAttribute")


class Key(NamedTuple):
    whole: dict[str, str]  # The digest of each file whose whole text counts.
    has_diagnostics: bool
    has_errors: bool
    lists_types: bool
    rest: str  # A digest of all else that counts.


class CacheKeys:
    def __init__(self, files: CacheFiles, compiler: Compiler) -> None:
        self._files = files
        self._compiler = compiler
        self._contents = {path: digest(file.data) for path, file in compiler.inputs.files.items()}
        self._order = {path: index for index, path in enumerate(self._contents)}
        self._has_new_summaries = False
        # Following names takes time for every file, and mostly ends as it did before. So each file's last answer is
        # kept, with a digest of the question.
        self._reaches: dict[str, Sequence[str]] = files.read("reaches") or {}
        self._has_new_reaches = False

    def recall_summaries(self) -> None:
        """Gives a new compiler those that an earlier run has made."""
        summaries = self._compiler.summaries
        if not summaries:
            stored = self._stored_summaries
            known = {path: stored[content] for path, content in self._contents.items() if content in stored}
            summaries.update({path: Summary(*json.loads(text)) for path, text in known.items()})
        self._has_new_summaries = len(summaries) < len(self._contents)

    def key_for(self, path: str, result: FileResult) -> Key:
        whole, reached = result.used_files | result.plain_files, None
        if not result.failed:
            reached = self._dependencies.affecting(result.used_files, whole)
            whole = whole.intersection(reached.members)
            if not reached.words.isdisjoint(_LINE_ATTRIBUTES):
                whole, reached = frozenset(reached.members), None
        contents = {file: self._contents[file] for file in sorted(whole)}
        key = Key(contents, bool(result.diagnostics), result.failed, result.lists_types, "")
        return key._replace(rest=self._digest_rest(path, key, reached))

    def still_holds(self, path: str, key: Key) -> bool:
        return key.whole.items() <= self._contents.items() and key.rest == self._digest_rest(path, key)

    def save(self) -> None:
        """Keeps what will make the next run's keys quicker."""
        if self._has_new_summaries:
            summaries = self._compiler.summaries.copy()  # After Ctrl-C, the compiling thread may still add to them.
            by_content = {self._contents[path]: summary for path, summary in summaries.items()}
            texts = [self._stored_summaries.get(content) or json.dumps(each) for content, each in by_content.items()]
            self._files.write("summaries", list(by_content), texts)
        if self._has_new_reaches:
            self._files.write("reaches", {path: each for path, each in self._reaches.items() if path in self._contents})
        self._has_new_summaries = self._has_new_reaches = False

    def _digest_rest(self, path: str, key: Key, reached: Reached | None = None) -> str:
        question = digest_of([self._outlines, key.whole, key.has_diagnostics])
        asked, answer = self._reaches.get(path, ("", ""))
        if key.has_errors:
            answer = question  # A hint may suggest a name from any file.
        elif asked != question:
            whole = frozenset(key.whole)
            answer = self._digest_reach(key, reached or self._dependencies.affecting(whole, whole))
            self._reaches[path], self._has_new_reaches = (question, answer), True
        listed_types = self._survey.listed_types if key.lists_types else []
        return digest_of([answer, listed_types, self._dependencies.remote_facts(key.whole)])

    def _digest_reach(self, key: Key, reached: Reached) -> str:
        parts = [name for name in self._survey.namespaces if name.rpartition(".")[2] in reached.words]
        parts += (*self._survey.population, self._common_reach)
        for file in self._files_in(reached):
            summary = self._summaries[file]
            if file in key.whole:
                parts.append(file)
            elif key.has_diagnostics:
                parts += (file, summary.outline)  # A warning may suggest any member's name.
            else:
                parts += (file, *self._reached_parts(file, reached))
        return digest_of(parts)

    def _files_in(self, reached: Reached) -> list[str]:
        return sorted(reached.members, key=self._order.__getitem__)

    def _reached_parts(self, file: str, reached: Reached) -> list[str]:
        summary = self._summaries[file]
        return [summary.frame, *[summary.member_digests[index] for index in sorted(reached.members[file])]]

    @cached_property
    def _common_reach(self) -> str:
        reached = self._dependencies.affecting_all()
        files = self._files_in(reached)
        return digest_of([(self._reached_parts(file, reached), self._summaries[file].remote_methods) for file in files])

    @cached_property
    def _stored_summaries(self) -> dict[str, str]:
        """As JSON, by the digest of the file's content."""
        contents, texts = self._files.read_with_texts("summaries")
        return dict(zip(contents or (), texts, strict=True))

    @cached_property
    def _summaries(self) -> dict[str, Summary]:
        return {path: self._compiler.summary(path) for path in self._contents}

    @cached_property
    def _dependencies(self) -> Dependencies:
        return Dependencies(self._summaries)

    @cached_property
    def _outlines(self) -> str:
        """Stands still while only the bodies of instance members are edited."""
        return digest_of([(path, summary.outline, summary.is_flawless) for path, summary in self._summaries.items()])

    @cached_property
    def _survey(self) -> Survey:
        frames = digest_of([(path, summary.frame, summary.is_flawless) for path, summary in self._summaries.items()])
        # Named files come first, and their declarations win. Commands that name different ones must not take turns.
        name = f"survey-{digest_of(next(iter(self._contents)))}"
        stored = self._files.read(name)
        if stored and stored["frames"] == frames:
            return Survey(*stored["survey"])
        survey = self._compiler.survey()
        self._files.write(name, {"frames": frames, "survey": survey})
        return survey
