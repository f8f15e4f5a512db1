"""Questions to an open page: what its scene holds, what it paints, and what its modules return."""

import json
import math
from itertools import pairwise

import numpy as np
import oracle

_SCREEN = """(stage, {x, y, width = 0, height = 0}) => {
    const view = stage.camera.view, frame = stage.camera.container.getBoundingClientRect();
    return {
        x: frame.x + view.width / 2 + (x - view.x) * view.scale,
        y: frame.y + view.height / 2 + (y - view.y) * view.scale,
        width: width * view.scale,
        height: height * view.scale,
    };
}"""


_RECORD = """(paint) => {
    const canvas = CanvasRenderingContext2D.prototype, texts = [], { fillText } = canvas;
    canvas.fillText = function (text, x, y, widest = Infinity) {
        const transform = this.getTransform(), frame = this.canvas.getBoundingClientRect();
        const at = transform.transformPoint({ x, y });
        const size = parseFloat(this.font.replace("bold", "")) * transform.a;
        const width = Math.min(widest, this.measureText(text).width) * transform.a;
        texts.push({
            text: text.replace(/[\\u202c\\u202d]/g, ""),
            x: frame.x + at.x, y: frame.y + at.y, width, height: size, size, color: this.fillStyle,
        });
        fillText.apply(this, arguments);
    };
    try { paint(); } finally { canvas.fillText = fillText; }
    return texts;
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


def wait_until(tab, condition):
    """Wait for a JavaScript expression. `wait_for_function` needs eval, which a page forbids."""
    tab.evaluate(
        f"""async () => {{
            const deadline = performance.now() + 30000;
            while (!({condition})) {{
                if (performance.now() > deadline) throw new Error("it never came true");
                await new Promise(requestAnimationFrame);
            }}
        }}"""
    )


def call(tab, module, function, cases):
    """What a function of one of the page's modules returns for each tuple of arguments.

    `function` is its name, or any JavaScript function of `module` and then the arguments.
    """
    if function.isidentifier():
        function = f"(module, ...given) => module.{function}(...given)"
    script = f"""(cases) => {{
        const module = wordgraphModules["{module}"], answer = {function};
        return JSON.stringify(JSON.parse(cases).map((given) => answer(module, ...given)));
    }}"""
    return json.loads(tab.evaluate(script, json.dumps(list(cases))))  # text travels much faster


def written(tab, action="wordgraph.stage.redraw()"):
    """Each text that is really put on a canvas during the action, with its box and its colour."""
    return json.loads(tab.evaluate(f"JSON.stringify(({_RECORD})(() => {action}))"))


def colors_in(tab, boxes):
    """For each box on the screen, the colours of its painted pixels, as #rrggbb."""
    read = """(canvas, boxes) => boxes.map(({ x, y, width, height }) => {
        const frame = canvas.getBoundingClientRect(), copy = new OffscreenCanvas(width, height);
        const context = copy.getContext("2d");
        const [left, top] = [x - frame.x - width / 2, y - frame.y - height / 2].map(Math.round);
        context.drawImage(canvas, -left, -top);
        const { data } = context.getImageData(0, 0, copy.width, copy.height), found = new Set();
        for (let i = 0; i < data.length; i += 4) {
            const digits = [...data.slice(i, i + 3)].map((n) => n.toString(16).padStart(2, "0"));
            if (data[i + 3] > 0) found.add(`#${digits.join("")}`);
        }
        return [...found].join(" ");
    })"""
    return [set(found.split()) for found in tab.eval_on_selector("#graph canvas", read, boxes)]


def view(tab):
    """The picture's point in the middle of the window, the scale, and the window's size."""
    return tab.evaluate("wordgraph.stage.camera.view")


def shown(tab):
    """The words of the scene, in view or not."""
    return set(ask(tab, "stage.scene.labels.map(label => label.word)"))


def lit(tab):
    return ask(tab, "[...stage.focus.labels.keys()].map(label => label.word)")


def named(tab):
    """The words that can be read, with their boxes on the screen and the size of their letters."""
    really_written = {text["text"] for text in written(tab)}
    names = ask(
        tab,
        """stage.marks.filter(mark => mark.size).map(mark => ({
            ...onScreen(stage, mark),
            word: mark.label.word,
            size: mark.size * stage.camera.view.scale,
        }))""",
    )
    return [name for name in names if name["word"] in really_written]


def spot(tab, word):
    """Where on the screen a word is."""
    found = f"stage.marks.find(mark => mark.label.word === {json.dumps(word)})"
    box = ask(tab, f"onScreen(stage, {found})")
    return box["x"], box["y"]


def chips(tab, name):
    return tab.locator(f"#{name} > :not(.more)").all_text_contents()


def ladder_between(tab, start, goal):
    """What the Ladder box answers."""
    tab.evaluate(
        """([start, goal]) => {
            const form = document.getElementById("ladder-form");
            [form.from.value, form.to.value] = [start, goal];
            form.querySelector("button").click();
        }""",
        [start, goal],
    )
    return chips(tab, "ladder")


def overlap(a, b):
    return all(
        2 * abs(a[axis] - b[axis]) < a[side] + b[side] - 0.01
        for axis, side in (("x", "width"), ("y", "height"))
    )


def assert_true_picture(tab, is_step=oracle.is_step):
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
