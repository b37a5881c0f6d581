"""Which of a file's types is its program."""

import re
from typing import Final

from tsukimi.semantics.member_facts import span_of
from tsukimi.semantics.spelling import is_nearly
from tsukimi.semantics.symbols import TypeDefinition
from tsukimi.semantics.type_facts import is_abstract, is_tsukimi
from tsukimi.syntax.nodes import child_of_type, text
from tsukimi.syntax.source import DiagnosticBag, SourceFile
from tsukimi_diagnostics.rules import behaviours as rules

_BASE_NAMES: Final = ("TsukimiBehaviour", "UdonSharpBehaviour")
_UDON_WORDS: Final = rb"\b(?:UdonBehaviourSyncMode|UdonSynced|FieldChangeCallback|NetworkCallable|SendCustom\w*Event)"


def choose_program(file: SourceFile, classes: list[TypeDefinition], bag: DiagnosticBag) -> TypeDefinition | None:
    concrete = [other for other in classes if not is_abstract(other)]
    if not concrete:
        return None
    is_tolerated = not any(map(is_tsukimi, concrete))
    program = next((other for other in concrete if other.name == _stem(file) and is_tolerated), concrete[0])
    for other in concrete:
        if other is not program:
            rule = rules.UNBUILT_BEHAVIOUR if is_tolerated else rules.SECOND_BEHAVIOUR
            bag.report(rule, span_of(other), name=other.name, first=program.name)
    return program


def is_meant_as_behaviour(definition: TypeDefinition) -> bool:
    """Whether it misspells a behaviour's base class, or has an unknown base and uses what only a behaviour can."""
    if definition.source.table.unknown_base_diagnostics(definition.type) and any(
        re.search(_UDON_WORDS, part.node.text or b"") for part in definition.declarations
    ):
        return True
    lists = filter(None, (child_of_type(part.node, "base_list") for part in definition.declarations))
    names = (text(base.child_by_field_name("name") or base) for bases in lists for base in bases.named_children[:1])
    return any(is_nearly(name, meant) for name in names for meant in _BASE_NAMES)


def check_possible_behaviour(file: SourceFile, definition: TypeDefinition, bag: DiagnosticBag) -> None:
    """An unknown base may be another package's MonoBehaviour, which is no error, or a behaviour that is missing."""
    is_like_one = definition.name == _stem(file) and re.search(rb"\busing\s+(?:UdonSharp|Tsukimi)\s*;", file.data)
    if is_like_one and "abstract" not in definition.modifiers and definition.source.header().lacks_base:
        bag.report(rules.UNKNOWN_BASE, span_of(definition), name=definition.name)


def _stem(file: SourceFile) -> str:
    return re.split(r"[\\/]", file.path)[-1].removesuffix(".cs")
