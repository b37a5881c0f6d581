"""Cutting a failing program down to what it takes to fail."""

from collections.abc import Callable, Iterator

from tests.differential.sample import Part, Sample


def shrink(sample: Sample, still_fails: Callable[[str], bool]) -> Sample:
    """Simplifies one marked part after another, until none can be.

    What makes a program end, such as a loop's header, is never a part by itself, so every candidate ends too.
    """
    tried = {sample.source}
    while True:
        before = sample
        # Whole lines go first, and from the end, since that frees the declarations before them.
        sample = _sweep(sample, still_fails, tried, lines=True)
        sample = _sweep(sample, still_fails, tried, lines=False)
        if sample == before:
            return sample


def _sweep(sample: Sample, still_fails: Callable[[str], bool], tried: set[str], *, lines: bool) -> Sample:
    """Tries each of the parts that can be dropped whole, or else each of the others."""
    done = 0
    while True:
        parts = [part for part in sample.parts() if (not part.simplest) == lines]
        parts.sort(key=lambda part: (-part.end, part.start))
        if done >= len(parts):
            return sample
        for candidate in _simplifications(sample, parts[done], parts):
            source = candidate.source
            if source not in tried:
                tried.add(source)
                if still_fails(source):
                    sample = candidate
                    break
        else:
            done += 1


def _simplifications(sample: Sample, part: Part, parts: list[Part]) -> Iterator[Sample]:
    yield sample.replace(part, part.simplest)
    if part.kind != "line":
        for inner in parts:
            if inner.kind == part.kind and part.start < inner.start < part.end:
                yield sample.replace(part, sample.marked[inner.start : inner.end])
