// The puzzles on paper. A daily series prints those whose day has come.

import { byId, element } from "../shared/dom.js";
import { say, written } from "../shared/phrases.js";
import { roomAfter, tiles } from "./board.js";
import { released } from "./calendar.js";
import { obscurityOf } from "./result.js";
import { parOf } from "./series.js";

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
 * A puzzle's row in the answer key.
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function answerOf(puzzle, index) {
  return element("tr", [
    element("td", [String(index + 1)]),
    element("td", [puzzle.key.join(" → "), element("small", [obscurityOf(puzzle)])]),
    element("td", [written(BigInt(puzzle.count))]),
  ]);
}

function fill() {
  const puzzles = released();
  byId("worksheet").hidden = !puzzles.length;
  if (byId("tasks").childElementCount === puzzles.length) return;
  byId("tasks").replaceChildren(...puzzles.map(taskOf));
  byId("keys").replaceChildren(...puzzles.map(answerOf));
}

/** The sheet is made only when it is wanted, as a long series has many boxes. */
export function offerWorksheet() {
  addEventListener("beforeprint", fill);
  matchMedia("print").onchange = fill;
  const withKey = byId("with-key", HTMLInputElement);
  const showKey = () => {
    byId("answers").hidden = !withKey.checked;
  };
  withKey.onchange = showKey;
  showKey();
  byId("offer-print").onclick = () => byId("printing", HTMLDialogElement).showModal();
  byId("print").onclick = () => setTimeout(print); // once the dialog has closed
}
