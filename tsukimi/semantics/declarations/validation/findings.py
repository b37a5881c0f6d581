"""Reporting on symbols."""

from typing import TypeAlias

from tsukimi.semantics.declarations.accessibility import is_as_accessible
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.objections import Objections, first_broken
from tsukimi.semantics.member_facts import span_of
from tsukimi.semantics.symbols import Member, Type, TypeDefinition
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.model import Rule

Symbol: TypeAlias = Member | TypeDefinition


def report(bag: DiagnosticBag, rule: Rule, symbol: Symbol, /, **details: object) -> None:
    """The message may name the symbol as `{member}`. A detail that is a symbol or a type is shown as C#."""
    shown = {
        name: display(value) if isinstance(value, Member | TypeDefinition | Type) else value
        for name, value in ({"member": symbol} | details).items()
    }
    bag.report(rule, span_of(symbol), **shown)


def report_first(bag: DiagnosticBag, objections: Objections, symbol: Symbol, /, **details: object) -> bool:
    """Returns whether any rule is broken."""
    if rule := first_broken(objections):
        report(bag, rule, symbol, **details)
    return rule is not None


def check_as_accessible(type: Type, symbol: Symbol, rule: Rule, bag: DiagnosticBag) -> None:
    if not is_as_accessible(type, symbol):
        report(bag, rule, symbol, type=type)
