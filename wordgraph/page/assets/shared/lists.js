// Rows of words in the document.

import { element } from "./dom.js";
import { say } from "./phrases.js";

/**
 * Fill a container with the first items, and a button that brings five times as many.
 * @template T
 * @param {HTMLElement} container
 * @param {T[]} items
 * @param {(item: T, index: number) => HTMLElement} make
 * @param {number} most
 */
export function fill(container, items, make, most = 300) {
  container.replaceChildren(...items.slice(0, most).map(make));
  if (items.length <= most) return;
  const showMore = () => {
    fill(container, items, make, 5 * most);
    const firstNew = /** @type {HTMLElement} */ (container.children[most]);
    firstNew.focus({ preventScroll: true });
  };
  const text = say("more", { count: items.length - most });
  container.append(element("button", [text], { className: "more", onclick: showMore }));
}

/**
 * A ladder as text. Each word is set apart, or Hebrew and Arabic would turn the arrows' order round.
 * @param {string[]} words
 */
export const withArrows = (words) => words.flatMap((word) => [" → ", element("bdi", [word])]).slice(1);
