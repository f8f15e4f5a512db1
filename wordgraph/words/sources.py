"""Where a list comes from: a bundled one or a file, and the `Origin` that records it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import SupportsIndex

from ..errors import WordGraphError, require_choice, require_range, require_type
from ..files import StrPath, require_path
from .bundled import BUNDLED, bundled_path, offensive_words, read_bundled
from .origin import Origin
from .reading import FORMATS, OPTIONS, Format, Reading, Report, affix_file
from .reading.entries import Harvest
from .spelling import PLAIN, Spelling


def reading_of(
    spelling: Spelling,
    length: int | None,
    format: Format | None,
    column: str | int | None,
    frequency_column: str | int | None,
    encoding: str | None,
    skip_names: bool,
    sheet: str | int | None,
) -> Reading:
    """The arguments of `WordList.load`, checked."""
    if format is not None:
        require_choice(format, FORMATS, "`format`")
    return Reading(
        spelling,
        length=None if length is None else require_range(length, 1, None, "`length`"),
        skip_names=skip_names,
        format=format,
        column=_name_or_number(column, "`column`"),
        frequency_column=_name_or_number(frequency_column, "`frequency_column`"),
        sheet=_name_or_number(sheet, "`sheet`"),
        encoding=encoding,
        options=OPTIONS,
    )


def load_source(source: StrPath, reading: Reading) -> tuple[Harvest, Report, Origin]:
    """Read a bundled list or a file."""
    require_path(source, "`source`")
    bundled = str(source) if source in BUNDLED else None
    file = bundled_path(bundled) if bundled else source
    _refuse_unknown_name(file)
    if bundled and reading.spelling == PLAIN and not any(getattr(reading, x) for x in OPTIONS):
        harvest, report = read_bundled(bundled, reading.length)
    else:
        from .reading.lists import read_list

        harvest, report = read_list(file, reading)
    has_other_lengths = BUNDLED[bundled].has_many_lengths if bundled else harvest.left_words_out
    origin = _origin_of_file(file)._replace(
        length=reading.length if has_other_lengths else None,
        rated=bool(harvest.commonness),
        commonness_column=None if bundled else harvest.number_column,
        unclear_numbers=harvest.question,
    )
    if bundled:
        origin = origin._replace(
            bundled=bundled,
            language=BUNDLED[bundled].language,
            commonness_by=BUNDLED[bundled].commonness_by,
            offensive=offensive_words(),
        )
    return harvest, report, origin.spelt(reading.spelling)


def _name_or_number(value: str | int | None, name: str) -> str | None:
    require_type(value, str | SupportsIndex | None, name, "give its name or number")
    return None if value is None else str(value)


def _refuse_unknown_name(file: StrPath) -> None:
    """A bare word that names no file is probably a misspelt name of a bundled list."""
    if isinstance(file, str) and file.isalnum() and not os.path.exists(file):  # noqa: PTH110
        names = ", ".join(BUNDLED)
        raise WordGraphError(f"there is no file {file}; give a file, or one of {names}")


def _origin_of_file(file: StrPath) -> Origin:
    if file == "-":
        return Origin()
    inputs = tuple(Path(name).absolute() for name in (file, affix_file(file)) if name)
    return Origin(inputs[0], inputs)


def rated_by(source: StrPath | Mapping[str, float], origin: Origin) -> Origin:
    """The origin of a list that has taken its commonness from `source`."""
    origin = origin._replace(rated=True, commonness_by=None, unclear_numbers=None)
    if isinstance(source, Mapping) or source == "-":
        return origin
    if source in BUNDLED:
        return origin._replace(commonness_by=BUNDLED[str(source)].commonness_by)
    if Path(source).exists():
        return origin._replace(inputs=(*origin.inputs, Path(source).absolute()))
    return origin._replace(language=str(source), commonness_by="wordfreq")
