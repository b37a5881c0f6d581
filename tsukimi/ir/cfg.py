"""The control-flow graph: block order, edges, uses, and the edits that keep SSA form tidy."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from typing import TypeAlias

from tsukimi.ir.model import Block, Const, Edge, Function, Instr, Op, Position, Temp, Value

Incoming: TypeAlias = dict[Block, list[tuple[Block, Edge]]]  # Each edge into a block, with the block that it leaves.


def order_blocks(function: Function) -> None:
    """Keeps the reachable blocks, in reverse postorder. Every pass expects this order and restores it."""
    first = function.blocks[0]
    seen = {first}
    finished = []
    stack = [(first, reversed(first.exit.edges))]
    while stack:
        for edge in stack[-1][1]:
            if edge.block not in seen:
                seen.add(edge.block)
                stack.append((edge.block, reversed(edge.block.exit.edges)))
                break
        else:
            finished.append(stack.pop()[0])
    function.blocks = finished[::-1]


def incoming_edges(function: Function) -> Incoming:
    incoming: Incoming = {block: [] for block in function.blocks}
    for block in function.blocks:
        for edge in block.exit.edges:
            incoming[edge.block].append((block, edge))
    return incoming


def jump(target: Block, args: list[Value], position: Position | None = None) -> Instr:
    return Instr(Op.JUMP, None, [], position, (), [Edge(target, args)])


def branch(condition: Value, if_true: Edge, if_false: Edge, position: Position | None) -> Instr:
    return Instr(Op.BRANCH, None, [condition], position, (), [if_true, if_false])


def copy_edge(edge: Edge) -> Edge:
    return Edge(edge.block, list(edge.args))


def split_edge(source: Block, edge: Edge) -> Block:
    """Puts a new block on the edge, which passes the arguments on. The caller restores the order of the blocks."""
    between = Block(source.fallback)
    between.exit = jump(edge.block, edge.args, source.exit.position)
    edge.block, edge.args = between, []
    return between


def redirect_entries(edges: Iterable[tuple[Block, Edge]], loop_blocks: Container[Block], target: Block) -> None:
    """Of the edges into a loop's header, leads those that come from outside to `target`."""
    for source, edge in edges:
        if source not in loop_blocks:
            edge.block = target


def count_uses(blocks: Iterable[Block]) -> Counter[Value]:
    read: list[Value] = []
    for block in blocks:
        for instr in block.instrs:
            read += instr.args
        read += block.exit.args
        for edge in block.exit.edges:
            read += edge.args
    return Counter(read)


def replace_values(function: Function, replacements: Mapping[Value, Value]) -> None:
    if not replacements:
        return
    final = {}
    for old, new in replacements.items():
        while new in replacements:
            new = replacements[new]
        final[old] = new
    get = final.get
    for block in function.blocks:
        for instr in (*block.instrs, block.exit):
            if instr.bounds:
                # They are those of the last argument that is not a constant, which must not become another one.
                bounded = next((arg for arg in reversed(instr.args) if type(arg) is not Const), None)
                if bounded and type(get(bounded)) is Const:
                    instr.bounds = None
            instr.args = [get(arg, arg) for arg in instr.args]
        for edge in block.exit.edges:
            edge.args = [get(arg, arg) for arg in edge.args]


def keep_parameters(block: Block, incoming: Incoming, positions: list[int]) -> None:
    if len(positions) < len(block.params):
        block.params = [block.params[position] for position in positions]
        for _, edge in incoming[block]:
            edge.args = [edge.args[position] for position in positions]


def remove_trivial_parameters(function: Function) -> bool:
    """Replaces each block parameter that only ever receives one value by that value."""
    incoming = incoming_edges(function)
    replaced: dict[Value, Value] = {}

    def resolve(value: Value) -> Value:
        root = value
        while root in replaced:
            root = replaced[root]
        while value is not root:  # Shortens the chain for the next time.
            replaced[value], value = root, replaced[value]
        return root

    count = -1
    while count < len(replaced):
        count = len(replaced)
        for block in function.blocks[1:]:
            if not block.params:
                continue
            kept = []
            for position, parameter in enumerate(block.params):
                received = {resolve(edge.args[position]) for _, edge in incoming[block]} - {parameter}
                if len(received) == 1:
                    replaced[parameter] = received.pop()
                else:
                    kept.append(position)
            keep_parameters(block, incoming, kept)
    replace_values(function, {value: resolve(value) for value in list(replaced)})
    return bool(replaced)


def defining_blocks(function: Function) -> dict[Temp, Block]:
    homes = {}
    for block in function.blocks:
        for parameter in block.params:
            homes[parameter] = block
        for instr in block.instrs:
            for result in instr.results:
                homes[result] = block
    return homes
