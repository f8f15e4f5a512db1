"""An exercise's questions, and its answers with their arithmetic, in English or Swedish."""

from ..phrases import Phrases
from ..wording import Language
from ..words.moves import MoveSet
from .exercise import Exercise


def heading(exercise: Exercise, language: Language) -> str:
    say = Phrases(language, "exercise")
    kind = say("directed" if exercise.directed else "undirected")
    return f"{kind}: {' '.join(exercise.words)}"


def questions(exercise: Exercise, moves: MoveSet, language: Language) -> list[str]:
    """What to ask of someone who is given the words, and is to find every edge."""
    say = Phrases(language, "exercise")
    ways = [say(name) for name in moves.names]
    ways += [say("own rule", name=rule.name) for rule in moves.rules]
    step = say("a step", moves=say("or").join(ways))
    drawing = say(f"ask {_kind_of_edges(exercise)}", words=", ".join(exercise.words))
    others = [say(key) for key in ("ask size", "ask matrix", "ask list", "ask cycle")]
    return [f"{drawing} {step}", *others]


def _kind_of_edges(exercise: Exercise) -> str:
    if not exercise.directed:
        return "undirected"
    neighbors = exercise.adjacency
    mutual = all(a in neighbors[b] for a in neighbors for b in neighbors[a])
    return "both" if mutual else "forward"


def answers(exercise: Exercise, language: Language) -> list[tuple[str, str]]:
    """Each question with its answer."""
    say = Phrases(language, "exercise")
    cycle = exercise.cycle
    # These are strings because `say` would write the number 3600 as "3,600", which is odd in a sum.
    figures = {
        "nodes": str(exercise.nodes),
        "edges": str(exercise.edges),
        "filled": str(exercise.filled),
        "cells": str(exercise.cells),
        "fill": f"{say.number(100 * exercise.fill, '.1f')} %",
        "density": f"{say.number(100 * exercise.density, '.1f')} %",
    }
    edges = say("edges directed" if exercise.directed else "edges undirected", **figures)
    density = say("density is", **figures) if exercise.nodes > 1 else figures["density"]
    cycles = say("a cycle", cycle=" -> ".join([*cycle, cycle[0]])) if cycle else say("no cycle")
    rows = [
        (say("nodes"), figures["nodes"]),
        (say("edges"), edges),
        (say("fill"), say("fill is", **figures)),
        (say("density"), density),
        (say("cycles"), cycles),
    ]
    if exercise.left_out:
        rows.append((say("left out"), " ".join(f"{a}:{b}" for a, b in exercise.left_out)))
    return rows
