"""What a text given to `check` holds: nothing but ladders, or a program's whole output."""

import re
from dataclasses import dataclass, field, replace

from ...errors import WordGraphError
from ...words.moves import CHANGE, MoveSet
from ...words.spelling import Spelling, normalize
from .answer import Answer, Transcript
from .ladders import LONGEST_MISTAKE
from .phrases import COMMON_WORDS
from .pieces import ARROW, cut, words_in
from .reader import Reader
from .routine import with_ends_named
from .rows import Row, find_rows, is_chain, mostly_steps
from .verdicts import is_statement, is_verdict_sentence, stated_length

_SIGN_OF_A_PROGRAM = re.compile(
    r"""
    [:?!] | ;(?!\d) | \D\.(?!\S)  # a prompt, or the end of a sentence
    | \w[ ]\(                     # an aside, as in "sur (3 steg)"
    | \nNone\b | ^None\n          # what a function returned
    """,
    re.VERBOSE,
)
_MORE_THAN_A_TYPED_LINE = re.compile(
    r"""
    [\n()\[\]"']            # several lines, or a printed list
    | < | -(?!>) | (?<!-)>  # another arrow than ->
    | \d\.                  # numbering
    """,
    re.VERBOSE,
)
_TYPED_SEPARATOR = re.compile("->|[→,]")
_LONGEST_QUOTE = 60  # characters
_HOW_TO_PRINT = 'print a ladder as "söt -> såt -> sår", or "There is no path"'


@dataclass(frozen=True)
class CheckedText:
    ladders: list[list[str]]
    """With their words as they were written, since what a capital means depends on the list."""
    answer: Answer = field(default_factory=lambda: Answer("ladder"))
    """What else the text says: a length, or only a verdict."""
    picked: bool = False
    """The ladders were picked out of other text."""
    backwards: bool = False
    """Some ladder was printed from the goal to the start, and has been turned round."""

    def oddities(self) -> list[str]:
        """What is odd about the way the ladders were printed, though it makes none invalid."""
        notes = ["the ladder was printed backwards"] if self.backwards else []
        if len(self.ladders) == 1 and not self.answer.fits_length(len(self.ladders[0]) - 1):
            length = self.answer.length
            notes.append(f"the text gives the length as {length}, which is neither steps nor words")
        return notes


def read_checked_text(run: Transcript, moves: MoveSet = CHANGE, typed: bool = False) -> CheckedText:
    r"""The ladders or the verdict in a text, or an error if it has nothing that can be judged.

    Where there is nothing but ladders, every word counts. Any other text goes to the `Reader`.
    A program may print its ladder backwards, but one that was `typed` is meant as it stands.

    >>> read_checked_text(Transcript("Söt, sått, sur")).ladders
    [['Söt', 'sått', 'sur']]
    >>> read_checked_text(Transcript("Det finns en väg.\n['ful', 'fil']\nsöt --> sot")).ladders
    [['ful', 'fil'], ['söt', 'sot']]
    """
    text = run.text.strip()
    if not _can_be_found_in_prose(moves.spelling):
        return _without_prose(run, moves, typed)
    if _is_only_words(run, moves) and (typed or _keeps_to_the_ends(run, moves)):
        return _bare(_every_word(text, moves), run, moves, typed)
    answer = Reader(moves=moves).answer(run)
    if answer.kind == "unclear" or (not answer.shown and not run.ends):
        raise WordGraphError(_why_nothing_to_judge(answer))
    ladders = [_as_written(shown.words, text) for shown in answer.shown]
    return CheckedText(ladders, answer, picked=True, backwards=answer.backwards)


def _can_be_found_in_prose(spelling: Spelling) -> bool:
    """Not so for a word such as "K AE1 T", nor where punctuation such as "-" is a letter."""
    has_punctuation = any(words_in(letter) != [letter] for letter in spelling.named)
    return not spelling.verbatim and not has_punctuation


def _without_prose(run: Transcript, moves: MoveSet, typed: bool) -> CheckedText:
    """For such words, a program must print only its verdict, or its ladders with nothing around."""
    given = _split_at_arrows(run.out, moves.spelling)
    if run.ends and not typed:
        lines = [line for line in normalize(run.text).splitlines() if line.strip()]
        if len(lines) == 1 and not ARROW.search(lines[0]) and is_statement(lines[0]):
            answer = Reader().answer(Transcript(run.out))
            if answer.kind in ("yes", "no"):
                return CheckedText([], answer)
        for ladder in given.ladders:
            _refuse_prose(ladder[0], run.ends)
            _refuse_prose(ladder[-1], run.ends)
    return _bare(given, run, moves, typed)


