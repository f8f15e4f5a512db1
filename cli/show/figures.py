"""What to say about a figure that has been written."""

from pathlib import Path

from wordgraph.page.latex import beyond_pdflatex

from .terminal import note


def note_missing_letters(file: str) -> None:
    path = Path(file)
    if path.suffix.lower() != ".tex" or not path.is_file():
        return
    if letters := beyond_pdflatex(path.read_text(encoding="utf-8")):
        note(f"note: pdflatex lacks letters such as {letters[0]}; compile this with lualatex")
