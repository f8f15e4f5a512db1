"""The options that choose and narrow the word list, shared by every command that needs one."""

import inspect
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property, wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from wordgraph import WordGraphError, WordList
from wordgraph.errors import require_choice
from wordgraph.output import check_target
from wordgraph.wording import counted
from wordgraph.words.bundled import BUNDLED, bundled_lists_with, bundled_path
from wordgraph.words.moves import parse_moves
from wordgraph.words.reading.detect import FORMATS

from . import options
from .terminal import note, say_json

STYLES = ("markdown", "latex", "csv")
LOCAL_LIST = "word3.txt"
NARROWING = ("moves", "length", "top", "avoid", "avoid_file", "frequencies")

Command = Callable[..., None]


def _option(*names: str, help: str, metavar: str | None = None, panel: str = "Word list") -> Any:
    return Option(*names, help=help, metavar=metavar, rich_help_panel=panel, show_default=False)


def _reading(*names: str, help: str, metavar: str | None = None) -> Any:
    return _option(*names, help=help, metavar=metavar, panel="Reading a file")


_FORMAT_HELP = f"The list's format, if it is not detected: {', '.join(FORMATS)}."


@dataclass
class Source:
    """The values of those options."""

    chosen: Annotated[
        str | None,
        _option("--words", "-w", metavar="NAME|FILE|-", help="word3, svenska, english, or a file."),
    ] = None
    moves: Annotated[
        str,
        _option("--moves", metavar="MOVES", help="Any of change (the default), resize, anagram."),
    ] = "change"
    length: Annotated[int | None, _option(metavar="N", help="Keep the words of N letters.")] = None
    top: Annotated[int | None, _option(metavar="N", help="Keep the N commonest words.")] = None
    avoid: Annotated[
        list[str] | None, _option(metavar="WORD", help="Leave out a word. Repeatable.")
    ] = None
    avoid_file: Annotated[
        str | None, _option(metavar="FILE", help="Leave out the words of a list.")
    ] = None
    frequencies: Annotated[
        str | None,
        _option(metavar="FILE|LANGUAGE", help="Take commonness from counts, or from wordfreq."),
    ] = None
    formats: Annotated[
        list[str] | None, _reading("--format", metavar="FORMAT", help=_FORMAT_HELP)
    ] = None
    column: Annotated[
        str | None, _reading(metavar="NAME|N", help="The column, or JSON key, with the words.")
    ] = None
    encoding: Annotated[str | None, _reading(metavar="NAME", help="Such as cp1251.")] = None
    skip_names: Annotated[
        bool, _reading("--skip-names", help="Drop the capitalised entries of a mixed list.")
    ] = False

    def __post_init__(self) -> None:
        parse_moves(self.moves)
        self.style: str | None = None
        """The style of tables, for a command that prints them."""
        self.name = ""
        self._skipped = 0

    def load(self, *ends: str, strict: bool = False, around: Sequence[str] = ()) -> WordList:
        """The list, narrowed. `ends` need not be listed; `around` are any other typed words."""
        typed = [*ends, *around]
        lengths = {len(word) for word in typed}
        self.name = self._pick(lengths or {self.length or 3})
        for word in typed:
            if self.length is not None and len(word) != self.length:
                raise WordGraphError(f"{word} does not have --length {self.length}; leave that out")
        one_will_do = len(lengths) == 1 and "resize" not in self.moves and self.top is None
        words = self._read(lengths.pop() if one_will_do else self.length)
        if self.length is not None and not words:
            raise WordGraphError(f"{self.name} has no word of --length {self.length}; try another")
        for end in dict.fromkeys(ends):
            if end in self.avoided:
                raise WordGraphError(f"{end} is both an end and avoided; stop avoiding it")
            if end not in words:
                self._unlisted(end, words, strict)
        return self.narrow(words)

    def narrow(self, words: WordList) -> WordList:
        if self.frequencies is not None:
            words = words.with_frequencies(self.frequencies)
        if self.top is not None:
            words = words.top(self.top)
        return words.without(self.avoided)

    @cached_property
    def avoided(self) -> set[str]:
        listed = WordList.load(self.avoid_file) if self.avoid_file is not None else ()
        return {*options.words(self.avoid), *listed}

    def _pick(self, lengths: set[int]) -> str:
        if self.chosen is not None:
            return self.chosen
        usual = LOCAL_LIST if Path(LOCAL_LIST).is_file() else "word3"
        return os.getenv("WORDGRAPH_WORDS") or (usual if lengths == {3} else "svenska")

    def _read(self, length: int | None) -> WordList:
        if len(set(self.formats or ())) > 1:
            raise WordGraphError("a list has one --format; leave the others out")
        words = WordList.load(
            self.name,
            length=length,
            format=self.formats[0] if self.formats else None,
            column=self.column,
            encoding=self.encoding,
            skip_names=self.skip_names,
        )
        self._skipped = words.report.skipped if words.report else 0
        return words

    def _unlisted(self, end: str, words: WordList, strict: bool) -> None:
        near = words.successors("change,resize,anagram" if len(words) < 50_000 else "change")(end)
        near = tuple(sorted(near, key=lambda word: -words.commonness.get(word, float("-inf"))))
        hints = [f"close matches: {', '.join(near[:5])}"] if near else []
        hints += [f"-w {name} has it" for name in bundled_lists_with(end) if name != self.name][:1]
        if strict:
            fix = "; ".join(hints) or "check the spelling, or leave out --strict"
            raise WordGraphError(f"{end} is not in {self.name}; {fix}")
        note("; ".join([f"note: {end} is not in {self.name}, but works as an end", *hints]))

    def refuse_options(self, reason: str, but: Sequence[str] = ("moves",)) -> None:
        """For when no list is read, so that its options would do nothing."""
        for field in fields(self):
            if field.name not in but and getattr(self, field.name) not in (field.default, []):
                name = {"chosen": "words", "formats": "format"}.get(field.name, field.name)
                raise WordGraphError(f"--{name.replace('_', '-')} {reason}; leave it out")

    def keep_stdin_free(self) -> None:
        if "-" in (self._pick({3}), self.avoid_file, self.frequencies):
            raise WordGraphError("this command reads from standard input; give the list as a file")

    def check_output(self, path: str) -> None:
        """Refuse to write over any list, whether it is in use or is only the default."""
        lists = [self._pick({3}), self.avoid_file, self.frequencies]
        inputs = [Path(name) for name in lists if name and name not in (*BUNDLED, "-")]
        inputs += [file.with_suffix(".aff") for file in inputs if file.suffix == ".dic"]
        if "-" in lists:
            inputs.append(Path("/dev/stdin"))
        check_target(path, [*inputs, *map(bundled_path, BUNDLED)])

    def credit(self, summary: str = "") -> None:
        """Say which list the answer came from."""
        remarks = ["bundled"] if self.name in BUNDLED else []
        remarks += [f"top {self.top:,}"] if self.top else []
        remarks += [f"{counted(len(self.avoided), 'word')} avoided"] if self.avoided else []
        remarks += [f"{self._skipped:,} skipped: see wordgraph lists"] if self._skipped else []
        name = "standard input" if self.name == "-" else self.name
        listed = f"list: {name}" + (f" ({', '.join(remarks)})" if remarks else "")
        note(f"{summary}; {listed}" if summary else listed)

    def say_json(self, data: dict[str, object]) -> None:
        say_json({**data, "list": self.name} if self.name else data)


def with_source(command: Command, styles: Sequence[str] = ()) -> Command:
    """Give a command the options of `Source`, gathered into its parameter `source`."""
    shared = dict(inspect.signature(Source).parameters)
    if styles:
        text = f"Print {' or '.join(styles)}. Also takes a list's format: see lists --help."
        option = Option("--format", metavar="FORMAT", help=text, show_default=False)
        shared["formats"] = shared["formats"].replace(
            annotation=Annotated[list[str] | None, option]
        )
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "source"]

    @wraps(command)
    def run(**values: Any) -> None:
        source = Source(**{name: values.pop(name) for name in shared})
        for format in list(source.formats or ()):
            require_choice(format, dict.fromkeys([*styles, *FORMATS]), "--format")
            if format in styles and source.formats:
                if source.style not in (None, format) or values.get("json"):
                    raise WordGraphError("an answer has one format; give one --format, or --json")
                source.style = format
                source.formats.remove(format)
        command(source=source, **values)

    parameters = [*own, *shared.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in parameters}
    return run


def with_source_and_styles(*styles: str) -> Callable[[Command], Command]:
    """As `with_source`, for a command whose `--format` also names the style of its answer."""
    return lambda command: with_source(command, styles)
