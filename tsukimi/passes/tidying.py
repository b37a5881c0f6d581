"""Tidies the control flow: skips empty blocks, joins chains of blocks, and drops branches that decide nothing."""

from tsukimi.ir import cfg
from tsukimi.ir.model import FALSE, TRUE, Block, Function, Op, Value
from tsukimi.passes.dead_code import remove_dead_code


def tidy(function: Function) -> None:
    cfg.order_blocks(function)
    cfg.remove_trivial_parameters(function)
    while _skip_empty_blocks(function):
        remove_dead_code(function)
    _join_chains(function)


def _skip_empty_blocks(function: Function) -> bool:
    """Returns whether a branch went away, as its condition may now be dead."""
    found = False
    index = {block: position for position, block in enumerate(function.blocks)}
    for block in reversed(function.blocks):
        for edge in block.exit.edges:
            if _is_empty(edge.block) and index[edge.block] > index[block]:
                (onward,) = edge.block.exit.edges
                edge.block, edge.args = onward.block, list(onward.args)
        found |= _drop_needless_branch(block)
    cfg.order_blocks(function)
    return found


def _is_empty(block: Block) -> bool:
    """The last block of a fallback stays, since it is all that marks the way there as rare."""
    if block.instrs or block.params or block.exit.op is not Op.JUMP:
        return False
    return not block.fallback or block.exit.edges[0].block.fallback


def _drop_needless_branch(block: Block) -> bool:
    """One whose edges lead to one block, and differ at most in passing true and false, which the condition is."""
    if block.exit.op is not Op.BRANCH:
        return False
    (condition,), (yes, no) = block.exit.args, block.exit.edges
    if yes.block is not no.block:
        return False
    pairs = list(zip(yes.args, no.args, strict=True))
    if not all(a is b or (a is TRUE and b is FALSE) for a, b in pairs):
        return False
    block.exit = cfg.jump(yes.block, [a if a is b else condition for a, b in pairs], block.exit.position)
    return True


def _join_chains(function: Function) -> None:
    incoming = cfg.incoming_edges(function)
    replacements: dict[Value, Value] = {}
    absorbed: set[Block] = set()
    for block in function.blocks:
        while block not in absorbed and block.exit.op is Op.JUMP:
            (edge,) = block.exit.edges
            if len(incoming[edge.block]) > 1:
                break
            absorbed.add(edge.block)
            replacements.update(zip(edge.block.params, edge.args, strict=True))
            block.fallback |= edge.block.fallback
            block.instrs += edge.block.instrs
            block.exit = edge.block.exit
    function.blocks = [block for block in function.blocks if block not in absorbed]
    cfg.replace_values(function, replacements)
