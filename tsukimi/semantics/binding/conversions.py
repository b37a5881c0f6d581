"""Which conversions exist. `coercion` builds the nodes that perform them."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from tsukimi.semantics.binding.environment import Environment, remembered
from tsukimi.semantics.binding.meanings import Untyped
from tsukimi.semantics.declarations.hierarchy import all_interfaces, converts_by_inheritance
from tsukimi.semantics.member_facts import methods_named
from tsukimi.semantics.symbols import (
    ERROR,
    NULL,
    ArrayType,
    MethodRef,
    NamedType,
    NullableType,
    Pseudotype,
    Special,
    TupleType,
    Type,
    TypeKind,
    TypeParameter,
)
from tsukimi.semantics.tree import Expr, Literal, NewTuple
from tsukimi.semantics.type_facts import (
    INTEGER_RANGES,
    NUMBERS,
    PRIMITIVES,
    admits_null,
    bounds_of,
    components,
    has_error,
    is_array_interface,
    is_enum,
    is_kind,
    is_number_or_enum,
    is_plain_value_type,
    is_sealed,
    is_typeless,
    same_shape,
    without_nullable,
)


@remembered
def supertypes(env: Environment, type: Type) -> tuple[Type, ...]:
    """Every class, interface and type parameter that a value of this type also is, nearest first."""
    special = env.table.special
    found: list[Type] = []
    if isinstance(type, NamedType):
        found = [*type.lineage()[1:], *all_interfaces(type)]
    elif isinstance(type, TypeParameter):
        for bound in bounds_of(type):
            found += [bound] if isinstance(bound, TypeParameter) else [bound, *supertypes(env, bound)]
    elif isinstance(type, ArrayType):
        found = [special(Special.ARRAY), *supertypes(env, special(Special.ARRAY))]
    if type.is_value_type:
        found.append(special(Special.VALUE_TYPE))
    return tuple(dict.fromkeys(ancestor for ancestor in (*found, env.object) if ancestor is not type))


def is_subtype(source: Type, target: Type) -> bool:
    """Whether there is an identity, implicit reference or boxing conversion from a type that has values."""
    return not is_typeless(source) and source.special is not Special.VOID and converts_by_inheritance(source, target)


def _widens(source: Special | None, target: Special | None) -> bool:
    if source not in INTEGER_RANGES:
        return source is Special.SINGLE and target is Special.DOUBLE
    if target not in INTEGER_RANGES:
        return target in NUMBERS
    narrow, wide = INTEGER_RANGES[source], INTEGER_RANGES[target]
    return target is not Special.CHAR and wide.start <= narrow.start and narrow.stop <= wide.stop


@remembered
def _is_standard(env: Environment, source: Type, target: Type) -> bool:
    """Whether there is an implicit conversion that needs no user-defined operator at its top level."""
    if source is NULL:
        return admits_null(target) or target is ERROR
    if has_error(source) or has_error(target) or _widens(source.special, target.special):
        return True
    if isinstance(target, NullableType):
        return source.is_value_type and _is_standard(env, without_nullable(source), target.underlying)
    if isinstance(source, TupleType) and same_shape(source, target):
        return all(type_converts(env, *pair) for pair in zip(source.elements, components(target), strict=True))
    return is_subtype(source, target)


def _constant_fits(constant: Literal, target: Type) -> bool:
    source, value = constant.type.special, constant.value
    if is_enum(target):
        return value == 0 and source in NUMBERS and source is not Special.CHAR
    if source is Special.INT32 or (source is Special.INT64 and target.special is Special.UINT64):
        return target.special is not Special.CHAR and value in INTEGER_RANGES.get(target.special, ())
    return False


def literal_items(value: Expr, target: Type) -> list[tuple[Expr, Type]] | None:
    """Pairs a tuple literal's items with the elements of a tuple type of its size, nullable or not."""
    target = without_nullable(target)
    if isinstance(value, NewTuple) and same_shape(value.type, target):
        return list(zip(value.items, components(target), strict=True))
    return None


def converts_without_operator(env: Environment, value: Expr, target: Type) -> bool:
    if isinstance(value, Untyped):
        return target is ERROR or value.fits(target)
    if _is_standard(env, value.type, target):
        return True
    if isinstance(value, Literal):
        return _constant_fits(value, without_nullable(target))
    pairs = literal_items(value, target)
    return pairs is not None and all(converts(env, *pair) for pair in pairs)


def converts(env: Environment, value: Expr, target: Type) -> bool:
    """Whether the expression converts implicitly."""
    if value.type is target or converts_without_operator(env, value, target):
        return True
    if find_user_conversion(env, value, target, explicit=False):
        return True
    return value in env.arm_by_arm and env.arm_by_arm[value].fits(target)


@remembered
def type_converts(env: Environment, source: Type, target: Type) -> bool:
    """Whether every value of the type converts implicitly, as opposed to one expression such as a small constant."""
    if _is_standard(env, source, target):
        return True
    return bool(_best_operators(env, source, target, partial(_is_standard, env, source), explicit=False))


