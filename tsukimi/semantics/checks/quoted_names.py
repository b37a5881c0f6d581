"""The names that a project can hand to `GetProgramVariable`, `SendCustomEvent` and their like."""

import re
from typing import Final

from tsukimi.syntax.source import SourceFile

_NAME: Final = rb"[\w\x80-\xff]+"
_STRING: Final = re.compile(rb'"(%s)(?=")' % _NAME)
_NAMEOF: Final = re.compile(rb"nameof\s*\((?:[^()]*[.\s@])?(%s)\s*\)" % _NAME)


def written_names(file: SourceFile) -> list[str]:
    """Each word of the file, as often as it is written. Comments and strings count."""
    return b" ".join(re.findall(_NAME, file.data)).decode("utf-8", "replace").split(" ")


def quoted_names(file: SourceFile) -> frozenset[str]:
    """Each name that is a whole string, or the result of a `nameof`, in the file.

    It reads the text alone, so it needs no parse and suits a cache's key. Comments and inactive code count too, which
    can only cost an optimisation.
    """
    found = {*_STRING.findall(file.data), *_NAMEOF.findall(file.data)}
    # A struct field's members are named `field__member`, and so name the field.
    found.update(name[: mark.start()] for name in tuple(found) for mark in re.finditer(rb"(?=__)", name))
    return frozenset(name.decode("utf-8", "replace") for name in found)
