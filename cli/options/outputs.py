"""The files that a command writes: which may be written, and saving and opening a page."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

from typer import Option

import wordgraph
from wordgraph import WordGraphError
from wordgraph.safe_writing import check_target, descriptor
from wordgraph.words.bundled import BUNDLED, bundled_path
from wordgraph.words.choosing import COURSE_FILE
from wordgraph.words.reading import affix_file

from ..show.terminal import note, say, shown
from .groups import group
from .lists import ListOptions

_OTHER_KINDS = ".docx .gexf .graphml .jpg .mtx .ods .pdf .png .svg .xls .xlsx".split()

Open = Annotated[bool, Option("--open", help="Open the page in a browser.")]


def output_option(help: str) -> Any:
    return Option("--output", "-o", metavar="FILE", help=help, show_default=False)


@group
class AlsoPage:
    """The options of a command that can draw its answer too."""

    html: Annotated[
        str | None, Option(metavar="FILE", help="Also draw the answer on an interactive page.")
    ] = None
    browse: Open = False

    def check(self, source: ListOptions) -> None:
        """Refuse a page that could not be saved, before the work is done."""
        self.check_against(list_files(source))

    def check_against(self, inputs: Iterable[Path]) -> None:
        """The same for a command that reads these files, and no word list."""
        if self.html is not None:
            check_target(self.html, inputs)
            refuse_ending(self.html, ".html")
        if self.browse and (self.html is None or descriptor(self.html) is not None):
            raise WordGraphError("--open needs a page; add --html FILE")

    def save(
        self, draw: Callable[[], "wordgraph.Page"], tell: Callable[[str], None] = note
    ) -> None:
        """Draw and save the page, if one was asked for. `tell` prints the file's name."""
        if self.html is not None:
            wordgraph.write_html(draw(), self.html)
            tell_written(self.html, tell)
            if self.browse:
                open_in_browser(self.html)


def file_to_write(output: str | None, *, json: bool, holds_the_answer: bool) -> str | None:
    """The file that `-o` asks for, or None if the command has only its answer to print.

    This is where `-o -` gets its meaning. A file of puzzles or exercises holds the command's own
    answer, so `-o -` is the same as no `-o`, and `--json` chooses the answer's form as usual.
    A picture or an exported graph is something besides the answer. It goes to standard output,
    where there is then no room for the answer in JSON.
    """
    if output is None or not is_standard_output(output):
        return output
    if holds_the_answer:
        return None
    if json:
        raise WordGraphError(f"-o {output} does not go with --json; give -o a file, or drop --json")
    return output


def is_standard_output(file: str) -> bool:
    """Whether the name is `-`, /dev/stdout or a link to it."""
    return descriptor(file) == 1


def tell_written(file: str, tell: Callable[[str], None] = say) -> None:
    """Give the name of a file that was written, unless that would put it among the data."""
    if not is_standard_output(file):
        tell(shown(file))


def open_in_browser(file: str) -> None:
    import webbrowser

    if not webbrowser.open(Path(file).resolve().as_uri()):
        note("note: no browser was found; open the file yourself")


def check_output(source: ListOptions, path: str) -> None:
    """Refuse to write over any list, whether it is in use or is only the default."""
    check_target(path, list_files(source))


def list_files(source: ListOptions) -> list[Path]:
    """The files that the list options can lead to."""
    files = [bundled_path(name) for name in BUNDLED]
    for name in (*(source.named or [COURSE_FILE]), source.avoid_file, source.frequencies):
        if name == "-":
            files.append(Path("/dev/stdin"))
        elif name and name not in BUNDLED:
            files += filter(None, [Path(name), affix_file(Path(name))])
    return files


def refuse_ending(file: str, written: str) -> None:
    """Refuse a name that promises another kind of file than the one that would be written."""
    if (ending := Path(file).suffix.lower()) in _OTHER_KINDS:
        raise WordGraphError(f"this cannot write {ending}; end the name in {written}")
