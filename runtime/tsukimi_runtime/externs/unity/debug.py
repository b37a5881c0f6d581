"""Debug's log. Its other members, which draw or which a release build leaves out, are recorded as stand-ins."""

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.objects import to_text
from tsukimi_runtime.externs.system.composite_format import format_composite
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.unity.structs import UNITY
from tsukimi_runtime.values import from_units

if TYPE_CHECKING:
    from tsukimi_runtime.vm.machine import Machine

DEBUG: Final = Owner("UnityEngineDebug", UNITY, world=True)


def _log(kind: str, machine: "Machine", message: Any, _context: object = None) -> None:
    machine.host.client.write_log(kind, "Null" if message is None else from_units(to_text(message)))


def _log_format(kind: str, machine: "Machine", *arguments: Any) -> None:
    *_context, template, values = arguments
    _log(kind, machine, format_composite(template, *values.items))


for _name, _kind in (("Log", "log"), ("LogWarning", "warning"), ("LogError", "error"), ("LogAssertion", "error")):
    DEBUG.define(f"void {_name}(object)", f"void {_name}(object, Object)")(partial(_log, _kind))
    DEBUG.define(f"void {_name}Format(string, object[])", f"void {_name}Format(Object, string, object[])")(
        partial(_log_format, _kind)
    )
