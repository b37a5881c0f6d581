"""Another process of our own, which calls the functions that it is sent.

multiprocessing will not do. Its processes import from the current folder, which may be someone else's project, and
print a traceback if Ctrl-C reaches them while they start.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO, Final, ParamSpec, TypeVar

from tsukimi.project.problems import UsageError

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")

_START: Final = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
# Like a session of its own elsewhere, this keeps Ctrl-C from the worker. Its parent ends it.
if sys.platform == "win32":
    _CREATION_FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _CREATION_FLAGS = 0


class WorkerFailed(Exception):
    """The process has died, or the function has met a fault. The message is for the user."""


class Worker:
    def __init__(self) -> None:
        flags = ["-P", "-E"] if sys.flags.ignore_environment else ["-P"]  # pipx starts commands with -E.
        self._process = subprocess.Popen(
            [sys.executable, *flags, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=_CREATION_FLAGS,
        )

    def call(
        self, function: Callable[_Parameters, _Result], /, *values: _Parameters.args, **named: _Parameters.kwargs
    ) -> _Result:
        """Waits for the result. Only one thread at a time may call. Raises UsageError or WorkerFailed."""
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(pickle.dumps((function, values, named)))
            self._process.stdin.flush()
            result: _Result | UsageError | WorkerFailed = pickle.load(self._process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):  # ValueError is from a pipe that we closed.
            raise WorkerFailed("a worker process has ended, perhaps for lack of memory") from None
        if isinstance(result, UsageError | WorkerFailed):
            raise result
        return result

    def close(self) -> None:
        """Any thread may do this, even during a call."""
        with suppress(OSError), self._process:
            self._process.kill()


def take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Standard input and output, for a protocol's use alone.

    A stray `print` then goes to standard error. And on Windows, a library or a new process that merely looks at
    standard input would hang while a read is waiting on it.
    """
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return streams


def serve() -> None:
    """The worker's side."""
    requests, replies = take_standard_streams()
    calls: SimpleQueue[tuple[Callable[..., object], tuple[Any, ...], dict[str, Any]]] = SimpleQueue()

    def listen() -> None:
        """The pipe closes with the parent, even one that is killed, and then no work is worth finishing."""
        try:
            while True:
                calls.put(pickle.load(requests))
        finally:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    try:
        while True:
            replies.write(pickle.dumps(_attempt(*calls.get())))
            replies.flush()
    finally:
        os._exit(0)


def _attempt(function: Callable[..., object], values: tuple[Any, ...], named: dict[str, Any]) -> object:
    try:
        return function(*values, **named)
    except (UsageError, OSError) as error:
        return UsageError(str(error))
    except Exception as error:
        from tsukimi.project.crashes import describe_crash

        return WorkerFailed(describe_crash(error))
