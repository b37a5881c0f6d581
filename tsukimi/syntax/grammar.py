"""tree-sitter's C# grammar, and the forms that it reads differently from C#."""

import re
from collections.abc import Iterator
from typing import Final

import tree_sitter_c_sharp
from tree_sitter import Language, Node

LANGUAGE: Final = Language(tree_sitter_c_sharp.language())

_KEYWORDS: Final = """
    abstract as base bool break byte case catch char checked class const continue decimal default delegate do double
    else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface internal is
    lock long namespace new null object operator out override params private protected public readonly ref return sbyte
    sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe
    ushort using virtual void volatile while
"""
KEYWORDS: Final = frozenset(_KEYWORDS.encode().split())
ACCESS_MODIFIERS: Final = frozenset((b"public", b"private", b"protected", b"internal"))
LOCAL_DECLARATIONS: Final = ("local_declaration_statement", "local_function_statement")

# The grammar takes these for keywords even where they are names. A file that declares one uses it as a name.
_CONTEXTUAL: Final = re.compile(rb"await|async|nu?int|(?:and|or)\s+in\b")
_DECLARED: Final = re.compile(
    rb"(?:\b(\w++)\s|[,\]>])\s*(await|async|nu?int)\s*(?:[=;,)]|in\b|\([^()]*\)\s*\{)|\bvoid\s+(await|async)\b"
)
_LOOP_VARIABLE: Final = re.compile(rb"\b(?:and|or)(?=\s+in\b)")
_CONDITIONAL_ELEMENT: Final = re.compile(rb"\?\s*\[")
_BEFORE_PATTERN_WORD: Final = re.compile(rb"\)\s*(is|and|or|when)\b")
# These are compiled only for a file that does not parse as it stands.
_TYPE_IN_PARENTHESES: Final = (
    rb"(\()\s*(?:bool|char|s?byte|u?short|u?int|u?long|float|double|decimal|string|object)[\s\[\],]*(\))\s*"
)
_TYPE_AFTER_PATTERN_WORD: Final = rb"\b(?:is|not|and|or|case)[\s(]*%s(?=[;,)}?:|=]|&&|!=)" % _TYPE_IN_PARENTHESES
_TYPE_BEFORE_ARROW: Final = rb"[{,]\s*%s(?==>)" % _TYPE_IN_PARENTHESES
_ARITHMETIC: Final = ("+", "-", "*", "/", "%", "<<", ">>")
_PATTERN_PLACES: Final = ("constant_pattern", "relational_pattern", "switch_section")
_OPERATIONS: Final = frozenset(
    f"{kind}_expression" for kind in ("binary", "prefix_unary", "cast", "range", "await", "is", "is_pattern", "as")
)
_BEFORE_A_TYPE: Final = (b"new", b"is", b"as", b"case")


def misread_names(bare: bytearray) -> Iterator[tuple[int, int]]:
    """Where a contextual keyword is a name, which the grammar reads rightly only in disguise."""
    if _CONTEXTUAL.search(bare):
        names = {bytes(found[2] or found[3]) for found in _DECLARED.finditer(bare) if found[1] not in _BEFORE_A_TYPE}
        for name in names:
            yield from (use.span() for use in re.finditer(rb"\b%s\b" % name, bare))
        yield from (use.span() for use in _LOOP_VARIABLE.finditer(bare))


def is_misread_conditional(access: Node) -> bool:
    """The grammar gives `?[` the lowest precedence, and so reads `a + b?[0]` as `(a + b)?[0]`."""
    return access.type == "conditional_access_expression" and access.children[0].type in _OPERATIONS


def misread_question_marks(root: Node, bare: bytearray) -> Iterator[int]:
    """Those of each misread `?[...]`. Without the mark it reads rightly, as an element access."""
    for found in _CONDITIONAL_ELEMENT.finditer(bare):
        mark = root.descendant_for_byte_range(found.start(), found.start() + 1)
        access = mark and mark.parent
        if access and is_misread_conditional(access):
            yield found.start()


def misread_parentheses(root: Node, bare: bytearray) -> Iterator[int]:
    """Those in `(a) is > 0` and `case (A.B) when`, which the grammar reads as casts. A name means the same without."""
    for found in _BEFORE_PATTERN_WORD.finditer(bare):
        closing = root.descendant_for_byte_range(found.start(), found.start() + 1)
        cast = closing and closing.parent
        if cast and cast.type == "cast_expression" and (found[1] == b"is" or _is_in_pattern(cast)):
            yield from (cast.start_byte, found.start())


def misread_type_patterns(root: Node, bare: bytearray) -> Iterator[int]:
    """The parentheses in `o is (int)`, which the grammar takes for a cast that lacks its operand."""
    if root.has_error:
        for pattern in (_TYPE_AFTER_PATTERN_WORD, _TYPE_BEFORE_ARROW):
            for found in re.finditer(pattern, bare):
                yield from (found.start(1), found.start(2))


def is_cut_short(test: Node) -> bool:
    """The grammar may end a constant after one operator, and so read `n is 1 + 2 + 3` as `(n is 1 + 2) + 3`."""
    following = test.next_sibling
    if following is None or following.type not in _ARITHMETIC:
        return False
    pattern = test.children[-1]
    while pattern.type in ("negated_pattern", "and_pattern", "or_pattern"):
        pattern = pattern.children[-1]
    return pattern.type in ("constant_pattern", "relational_pattern")


def _is_in_pattern(expression: Node) -> bool:
    """Anywhere else, `and`, `or` and `when` may name variables."""
    parent = expression.parent
    while parent and parent.type.endswith("_expression"):
        parent = parent.parent
    return parent is not None and parent.type in _PATTERN_PLACES


def is_keyword_as_name(name: Node) -> bool:
    """The grammar reserves a keyword only where the keyword itself could stand."""
    if name.text not in KEYWORDS:
        return False
    return not (name.text == b"default" and name.parent and name.parent.type == "type_parameter_constraint")


def access_modifiers_of_local(declaration: Node) -> list[Node]:
    """They show that a brace is missing further up. Statements outside any type are a different mistake."""
    found = [part for part in declaration.children if part.type == "modifier" and part.text in ACCESS_MODIFIERS]
    return [] if found and declaration.parent and declaration.parent.type == "global_statement" else found


def first_stray_keyword(root: Node, start: int, end: int) -> int | None:
    """The offset of a keyword that the grammar took for a name, or of an access modifier inside a method."""
    pending = [root]
    while pending:
        node = pending.pop()
        if node.end_byte <= start or node.start_byte >= end:
            continue
        if node.type == "identifier" and is_keyword_as_name(node):
            return node.start_byte
        if node.type in LOCAL_DECLARATIONS and node.start_byte >= start and (stray := access_modifiers_of_local(node)):
            return stray[0].start_byte
        pending += reversed(node.named_children)
    return None
