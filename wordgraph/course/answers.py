"""An exercise's answers with their arithmetic, in English or Swedish."""

from ..errors import require_choice
from ..wording import Language
from .exercise import Exercise

_PHRASES = {
    "en": {
        "undirected": "Undirected graph",
        "directed": "Directed graph",
        "matrix": "Adjacency matrix",
        "list": "Adjacency list",
        "answers": "Answers",
        "word": "Word",
        "neighbors": "Neighbours",
        "question": "Question",
        "answer": "Answer",
        "nodes": "Nodes",
        "edges": "Edges",
        "edges undirected": "{edges} (each fills two cells: {filled} / 2)",
        "edges directed": "{edges} (each fills one cell)",
        "fill": "Filled",
        "fill is": "{filled} of {cells} cells = {fill} (the matrix is {nodes} x {nodes})",
        "density": "Density",
        "density is": "{filled} / ({cells} - {nodes}) = {density}, without the diagonal,"
        " which is always empty: no word is its own neighbour",
        "cycles": "Cycles",
        "a cycle": "yes, such as {cycle}",
        "no cycle": "no",
        "left out": "Left out",
    },
    "sv": {
        "undirected": "Oriktad graf",
        "directed": "Riktad graf",
        "matrix": "Grannmatris",
        "list": "Grannlista",
        "answers": "Svar",
        "word": "Ord",
        "neighbors": "Grannar",
        "question": "Fråga",
        "answer": "Svar",
        "nodes": "Hörn (noder)",
        "edges": "Kanter",
        "edges undirected": "{edges} (varje kant fyller två rutor: {filled} / 2)",
        "edges directed": "{edges} (varje kant fyller en ruta)",
        "fill": "Fyllt",
        "fill is": "{filled} av {cells} rutor = {fill} (matrisen är {nodes} x {nodes})",
        "density": "Täthet",
        "density is": "{filled} / ({cells} - {nodes}) = {density}, utan diagonalen,"
        " som alltid är tom: inget ord är granne med sig självt",
        "cycles": "Cykler",
        "a cycle": "ja, till exempel {cycle}",
        "no cycle": "nej",
        "left out": "Utelämnade",
    },
}


def phrases(language: Language) -> dict[str, str]:
    require_choice(language, _PHRASES, "`language`")
    return _PHRASES[language]


def heading(exercise: Exercise, language: Language) -> str:
    kind = phrases(language)["directed" if exercise.directed else "undirected"]
    return f"{kind}: {' '.join(exercise.words)}"


def answers(exercise: Exercise, language: Language) -> list[tuple[str, str]]:
    """Each question with its answer."""
    text, cycle = phrases(language), exercise.cycle

    def percent(share: float) -> str:
        return f"{100 * share:.1f} %".replace(".", "," if language == "sv" else ".")

    figures = {name: getattr(exercise, name) for name in ("nodes", "edges", "filled", "cells")}
    figures |= {"fill": percent(exercise.fill), "density": percent(exercise.density)}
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
