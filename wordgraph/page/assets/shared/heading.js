// The title, the summary and the legend that go with what is on the stage.

import { byId, element } from "./dom.js";

/** @import { Focus, Key, Scene } from "../stage/scene.js" */

/**
 * @param {Pick<Scene, "title" | "summary" | "legend">} scene
 * @param {Focus} [focus] may have keys of its own.
 */
export function describe({ title, summary, legend }, focus) {
  const keys = [...legend, ...(focus?.legend ?? [])];
  byId("title").textContent = title;
  byId("summary").textContent = summary;
  byId("legend").replaceChildren(...keys.map((key) => element("li", [swatch(key), key.text])));
}

/**
 * A sample of a colour, or of a kind of edge.
 * @param {Partial<Key>} key
 */
export function swatch({ color, kind }) {
  const made = element("i", [], { className: `swatch ${kind ?? ""}` });
  if (color) made.style.background = color.startsWith("#") ? color : `var(--${color})`;
  return made;
}
