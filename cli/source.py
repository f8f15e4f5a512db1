"""The list that a command works on: which one, how it is narrowed, and what to say about it."""

import inspect
import os
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from wordgraph import WordGraphError, WordList
from wordgraph.errors import require_choice, require_range
from wordgraph.output import check_target
from wordgraph.wording import counted
from wordgraph.words.bundled import BUNDLED, bundled_lists_with, bundled_path
from wordgraph.words.moves import parse_moves
from wordgraph.words.reading.detect import FORMATS
from wordgraph.words.wordlist import not_listed, rating

from . import options
from .list_options import ListOptions
from .terminal import note, say_json

STYLES = ("markdown", "latex", "csv")
LOCAL_LIST = "word3.txt"

Command = Callable[..., None]


class Source(ListOptions):
    """One command's list options, and the list that they lead to."""

    def __init__(self, **values: Any) -> None:
        super().__init__(**values)
        self.moves = ",".join(self.move_names or ["change"])
        parse_moves(self.moves)
        if self.length is not None:
            require_range(self.length, 1, None, "--length")
        self.style: str | None = None
        """The style of tables, for a command that prints them."""
        self.name = ""
        self._remarks: list[str] = []
        self._notes: list[str] = []  # kept until there is an answer, so that an error stands alone

    def load(self, *ends: str, strict: bool = False, around: Sequence[str] = ()) -> WordList:
        """The list, narrowed. `ends` need not be listed; `around` are any other typed words."""
        typed = [*ends, *around]
        lengths = [len(word) for word in typed]
        self.name = self._pick(lengths or [self.length or 3])
        for word in typed:
            if self.length is not None and len(word) != self.length:
                raise WordGraphError(f"{word} does not have --length {self.length}; leave that out")
        if both := self.avoided.intersection(ends):
            raise WordGraphError(f"{min(both)} is both an end and avoided; stop avoiding it")
        one_will_do = len(set(lengths)) == 1 and "resize" not in self.moves and self.top is None
        length = lengths[0] if one_will_do else self.length
        words = self._read(length)
        if self.length is not None and not words:
            raise WordGraphError(f"{self.name} has no word of --length {self.length}; try another")
        self._notes += self._idle_options(words, length)
        narrowed = self.narrow(words)
        for end in dict.fromkeys(ends):
            if end not in narrowed:
                self._unlisted(end, narrowed if end in words else words, strict)
        return narrowed

    def narrow(self, words: WordList) -> WordList:
        if self.frequencies is not None:
            words = words.with_frequencies(self.frequencies)
        if self.top is not None:
            self.note_tie(words, self.top)
            words = words.top(self.top)
        return words.without(self.avoided)

    def note_tie(self, words: WordList, count: int) -> None:
        """Say so if the alphabet chooses many of the `count` commonest words."""
        if not 0 < count < len(words):
            return
        ratings = sorted(map(rating(words, "--top"), words), reverse=True)
        least = ratings[count - 1]
        kept, tied = count - ratings.index(least), ratings.count(least)
        if kept < tied and 10 * kept > count:
            self._notes.append(
                f"--top {count} keeps the first {kept:,} of {tied:,} equally common words;"
                " --frequencies can tell them apart"
            )

    @cached_property
    def avoided(self) -> set[str]:
        listed = WordList.load(self.avoid_file) if self.avoid_file is not None else ()
        return {*options.words(self.avoid), *listed}

    def _pick(self, lengths: Sequence[int] = (3,)) -> str:
        if self.chosen is not None:
            return self.chosen
        usual = LOCAL_LIST if Path(LOCAL_LIST).is_file() else "word3"
        # Without resize, one word of another length among many is a typo, and changes no list.
        odd = len(lengths) - lengths.count(3)
        three = odd == 0 if "resize" in self.moves else odd < lengths.count(3)
        return os.getenv("WORDGRAPH_WORDS") or (usual if three else "svenska")

    def _read(self, length: int | None) -> WordList:
        if len(set(self.formats or ())) > 1:
            raise WordGraphError("a list has one --format; leave the others out")
        if self.name in BUNDLED and self.formats in (["csv"], ["json"]):
            raise WordGraphError(
                f"here --format says how to read a list's file, and {self.name} is bundled;"
                " leave it out, or use --json for the answer"
            )
        words = WordList.load(
            self.name,
            length=length,
            format=self.formats[0] if self.formats else None,
            column=self.column,
            encoding=self.encoding,
            skip_names=self.skip_names,
        )
        report = words.report
        assert report is not None
        if self.encoding is None and report.encoding in ("latin-1", "cp1252"):  # a guess
            self._remarks.append(f"read as {report.encoding}")
        if report.skipped:
            self._remarks.append(f"{report.skipped:,} skipped: see wordgraph lists")
        return words

    def _idle_options(self, words: WordList, length: int | None) -> Iterator[str]:
        for word in options.words(self.avoid):
            if word not in words and length in (None, len(word)):
                yield f"--avoid {word} changes nothing, as it is not in {self.name}"
        usual = self.name in ("word3", LOCAL_LIST)
        if "resize" in self.moves and usual and words.of_length(3) == words:
            yield f"all words of {self.name} have one length; for resize, try -w svenska"

    def _unlisted(self, end: str, words: WordList, strict: bool) -> None:
        near = words.successors("change,resize,anagram" if len(words) < 50_000 else "change")(end)
        near = tuple(sorted(near, key=lambda word: -words.commonness.get(word, float("-inf"))))
        hints = [f"close matches: {', '.join(near[:5])}"] if near else []
        hints += [f"-w {name} has it" for name in bundled_lists_with(end) if name != self.name][:1]
        if strict:
            fix = "; ".join(hints) or "check the spelling, or leave out --strict"
            raise WordGraphError(f"{not_listed(end, words)}; {fix}")
        self._notes.append("; ".join([f"{not_listed(end, words)}, but works as an end", *hints]))

    def keep_stdin_free(self) -> None:
        if "-" in (self._pick(), self.avoid_file, self.frequencies):
            raise WordGraphError("this command reads from standard input; give the list as a file")

    def check_output(self, path: str) -> None:
        """Refuse to write over any list, whether it is in use or is only the default."""
        lists = [self._pick(), self.avoid_file, self.frequencies]
        inputs = [Path(name) for name in lists if name and name not in (*BUNDLED, "-")]
        inputs += [file.with_suffix(".aff") for file in inputs if file.suffix == ".dic"]
        if "-" in lists:
            inputs.append(Path("/dev/stdin"))
        check_target(path, [*inputs, *map(bundled_path, BUNDLED)])

    def credit(self, summary: str = "") -> None:
        """Say which list the answer came from."""
        self._say_notes()
        remarks = ["bundled"] if self.name in BUNDLED else []
        remarks += [f"top {self.top:,}"] if self.top else []
        remarks += [f"{counted(len(self.avoided), 'word')} avoided"] if self.avoided else []
        remarks += self._remarks
        name = "standard input" if self.name == "-" else self.name
        listed = f"list: {name}" + (f" ({', '.join(remarks)})" if remarks else "")
        note(f"{summary}; {listed}" if summary else listed)

    def say_json(self, data: dict[str, object]) -> None:
        self._say_notes()
        say_json({**data, "list": self.name} if self.name else data)

    def _say_notes(self) -> None:
        while self._notes:
            note(f"note: {self._notes.pop(0)}")


def with_source(command: Command, styles: Sequence[str] = ()) -> Command:
    """Give a command the options of `Source`, gathered into its parameter `source`."""
    shared = dict(inspect.signature(ListOptions).parameters)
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
        formats = source.formats or []
        if formats and formats[-1] in styles and not values.get("json"):
            source.style = formats.pop()
        for format in formats:  # those that are left are the list's
            require_choice(format, dict.fromkeys([*styles, *FORMATS]), "--format")
            if format not in FORMATS:
                raise WordGraphError("an answer has one format; give one --format, or --json")
        command(source=source, **values)

    parameters = [*own, *shared.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in parameters}
    return run


def with_source_and_styles(*styles: str) -> Callable[[Command], Command]:
    """As `with_source`, for a command whose `--format` also names the style of its answer."""
    return lambda command: with_source(command, styles)
