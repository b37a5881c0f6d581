"""The part of an array, a list or a string that a start and a count select. Either may be left to its default."""

from tsukimi_runtime.externs.faults import check_range, out_of_range


def section(length: int, start: int = 0, count: int | None = None) -> slice:
    if count is None:
        count = length - start
    check_range(start, count, length)
    return slice(start, start + count)


def forward_indexes(length: int, start: int = 0, count: int | None = None) -> range:
    return range(length)[section(length, start, count)]


def backward_indexes(length: int, last: int | None = None, count: int | None = None) -> range:
    """From `last` down, as LastIndexOf searches. In an empty collection, .NET checks neither number."""
    if not length:
        return range(0)
    if last is None:
        last = length - 1
    if count is None:
        count = last + 1
    if not (0 <= last < length and 0 <= count <= last + 1):
        raise out_of_range()
    return range(last, last - count, -1)
