"""What to say about a figure that has been written."""

from pathlib import Path

from wordgraph.page.render.latex import beyond_pdflatex

from .terminal import note

_TOO_LARGE = 1_200_000  # characters of one picture, which fill pdflatex's usual memory


def note_compiler(file: str) -> None:
    """Say so if a LaTeX file is more than pdflatex can do."""
    path = Path(file)
    if path.suffix.lower() != ".tex" or not path.is_file():
        return
    text = path.read_text(encoding="utf-8")
    if letters := beyond_pdflatex(text):
        note(f"note: pdflatex lacks letters such as {letters[0]}; compile this with lualatex")
    elif max(map(len, text.split(r"\end{tikzpicture}"))) > _TOO_LARGE:
        note("note: pdflatex may run out of memory on this; compile it with lualatex")
