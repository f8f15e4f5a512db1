"""What a text given to `check` holds: nothing but ladders, or a program's whole output."""

import re
from dataclasses import replace

from ...errors import WordGraphError
from ...words.moves import CHANGE, MoveSet
from ...words.spelling import Spelling, normalize
from .ladders import is_chain
from .phrases import COMMON_WORDS, says, stated_length
from .pieces import cut, plain, words_in
from .reader import Answer, Reader
from .runs import Transcript

_SIGN_OF_A_PROGRAM = re.compile(r"[:?!]|\D\.(?!\S)|\w \(|\bNone\b|\), ")
_PASTED = re.compile(r"""[\n()\[\]"':<=]|[-.] |--""")  # more than words, commas and arrows
_NAMED_END = re.compile(
    r"\b(?:från|till|mellan|och|from|to|between|and) (\w+)|^(\w+)(?: | ?-> ?| ?→ ?)(\w+):"
)
_LONGEST_QUOTE = 60  # characters
_HOW_TO_PRINT = 'print a ladder as "söt -> såt -> sår", or "There is no path"'


def bare_ladders(run: Transcript, moves: MoveSet = CHANGE, typed: bool = False) -> Answer | None:
    r"""The ladders of a text that has nothing else, in which every word counts. Else None.

    A program may print its ladder backwards, but one that was `typed` is meant as it stands.

    >>> bare_ladders(Transcript("Söt, sått, sur\nful fil")).ladders
    [['Söt', 'sått', 'sur'], ['ful', 'fil']]
    """
    if not _can_be_found_in_prose(moves.spelling):
        if (
            not typed
            and len(cut(run.out)) == 1
            and says(run.template(normalize(run.out))) is not None
        ):
            return None
        ladders = _split_at_arrows(run, moves.spelling, typed)
    elif typed and not _PASTED.search(run.out):
        ladders = _split_at_arrows(run, moves.spelling, typed)
    elif _is_only_words(replace(run, start=None) if typed else run, moves):
        ladders = _every_word(run, moves.spelling)
    else:
        return None
    if not ladders:
        raise WordGraphError("the ladder is empty; give its words in order")
    if typed or run.start == run.goal:
        return Answer("ladder", ladders)
    normal = moves.spelling.normalize
    turned = [x[::-1] if (normal(x[-1]), normal(x[0])) == run.ends else x for x in ladders]
    return Answer("ladder", turned, backwards=turned != ladders)


def read_output(run: Transcript, moves: MoveSet = CHANGE) -> Answer:
    """The ladders or the verdict in a program's output, or an error if it has neither."""
    answer = Reader(moves=moves if _can_be_found_in_prose(moves.spelling) else CHANGE).answer(run)
    if answer.ladders:
        # What a capital means depends on the list, so the words are given as they were written.
        written = {normalize(word): word for word in words_in(plain(run.out))}
        ladders = [[written.get(word, word) for word in ladder] for ladder in answer.ladders]
        return replace(answer, ladders=ladders)
    if answer.kind == "silent":
        raise WordGraphError("the text holds no ladder; give its words in order")
    if answer.kind == "unclear":
        quote = answer.quote[:_LONGEST_QUOTE]
        fix = _HOW_TO_PRINT if run.ends else f"give --from and --to, or {_HOW_TO_PRINT}"
        raise WordGraphError(f"no ladder was found, and {quote!r} is not understood; {fix}")
    if run.ends is None:
        what = "one" if answer.found else "none"
        raise WordGraphError(
            f"the text holds no ladder, but says there is {what}; judge that with --from and --to"
        )
    _require_same_ends(run.out, run.ends, moves.spelling)
    return answer


def _require_same_ends(text: str, ends: tuple[str, str], spelling: Spelling) -> None:
    """A verdict on other words says nothing about these."""
    lengths = set(map(spelling.length, ends))
    for line in normalize(plain(text)).splitlines():
        named = {spelling.normalize(x) for found in _NAMED_END.findall(line) for x in found}
        others = sorted(named - COMMON_WORDS - set(map(normalize, ends)))
        if others := [word for word in others if spelling.length(word) in lengths]:
            raise WordGraphError(
                f"the text speaks of {' and '.join(others[:2])}, but the ends are "
                f"{' and '.join(ends)}; give the program the same words as --from and --to"
            )


def _can_be_found_in_prose(spelling: Spelling) -> bool:
    """Not so for a word such as "K AE1 T", nor where punctuation such as "-" is a letter."""
    has_punctuation = any(words_in(letter) != [letter] for letter in spelling.named)
    return not spelling.verbatim and not has_punctuation


def _split_at_arrows(run: Transcript, spelling: Spelling, typed: bool) -> list[list[str]]:
    """A ladder on each line that has arrows. If none has, the whole text is one ladder."""
    between_words = r"->|→|\n" if spelling.verbatim else r"->|[→,\s]"
    with_arrows = [line for line in run.out.splitlines() if "->" in line or "→" in line]
    parts = [re.split(between_words, line) for line in with_arrows or [run.out]]
    ladders = [words for part in parts if (words := [x.strip() for x in part if x.strip()])]
    if run.ends and not typed:
        for ladder in ladders:
            _refuse_prose(ladder[0], run.ends)
            _refuse_prose(ladder[-1], run.ends)
    return ladders


def _refuse_prose(word: str, ends: tuple[str, str]) -> None:
    """What has an end inside it, as "Path: kIt" has, may be a sentence just as well as a word."""
    has_an_end = any(re.search(rf"(?<!\w){re.escape(end)}(?!\w)", word) for end in ends)
    if word not in ends and (has_an_end or says(normalize(word)) is not None):
        raise WordGraphError(
            f"cannot tell the words from the text in {word[:_LONGEST_QUOTE]!r}; print the ladder "
            "on a line of its own, with -> between its words"
        )


def _is_only_words(run: Transcript, moves: MoveSet) -> bool:
    """Whether the text has no prompt and no sentence, and no last word such as "Klart"."""
    text = plain(run.out)
    pieces = cut(normalize(text))
    if _SIGN_OF_A_PROGRAM.search(text) or stated_length(pieces):
        return False
    lines = [words_in(moves.spelling.normalize(piece)) for piece in pieces]
    words = [word for line in lines for word in line]
    if run.ends and not set(words[:1] + words[-1:]) <= set(run.ends):
        return False
    return not any(
        (says(piece) is not None or not COMMON_WORDS.isdisjoint(words))
        and not is_chain(words[:2], moves)
        for piece, words in zip(pieces, lines, strict=True)
    )


def _every_word(run: Transcript, spelling: Spelling) -> list[list[str]]:
    """A ladder on each line. But lines of one word, of one step, or without both ends, go on."""
    lines = [words for piece in cut(plain(run.out)) if (words := words_in(piece))]
    is_one = any(
        len(words) == 1 or not set(run.ends or ()) <= set(map(spelling.normalize, words))
        for words in lines
    )
    ladders = lines[:1]
    for words in lines[1:]:
        if len(words) == 2 and words[0] == ladders[-1][-1]:
            ladders[-1].append(words[1])
        elif is_one:
            ladders[-1] += words
        else:
            ladders.append(words)
    return ladders
