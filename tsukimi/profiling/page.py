"""A profile as one HTML file that needs nothing else.

The profile goes in as JSON, and the page's script draws only the rows in view, so that a program of any size stays
quick to scroll. The script puts text into the document only as text, and a content security policy lets no other run.
"""

import json
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from string import Template
from typing import Final

from tsukimi.profiling.model import Listing, Profile, Source
from tsukimi_runtime.program import OPCODE_SIZES, WORD_SIZE, Opcode, Program, instructions_in

_JUMPS: Final = (Opcode.JUMP, Opcode.JUMP_IF_FALSE)


def as_html(profile: Profile) -> str:
    page, style, script = (
        files(__package__).joinpath(f"page.{suffix}").read_text(encoding="utf-8") for suffix in ("html", "css", "js")
    )
    # With no `<` left, nothing in the data can close its element or open a comment.
    data = json.dumps(_describe(profile), separators=(",", ":")).replace("<", "\\u003c")
    policy = f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}"
    return Template(page).substitute(policy=policy, style=style, script=script, data=data)


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode('utf-8')).digest()).decode('ascii')}'"


def _describe(profile: Profile) -> dict[str, object]:
    used = dict.fromkeys(source for listing in profile.listings for source in listing.subject.sources)
    numbers = {source: number for number, source in enumerate(used)}
    return {
        "total": profile.total,
        "events": [
            {"name": name, "calls": event.calls, "total": event.total, "worst": event.worst}
            for name, event in profile.events.items()
        ],
        "methods": [
            {"name": name, "own": share.own, "withInlined": share.with_inlined}
            for name, share in profile.methods.items()
        ],
        "lines": [
            {"file": numbers[line.source], "line": line.number, "own": share.own, "withInlined": share.with_inlined}
            for line, share in profile.lines.items()
        ],
        "files": [{"path": source.path, "lines": source.lines} for source in numbers],
        "programs": [_describe_program(listing, numbers) for listing in profile.listings],
    }


def _describe_program(listing: Listing, numbers: dict[Source, int]) -> dict[str, object]:
    """Instructions are given as columns, with each distinct text once."""
    program, sources = listing.subject
    code, manifest = program.code, program.manifest
    indexes = list(instructions_in(code, 0, len(code)))
    distinct: dict[tuple[int, ...], int] = {}
    instructions = (tuple(code[index : index + OPCODE_SIZES[code[index]]]) for index in indexes)
    text_numbers = [distinct.setdefault(words, len(distinct)) for words in instructions]
    hundredths = {address: round(100 * cost) for address, cost in listing.costs.items()}
    return {
        "name": program.name,
        "texts": [_instruction_text(program, *words) for words in distinct],
        "text": text_numbers,
        "words": [OPCODE_SIZES[code[index]] for index in indexes],
        "runs": [listing.runs.get(WORD_SIZE * index, 0) for index in indexes],
        "hundredths": [hundredths.get(WORD_SIZE * index, 0) for index in indexes],
        "labels": {address: label for label, address in program.entries.items()},
        "frames": [
            {"file": numbers[sources[file]], "line": line, "method": method, "caller": caller}
            for file, line, method, caller in (manifest.frames if manifest else ())
        ],
        "sourceMap": manifest.source_map if manifest else [],
    }


def _instruction_text(program: Program, opcode_word: int, operand: int | None = None) -> str:
    opcode = Opcode(opcode_word)
    if operand is None:
        return opcode.name
    if opcode in _JUMPS or operand >= len(program.slots):
        return f"{opcode.name}, 0x{operand:08X}"
    slot = program.slots[operand]
    return f'{opcode.name}, "{slot.value}"' if slot.name is None else f"{opcode.name}, {slot.name}"
