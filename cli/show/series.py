"""A series of puzzles as lines of text, as a Markdown worksheet, and as a file of JSON.

The text and the JSON can be edited and read back, by play/pair_lines.py and play/pair_files.py.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from wordgraph import Ladder
from wordgraph.phrases import Phrases
from wordgraph.play.levels import rule_of
from wordgraph.play.puzzle import Puzzle
from wordgraph.wording import Language, counted
from wordgraph.words.moves import MoveSet

from .tables import table


def puzzle_line(puzzle: Puzzle, with_level: bool, written: Callable[[Ladder], str]) -> str:
    """All that is known of a puzzle, on one line so that an editor can strike or move it."""
    facts = [f"{puzzle.start} to {puzzle.goal}", f"par {puzzle.steps}"]
    if with_level:
        facts.append(f"{puzzle.level} ({puzzle.difficulty:.1f})")
    facts.append(f"{counted(puzzle.count, 'best ladder')}: {written(puzzle.ladder)}")

    parts = [", ".join(facts)]
    if puzzle.obscure:
        parts.append(obscurity_of(puzzle, written))
    if puzzle.clue:
        parts.append(f"clue: {puzzle.clue}")
    return "; ".join(parts)


def obscurity_of(puzzle: Puzzle, written: Callable[[Ladder], str]) -> str:
    """Which obscure words par needs, and what a player can do without them."""
    noun = "word" if len(puzzle.obscure) == 1 else "words"
    needs = f"par needs the obscure {noun} {', '.join(puzzle.obscure)}"
    if everyday := puzzle.everyday_ladder:
        return f"{needs}; everyday words take {everyday.steps} steps: {written(everyday)}"
    return f"{needs}; everyday words make no ladder"


def json_lines(puzzles: Sequence[Puzzle], rest: Mapping[str, object]) -> Iterator[str]:
    """One JSON object, with a line for each puzzle so that an editor can strike or move it."""
    entries = [json.dumps(vars(puzzle), ensure_ascii=False) for puzzle in puzzles]
    yield '{"puzzles": ['
    yield ",\n".join(f"  {entry}" for entry in entries)
    yield "], " + json.dumps(rest, ensure_ascii=False).removeprefix("{")


def worksheet(
    puzzles: Sequence[Puzzle], moves: MoveSet, title: str | None, language: Language
) -> Iterator[str]:
    """The lines of a Markdown worksheet, with the key at its end."""
    say = Phrases(language, "views", "game")
    yield f"# {_escaped(title or say('word ladders'))}\n"
    yield _escaped(rule_of(moves, say)) + "\n"
    for number, puzzle in enumerate(puzzles, 1):
        yield f"{number}. {_task(puzzle, say)}"
    yield f"\n## {say('answer key')}\n"
    rows = [[number, _answer(p, say), p.count] for number, p in enumerate(puzzles, 1)]
    yield from table([say("puzzle"), say("a best ladder"), say("making par")], rows, "markdown")


def _task(puzzle: Puzzle, say: Phrases) -> str:
    blank = r"\_" * (len(puzzle.start) + 3)
    blanks = [blank] * (puzzle.steps - 1)
    parts = [" → ".join([f"**{_escaped(puzzle.start)}**", *blanks, f"**{_escaped(puzzle.goal)}**"])]
    parts.append(f"({say('par', par=puzzle.steps)})")
    if puzzle.clue:
        parts.append(f"*{_escaped(puzzle.clue)}*")
    if puzzle.obscure:
        parts.append(say("needs rare", count=len(puzzle.obscure)))
    return " ".join(parts)


def _answer(puzzle: Puzzle, say: Phrases) -> str:
    answer = " → ".join(puzzle.ladder)
    if puzzle.obscure:
        answer += ". " + say(
            "par needs", count=len(puzzle.obscure), words=", ".join(puzzle.obscure)
        )
    if everyday := puzzle.everyday_ladder:
        steps = say("steps", count=everyday.steps)
        answer += " " + say("everyday way", steps=steps, ladder=" → ".join(everyday))
    return answer


def _escaped(text: str) -> str:
    """The text with a backslash before each sign that Markdown might obey."""
    return re.sub(r"[\\`*_\[\]<>#|&~$]", r"\\\g<0>", " ".join(text.split()))
