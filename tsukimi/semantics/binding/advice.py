"""Hints that fit a mistake more closely than its rule's own. Each function gives None where it has nothing better."""

from typing import Final

from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.symbols import ArrayType, NamedType, NullableType, Special, Type
from tsukimi.semantics.tree import Assign, Binary, Expr, Literal, NewTuple
from tsukimi.semantics.type_facts import NUMBERS, is_api
from tsukimi_diagnostics.rules import hints

_GAME_OBJECT: Final = "UnityEngine.GameObject"
_COMPONENT: Final = "UnityEngine.Component"
_TRANSFORM: Final = "UnityEngine.Transform"
_VECTOR3: Final = "UnityEngine.Vector3"
_QUATERNION: Final = "UnityEngine.Quaternion"
_VECTORS: Final = ("UnityEngine.Vector2", _VECTOR3, "UnityEngine.Vector4")

# What one has and what is needed, each as a type or its base class. The first row that fits is taken.
_UNITY_CONVERSIONS: Final = (
    (_COMPONENT, _GAME_OBJECT, hints.GAME_OBJECT),
    (_COMPONENT, _TRANSFORM, hints.TRANSFORM),
    (_GAME_OBJECT, _TRANSFORM, hints.TRANSFORM),
    (_COMPONENT, _COMPONENT, hints.GET_COMPONENT),
    (_GAME_OBJECT, _COMPONENT, hints.GET_COMPONENT),
    (_TRANSFORM, _VECTOR3, hints.POSITION),
    (_GAME_OBJECT, _VECTOR3, hints.TRANSFORM_POSITION),
    (_VECTOR3, _QUATERNION, hints.EULER),
    (_QUATERNION, _VECTOR3, hints.EULER_ANGLES),
)
# A type, a property of it that people forget to go through, and the type of that property.
_NEIGHBOURS: Final = (
    (_GAME_OBJECT, "transform", _TRANSFORM),
    (_COMPONENT, "gameObject", _GAME_OBJECT),
    (_COMPONENT, "transform", _TRANSFORM),
)
_LENGTH_NAMES: Final = ("Count", "count", "Size", "size")
_LIST_METHODS: Final = ("Add", "Insert", "Remove", "RemoveAt", "Push", "Pop", "push", "append")
_FOREIGN_LITERALS: Final = {"true": "true", "false": "false", "null": "null", "nil": "null"}


def _is_a(type: Type, full_name: str) -> bool:
    return isinstance(type, NamedType) and any(base.definition.full_name == full_name for base in type.lineage())


def conversion_hint(value: Expr, target: Type) -> str | None:
    """How to get a `target` from a value that does not convert to one."""
    source = value.type
    if source.special is Special.VOID:
        return hints.NO_RESULT
    if isinstance(value, Assign) and target.special is Special.BOOLEAN:
        return hints.COMPARE_NOT_ASSIGN
    if target.special is Special.SINGLE and _has_double_constant(value):
        return hints.FLOAT_SUFFIX
    if isinstance(source, NullableType) and source.underlying is target:
        return hints.VALUE_FOR_NULL
    if isinstance(source, ArrayType) and source.element is target:
        return hints.PICK_ELEMENT
    if isinstance(value, NewTuple) and any(_is_a(target, vector) for vector in _VECTORS):
        return hints.CONSTRUCT
    if isinstance(source, NamedType) and isinstance(target, NamedType) and source in target.lineage():
        return None  # A cast is all that it needs.
    unity = (hint for has, needs, hint in _UNITY_CONVERSIONS if _is_a(source, has) and _is_a(target, needs))
    return next(unity, None) or _primitive_hint(value, target)


def _primitive_hint(value: Expr, target: Type) -> str | None:
    match value.type.special, target.special:
        case Special.CHAR, Special.STRING if isinstance(value, Literal):
            return hints.STRING_QUOTES
        case Special.STRING, Special.CHAR:
            return hints.CHARACTER_QUOTES if isinstance(value, Literal) else hints.PICK_ELEMENT
        case _, Special.STRING if value.type.is_value_type:
            return hints.TO_STRING
        case Special.STRING, wanted if wanted in NUMBERS:
            return hints.PARSE
        case given, Special.BOOLEAN if given in NUMBERS and not isinstance(value, Literal):
            return hints.NUMBER_AS_CONDITION
        case Special.BOOLEAN, wanted if wanted in NUMBERS:
            return hints.CONDITION_AS_NUMBER
    return None


def _has_double_constant(value: Expr) -> bool:
    """Whether it is a double because of a number that is written without `f`."""
    pending = [value]
    while pending:
        part = pending.pop()
        if isinstance(part, Binary):
            pending += part.left, part.right
        elif isinstance(part, Literal) and part.type.special is Special.DOUBLE:
            written = part.span.text
            if written.lstrip("-").replace(".", "", 1).isdigit() and "." in written:
                return True
    return False


def operator_hint(symbol: str, left: Expr, right: Expr) -> str | None:
    """What may have been meant by a binary operator that does not apply."""
    if left.type.special is Special.BOOLEAN and isinstance(left, Binary) and right.type.special in NUMBERS:
        return hints.COMPARE_IN_FULL
    if symbol == "^" and left.type.special in NUMBERS and right.type.special in NUMBERS:
        return hints.POWER
    if symbol == "*" and left.type is right.type and any(_is_a(left.type, vector) for vector in _VECTORS):
        return hints.VECTOR_PRODUCT
    for number, other in ((left, right), (right, left)):
        if symbol in ("*", "/") and _has_double_constant(number) and is_api(other.type) and not other.type.special:
            return hints.FLOAT_SUFFIX
    return None


def missing_member_hint(cx: Context, type: Type, name: str) -> str | None:
    """Where to find a member that a value of this type lacks. The result is plain text, not a template."""
    if name in _LENGTH_NAMES and (isinstance(type, ArrayType) or type.special is Special.STRING):
        return "did you mean 'Length'?"
    if name in _LIST_METHODS and isinstance(type, ArrayType):
        return "an array keeps its length: make a new one, or use List<T> of Tsukimi.Collections"
    if name == "enabled" and _is_a(type, _GAME_OBJECT):
        return hints.SET_ACTIVE
    for owner, step, neighbour in _NEIGHBOURS:
        if _is_a(type, owner) and cx.env.table.bundled_type(neighbour).definition.source.members(name):
            return f"write '.{step}.{name}'"
    return None


def unknown_value_hint(cx: Context, name: str) -> str | None:
    """What a simple name that means nothing here may have meant. The result is plain text, not a template."""
    if name.lower() in _FOREIGN_LITERALS:
        return f"did you mean '{_FOREIGN_LITERALS[name.lower()]}'?"
    if ended := cx.names.last_out_of_scope(name):
        return f"the one on line {ended.span.line} ends with its block or loop; declare it before that"
    return None
