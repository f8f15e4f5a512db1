"""The view of an exercise: its words on a circle."""

import math
from collections.abc import Sequence

from ...course.answers import answers, heading
from ...course.exercise import Exercise
from ...layout.routes import GAP, connect
from ...layout.shapes import Box, Kind
from ...layout.text_sizes import LABEL_HEIGHT
from ...phrases import Phrases
from ...wording import Language
from ..colors import ramp
from ..picture import Carried, Drawing, Key, Label, Picture, label_box


def exercise_picture(exercise: Exercise, language: Language = "en") -> Picture:
    say, words = Phrases(language, "views", "exercise"), exercise.words
    boxes, [_, color] = _circle(words), ramp(2)
    kinds: dict[tuple[int, int], Kind] = {
        (a, b): "plain"
        for a, row in enumerate(exercise.matrix)
        for b, filled in enumerate(row)
        if filled and (exercise.directed or a < b)
    }
    labels = [Label(word, box, color) for word, box in zip(words, boxes, strict=True)]
    return Picture(
        view="exercise",
        language=language,
        title=heading(exercise, language),
        summary=f"{say('nodes')}: {exercise.nodes} · {say('edges')}: {exercise.edges}",
        drawing=Drawing(labels, connect(boxes, kinds, arrows=exercise.directed)),
        legend=[Key(say("node"), color), Key(say("edge"), kind="plain")],
        carried=Carried(exercise.adjacency, exercise.directed),
        panel={
            "text": {part: say(part) for part in ("matrix", "list", "answers")},
            "matrix": exercise.matrix,
            "answers": answers(exercise, language),
        },
    )


def _circle(words: Sequence[str]) -> list[Box]:
    """Clockwise from the top."""
    width = max(label_box(word).width for word in words)
    apart = math.hypot(width + GAP, LABEL_HEIGHT + GAP) + 2 * GAP
    radius = max(22 * min(len(words), 8), apart / 2 / math.sin(math.pi / max(2, len(words))))
    angles = (2 * math.pi * i / len(words) for i in range(len(words)))
    return [
        label_box(word, radius * math.sin(angle), -radius * math.cos(angle))
        for word, angle in zip(words, angles, strict=True)
    ]
