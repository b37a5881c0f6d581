"""Stores a run of constants at neighbouring indexes with one Array.Copy from a table, or one Array.Clear.

This also saves a slot for each index and each value, as in a long array initialiser.
"""

from typing import Final

from tsukimi.ir import externs
from tsukimi.ir.effects import PRIMITIVES, Kind
from tsukimi.ir.model import STRING, Block, Const, Function, Instr, Region, Value, const, integer
from tsukimi.ir.properties import kind_of, may_halt
from tsukimi.ir.regions import element_type, region_of
from tsukimi_runtime.values import Array

_SHORTEST: Final = 4


def copy_constant_runs(function: Function) -> None:
    tables: dict[tuple[Value, ...], Const] = {}
    for block in function.blocks:
        if len(block.instrs) >= _SHORTEST:
            _rewrite(block, tables)


def _rewrite(block: Block, tables: dict[tuple[Value, ...], Const]) -> None:
    """Holds such stores back, for one array of each region, until something could notice."""
    instrs: list[Instr] = []
    held: dict[Region, list[Instr]] = {}
    for instr in block.instrs:
        kind = kind_of(instr)
        if may_halt(instr) or kind in (Kind.OBSERVE, Kind.ORDINARY, Kind.REENTRANT):
            instrs += [each for stores in held.values() for each in _combine(stores, tables)]
            held.clear()
        elif kind is Kind.GET or kind is Kind.SET:
            region = region_of(instr)
            joins = kind is Kind.SET and _is_constant(instr)
            if region in held and not (joins and held[region][0].args[0] is instr.args[0]):
                instrs += _combine(held.pop(region), tables)
            if joins:
                held.setdefault(region, []).append(instr)
                continue
        instrs.append(instr)
    block.instrs = instrs + [each for stores in held.values() for each in _combine(stores, tables)]


def _is_constant(store: Instr) -> bool:
    _, index, value = store.args
    type = element_type(store)
    is_plain = isinstance(value, Const) and isinstance(value.value, (int, float, str))
    return isinstance(index, Const) and is_plain and value.type is type and (type in PRIMITIVES or type is STRING)


def _combine(stores: list[Instr], tables: dict[tuple[Value, ...], Const]) -> list[Instr]:
    latest = {index.value: store for store in stores if isinstance(index := store.args[1], Const)}
    runs: list[list[Instr]] = []
    for index in sorted(latest):
        if index - 1 not in latest:
            runs.append([])
        runs[-1].append(latest[index])
    return [instr for run in runs for instr in ([_store_at_once(run, tables)] if len(run) >= _SHORTEST else run)]


def _store_at_once(run: list[Instr], tables: dict[tuple[Value, ...], Const]) -> Instr:
    (array, start, first), count = run[0].args, integer(len(run))
    values = tuple(store.args[2] for store in run)
    if set(values) == {const(first.type)}:
        call = externs.call(externs.ARRAY_CLEAR, (array, start, count), run[0].position)
    else:
        if values not in tables:
            items = [value.value for value in values if isinstance(value, Const)]
            tables[values] = const(externs.array_of(first.type), Array(first.type.name, items))
        call = externs.call(externs.ARRAY_COPY, (tables[values], integer(0), array, start, count), run[0].position)
    call.safe, call.region = True, run[0].region
    return call
