"""The files that options such as `--stats`, `--junit` and `--html` ask for."""

from pathlib import Path


def write_report(path: Path, data: bytes) -> None:
    """It writes in place, so that the path may also be a pipe or a device."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
