"""From a command's list options to its list, with a note on whatever the user should know."""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from typing import NamedTuple

from wordgraph import WordGraphError, WordList
from wordgraph.wording import counted
from wordgraph.words.bundled import BUNDLED, bundled_among
from wordgraph.words.choosing import COURSE_FILE, Choice, close_matches, usual_list
from wordgraph.words.reading import Reading
from wordgraph.words.spelling import as_word
from wordgraph.words.wordlist import meant, not_listed, tie_at

from ..show.credit import Credit
from ..show.skipped import option_that_keeps
from . import refuse_together
from .lists import ListOptions

UNLISTED_END = "a ladder may still start or end there"

_read_once = cache(WordList._read)  # standard input cannot be read again


class Loaded(NamedTuple):
    words: WordList
    credit: Credit


def load(
    source: ListOptions,
    *ends: str,
    around: Sequence[str] = (),
    strict: bool = False,
    every_length: bool = False,
) -> Loaded:
    """The list that the options and the typed words lead to, narrowed.

    `ends` need not be listed, and `around` are any other typed words. If the answer is about
    ladders between them, only the words of their length are read, unless `every_length` is true.
    """
    given = [*ends, *around]
    _refuse_conflicts(source, ends, given)
    one_length = source.moves.keeps_length and not every_length
    choice = usual_list(given, source.length, source.spelling, one_length)
    length = _only_length(source, given) if one_length else source.length
    lists = _read(source, source.named or [choice.name], length)
    words = reduce(WordList._with_list, lists)
    if source.length is not None and not words:
        raise WordGraphError(f"{words.name} has no word of --length {source.length}; try another")

    credit = Credit(" + ".join(source.named) or choice.name)
    if credit.name in BUNDLED:
        credit.remarks.append("bundled")
    if not source.named:
        credit.notes += _notes_on_language(choice, given)
    for each in lists:
        _note_reading(source, each, credit)
    credit.notes += _notes_on_idle_options(source, words, length)
    narrowed = narrow(source, words, credit)
    for end in dict.fromkeys(ends):
        if end not in narrowed:
            credit.notes.append(_note_on_unlisted(end, narrowed if end in words else words, strict))
    return Loaded(narrowed, credit)


def narrow(source: ListOptions, words: WordList, credit: Credit) -> WordList:
    """The list after --frequencies, --top and --avoid, which the credit is told of."""
    if source.frequencies is not None:
        reading = Reading(source.spelling, frequency_column=source.frequency_column)
        words = words._rated_by(source.frequencies, reading._replace(options=("frequency_column",)))
    if words.report:
        credit.notes += words.report.guesses
    if column := words._origin.commonness_column:
        credit.remarks.append(f"commonness from the column {column}")
    if source.top is not None:
        credit.notes += notes_on_tie(words, source.top)
        words = words.top(source.top)
        credit.remarks.append(f"top {source.top:,}")
    if unwanted := avoided(source):
        credit.remarks.append(f"{counted(len(unwanted), 'word')} avoided")
    return words.without(unwanted)


def typed_word(source: ListOptions, text: str) -> str:
    """A typed word as it is listed. What capitals mean depends on the list: KIZ may be kız."""
    text = source.typed(text)
    word = as_word(text, spelling=source.spelling)
    if not text.isupper() or source.spelling.verbatim:
        return word
    names = source.named or [usual_list([word], source.length, source.spelling).name]
    for words in _read(source, names, None):
        if (listed := meant(words, text)) in words:
            return listed
    return word


def typed_words(source: ListOptions, texts: list[str] | None, file: str | None = None) -> list[str]:
    """The words of an option such as --avoid, and those of its twin such as --avoid-file."""
    in_file = () if file is None else _read_once(file, Reading(source.spelling))
    return [*(typed_word(source, part) for part in source.parts(texts)), *in_file]


def avoided(source: ListOptions) -> set[str]:
    return set(typed_words(source, source.avoid, source.avoid_file))


