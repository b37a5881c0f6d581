"""The calls of `Dispose` that `using` and `foreach` make. With no exceptions, only a jump can leave them early."""

from collections.abc import Sequence

from tsukimi.semantics.binding.building import is_not_null, read, unwrapped
from tsukimi.semantics.binding.calls import call_named, has_method
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import is_subtype
from tsukimi.semantics.member_facts import methods_named
from tsukimi.semantics.symbols import MethodRef, NamedType, Origin, Variable
from tsukimi.semantics.tree import Block, Call, Conditional, Declare, Default, Expr, IsPattern, Stmt, TypePattern
from tsukimi.semantics.type_facts import is_api, without_nullable
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import statements


def disposing(cx: Context, resources: Sequence[Stmt], body: Sequence[Stmt], span: Span) -> Block:
    """Declares each resource, runs the body, and disposes of them in reverse."""
    for declared in reversed(resources):
        assert isinstance(declared, Declare)
        variable, at = declared.variable, declared.span
        cleanup = _disposal(cx, read(variable, at)) or cx.error(statements.NOT_DISPOSABLE, at, type=variable.type)
        body = declared, Block(span, tuple(body), cleanup)
    return Block(span, tuple(body))


def enumerator_disposal(cx: Context, enumerator: Variable, span: Span) -> Expr | None:
    type = enumerator.type
    if isinstance(type, NamedType) and type.definition.origin is not Origin.USER:
        return None  # These have nothing to release.
    known = _disposal(cx, read(enumerator, span))
    if known or type.is_value_type or (isinstance(type, NamedType) and "sealed" in type.definition.modifiers):
        return known
    # A derived class may be disposable where this one is not.
    disposable = cx.temporary(_interface(cx))
    test = IsPattern(span, cx.env.boolean, read(enumerator, span), TypePattern(span, disposable))
    return _only_if(test, _call_dispose(cx, read(disposable, span)))


def _disposal(cx: Context, resource: Expr) -> Expr | None:
    type = without_nullable(resource.type)
    if is_api(type) and has_method(cx, type, "Dispose"):
        call = call_named(cx, unwrapped(resource), "Dispose", [], resource.span)
    elif is_subtype(type, _interface(cx)):
        call = _call_dispose(cx, unwrapped(resource))
    else:
        return None
    return _only_if(is_not_null(cx, resource), call)


def _interface(cx: Context) -> NamedType:
    return cx.env.table.bundled_type("System.IDisposable")


def _call_dispose(cx: Context, receiver: Expr) -> Expr:
    interface = _interface(cx)
    (method,) = methods_named(interface, "Dispose")
    return Call(receiver.span, cx.env.void, receiver, MethodRef(method, interface), ())


def _only_if(condition: Expr, call: Expr) -> Expr:
    return Conditional(call.span, call.type, condition, call, Default(call.span, call.type))
