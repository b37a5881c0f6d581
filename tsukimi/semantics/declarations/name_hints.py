"""What to do about a name that means nothing."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from tsukimi.semantics.declarations.reserved_names import KEYWORD_TYPES
from tsukimi.semantics.spelling import spelling_hint

if TYPE_CHECKING:
    from tsukimi.semantics.scopes import Scope

_DECLARE_IT: Final = "check the spelling, or declare it"
_EXTERN_LIST_HINT: Final = (
    "if it belongs to the SDK, export the SDK's extern list with the Unity package and name it with --api, "
    "or with `api` in tsukimi.toml"
)


def unknown_name_hint(name: str, scope: Scope, candidates: Iterable[str] = ()) -> str:
    """What to do about a simple name that means nothing. `candidates` are the variables and members in scope."""
    if homes := scope.table.namespaces.homes_of(name):
        return f"add `using {homes[0]};` at the top of the file"
    if spelling := spelling_hint(name, [*candidates, *scope.visible_names(), *KEYWORD_TYPES]):
        return spelling
    return general_hint(scope) if name[:1].isupper() else _DECLARE_IT  # No type of the SDK starts in lower case.


def general_hint(scope: Scope) -> str:
    if scope.table.extern_list is None:
        return f"{_DECLARE_IT}; {_EXTERN_LIST_HINT}"
    return f"{_DECLARE_IT}; if it belongs to .NET, Unity or the SDK, Udon does not expose it"
