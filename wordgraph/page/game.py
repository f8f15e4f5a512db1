"""The page that plays a series of puzzles, and prints it as a worksheet."""

import hashlib
from collections.abc import Iterable
from datetime import date
from itertools import pairwise

from ..errors import WordGraphError, require_many, require_type
from ..phrases import Phrases
from ..play.generate import Puzzle
from ..play.levels import rule_of
from ..play.vocabulary import ROUGHNESS, Fit, Vocabulary
from ..wording import Language
from ..words.moves import Moves, MoveSet
from ..words.spelling import alphabet_of
from ..words.wordlist import WordList, origin_of, require_list
from .render.bundle import bundled
from .render.html import Page
from .views.captions import credit, licence

MAX_WORDS = 250_000


def draw_puzzles(
    words: WordList,
    puzzles: Iterable[Puzzle],
    *,
    moves: Moves = "change",
    title: str | None = None,
    language: Language | None = None,
    daily: date | None = None,
    keep_out: Iterable[str] = (),
) -> Page:
    """A game of the puzzles, which were set on these `words` and `moves`.

    With `daily`, it shows one puzzle a day from that date. Its hints go around the words to
    `keep_out`. It speaks Swedish if the list does, unless given a `language`.
    """
    require_list(words)
    require_type(title, str | None, "`title`", "give a text")
    require_type(daily, date | None, "`daily`", "give a datetime.date")
    moves, origin = MoveSet.of(moves), origin_of(words)
    series = _checked(puzzles, words, moves)
    own: Language = "sv" if origin.language == "sv" else "en"
    say = Phrases(own if language is None else language, "theme", "views", "game")
    title = title or say("word ladders")

    lengths = {len(puzzle.start) for puzzle in series}
    playable = [word for word in words if len(word) in lengths or not moves.keeps_length]
    if len(playable) > MAX_WORDS:
        raise WordGraphError(
            f"a game holds at most {MAX_WORDS:,} words, and this one needs {len(playable):,};"
            " use a shorter list, or one `length`"
        )
    by_fit: dict[Fit, list[str]] = {fit: [] for fit in Fit}
    vocabulary = Vocabulary(words, keep_out=keep_out)
    for word in playable:
        by_fit[vocabulary.fit(word)].append(word)

    first_day = daily.isoformat()[:10] if daily else None
    data = {
        "series": _name(series, moves, first_day),
        "daily": first_day,
        "moves": sorted(moves),
        "alphabet": alphabet_of([*playable, *(p.start + p.goal for p in series)]),
        "words": [" ".join(group) for group in by_fit.values()],
        "roughness": ROUGHNESS,
        "puzzles": [{"key": p.ladder, "count": str(p.count), "level": p.level} for p in series],
    }
    html = bundled(
        "game.html",
        title=title,
        say=say,
        script="game/main.js",
        styles=["game.css", "worksheet.css"],
        data=data,
        rule=rule_of(moves, say),
        credits=[
            *filter(None, [credit(words, say.language), origin.language and say("credit wordfreq")])
        ],
        licence=licence(words),
    )
    return Page(title, say("puzzles", count=len(series)), html, _inputs=origin.inputs)


def _checked(puzzles: Iterable[Puzzle], words: WordList, moves: MoveSet) -> list[Puzzle]:
    """Refuse a puzzle that could not be won on the page."""
    series = require_many(puzzles, "`puzzles`", "puzzles")
    if not series:
        raise WordGraphError("`puzzles` is empty; give those from generate_puzzles")
    for puzzle in series:
        require_type(puzzle, Puzzle, "an entry of `puzzles`", "use generate_puzzles")
        key = puzzle.ladder
        if not all(moves.sign(a, b) and b in words for a, b in pairwise(key)):
            raise WordGraphError(
                f"{key} is no ladder here; give the `words` and `moves` that set it"
            )
    return series


def _name(series: list[Puzzle], moves: MoveSet, first_day: str | None) -> str:
    """What a series' progress is stored under. Players would lose theirs if this changed."""
    ends = (word for puzzle in series for word in (puzzle.start, puzzle.goal))
    text = " ".join([first_day or "-", ",".join(sorted(moves)), *ends])
    return hashlib.sha256(text.encode()).hexdigest()[:16]
