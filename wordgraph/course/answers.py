"""An exercise's questions, and its answers with their arithmetic, in English or Swedish."""

from ..phrases import Phrases
from ..wording import Language
from ..words.moves import MoveSet
from .exercise import Exercise


def heading(exercise: Exercise, language: Language) -> str:
    kind = Phrases(language, "exercise")("directed" if exercise.directed else "undirected")
    return f"{kind}: {' '.join(exercise.words)}"


def questions(exercise: Exercise, moves: MoveSet, language: Language) -> list[str]:
    """What to ask of someone who is given the words, and is to find every edge."""
    say, linked = Phrases(language, "exercise"), exercise.adjacency
    mutual = all(a in linked[b] for a in linked for b in linked[a])
    kind = ("both" if mutual else "forward") if exercise.directed else "undirected"
    step = say("a step", moves=say("or").join(say(name) for name, _ in moves.in_order()))
    drawing = say(f"ask {kind}", words=", ".join(exercise.words))
    return [f"{drawing} {step}", *map(say, ("ask size", "ask matrix", "ask list", "ask cycle"))]


def answers(exercise: Exercise, language: Language) -> list[tuple[str, str]]:
    """Each question with its answer."""
    say, cycle = Phrases(language, "exercise"), exercise.cycle
    text = say.table
    figures = {name: getattr(exercise, name) for name in ("nodes", "edges", "filled", "cells")}
    for name in ("fill", "density"):
        figures[name] = f"{say.number(100 * getattr(exercise, name), '.1f')} %"
    figures["cycle"] = cycle and " -> ".join([*cycle, cycle[0]])
    rows = [
        (text["nodes"], "{nodes}"),
        (text["edges"], text["edges directed" if exercise.directed else "edges undirected"]),
        (text["fill"], text["fill is"]),
        (text["density"], text["density is"] if exercise.nodes > 1 else "{density}"),
        (text["cycles"], text["a cycle" if cycle else "no cycle"]),
    ]
    if exercise.left_out:
        rows.append((text["left out"], " ".join(map(":".join, exercise.left_out))))
    return [(question, answer.format_map(figures)) for question, answer in rows]
