// What the side panel's sections have in common: words that can be pressed, and scrolling.

import { stepOf } from "../picture/graph.js";
import { element } from "../shared/dom.js";
import { lettersOf, spelling } from "../words/letters.js";

/**
 * A word that can be pressed, with the letter marked that is new since `previous`.
 * @param {string} word
 * @param {string} [previous]
 */
export function wordChip(word, previous) {
  const newAt = previous === undefined ? undefined : stepOf(previous, word)?.at;
  const letters = lettersOf(word).map((letter, i) => (i === newAt ? element("b", [letter]) : letter));
  const separated = letters.flatMap((letter) => [spelling.separator ?? "", letter]).slice(1);
  return element("button", separated, { className: "word", value: word, type: "button" });
}

/**
 * Scroll the panel, which on a phone is short, until a part of it is seen: all of it, or else its top.
 * @param {HTMLElement} part
 */
export function reveal(part) {
  const panel = /** @type {HTMLElement} */ (part.closest("aside"));
  const partBox = part.getBoundingClientRect();
  const panelBox = panel.getBoundingClientRect();
  const toItsTop = partBox.top - panelBox.top;
  const toItsBottom = Math.max(0, partBox.bottom - panelBox.bottom);
  panel.scrollTop += Math.min(toItsTop, toItsBottom);
}
