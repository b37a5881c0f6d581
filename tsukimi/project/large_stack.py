"""Room for the compiler's recursion, which goes as deep as the code that it reads is nested."""

import threading
from collections.abc import Callable
from typing import Final, TypeVar

_Result = TypeVar("_Result")

# Deep recursion passes through C frames too, and the main thread's stack is as small as 1 MB on Windows.
_STACK_SIZE: Final = 255 * 2**20
_SECONDS_A_WAIT: Final = 0.1  # On Windows, Ctrl-C does not end a wait that has no timeout.


def on_large_stack(work: Callable[[], _Result]) -> _Result:
    outcome: list[_Result | BaseException] = []

    def run() -> None:
        try:
            outcome.append(work())
        except BaseException as error:
            outcome.append(error)

    usual = threading.stack_size(_STACK_SIZE)
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    threading.stack_size(usual)
    while thread.is_alive():
        thread.join(_SECONDS_A_WAIT)
    if isinstance(outcome[0], BaseException):
        raise outcome[0]
    return outcome[0]
