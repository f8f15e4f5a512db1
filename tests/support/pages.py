"""Questions to an open page, answered from what it last painted."""

import json
import math
from itertools import pairwise

import numpy as np

_SCREEN = """(stage, {x, y, width = 0, height = 0}) => {
    const view = stage.camera.view, frame = stage.camera.container.getBoundingClientRect();
    return {
        x: frame.x + view.width / 2 + (x - view.x) * view.scale,
        y: frame.y + view.height / 2 + (y - view.y) * view.scale,
        width: width * view.scale,
        height: height * view.scale,
    };
}"""


def ask(tab, expression):
    """A JavaScript expression of `stage`, `explorer` and `onScreen(stage, box)`, once painted."""
    return tab.evaluate(
        f"""() => {{
            const {{ stage, explorer }} = wordgraph, onScreen = {_SCREEN};
            stage.redraw();
            return {expression};
        }}"""
    )


def shown(tab):
    return set(ask(tab, "stage.scene.labels.map(label => label.word)"))


def lit(tab):
    return ask(tab, "[...stage.focus.labels.keys()].map(label => label.word)")


def named(tab):
    """The words that can be read, with their boxes on the screen and the size of their letters."""
    return ask(
        tab,
        """stage.marks.filter(mark => mark.size).map(mark => ({
            ...onScreen(stage, mark),
            word: mark.label.word,
            size: mark.size * stage.camera.view.scale,
        }))""",
    )


def spot(tab, word):
    found = f"stage.marks.find(mark => mark.label.word === {json.dumps(word)})"
    box = ask(tab, f"onScreen(stage, {found})")
    return box["x"], box["y"]


def chips(tab, name):
    return tab.locator(f"#{name} > :not(.more)").all_text_contents()


def ladder_between(tab, start, goal):
    tab.evaluate(
        """([start, goal]) => {
            const form = document.getElementById("ladder-form");
            [form.from.value, form.to.value] = [start, goal];
            form.requestSubmit();
        }""",
        [start, goal],
    )
    return chips(tab, "ladder")


def overlap(a, b):
    return all(
        2 * abs(a[axis] - b[axis]) < a[side] + b[side] - 0.01
        for axis, side in (("x", "width"), ("y", "height"))
    )


def assert_true_picture(tab, is_step):
    """Each line is a step and enters no third word, and no word covers another."""
    labels, edges = ask(
        tab,
        """[
            [...new Set([...stage.scene.labels, ...stage.focus.labels.keys()])].map(
                ({ word, x, y, width, height }) => ({ word, x, y, width, height })),
            [...stage.scene.edges, ...stage.focus.edges].map(
                ({ source, target, points }) => [source.word, target.word, points]),
        ]""",
    )
    assert edges
    for i, label in enumerate(labels):
        assert not [other for other in labels[:i] if overlap(label, other)], label
    boxes = np.array([[label[key] for key in ("x", "y", "width", "height")] for label in labels])
    for source, target, points in edges:
        assert is_step(source, target), (source, target)
        corners = [(point["x"], point["y"]) for point in points]
        line = np.concatenate(
            [np.linspace(a, b, 2 + int(math.dist(a, b) / 8)) for a, b in pairwise(corners)]
        )
        inside = (2 * abs(line[:, None] - boxes[:, :2]) < boxes[:, 2:] - 1).all(axis=2).any(axis=0)
        assert {labels[i]["word"] for i in np.flatnonzero(inside)} <= {source, target}