def _refuse_prose(word: str, ends: tuple[str, str]) -> None:
    """What has an end inside it, as "Path: kIt" has, may be a sentence just as well as a word."""
    has_an_end = any(re.search(rf"(?<!\w){re.escape(end)}(?!\w)", word) for end in ends)
    if word not in ends and (has_an_end or is_statement(normalize(word))):
        raise WordGraphError(
            f"cannot tell the words from the text in {word[:_LONGEST_QUOTE]!r}; print the ladder "
            "on a line of its own, with -> between its words"
        )


def _split_at_arrows(text: str, spelling: Spelling) -> CheckedText:
    """A ladder on each line that has arrows. If none has, the whole text is one ladder."""

    def words_of(part: str) -> list[str]:
        between_words = r"->|→|\n" if spelling.verbatim else r"->|[→,\s]"
        return [word.strip() for word in re.split(between_words, part) if word.strip()]

    with_arrows = [line for line in text.splitlines() if "->" in line or "→" in line]
    return CheckedText([words for words in map(words_of, with_arrows or [text]) if words])


def _is_only_words(run: Transcript, moves: MoveSet) -> bool:
    """Whether the text has no prompts, no sentences and no verdict."""
    pieces = cut(normalize(run.text.strip()))
    if _SIGN_OF_A_PROGRAM.search(run.text) or stated_length(pieces):
        return False
    if run.ends and len(run.text.split()) == 1 and pieces[0] not in run.ends:  # "nej", or "-1"
        return Reader(moves=moves).answer(run).kind not in ("yes", "no")
    return not any(_is_sentence(piece, run, moves) for piece in pieces)


def _keeps_to_the_ends(run: Transcript, moves: MoveSet) -> bool:
    """Whether the first and the last line name an end. "None" or "Klart" is a program's own."""
    pieces = cut(moves.spelling.normalize(run.text))
    lines = [words for words in map(words_in, pieces) if words]
    outermost = lines[:1] + lines[-1:]
    return run.ends is None or not any(set(words).isdisjoint(run.ends) for words in outermost)


def _is_sentence(piece: str, run: Transcript, moves: MoveSet) -> bool:
    """Whether a piece is a verdict or other prose, and is not a ladder by chance."""
    words = words_in(piece)
    if is_verdict_sentence(with_ends_named(piece, run)):
        return not mostly_steps(words, moves)
    lengths = set(map(moves.spelling.length, words))
    if len(lengths) > 1 and words[0] in COMMON_WORDS:  # vägen är söt såt
        return not is_chain(words[:2], moves)
    has_common_word = not COMMON_WORDS.isdisjoint(words)
    return len(lengths) > 2 and has_common_word and not mostly_steps(words, moves)


def _every_word(text: str, moves: MoveSet) -> CheckedText:
    """A ladder on each line. But if some line has a single word, the lines make one ladder."""
    if not _MORE_THAN_A_TYPED_LINE.search(text):
        words = _TYPED_SEPARATOR.sub(" ", text).split()
        return CheckedText([words] if words else [])
    rows = find_rows(cut(normalize(text)), None, moves)
    if any(len(row.words) == 1 for row in rows):
        words = [word for row in rows for word in row.words]
        return CheckedText([_as_written(words, text)])
    kept = [row for row in rows if not _is_other_list(row, moves)] or rows
    ladders = [_as_written(row.words, text) for row in kept]
    return CheckedText(ladders, picked=kept != rows)


def _bare(given: CheckedText, run: Transcript, moves: MoveSet, typed: bool) -> CheckedText:
    """Ladders that are all there is. A printed one from the goal to the start is turned round."""
    if not given.ladders:
        raise WordGraphError("the ladder is empty; give its words in order")
    if typed or run.start == run.goal:
        return given
    ladders = []
    for ladder in given.ladders:
        first, last = map(moves.spelling.normalize, (ladder[0], ladder[-1]))
        ladders.append(ladder[::-1] if (last, first) == run.ends else ladder)
    return replace(given, ladders=ladders, backwards=ladders != given.ladders)


def _is_other_list(row: Row, moves: MoveSet) -> bool:
    """Many words and few steps, as in the duplicates that the lab prints first."""
    many = len(row.words) > LONGEST_MISTAKE
    return many and not row.linked and not mostly_steps(row.words, moves)


def _as_written(words: list[str], text: str) -> list[str]:
    """Lower-case words with the capitals that they have in the text."""
    written = {normalize(word): word for piece in cut(text) for word in words_in(piece)}
    return [written.get(word, word) for word in words]


def _why_nothing_to_judge(answer: Answer) -> str:
    if answer.found is not None:
        what = "one" if answer.found else "none"
        return (
            f"the text holds no ladder, but says there is {what}; judge that with --from and --to"
        )
    quote = answer.quote[:_LONGEST_QUOTE]
    if answer.doubt == "both":
        return f"the text says both that there is a ladder and {quote!r}; print only one of them"
    if answer.doubt == "wording":
        return f"the text holds no ladder, and {quote!r} is not understood; {_HOW_TO_PRINT}"
    return "the text holds no ladder; give its words in order"