def _refuse_conflicts(source: ListOptions, ends: Sequence[str], given: Sequence[str]) -> None:
    for word in given:
        if source.length is not None and source.spelling.length(word) != source.length:
            raise WordGraphError(f"{word} does not have --length {source.length}; leave that out")
    if both := avoided(source).intersection(ends):
        raise WordGraphError(f"{min(both)} is both an end and avoided; stop avoiding it")


def _only_length(source: ListOptions, given: Sequence[str]) -> int | None:
    """The one length that the answer can need, if there is one. Reading only that is faster.

    --top chooses among the words of all lengths, so it needs them all.
    """
    lengths = set(map(source.spelling.length, given))
    return lengths.pop() if len(lengths) == 1 and source.top is None else source.length


def _read(source: ListOptions, names: Sequence[str], length: int | None) -> list[WordList]:
    """The lists, or their words of one length. The options on reading are for the first file."""
    files = [name for name in names if name not in BUNDLED]
    if not files:
        for_files = {
            "--list-format": source.format,
            "--column": source.column,
            "--frequency-column": source.reading().frequency_column,
            "--sheet": source.sheet,
        }
        refuse_together(for_files, {f"the bundled list {names[0]}": True})
    lists = []
    for name in names:
        reading = source.reading() if name in files[:1] else Reading(source.spelling)
        if name == "-" and length is not None:
            lists.append(_read_once(name, reading).of_length(length))
        else:
            lists.append(_read_once(name, reading._replace(length=length)))
    return lists


def _notes_on_language(choice: Choice, given: Sequence[str]) -> Iterator[str]:
    if choice.name == "english":
        yield "using english, which has more of these words than Swedish; -w chooses another list"
    elif choice.is_tie and bundled_among("english", given) == set(given):
        yield "the list is Swedish; for English, add -w english"
    elif choice.is_tie:
        yield "the list is Swedish; -w chooses another"


def _note_reading(source: ListOptions, words: WordList, credit: Credit) -> None:
    report = words.report
    assert report is not None
    if source.encoding is None and not report.encoding.startswith(("utf", "ascii")):
        credit.notes.append(
            f"{words.name} was read as {report.encoding}; --encoding overrides that"
        )
    if report.skipped:
        option = option_that_keeps(report.skipped_examples, source.spelling)
        advice = f"see wordgraph lists, or try {option}" if option else "see wordgraph lists"
        credit.remarks.append(f"{report.skipped:,} skipped: {advice}")


def _notes_on_idle_options(
    source: ListOptions, words: WordList, length: int | None
) -> Iterator[str]:
    """A note for each option that can have no effect on this list."""
    for word in typed_words(source, source.avoid):
        if word not in words and length in (None, source.spelling.length(word)):
            yield f"--avoid {word} changes nothing, as it is not in {words.name}"
    usual = words.name in ("word3", COURSE_FILE)
    if usual and not source.moves.keeps_length and words.of_length(3) == words:
        yield f"all words of {words.name} have one length; for other lengths, try -w svenska"


def notes_on_tie(words: WordList, count: int) -> Iterator[str]:
    """A note if the alphabet chooses many of the `count` commonest words."""
    if not 0 < count < len(words):
        return
    kept, tied = tie_at(words, count)
    if kept < tied and kept > count / 10:
        yield (
            f"--top {count} keeps the first {kept:,} of {tied:,} equally common words;"
            " --frequencies can tell them apart"
        )


def _note_on_unlisted(end: str, words: WordList, strict: bool) -> str:
    """What to say about an end that is not listed. With --strict it is an error."""
    near = close_matches(words, end)[:5]
    hints = [f"close matches: {', '.join(near)}"] if near else []
    others = (name for name in BUNDLED if name != words.name and bundled_among(name, [end]))
    if other := next(others, None):
        hints.append(f"-w {other} has it")
    if strict:
        fix = "; ".join(hints) or "check the spelling, or leave out --strict"
        raise WordGraphError(f"{not_listed(end, words)}; {fix}")
    return "; ".join([f"{not_listed(end, words)}, but {UNLISTED_END}", *hints])
