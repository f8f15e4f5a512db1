"""Markdown tables."""

from collections.abc import Iterable, Iterator, Sequence


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    for part in ([header, ["---"] * len(header)], rows):
        for row in part:
            yield "| " + " | ".join(str(cell).replace("|", r"\|") for cell in row) + " |"
