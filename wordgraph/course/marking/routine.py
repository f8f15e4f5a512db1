"""What a program prints in every run, and so is no answer: prompts, banners, duplicates."""

import operator
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce

from ...ladders.printed import TOKEN, pieces, said
from ...words.spelling import normalize

_EXCERPT = 30_000  # characters
_SENTENCE = 40


def opening(texts: Sequence[str]) -> str:
    """What several outputs all begin with."""
    return os.path.commonprefix(texts) if len(texts) > 1 else ""  # noqa: RUF071


def common(outputs: Sequence[Sequence[str]]) -> Counter[str]:
    """The pieces that several outputs all have, and how many times."""
    return reduce(operator.and_, map(Counter, outputs)) if len(outputs) > 1 else Counter()


def without(
    parts: Iterable[str], unwanted: Counter[str], keep: Callable[[str], bool] = lambda part: False
) -> list[str]:
    """The parts that are left when the first of each unwanted one have been taken out."""
    left, kept = unwanted.copy(), []
    for part in parts:
        left[part] -= 1
        if left[part] < 0 or keep(part):
            kept.append(part)
    return kept


@lru_cache(maxsize=128)
def lower_pieces(text: str, opening: str, length: int) -> list[str]:
    """An output's pieces in lower case. `length` is that of the list's words."""
    if text.startswith(opening):
        text = _unprompted(text, len(opening), length)
    return list(filter(None, pieces(normalize(_excerpt(text)))))


def _unprompted(text: str, at: int, length: int) -> str:
    """Without the opening's last piece, which the answer may share.

    A sentence may have begun in the opening: "Det finns " goes on with "en" or with "ingen".
    """
    piece = max(text.rfind(sign, 0, at) for sign in "\n:?") + 1
    word, sentence = (max(piece, text.rfind(" ", 0, max(0, i)) + 1) for i in (at, at - _SENTENCE))
    line = text[: at + len(text[at : at + 200].partition("\n")[0])]
    for cut in (at, word) if said(line[sentence:]) is None else ():
        if all(len(token) == length for token in TOKEN.findall(line[cut:])[:10]):
            return text[:piece] + text[cut:]
    return text[:piece] + text[sentence:]


def _excerpt(text: str) -> str:
    """Of a long text: the beginning, the first verdict and the end."""
    if len(text) < 4 * _EXCERPT:
        return text
    middle = text[_EXCERPT : -2 * _EXCERPT]
    verdict = re.search("(?i)(en|a) (väg|path)|(väg|path) (hitta|found|finns)", middle)
    at = middle.rfind("\n", 0, verdict.start()) + 1 if verdict else len(middle)
    return "\n".join([text[:_EXCERPT], middle[at : at + _EXCERPT], text[-2 * _EXCERPT :]])
