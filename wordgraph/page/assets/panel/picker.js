// The ladders of the ladder view as text, and the choice of the one that is picked out.

import { data } from "../picture/data.js";
import { Ladders } from "../picture/ladders.js";
import { picture } from "../picture/view.js";
import { byId, element } from "../shared/dom.js";
import { say, written } from "../shared/phrases.js";
import { pairs } from "../stage/geometry.js";
import { withArrows } from "./chips.js";

/**
 * @import { Data } from "../picture/data.js"
 * @import { Label } from "../stage/scene.js"
 */

const AT_A_TIME = 50n;

export class Picker {
  number = 0n;

  /**
   * @param {NonNullable<Data["picked"]>} picked
   * @param {() => void} chosen is called when one has been chosen in the panel.
   */
  constructor({ labels, cost, priced }, chosen) {
    this.size = data.drawings[0].labels.length;
    this.ladders = new Ladders(
      data.drawings[0].edges.map(([source, target]) => [source, target]),
      labels,
    );
    this.cost = priced ? cost : undefined;
    const choose = (/** @type {bigint} */ number) => {
      this.pick((number + this.ladders.count) % this.ladders.count);
      chosen();
    };
    byId("previous").onclick = () => choose(this.number - 1n);
    byId("next").onclick = () => choose(this.number + 1n);
    byId("ladders").onclick = ({ target }) => {
      const row = /** @type {Element} */ (target).closest("button");
      if (row) choose(BigInt(row.value));
    };
    byId("previous").hidden = byId("next").hidden = this.ladders.count === 1n;
    this.pick(0n);
  }

  /** The words of the picked ladder. */
  get words() {
    return this.ladders.path(this.number).map((label) => picture.labels[label].word);
  }

  /**
   * Pick a ladder through a label, or through a step's two.
   * @param {Label[]} labels
   * @returns {boolean} whether there is one: none passes a grown word
   */
  pickThrough(labels) {
    const through = labels.map((label) => picture.labels.indexOf(label));
    if (through.some((label) => label < 0 || label >= this.size)) return false;
    this.pick(this.ladders.through(through, this.ladders.path(this.number)));
    return true;
  }

  /** @param {bigint} number */
  pick(number) {
    this.number = number;
    const path = this.ladders.path(number).map((label) => picture.labels[label]);
    const next = new Map(pairs(path));
    for (const edge of picture.edges.slice(0, data.drawings[0].edges.length)) {
      edge.kind = next.get(edge.source) === edge.target ? "picked" : "plain";
    }
    byId("which").textContent = say("which", { number: number + 1n, all: this.ladders.count });
    this.#list();
  }

  /** The stretch of the list that has the picked ladder. */
  #list() {
    const list = byId("ladders");
    const hadFocus = list.contains(document.activeElement);
    const first = this.number - (this.number % AT_A_TIME);
    const rows = [];
    for (let number = first; number < first + AT_A_TIME && number < this.ladders.count; number++) {
      const words = this.ladders.path(number).map((label) => picture.labels[label].word);
      const steps = say("steps", { count: words.length - 1 });
      const cost = this.cost === undefined ? steps : say("cost", { steps, cost: this.cost });
      const parts = [
        element("small", [`${written(number + 1n)}. ${cost}`]),
        element("span", withArrows(words)),
      ];
      const row = element("button", parts, { value: String(number) });
      row.setAttribute("aria-current", String(number === this.number));
      rows.push(row);
    }
    list.replaceChildren(...rows);
    const current = rows[Number(this.number - first)];
    const below = current.offsetTop + current.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(current.offsetTop, Math.max(list.scrollTop, below));
    if (hadFocus) current.focus({ preventScroll: true });
  }
}
