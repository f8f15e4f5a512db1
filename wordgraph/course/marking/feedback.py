"""A marking as text: for the terminal, and in a file for each student."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from ...errors import WordGraphError
from ...files import StrPath
from ...phrases import Phrases
from ...safe_writing import File, plain_name, write_together
from ...wording import some
from .findings import Finding, Marking, Run, result_of
from .messages import quoted

_LINES_SHOWN = 12  # of an output
_LINE_LENGTH = 200
_WORDS_SHOWN = 40  # of a made-up list


def heading(name: str, marking: Marking, result: str, say: Phrases) -> str:
    """Such as "anna.zip (lab5/bfs.py): passed (26 runs)"."""
    chosen = f" ({quoted(marking.main, _LINE_LENGTH)})" if marking.main else ""
    runs = f" ({say('runs', count=marking.runs)})" if marking.runs else ""
    return f"{name}{chosen}: {result}{runs}"


def details(marking: Marking, say: Phrases) -> Iterator[str]:
    """The lines below the heading: the findings, the remarks and any log."""
    for finding in marking.findings:
        yield f"  {finding.code}: {finding.message}"
        yield from _exchange(finding, say)
    for remark in marking.remarks:
        yield f"  {say('remark')}: {remark.message}"
    for number, run in enumerate(marking.log, 1):
        title = say("run", number=number)
        if run.small_list:
            title += " " + say("on_small_list", words=some(run.small_list, _WORDS_SHOWN))
        yield f"  {title}"
        yield from _exchange(run, say)


def _exchange(run: Finding | Run, say: Phrases) -> Iterator[str]:
    """What was typed and what came back, each after its label."""
    if run.input is None or run.output is None:
        return
    typed = say("typed" if run.input.endswith("\n") else "arguments")
    width = max(len(typed), len(say("came_back"))) + 1
    for label, text in ((typed, run.input), (say("came_back"), run.output)):
        first, *rest = _few_lines(text) or [say("nothing")]
        yield f"    {label + ':':{width}} {first}".rstrip()
        yield from (f"    {'':{width}} {line}".rstrip() for line in rest)


def _few_lines(text: str) -> list[str]:
    lines = [quoted(line, _LINE_LENGTH) for line in text.strip("\n").splitlines()]
    if len(lines) <= _LINES_SHOWN:
        return lines
    return [*lines[: _LINES_SHOWN // 3], "[...]", *lines[-2 * _LINES_SHOWN // 3 :]]


def make_folder(folder: StrPath) -> None:
    """Call it before the marking too, so that a folder which cannot be made is refused at once."""
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WordGraphError(
            f"cannot make the folder {folder}: {error.strerror}; choose another for `feedback`"
        ) from error


def feedback_paths(programs: Sequence[str], folder: StrPath) -> list[Path]:
    """A file for each submission, which is named after it."""
    return [Path(folder, f"{name}.txt") for name in student_names(programs)]


def write_feedback(
    markings: Sequence[Marking], folder: StrPath, say: Phrases, inputs: Collection[StrPath]
) -> None:
    """Write a text for each submission, or none if a file of the user's is in the way."""
    make_folder(folder)
    paths = feedback_paths([marking.program for marking in markings], folder)
    files = []
    for path, marking in zip(paths, markings, strict=True):
        title = quoted(Path(marking.program).name or path.stem, _LINE_LENGTH)
        lines = [heading(title, marking, say(result_of(marking)), say), *details(marking, say)]
        files.append(File(path, "".join(f"{line}\n" for line in lines)))
    write_together(files, typed=[], inputs=inputs)


def student_names(programs: Sequence[str]) -> list[str]:
    r"""A name for each submission, made of what tells its path from the others.

    >>> student_names(["in/anna/bfs.py", "in/bo/bfs.py"])
    ['anna', 'bo']
    >>> student_names(["in/anna.zip", "in/anna", "in/b\to.py"])
    ['anna', 'anna-2', 'bo']
    """
    paths = [Path(os.path.abspath(program)).parts for program in programs]  # noqa: PTH100
    while _all_share(paths, 0):
        paths = [parts[1:] for parts in paths]
    while _all_share(paths, -1):
        paths = [parts[:-1] for parts in paths]
    names = [re.sub(r"(?i)\.(py|zip)$", "", "-".join(parts)) for parts in paths]
    return _numbered_if_alike(map(plain_name, names))


def _all_share(paths: Sequence[Sequence[str]], index: int) -> bool:
    """Whether the paths have the same part there, and can all spare it."""
    return len({parts[index] for parts in paths}) == 1 and all(len(parts) > 1 for parts in paths)


def _numbered_if_alike(names: Iterable[str]) -> list[str]:
    """Windows and macOS take Anna and anna for the same file."""
    distinct: dict[str, str] = {}
    for name in names:
        number = 1
        candidate = name
        while candidate.casefold() in distinct:
            number += 1
            candidate = f"{name}-{number}"
        distinct[candidate.casefold()] = candidate
    return list(distinct.values())
