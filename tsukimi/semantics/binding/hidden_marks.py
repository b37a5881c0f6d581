"""Binds `?[...]` where the parser had to hide its question mark.

The grammar misreads `a + b?[0].X`, so the parser gives it `a + b[0].X` instead (see `syntax.grammar`). Only a file
with such a mark gets the binders here, which look along each chain of accesses for one.
"""

from functools import partial
from typing import Final

from tree_sitter import Node

from tsukimi.semantics.binding.arguments import bind_actuals
from tsukimi.semantics.binding.choices import access_unless_null
from tsukimi.semantics.binding.context import Binders, Context
from tsukimi.semantics.binding.indexing import element_of
from tsukimi.semantics.binding.meanings import Meaning
from tsukimi.semantics.binding.values import bind_typed, bind_value
from tsukimi.semantics.tree import Expr
from tsukimi.syntax.nodes import is_conditional_element

_LINKS: Final = tuple(
    f"{kind}_expression"
    for kind in ("member_access", "element_access", "conditional_access", "invocation", "postfix_unary")
)


def seeing_hidden_marks(plain: Binders) -> Binders:
    return plain._replace(expressions={**plain.expressions, **dict.fromkeys(_LINKS, partial(_bind_link, plain))})


def _bind_link(plain: Binders, cx: Context, node: Node) -> Meaning:
    """The whole chain is met first. It is bound again under a null test of its leftmost marked receiver."""
    element = _first_untested(cx, node)
    if element:

        def bind_access(tested: Expr) -> Expr:
            cx.tested_elements[element] = tested
            access = bind_value(cx, node)
            del cx.tested_elements[element]
            return access

        return access_unless_null(cx, node, bind_typed(cx, element.children[0]), bind_access)
    if node in cx.tested_elements:
        return element_of(cx, cx.tested_elements[node], bind_actuals(cx, node.children[1]), cx.span(node))
    return plain.expressions[node.type](cx, node)


def _first_untested(cx: Context, link: Node) -> Node | None:
    found = None
    while link.type in _LINKS and link not in cx.tested_elements:
        if link.type == "element_access_expression" and is_conditional_element(link):
            found = link
        link = link.children[0]
    return found
