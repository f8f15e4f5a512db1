"""A queue of linked nodes: first in, first out."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Node(Generic[T]):
    def __init__(self, value: T) -> None:
        self.value = value
        self.next: Node[T] | None = None


class LinkedQ(Generic[T]):
    def __init__(self) -> None:
        self._first: Node[T] | None = None
        self._last: Node[T] | None = None

    def enqueue(self, value: T) -> None:
        """Put a value last."""
        node = Node(value)
        if self._last is None:
            self._first = node
        else:
            self._last.next = node
        self._last = node

    def dequeue(self) -> T:
        """Take out the first value."""
        if self._first is None:
            raise IndexError("the queue is empty")
        node, self._first = self._first, self._first.next
        if self._first is None:
            self._last = None
        return node.value

    def isEmpty(self) -> bool:
        return self._first is None
