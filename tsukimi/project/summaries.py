"""What `dependencies` needs to know of each file, as plain data that can be cached by the file's content."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b
from typing import TYPE_CHECKING, Final, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Node

    from tsukimi.syntax.parser import SyntaxTree

_WORD: Final = rb"[\w\\\x80-\xff]+"
_TYPE: Final = rb"(?:class|struct|interface|enum|record)(?=\s+@?(%s)(?:[^:;{}]*+:([^;{}]*+))?)" % _WORD
_ALIASED: Final = rb"using\s[^;=]*=([^;]*)"
_EXTENSION_METHOD: Final = rb"(%s)\s*(?:<[^(){};]*>\s*)?\(\s*this\s" % _WORD
_DELEGATE: Final = rb"delegate\s([^;{}]*)"
# The name given to the members that a static constructor initialises, named or not.
STATIC_STORAGE: Final = ".cctor"


class Summary(NamedTuple):
    """Every list of words errs on the side of holding too many.

    A file's outline is split into the named members of its classes, and its frame, which is the rest.
    """

    words: list[str]
    outline: str  # A digest of the frame and every member.
    frame: str  # A digest.
    frame_words: list[str]
    member_digests: list[str]
    member_words: list[str]  # With spaces between. These are many, and strings load sooner than lists.
    members_by_name: dict[str, list[int]]  # Those that can matter to code in which this word is written.
    declared: list[str]  # Types and extension methods.
    bases: list[str]
    is_partial: bool
    skippable_blocks: list[int] | None
    # The rest bears on files that this one has no link to.
    quoted_names: list[str]  # They may name a field of any behaviour, which must then keep its value.
    written: list[str]  # Comments included. A method whose name is written twice is not taken for a misspelt event.
    unused_methods: list[str]  # Those whose name is written once here.
    remote_methods: list[str]  # Digests of the `_` methods that a network event may reach.
    overrides_object: bool  # Any behaviour may call such a method through a reference of type `object`.

    @property
    def is_flawless(self) -> bool:
        """Whether parsing the file shows nothing amiss."""
        return self.skippable_blocks is not None


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()


def summarise(tree: SyntaxTree) -> Summary:
    from tsukimi.semantics.checks.quoted_names import quoted_names, written_names
    from tsukimi.syntax.outline import class_members, instance_bodies, text_without
    from tsukimi.syntax.parser import skippable_blocks

    code, members = tree.code, list(class_members(tree.root))
    frame = text_without(code, 0, len(code), members, b"")
    # Symbols decide which calls of [Conditional] methods remain, and a syntax error in an outline stops its users.
    frame_digest = digest(b"%s %a %a" % (frame, sorted(tree.defines), tree.has_sound_outline))
    types = re.findall(_TYPE, frame)
    declared = _words([*(name for name, _ in types), *re.findall(_DELEGATE, frame)])
    written = Counter(written_names(tree.file))

    member_digests, member_words, unused_methods, remote_methods = [], [], [], []
    overrides_object = False
    aliased = re.findall(_ALIASED, frame)
    aliases_remote = any(b"NetworkCallable" in target for target in aliased)
    by_name: dict[str, list[int]] = {}
    place = end = 0
    for index, node in enumerate(members):
        # Its place in the frame matters too: an indexer that comes before it takes the number of a parameter.
        place, end = place + len(b"".join(code[end : node.start_byte].split())), node.end_byte
        text = text_without(code, node.start_byte, node.end_byte, instance_bodies(node), b"{}")
        words, names = _words([text]), _names_of(node)
        member_digests.append(digest(b"%d %s" % (place, text)))
        member_words.append(" ".join(sorted({*words, *names})))
        for name in names:
            by_name.setdefault(name, []).append(index)
        if node.type != "method_declaration":
            if "static" in words:
                by_name.setdefault(STATIC_STORAGE, []).append(index)
            continue
        name = names[0]
        if "this" in words and "static" in words:
            declared.append(name)
        if written[name] == 1:
            unused_methods.append(name)
        if name.startswith("_") and (b"NetworkCallable" in text or (aliases_remote and text.startswith(b"["))):
            remote_methods.append(member_digests[index])
        if name in ("ToString", "Equals", "GetHashCode") and "override" in words:
            overrides_object = True

    if not tree.has_declarations:  # Its extension methods can only be guessed at.
        declared += _words(re.findall(_EXTENSION_METHOD, code))
    return Summary(
        words=_words([code]),
        outline=digest("".join([frame_digest, *member_digests]).encode("ascii")),
        frame=frame_digest,
        frame_words=_words([frame]),
        member_digests=member_digests,
        member_words=member_words,
        members_by_name=by_name,
        declared=declared,
        bases=_words([*(bases for _, bases in types), *aliased]),
        is_partial=b"partial" in frame,
        skippable_blocks=skippable_blocks(tree),
        quoted_names=sorted(quoted_names(tree.file)),
        written=sorted(written),
        unused_methods=unused_methods,
        remote_methods=remote_methods,
        overrides_object=overrides_object,
    )


def _names_of(declaration: Node) -> list[str]:
    """Its own name first, then the names that it takes, or helps to number, in a program's exports."""
    from tsukimi.syntax.nodes import child, identifier

    if declaration.type == "field_declaration":
        declarators = (
            part for part in declaration.named_children[-1].named_children if part.type == "variable_declarator"
        )
        return [
            name + ending
            for part in declarators
            for name in _words([part.children[0].text or b""])
            for ending in ("", "_")
        ]
    name = identifier(child(declaration, "name"))
    if declaration.type == "property_declaration":
        return [name, f"get_{name}", f"set_{name}", "value"]
    parameters = declaration.child_by_field_name("parameters")
    owners = [parameters, *parameters.named_children] if parameters else []
    named = (identifier(node) for owner in owners for node in owner.children_by_field_name("name"))
    return [name, f"_{name[:1].lower()}{name[1:]}", *named]


def _words(texts: Iterable[bytes]) -> list[str]:
    text = b" ".join(texts)
    words = {word.decode("utf-8", "replace") for word in set(re.findall(_WORD, text))}
    if not text.isascii() or b"\\" in text:
        from tsukimi.syntax.nodes import canonical_name

        words = {word if word.isascii() and "\\" not in word else canonical_name(word) for word in words}
    return sorted(words)
