"""String.Format's "{index,width:format}"."""

import re
from functools import lru_cache
from typing import Any, Final, NamedTuple

from tsukimi_runtime.externs.faults import MAX_LENGTH, bad_format, too_long
from tsukimi_runtime.externs.objects import to_text

# Inside a format, as outside, a doubled brace is one brace. So "{0:D}}}" has the format "D}".
_PIECE: Final = r"\{\{|\}\}|\{([0-9]{1,7}) *(?:, *(-?[0-9]{1,7}) *)?(?::((?:\{\{|\}\}|[^{}])*+))?\}|[{}]|[^{}]+"


class _Hole(NamedTuple):
    argument: int
    width: int
    format: str


@lru_cache(maxsize=1024)
def _parse(template: str) -> list[str | _Hole]:
    pieces: list[str | _Hole] = []
    for match in re.finditer(_PIECE, template):
        if match[0] in "{}":
            raise bad_format()
        if match[1]:
            pieces.append(_Hole(int(match[1]), int(match[2] or 0), _unescape(match[3] or "")))
        else:
            pieces.append(_unescape(match[0]))
    return pieces


def _unescape(text: str) -> str:
    return text.replace("{{", "{").replace("}}", "}")


def format_composite(template: str, *arguments: Any) -> str:
    text = ""
    for piece in _parse(template):
        if isinstance(piece, str):
            text += piece
            continue
        number, width, format = piece
        if number >= len(arguments):
            raise bad_format("Index (zero based) must be less than the size of the argument list.")
        filling = to_text(arguments[number], format)
        if width:
            filling = filling.rjust(width) if width > 0 else filling.ljust(-width)
        text += filling
        if len(text) > MAX_LENGTH:
            raise too_long(len(text))
    return text
