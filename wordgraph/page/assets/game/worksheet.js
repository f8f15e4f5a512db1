// The puzzles on paper. A daily series prints those whose day has come.

import { byId, element } from "../shared/dom.js";
import { say, written } from "../shared/phrases.js";
import { roomAfter, tiles } from "./board.js";
import { released, today } from "./calendar.js";
import { obscurityOf } from "./result.js";
import { data, parOf } from "./series.js";
import { load } from "./storage.js";
import { standingOf } from "./tries.js";

/** @typedef {import("./series.js").Puzzle} Puzzle */

/**
 * A puzzle's ends, with empty boxes between them.
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function taskOf(puzzle, index) {
  const { key, level, clue, obscure } = puzzle;
  const par = parOf(puzzle);
  const boxes = Math.max(...key.map(roomAfter)); // the same in each row, so that no length is given away
  const blanks = Array.from({ length: par - 1 }, () => tiles("", boxes));
  const grade = element("span", [`${say(level)}, ${say("par", { par })}`]);
  const heading = element("h2", [`${index + 1}. `, grade]);

  const task = element("div", [heading, tiles(key[0]), ...blanks, tiles(key[par])], { className: "task" });
  if (clue) task.append(element("p", [clue], { className: "clue", dir: "auto" }));
  if (obscure.length) task.append(element("p", [say("needs rare", { count: obscure.length })]));
  task.style.setProperty("--letters", String(boxes));
  return task;
}

/**
 * Whether this is today's puzzle in a daily series, and the player has yet to win it or give it up.
 * @param {Puzzle} puzzle
 */
function isSecret(puzzle) {
  const standing = standingOf(puzzle, load(puzzle).tries);
  return puzzle.id === data.puzzles[today()]?.id && ["untouched", "begun"].includes(standing);
}

/**
 * A puzzle's row in the answer key.
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function answerOf(puzzle, index) {
  const number = element("td", [String(index + 1)]);
  if (isSecret(puzzle)) return element("tr", [number, element("td", [say("still secret")], { colSpan: 2 })]);
  return element("tr", [
    number,
    element("td", [puzzle.key.join(" → "), element("small", [obscurityOf(puzzle)])]),
    element("td", [written(BigInt(puzzle.count))]),
  ]);
}

function fill() {
  const puzzles = released();
  byId("worksheet").hidden = !puzzles.length;
  byId("answers").hidden = !byId("with-key", HTMLInputElement).checked;
  byId("keys").replaceChildren(...puzzles.map(answerOf));
  if (byId("tasks").childElementCount === puzzles.length) return;
  byId("tasks").replaceChildren(...puzzles.map(taskOf));
}

/** The sheet is made only when it is wanted, as a long series has many boxes. */
export function offerWorksheet() {
  const dialog = byId("printing", HTMLDialogElement);
  addEventListener("beforeprint", () => {
    dialog.close();
    fill();
  });
  matchMedia("print").onchange = fill;
  byId("offer-print").onclick = () => {
    byId("not-printed").textContent = "";
    dialog.showModal();
  };
  byId("print").onclick = () => {
    print(); // a sandboxed frame ignores this without a sign, and then the dialog is still open
    byId("not-printed").textContent = say("not printed");
  };
}
