"""Every System extern that can be given seeded inputs is compared with real Mono."""

import re
import shutil
from pathlib import Path
from random import Random
from typing import Final

import pytest

from tests.externs.definitions import all_externs
from tests.externs.mono_oracle import mono_outcomes, our_outcome, request
from tests.externs.samples import can_sample, sample
from tsukimi_runtime.externs import ExternImpl

# Their results depend on the platform's C library, line ending or time zones, or on the identity of a string.
NOT_COMPARABLE: Final = (
    r"(?i)Math.__(A?(sin|cos|tan)|Exp|Log|Pow)|AppendLine|TimeZoneInfo|"
    r"Object.__(op_|Reference|GetHash)|String.__GetHash"
)


def system_externs() -> list[ExternImpl]:
    return [extern for extern in all_externs() if extern.signature.startswith("System")]


def find_differences(folder: Path, calls_each: int) -> list[tuple[str, str, str]]:
    """Each call on which the two disagree, with our outcome and Mono's."""
    cases = []
    for extern in system_externs():
        if extern.needs_world or re.search(NOT_COMPARABLE, extern.signature):
            continue
        if not all(can_sample(type) for _, type in extern.inputs):
            continue
        random = Random(extern.signature)
        is_rich = re.search(
            "ToString__SystemString__|Parse__SystemString__|Sort|Format__SystemString", extern.signature
        )
        for _ in range(calls_each * (10 if is_rich else 1) if extern.inputs else 1):
            inputs = [sample(random, type, extern, position) for position, type in extern.inputs]
            asked = request(extern, inputs)
            if (ours := our_outcome(extern, inputs)) is not None:
                cases.append((asked, ours))
    assert len(cases) > 1000 * calls_each
    outcomes = mono_outcomes([asked for asked, _ in cases], folder)
    return [(asked, ours, real) for (asked, ours), real in zip(cases, outcomes, strict=True) if not _agree(ours, real)]


def _agree(ours: str, real: str) -> bool:
    # Udon cannot catch an exception, so every one is the same halt.
    return ours == real or (ours.startswith("throws") and real.startswith("throws"))


@pytest.mark.skipif(not (shutil.which("mono") and shutil.which("csc")), reason="mono and csc are not on PATH")
def test_externs_agree_with_mono(tmp_path: Path) -> None:
    assert find_differences(tmp_path, calls_each=12)[:10] == []
