"""Union-find."""

from typing import Generic, TypeVar

T = TypeVar("T")


class DisjointSets(Generic[T]):
    def __init__(self) -> None:
        self.parent: dict[T, T] = {}

    def find(self, item: T) -> T:
        parent = self.parent
        while (above := parent.setdefault(item, item)) is not item:
            parent[item] = parent[above]
            item = parent[item]
        return item

    def join(self, a: T, b: T) -> None:
        """The leader of `b` leads both."""
        self.parent[self.find(a)] = self.find(b)
