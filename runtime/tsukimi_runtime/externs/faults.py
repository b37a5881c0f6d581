"""The ways in which an extern fails."""

from collections.abc import Iterable
from typing import Final

# No real world could hold more, and a Python list of this length already takes a gigabyte.
MAX_LENGTH: Final = 1 << 27


class Fault(Exception):
    """A .NET exception, which halts the behaviour."""

    def __init__(self, exception: str, message: str) -> None:
        self.exception = exception if "." in exception else "System." + exception
        self.message = message
        super().__init__(f"{self.exception}: {message}")


class NotSimulated(Fault):
    """The call is valid in VRChat, but the runtime cannot tell its result and will not invent one."""

    def __init__(self, what: str) -> None:
        super().__init__("NotSupportedException", f"{what} is not simulated")


def null_reference() -> Fault:
    return Fault("NullReferenceException", "Object reference not set to an instance of an object.")


def null_argument() -> Fault:
    return Fault("ArgumentNullException", "Value cannot be null.")


def bad_argument(message: str) -> Fault:
    return Fault("ArgumentException", message)


def out_of_range(message: str = "Specified argument was out of the range of valid values.") -> Fault:
    return Fault("ArgumentOutOfRangeException", message)


def bad_index() -> Fault:
    return Fault("IndexOutOfRangeException", "Index was outside the bounds of the array.")


def bad_format(message: str = "Input string was not in a correct format.") -> Fault:
    return Fault("FormatException", message)


def divide_by_zero() -> Fault:
    return Fault("DivideByZeroException", "Attempted to divide by zero.")


def overflow(udon_type: str | None = None) -> Fault:
    if udon_type is None:
        return Fault("OverflowException", "Arithmetic operation resulted in an overflow.")
    name = udon_type.removeprefix("System")
    return Fault("OverflowException", f"Value was either too large or too small for {name}.")


def too_long(length: int) -> Fault:
    return Fault("OutOfMemoryException", f"A length of {length:,} is over the simulator's limit of {MAX_LENGTH:,}.")


def check_range(start: int, count: int, length: int) -> None:
    if start < 0 or count < 0 or start + count > length:
        raise out_of_range("Index and count must refer to a location within the string or collection.")


def check_length(length: int) -> int:
    """Guards an allocation whose size the program chose."""
    if length > MAX_LENGTH:
        raise too_long(length)
    return length


def concatenate(parts: Iterable[str], separator: str = "") -> str:
    """Joins strings, checking the length before it asks for the memory."""
    listed = list(parts)
    check_length(sum(map(len, listed)) + len(separator) * (len(listed) - 1))
    return separator.join(listed)


# Inline code leaves its checks to Python, where they are free.
INLINE_FAULTS: Final = {AttributeError: null_reference, IndexError: bad_index, ZeroDivisionError: divide_by_zero}
