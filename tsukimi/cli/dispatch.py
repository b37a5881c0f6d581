"""Carries out a command. Every way that it can end is a short message and an exit status."""

import errno
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module

from tsukimi.cli.arguments import make_parser
from tsukimi.cli.console import say
from tsukimi.cli.status import Status
from tsukimi.project.problems import UsageError


def run_command(words: Sequence[str]) -> Status:
    try:
        arguments = make_parser(*words[:1]).parse_args(words)
    except SystemExit as stop:
        return Status(int(stop.code or 0))
    return report_failure(lambda: import_module(f"tsukimi.cli.{arguments.module}").execute(arguments))


def report_failure(command: Callable[[], Status]) -> Status:
    try:
        status = command()
        sys.stdout.flush()
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except UsageError as error:
        return _fail(f"error: {error}", Status.USAGE)
    except OSError as error:
        if _is_closed_pipe(error):
            return Status.PIPE_CLOSED
        path = error.filename2 or error.filename
        return _fail(f"error: {f'{path}: ' if path else ''}{error.strerror or error}", Status.USAGE)
    except MemoryError:
        return _fail("error: out of memory", Status.USAGE)
    except Exception as error:
        from tsukimi.project.crashes import describe_crash

        return _fail(describe_crash(error), Status.INTERNAL_ERROR)
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows mostly calls that an invalid argument."""
    is_invalid_stream = error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid_stream)


def _fail(message: str, status: Status) -> Status:
    with suppress(OSError):
        say(f"tsukimi: {message}")
    return status
