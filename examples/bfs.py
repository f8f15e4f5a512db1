"""The lab, as a student writes it: a shortest word ladder by breadth-first search.

    python examples/bfs.py [LIST]

LIST has one word a line, and is word3.txt in the working folder if not given.
"""

import sys
from collections.abc import Callable
from pathlib import Path

from bintree import Bintree
from linkedq import LinkedQ

ALPHABET = "abcdefghijklmnopqrstuvwxyzåäöé"

Words = set[str] | Bintree


class ParentNode:
    """A word, and the node of the word that it was made from."""

    def __init__(self, word: str, parent: "ParentNode | None" = None) -> None:
        self.word = word
        self.parent = parent


def makechildren(node: ParentNode, q: LinkedQ[ParentNode], svenska: Words, gamla: Words) -> None:
    """Queue every real word that is one letter from the node's, and has not been seen."""
    word = node.word
    for i in range(len(word)):
        for letter in ALPHABET:
            child = word[:i] + letter + word[i + 1 :]
            if child in svenska and child not in gamla:
                gamla.add(child)
                q.enqueue(ParentNode(child, node))


def search(startord: str, slutord: str, svenska: Words, gamla: Words) -> ParentNode | None:
    """The node of `slutord` at the end of a shortest chain, or None."""
    q = LinkedQ[ParentNode]()
    q.enqueue(ParentNode(startord))
    gamla.add(startord)
    while not q.isEmpty():
        node = q.dequeue()
        if node.word == slutord:
            return node
        makechildren(node, q, svenska, gamla)
    return None


def writechain(node: ParentNode, write: Callable[[str], object] = print) -> None:
    """The parents point backwards, so write their chain first and this word last."""
    if node.parent is not None:
        writechain(node.parent, write)
    write(node.word)


def main() -> None:
    file = Path(sys.argv[1] if len(sys.argv) > 1 else "word3.txt")
    if not file.is_file():
        sys.exit(f"There is no file {file}; name a word list, such as wordlists/word3.txt.")
    try:
        svenska = set(file.read_text(encoding="utf-8").split())
        startord, slutord = input("Startord: ").strip().lower(), input("Slutord: ").strip().lower()
    except UnicodeDecodeError:
        sys.exit(f"{file} is not UTF-8; save it as that.")
    except EOFError:
        return
    svenska.add(slutord)  # only the words between the ends must be listed
    found = search(startord, slutord, svenska, gamla=set())  # a Bintree() will do for either set
    if found:
        print(f"Det finns en väg från {startord} till {slutord}.")
        writechain(found)
    else:
        print(f"Det finns ingen väg från {startord} till {slutord}.")


if __name__ == "__main__":
    main()
