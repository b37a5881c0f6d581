"""The rules for `using` directives."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.type_names import resolve_name
from tsukimi.semantics.symbols import NamedType, Namespace
from tsukimi.syntax.nodes import child_of_type, identifier, span
from tsukimi.syntax.source import DiagnosticBag, SourceFile
from tsukimi_diagnostics.rules import declarations as rules
from tsukimi_diagnostics.rules.syntax import NEWER_FEATURE

if TYPE_CHECKING:
    from tsukimi.semantics.scopes import Imports
    from tsukimi.semantics.table import SymbolTable


def check_usings(file: SourceFile, table: SymbolTable, bag: DiagnosticBag) -> None:
    for scope in table.namespaces.scopes[file]:
        _check_directives(scope.imports, bag)


def _check_directives(imports: Imports, bag: DiagnosticBag) -> None:
    """A `using` of something unknown is no mistake: scripts import editor and package namespaces unguarded."""
    aliases = set()
    for using in imports.usings:
        where = span(imports.file, using)
        if alias := using.child_by_field_name("name"):
            if identifier(alias) in aliases:
                bag.report(rules.DUPLICATE_ALIAS, where, name=identifier(alias))
            elif not using.named_children[-1].type.endswith(("identifier", "name")):
                instead = "name the type in full, as in `System.Int32`"
                bag.report(
                    NEWER_FEATURE, where, feature="an alias of a keyword, array or tuple", version=12, instead=instead
                )
            aliases.add(identifier(alias))
        else:
            target = resolve_name(using.named_children[-1], imports.directive_scope, DiagnosticBag())
            is_static = child_of_type(using, "static") is not None
            if isinstance(target, Namespace if is_static else NamedType):
                bag.report(
                    rules.USING_STATIC_NAMESPACE if is_static else rules.USING_A_TYPE, where, name=display(target)
                )
