"""Reading any word list: bytes → text → entries in some format → words."""

from dataclasses import dataclass
from pathlib import Path

from ...errors import WordGraphError, require_choice
from ...files import StrPath, decode, display_name, read_bytes
from . import hunspell, plain
from .detect import FORMATS, detect
from .entries import Harvest, Parsed
from .json_lists import parse_json
from .tables import parse_csv


@dataclass(frozen=True)
class Report:
    """How a list was read."""

    encoding: str
    gzipped: bool
    format: str
    header: str | None
    """The title or header row that was left out."""
    column: str | None
    commonness_from: str | None
    skipped: int
    """How many entries were not words, or were dropped as names or forbidden."""
    skipped_examples: tuple[str, ...]
    guesses: tuple[str, ...] = ()
    """A sentence on each guess that could change an answer, with the way to overrule it."""


def read_list(
    source: StrPath,
    *,
    length: int | None = None,
    format: str | None = None,
    column: str | None = None,
    encoding: str | None = None,
    skip_names: bool = False,
) -> tuple[Harvest, Report]:
    """The words in a file, and how they were found."""
    if format is not None:
        require_choice(format, FORMATS, "`format`")
    name, path = display_name(source), Path(source)
    data, gzipped = read_bytes(source)
    affixes = hunspell.affixes_beside(path)
    text, encoding = decode(data, name, encoding or (affixes and affixes.encoding))
    del data
    if not text or text.isspace():
        raise WordGraphError(f"{name} is empty; give a list with one word a line")
    harvest = Harvest(length, skip_names)
    try:
        parsed = _parse(text, path, format, column, affixes)
        for batch in parsed.batches:
            harvest.add(batch)
    except WordGraphError as error:
        raise WordGraphError(f"{name}: {error}") from error
    harvest.finish()
    if not harvest.accepted:
        raise WordGraphError(
            f"{name} holds no words when read as {parsed.format};"
            " give a list with one word a line, or another `format` or `column`"
        )
    commonness = parsed.commonness if harvest.commonness else None
    details = (parsed.header, parsed.column, commonness, harvest.skipped, tuple(harvest.examples))
    return harvest, Report(encoding, gzipped, parsed.format, *details)


def affix_file(source: StrPath) -> Path | None:
    """The .aff file that is read along with a hunspell dictionary, if there is one."""
    return hunspell.affix_file(Path(source))


def _parse(
    text: str, path: Path, format: str | None, column: str | None, affixes: hunspell.Affixes | None
) -> Parsed:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    format, header = (format, None) if format else detect(text, suffix, column is not None)
    if format == "json":
        return parse_json(text, column)
    if format == "csv":
        return parse_csv(text, column)
    if column is not None:
        raise WordGraphError(f"the format {format} has no columns; leave out `column`")
    if format == "hunspell":
        return hunspell.parse_dictionary(text, affixes)
    return plain.parse_plain(text, format, header)
