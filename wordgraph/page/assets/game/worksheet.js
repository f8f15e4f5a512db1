// The puzzles on paper. A daily series prints those whose day has come.

import { byId, element } from "../shared/dom.js";
import { say, written } from "../shared/phrases.js";
import { lengthOf } from "../words/moves.js";
import { tiles } from "./board.js";
import { keepsLength, released } from "./series.js";

/**
 * @param {import("./series.js").Puzzle} puzzle
 * @param {number} index
 */
function task({ key, level }, index) {
  const par = key.length - 1;
  const room = Math.max(...key.map(lengthOf)) + Number(!keepsLength); // so that it hints at no length
  const rows = key.map((word, i) => (i % par ? tiles("", room) : tiles(word)));
  const about = element("span", [`${say(level)}, ${say("par", { par })}`]);
  const made = element("div", [element("h2", [`${index + 1}. `, about]), ...rows], { className: "task" });
  made.style.setProperty("--letters", String(room));
  return made;
}

function fill() {
  const puzzles = released();
  byId("worksheet").hidden = !puzzles.length;
  if (byId("tasks").childElementCount === puzzles.length) return;
  const answers = puzzles.map(({ key, count }, index) => {
    const cells = [String(index + 1), key.join(" → "), written(BigInt(count))];
    return element("tr", cells.map((text) => element("td", [text])));
  });
  byId("tasks").replaceChildren(...puzzles.map(task));
  byId("keys").replaceChildren(...answers);
}

/** The sheet is made only when it is wanted, as a long series has many boxes. */
export function offerWorksheet() {
  addEventListener("beforeprint", fill);
  matchMedia("print").onchange = fill;
  byId("print").onclick = () => setTimeout(print); // once the dialog has closed
}
