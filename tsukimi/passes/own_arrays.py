"""Finds the arrays that only this behaviour can reach, and marks each access with what holds for all of them.

Such arrays alias no others. Their length may be fixed, their elements bounded, or nothing may ever write to them. A
variable that holds one and is never assigned is read as a constant.
"""

from collections import Counter
from collections.abc import Iterator

from tsukimi.ir import cfg
from tsukimi.ir.analysis.loops import Loops
from tsukimi.ir.analysis.value_flow import AliasClass, ValueFlow
from tsukimi.ir.effects import PRIMITIVE_NAMES, Kind, effects_of
from tsukimi.ir.model import INT32, OBJECT, Bounds, Const, Function, Instr, Module, Op, Region, Storage, Value, const
from tsukimi.ir.properties import is_access, kind_of, made_by
from tsukimi.ir.regions import element_type
from tsukimi.passes.context import Context
from tsukimi.passes.evaluation.intervals import ANY, hull
from tsukimi_runtime.values import Array, Recipe


def find_own_arrays(context: Context) -> None:
    if not context.flow_is_stale:
        return
    module, context.flow_is_stale = context.module, False
    flow = context.flow = ValueFlow(module)
    regions = {found: _describe(found, flow) for found in flow.classes() if not found.escapes and found.arrays}
    _bound_elements(regions, flow)
    _find_distinct_items(module, regions, flow)
    stored = module.stored_variables()
    for function in module.functions:
        constants: dict[Value, Value] = {}
        for instr in function.instructions():
            if instr.op is Op.EXTERN and (array := _subject(instr)):
                instr.region = regions.get(flow.of(array))
            elif instr.op is Op.LOAD and instr.target not in stored and isinstance(instr.target.initial, Array):
                variable = instr.target
                if variable.storage is Storage.INTERNAL or flow.of(variable) in regions:
                    constants[instr.results[0]] = const(variable.type, variable.initial)
        cfg.replace_values(function, constants)


def _subject(instr: Instr) -> Value | None:
    """The array whose region the instruction is marked with."""
    effects = effects_of(instr.target)
    if effects.kind is Kind.NEW_ARRAY:
        return instr.results[0]
    if effects.kind in (Kind.GET, Kind.SET) or effects.operator == "length":
        return instr.args[0]
    return None if effects.written_operand is None else instr.args[effects.written_operand]


def _writers(found: AliasClass, flow: ValueFlow) -> list[Instr]:
    """An extern such as Array.Copy writes only one of the arrays that it is given."""
    writers = [each for each in found.accesses if kind_of(each) is Kind.SET or effects_of(each.target).writes_arrays]
    return [instr for instr in writers if (array := _subject(instr)) and flow.of(array) is found]


def _has_unknown_items(found: AliasClass) -> bool:
    """Whether an array starts with a primitive that is only computed when the program loads, such as a sine."""
    initial = [array for array in found.arrays if isinstance(array, Array)]
    return any(Recipe in map(type, array.items) for array in initial if array.element_type in PRIMITIVE_NAMES)


def _describe(found: AliasClass, flow: ValueFlow) -> Region:
    region = Region(own=True, frozen=not _writers(found, flow) and not _has_unknown_items(found))
    lengths: set[int | None] = set()
    names = set()
    for array in found.arrays:
        if isinstance(array, Array):
            lengths.add(len(array.items))
            names.add(array.udon_type)
        else:
            lengths.add(array.args[0].value if isinstance(array.args[0], Const) else None)
            names.add(array.results[0].type.name)
    if found.values:  # It holds boxes too.
        return region
    if len(lengths) == 1:
        region.length = lengths.pop()
    elements = {element_type(instr) for instr in found.accesses if is_access(instr)}
    if len(elements) == 1 and names == {(element := elements.pop()).name + "Array"}:
        region.element = element
    return region


def _bound_elements(regions: dict[AliasClass, Region], flow: ValueFlow) -> None:
    """Elements that are only moved between arrays keep their bounds, so cycles of copies lose nothing."""
    bounds: dict[AliasClass, Bounds] = {}
    sources: dict[AliasClass, list[AliasClass]] = {}
    for found, region in regions.items():
        if region.element is INT32 and not _has_unknown_items(found):
            bounds[found], sources[found] = _what_is_written(found, regions, flow)
    changed = True
    while changed:
        before = dict(bounds)
        for found, others in sources.items():
            bounds[found] = hull([bounds[found], *(bounds.get(other, ANY) for other in others)])
        changed = bounds != before
    for found, proved in bounds.items():
        regions[found].bounds = None if proved == ANY else proved


def _what_is_written(
    found: AliasClass, regions: dict[AliasClass, Region], flow: ValueFlow
) -> tuple[Bounds, list[AliasClass]]:
    """The bounds of the numbers that are put into the arrays, and the classes whose elements are copied into them."""
    zero = (0, 0)
    seen = [
        (min(made.items), max(made.items)) if isinstance(made, Array) and made.items else zero for made in found.arrays
    ]
    sources = []
    for writer in _writers(found, flow):
        value = writer.args[-1]
        if kind_of(writer) is not Kind.SET:
            seen.append(zero)
            sources += [flow.of(arg) for arg in writer.args if not arg.type.is_value]
        elif isinstance(value, Const):
            seen.append((value.value, value.value))
        elif (load := made_by(value, Kind.GET)) and flow.of(load.args[0]) in regions:
            sources.append(flow.of(load.args[0]))
        else:
            seen.append(writer.bounds or ANY)
    return hull(seen), sources


def _find_distinct_items(module: Module, regions: dict[AliasClass, Region], flow: ValueFlow) -> None:
    """The rows of a jagged array are distinct if each is made for its one place."""
    jagged = [found for found, region in regions.items() if region.element is OBJECT and None in found.elements]
    if not jagged:
        return
    fresh_stores = {store for function in module.functions for store in _stores_of_fresh_arrays(function)}
    for found in jagged:
        rows = [row for array in found.arrays if isinstance(array, Array) for row in array.items if row is not None]
        start_distinct = all(isinstance(row, Array) for row in rows) and len(set(rows)) == len(rows)
        regions[found].distinct_items = start_distinct and fresh_stores.issuperset(_writers(found, flow))


def _stores_of_fresh_arrays(function: Function) -> Iterator[Instr]:
    """Each is the only store of an array that this function makes, and runs at most once for each that is made."""
    loops = Loops(function)
    if not loops.reducible:
        return
    loop_of = {instr: loops.innermost[block] for block in function.blocks for instr in block.instrs}
    stores = [instr for instr in loop_of if kind_of(instr) is Kind.SET]
    counts = Counter(store.args[2] for store in stores)
    for store in stores:
        row = store.args[2]
        if (creation := made_by(row, Kind.NEW_ARRAY)) and counts[row] == 1 and loop_of[creation] is loop_of[store]:
            yield store
