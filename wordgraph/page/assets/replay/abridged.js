// A list that shows as much as its box has room for, and says how much it leaves out.

import { element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";

/** @typedef {"first" | "last" | "both ends"} Kept Which items matter most. */

const MOST_TRIED = 160; // no box has room for more

/**
 * Fill a box. In place of what does not fit there is a button, which shows it all and lets the box scroll.
 * @template T
 * @param {HTMLElement} box
 * @param {T[]} items
 * @param {(item: T, index: number) => HTMLElement} make
 * @param {Kept} kept
 */
export function fillAbridged(box, items, make, kept) {
  const made = (/** @type {number} */ from, /** @type {number} */ to) =>
    items.slice(from, to).map((item, i) => make(item, from + i));
  const showAll = () => {
    box.classList.add("unabridged");
    show(items.length);
    if (kept === "last") box.scrollTop = box.scrollHeight;
  };
  const show = (/** @type {number} */ count) => {
    const fromFront = { first: count, last: 0, "both ends": Math.ceil(count / 2) }[kept];
    const hidden = items.length - count;
    box.replaceChildren(...made(0, fromFront));
    if (hidden > 0) {
      const text = say("more", { count: hidden });
      box.append(element("button", [text], { className: "more", onclick: showAll }));
    }
    box.append(...made(fromFront + hidden, items.length));
  };
  const fits = (/** @type {number} */ count) => {
    show(count);
    return box.scrollHeight <= box.clientHeight + 1;
  };
  box.classList.remove("unabridged");
  const most = Math.min(items.length, MOST_TRIED);
  if (!fits(most)) show(largestThat(fits, most));
}

/**
 * The largest count below `tooMany` that passes the test, by bisection. It is at least 1.
 * @param {(count: number) => boolean} passes
 * @param {number} tooMany
 */
function largestThat(passes, tooMany) {
  let enough = 1;
  while (tooMany - enough > 1) {
    const count = Math.floor((enough + tooMany) / 2);
    if (passes(count)) enough = count;
    else tooMany = count;
  }
  return enough;
}
