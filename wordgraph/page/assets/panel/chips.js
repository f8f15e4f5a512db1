// Words and answers in the side panel.

import { stepOf } from "../picture/graph.js";
import { element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";

/**
 * A word that can be pressed, with the letter marked that is new since `previous`.
 * @param {string} word
 * @param {string} [previous]
 */
export function wordChip(word, previous) {
  const at = previous === undefined ? undefined : stepOf(previous, word)?.at;
  const letters = [...word].map((letter, i) => (i === at ? element("b", [letter]) : letter));
  return element("button", letters, { className: "word", value: word, type: "button" });
}

/**
 * Fill a container with the first items, and a button that brings more.
 * @template T
 * @param {HTMLElement} container
 * @param {T[]} items
 * @param {(item: T, index: number) => HTMLElement} make
 * @param {number} most
 */
export function fill(container, items, make, most = 300) {
  container.replaceChildren(...items.slice(0, most).map(make));
  if (items.length <= most) return;
  const onclick = () => {
    fill(container, items, make, 5 * most);
    /** @type {HTMLElement} */ (container.children[most]).focus({ preventScroll: true });
  };
  const text = say("more", { count: items.length - most });
  container.append(element("button", [text], { className: "more", onclick }));
}

/**
 * Write an answer, with the command that gives a better one.
 * @param {HTMLElement} status
 * @param {{text: string, command?: string}} answer
 */
export function tell(status, { text, command }) {
  status.replaceChildren(text, ...(command ? [` ${say("run")} `, element("code", [command])] : []));
}

/**
 * Scroll the panel, which on a phone is short, until a part of it can be seen from its top.
 * @param {HTMLElement} part
 */
export function reveal(part) {
  const panel = /** @type {HTMLElement} */ (part.closest("aside"));
  const [inner, outer] = [part.getBoundingClientRect(), panel.getBoundingClientRect()];
  const top = outer.top + (document.getElementById("transport")?.offsetHeight ?? 0); // which stays put
  panel.scrollTop += Math.min(inner.top - top, Math.max(0, inner.bottom - outer.bottom));
}

/**
 * A ladder as text. Each word is set apart, or Hebrew and Arabic would turn the arrows' order round.
 * @param {string[]} words
 */
export const withArrows = (words) => words.flatMap((word) => [" → ", element("bdi", [word])]).slice(1);
