"""The view of an exercise: its words on a circle, beside its matrix and its answers."""

from ...course.answers import answers, heading
from ...course.exercise import Exercise
from ...layout.circle import on_a_circle
from ...layout.routes import connect
from ...layout.shapes import EdgeKind, NodePair
from ...layout.text_sizes import label_box
from ...phrases import Phrases
from ...wording import Language
from ..colors import PLAIN_WORD
from ..picture import Drawing, EmbeddedWords, ExercisePanel, Key, Label, Picture


def exercise_picture(exercise: Exercise, language: Language = "en") -> Picture:
    say = Phrases(language, "views", "exercise")
    return Picture(
        view="exercise",
        language=language,
        title=heading(exercise, language),
        summary=f"{say('nodes')}: {exercise.nodes} · {say('edges')}: {exercise.edges}",
        drawing=_drawing(exercise),
        legend=[Key(say("node"), PLAIN_WORD), Key(say("edge"), kind="plain")],
        embedded=EmbeddedWords(exercise.adjacency, exercise.directed),
        panel=ExercisePanel(
            text={part: say(part) for part in ("matrix", "list", "answers")},
            matrix=exercise.matrix,
            answers=answers(exercise, language),
        ),
    )


def _drawing(exercise: Exercise) -> Drawing:
    boxes = on_a_circle([label_box(word) for word in exercise.words])
    labels = [Label(word, box, PLAIN_WORD) for word, box in zip(exercise.words, boxes, strict=True)]
    kinds: dict[NodePair, EdgeKind] = {
        (a, b): "plain"
        for a, row in enumerate(exercise.matrix)
        for b, filled in enumerate(row)
        if filled and (exercise.directed or a < b)  # an undirected edge fills two cells
    }
    return Drawing(labels, connect(boxes, kinds, arrows=exercise.directed))
