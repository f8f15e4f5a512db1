"""How a list was read, as `lists FILE` shows it: the facts, and the first rows as they were cut."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from wordgraph import Report, WordList
from wordgraph.wording import some
from wordgraph.words.reading.cells import cell_at, printable
from wordgraph.words.reading.report import Preview
from wordgraph.words.spelling import Spelling

from .flags import flagged
from .skipped import option_that_keeps
from .tables import labelled, table

_CELL_WIDTH = 20
_COLUMNS_SHOWN = 6


def as_json(words: WordList, report: Report) -> Mapping[str, object]:
    return {
        "words": len(words),
        **asdict(report),
        "alphabet": words.alphabet,
        "words_by_length": dict(sorted(Counter(_lengths_of(words)).items())),
    }


def as_lines(words: WordList, report: Report, frequencies: str | None) -> Iterator[str]:
    """`frequencies` names the source of commonness, if the user gave one."""
    facts = {
        "list": words.name,
        "words": len(words),
        "skipped": _skipped(report, words._spelling),
        "encoding": f"{report.encoding}, gzipped" if report.gzipped else report.encoding,
        "format": _format(report),
        "sheet": report.sheet and printable(report.sheet),
        "header": report.header and repr(report.header[:200]),
        "column": report.column,
        "commonness": _commonness(words, _source_of_commonness(words, report, frequencies)),
        "lengths": _lengths(words),
        "letters": some(_letters(words), 60),
        "begins": some(list(words), 8),
    }
    known = [(label, value) for label, value in facts.items() if value is not None]
    guesses = [flagged(guess.removeprefix(f"{words.name}: ")) for guess in report.guesses]
    yield from labelled([*known, *(("guessed", guess) for guess in guesses)])
    if report.preview:
        yield ""
        yield from _first_rows(report.preview)


def _skipped(report: Report, spelling: Spelling) -> str:
    if not report.skipped_examples:
        return f"{report.skipped:,}"
    skipped = f"{report.skipped:,}, such as {', '.join(map(repr, report.skipped_examples))}"
    option = option_that_keeps(report.skipped_examples, spelling)
    return f"{skipped}; {option} would keep such entries" if option else skipped


def _format(report: Report) -> str:
    if report.preview and report.preview.cut and report.format != "lines":
        return f"{report.format}, cut {report.preview.cut}"
    return report.format


def _source_of_commonness(words: WordList, report: Report, frequencies: str | None) -> str | None:
    column = words._origin.commonness_column
    if frequencies and column:
        return f"{frequencies}, the column {column}"
    return frequencies or report.commonness_from


def _commonness(words: WordList, source: str | None) -> str:
    if source is None and words._origin.bundled:
        source = "wordfreq"
    if source is None:
        return "unknown"
    unrated = len(words) - len(words.commonness)
    if unrated:
        return f"{source} ({unrated:,} without a number, which count as the rarest)"
    return source


def _lengths_of(words: WordList) -> Iterator[int]:
    return map(len, words._spelling.codes(list(words)))


def _letters(words: WordList) -> Sequence[str]:
    spelling, listed = words._spelling, list(words)
    if spelling.has_only_characters(listed):
        return words.alphabet
    return list(spelling.characters_for(listed))


def _lengths(words: WordList) -> str:
    lengths = set(_lengths_of(words))
    shortest = min(lengths, default=0)
    longest = max(lengths, default=0)
    return str(shortest) if shortest == longest else f"{shortest} to {longest}"


def _first_rows(preview: Preview) -> Iterator[str]:
    """A table of the rows, with what each is to its left and what each column is above it."""
    columns = _columns_shown(preview)
    header = ["column", *(_column_mark(preview, column) for column in columns)]
    rows = (
        [_row_mark(preview, index), *(_short(cell_at(row, column)) for column in columns)]
        for index, row in enumerate(preview.rows)
    )
    return table(header, rows)


def _columns_shown(preview: Preview) -> list[int]:
    """The first few, and the chosen ones wherever they are."""
    width = max(map(len, preview.rows))
    chosen = (preview.word_columns[0], preview.number_column)
    return [column for column in range(width) if column < _COLUMNS_SHOWN or column in chosen]


def _column_mark(preview: Preview, column: int) -> str:
    if column in preview.word_columns:
        return f"{column + 1}: WORDS"
    return f"{column + 1}: COMMONNESS" if column == preview.number_column else str(column + 1)


def _row_mark(preview: Preview, index: int) -> str:
    if index in preview.title_rows:
        return "title"
    return "header" if index == preview.header_row else ""


def _short(cell: str) -> str:
    return printable(cell if len(cell) <= _CELL_WIDTH else cell[: _CELL_WIDTH - 3] + "...")
