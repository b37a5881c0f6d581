"""Writes a module as Udon Assembly, and completes its manifest."""

from collections.abc import Callable
from typing import NamedTuple

from tsukimi.backend.allocation import Allocator
from tsukimi.backend.arguments import pass_through_variables
from tsukimi.backend.boxes import expand_boxes
from tsukimi.backend.code import Code
from tsukimi.backend.heap import Heap
from tsukimi.backend.references import match_reference_types
from tsukimi.backend.switches import expand_switches
from tsukimi.backend.writer import Writer
from tsukimi.ir import cfg
from tsukimi.ir.analysis.calls import CallGraph, drop_unreached
from tsukimi.ir.model import Module
from tsukimi.syntax.source import SourceFile
from tsukimi_runtime.program import MAX_HEAP_SIZE, Manifest


class Output(NamedTuple):
    assembly: str
    manifest: Manifest


class HeapTooLarge(Exception):
    def __init__(self, slots: int) -> None:
        super().__init__(slots)
        self.slots = slots


def emit(module: Module, path_of: Callable[[SourceFile], str]) -> Output:
    """Uses up `module`."""
    drop_unreached(module)
    match_reference_types(module)
    pass_through_variables(module)
    expand_boxes(module)
    manifest = module.manifest
    heap, code = Heap(module), Code(manifest, path_of)
    allocator, writer = Allocator(heap, CallGraph(module), share=module.optimised), Writer(heap, code)
    for function in module.functions:
        cfg.order_blocks(function)
        expand_switches(function)
        writer.write_function(function, allocator.allocate(function))
    writer.fill_jump_tables()
    manifest.heap_size = len(heap.slots) + len(code.externs)  # The assembler gives each signature a slot.
    if manifest.heap_size > MAX_HEAP_SIZE:
        raise HeapTooLarge(manifest.heap_size)
    lines = [*heap.declare(manifest.constants), "", *code.section(module.update_order), ""]
    return Output("\n".join(lines), manifest)
