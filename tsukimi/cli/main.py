"""The `tsukimi` command. This module imports next to nothing, so that Ctrl-C is quiet from the start."""

import gc
import io
import os
import sys

_INTERRUPTED = 130  # As in `Status`.


def main() -> None:
    try:
        # Compiling frees next to nothing. A command that runs a program, or runs for long, sees to the collector.
        gc.disable()
        _prepare_streams()
        from tsukimi.cli.dispatch import run_command

        status: int = run_command(sys.argv[1:])
    except KeyboardInterrupt:
        status = _INTERRUPTED
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        # A stream that has been closed changes nothing now. Freeing each object would take longer than a cached check.
        os._exit(status)


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # It was closed before we started, or there is no console.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # On Windows, a pipe would otherwise get the ANSI code page, which editors and CI do not read.
            encoding = None if stream.isatty() or "PYTHONIOENCODING" in os.environ else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
