"""A binary search tree of words, which can stand in for the sets `svenska` and `gamla`.

It is not balanced: words added in alphabetical order make it one long branch. It is walked with
loops, so that is slow but does not hit the recursion limit.
"""

from collections.abc import Iterable, Iterator


class Node:
    def __init__(self, word: str) -> None:
        self.word = word
        self.left: Node | None = None
        self.right: Node | None = None


class Bintree:
    def __init__(self, words: Iterable[str] = ()) -> None:
        self._root: Node | None = None
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        """Store a word, unless it is there."""
        node = self._root = self._root or Node(word)
        while word != node.word:
            if word < node.word:
                node.left = node.left or Node(word)
                node = node.left
            else:
                node.right = node.right or Node(word)
                node = node.right

    put = add  # the lab's name for it

    def __contains__(self, word: str) -> bool:
        node = self._root
        while node is not None and word != node.word:
            node = node.left if word < node.word else node.right
        return node is not None

    def __iter__(self) -> Iterator[str]:
        """In order: the left subtree, the node, the right subtree."""
        waiting: list[Node] = []
        node = self._root
        while node or waiting:
            while node:
                waiting.append(node)
                node = node.left
            visited = waiting.pop()
            yield visited.word
            node = visited.right
