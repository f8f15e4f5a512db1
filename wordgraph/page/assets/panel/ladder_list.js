// The ladders of the ladder view as text, and the choice of the one that is picked out.

import { data } from "../picture/data.js";
import { LadderNumbers } from "../picture/ladder_numbers.js";
import { picture } from "../picture/view.js";
import { byId, element } from "../shared/dom.js";
import { withArrows } from "../shared/lists.js";
import { say, written } from "../shared/phrases.js";
import { clamped, pairs } from "../stage/geometry.js";

/**
 * @import { PickedLadder } from "../picture/data.js"
 * @import { Label } from "../stage/scene.js"
 */

const AT_A_TIME = 50n;

/** The picture as it was made. Grown words and their edges come after these, and are on no ladder. */
const [original] = data.drawings;

export class LadderList {
  #number = 0n;
  #ladders;
  #cost;

  /**
   * @param {PickedLadder} picked
   * @param {() => void} onChoice is called when a ladder has been chosen in the panel.
   */
  constructor({ labels, cost, priced }, onChoice) {
    this.#ladders = new LadderNumbers(
      original.edges.map(([source, target]) => [source, target]),
      labels,
    );
    this.#cost = priced ? cost : undefined;
    const { count } = this.#ladders;
    const choose = (/** @type {bigint} */ number) => {
      this.pick((number + count) % count); // the last is followed by the first
      onChoice();
    };
    byId("previous").onclick = () => choose(this.#number - 1n);
    byId("next").onclick = () => choose(this.#number + 1n);
    byId("ladders").onclick = ({ target }) => {
      const row = /** @type {Element} */ (target).closest("button");
      if (row) choose(BigInt(row.value));
    };
    for (const id of ["previous", "next"]) byId(id).hidden = count === 1n;
    this.pick(0n);
  }

  /** @param {bigint} number */
  pick(number) {
    this.#number = number;
    const next = new Map(pairs(this.#labelsOf(number)));
    for (const edge of picture.edges.slice(0, original.edges.length)) {
      edge.kind = next.get(edge.source) === edge.target ? "picked" : "plain";
    }
    byId("which").textContent = say("which", { number: number + 1n, all: this.#ladders.count });
    this.#showRows();
  }

  /**
   * Pick a ladder through a label, or through the two of a step.
   * @param {Label[]} labels
   * @returns {boolean} whether there is one
   */
  pickThrough(labels) {
    const part = labels.map((label) => picture.labels.indexOf(label));
    if (part.some((label) => label < 0 || label >= original.labels.length)) return false;
    const path = this.#ladders.completed(part, this.#ladders.path(this.#number));
    this.pick(this.#ladders.numberOf(path));
    return true;
  }

  /** The words of the picked ladder. */
  get words() {
    return this.#labelsOf(this.#number).map(({ word }) => word);
  }

  /** @param {bigint} number */
  #labelsOf(number) {
    return this.#ladders.path(number).map((label) => picture.labels[label]);
  }

  /** Show the stretch of the list that has the picked ladder, and scroll no more than it takes to see it. */
  #showRows() {
    const list = byId("ladders");
    const hadFocus = list.contains(document.activeElement);
    const first = this.#number - (this.#number % AT_A_TIME);
    const next = first + AT_A_TIME;
    const { count } = this.#ladders;
    const rows = [];
    for (let number = first; number < next && number < count; number++) rows.push(this.#row(number));
    list.replaceChildren(...rows);
    if (first > 0) list.prepend(rowLeadingTo(first - 1n, say("earlier ladders", { count: first })));
    if (next < count) list.append(rowLeadingTo(next, say("more ladders", { count: count - next })));

    const picked = rows[Number(this.#number - first)];
    const withRowAtTop = picked.offsetTop;
    const withRowAtBottom = picked.offsetTop + picked.offsetHeight - list.clientHeight;
    list.scrollTop = clamped(list.scrollTop, Math.min(withRowAtBottom, withRowAtTop), withRowAtTop);
    if (hadFocus) picked.focus({ preventScroll: true });
  }

  /** @param {bigint} number */
  #row(number) {
    const words = this.#labelsOf(number).map(({ word }) => word);
    const steps = say("steps", { count: words.length - 1 });
    const size = this.#cost === undefined ? steps : say("cost", { steps, cost: this.#cost });
    const caption = element("small", [`#${written(number + 1n)} · ${size}`]);
    const row = element("button", [caption, element("span", withArrows(words))], { value: String(number) });
    row.setAttribute("aria-current", String(number === this.#number));
    return row;
  }
}

/**
 * A row that stands for the ladders that are not listed now.
 * @param {bigint} number the nearest of them
 * @param {string} text
 */
function rowLeadingTo(number, text) {
  return element("button", [text], { className: "more", value: String(number) });
}