@remembered
def is_downcast(env: Environment, source: Type, target: Type) -> bool:
    """Whether there is an explicit reference or unboxing conversion."""
    if isinstance(source, Pseudotype) or env.void in (source, target):
        return False
    if isinstance(source, ArrayType) and (same_shape(source, target) or is_array_interface(target)):
        mine, theirs = source.element, components(target)[0]
        related = is_subtype(mine, theirs) or is_downcast(env, mine, theirs)
        return mine.is_reference_type and theirs.is_reference_type and related
    if not (source.is_reference_type or isinstance(source, TypeParameter)):
        return False
    if is_subtype(without_nullable(target), source):
        return True
    if is_kind(source, TypeKind.INTERFACE):
        return isinstance(target, TypeParameter) or not is_sealed(target)
    return is_kind(target, TypeKind.INTERFACE) and (isinstance(source, TypeParameter) or not is_sealed(source))


@remembered
def casts_without_operator(env: Environment, source: Type, target: Type) -> bool:
    if _is_standard(env, source, target) or is_downcast(env, source, target):
        return True
    source, target = without_nullable(source), without_nullable(target)
    if isinstance(source, TupleType) and same_shape(source, target):
        return all(type_casts(env, *pair) for pair in zip(source.elements, components(target), strict=True))
    return source is target or (is_number_or_enum(source) and is_number_or_enum(target))


def type_casts(env: Environment, source: Type, target: Type) -> bool:
    if casts_without_operator(env, source, target):
        return True
    return bool(_best_operators(env, source, target, partial(_is_standard, env, source), explicit=True))


class UserConversion(NamedTuple):
    operator: MethodRef
    source: Type
    target: Type
    is_lifted: bool = False


def find_user_conversion(env: Environment, value: Expr, target: Type, *, explicit: bool) -> list[UserConversion]:
    """The most specific operator, or all that apply if none is."""
    if isinstance(value, Untyped) or not _declared_conversions(env, value.type, target, explicit):
        return []
    return _best_operators(env, value.type, target, partial(converts_without_operator, env, value), explicit=explicit)


def operator_owners(type: Type) -> list[NamedType]:
    """The types whose user-defined operators apply to an operand of this type, nearest first."""
    type = without_nullable(type)
    if isinstance(type, TypeParameter):
        return [owner for bound in type.constraints if bound.is_reference_type for owner in operator_owners(bound)]
    if not isinstance(type, NamedType) or type.special in PRIMITIVES or type.kind is TypeKind.INTERFACE:
        return []
    return type.lineage()


@remembered
def _declared_conversions(env: Environment, source: Type, target: Type, explicit: bool) -> list[UserConversion]:
    if is_kind(source, TypeKind.INTERFACE) or is_kind(target, TypeKind.INTERFACE):
        return []
    # Only a cast may use an operator of the target's base classes.
    owners = operator_owners(source) + (operator_owners(target) if explicit else operator_owners(target)[:1])
    found = []
    for owner in dict.fromkeys(owners):
        for name in ("op_Implicit", "op_Explicit") if explicit else ("op_Implicit",):
            for method in methods_named(owner, name):
                if len(method.parameters) != 1:
                    continue
                takes = method.parameters[0].type.substitute(owner.substitution)
                gives = method.type.substitute(owner.substitution)
                if has_error(takes) or has_error(gives):
                    continue
                if isinstance(source, NullableType) and is_plain_value_type(takes) and admits_null(target):
                    lifted = gives.nullable() if is_plain_value_type(gives) else gives
                    found.append(UserConversion(MethodRef(method, owner), takes.nullable(), lifted, is_lifted=True))
                else:
                    found.append(UserConversion(MethodRef(method, owner), takes, gives))
    return found


def _best_operators(
    env: Environment, source: Type, target: Type, reaches: Callable[[Type], bool], *, explicit: bool
) -> list[UserConversion]:
    """`reaches` says whether the value converts to a type implicitly, without an operator."""

    def fits_source(operand: Type) -> bool:
        narrows = _is_standard(env, operand, source) or _is_standard(env, without_nullable(source), operand)
        return reaches(operand) or (explicit and narrows)

    def fits_target(result: Type) -> bool:
        return _is_standard(env, result, target) or (explicit and _is_standard(env, without_nullable(target), result))

    declared = _declared_conversions(env, source, target, explicit)
    usable = [found for found in declared if fits_source(found.source) and fits_target(found.target)]
    if len(usable) < 2:
        return usable
    sources, targets = [found.source for found in usable], [found.target for found in usable]
    wider = [type for type in sources if reaches(type)]
    narrower = [type for type in targets if _is_standard(env, type, target)]
    # The types themselves are best, then the nearest that convert implicitly, then the nearest that need a cast.
    nearest_source = _narrowest(env, wider) if wider else _widest(env, sources)
    nearest_target = _widest(env, narrower) if narrower else _narrowest(env, targets)
    takes = source if source in sources else nearest_source
    gives = target if target in targets else nearest_target
    best = [found for found in usable if found.source is takes and found.target is gives]
    return [found for found in best if not found.is_lifted] or best or usable


def _narrowest(env: Environment, types: list[Type]) -> Type | None:
    return next((type for type in types if all(_is_standard(env, type, other) for other in types)), None)


def _widest(env: Environment, types: list[Type]) -> Type | None:
    return next((type for type in types if all(_is_standard(env, other, type) for other in types)), None)


def conversion_key(env: Environment, value: Expr) -> Hashable | None:
    """Equal for two expressions that convert alike, so that a choice of overload can be reused. None if unknown."""
    if isinstance(value, Literal):
        number = value.value
        if isinstance(number, int):  # Its sign and its width decide which integer types hold it.
            return value.type, number < 0, (~number if number < 0 else number).bit_length()
        return value.type, number == 0
    if isinstance(value, Untyped | NewTuple) or value in env.arm_by_arm:
        return None
    return value.type
