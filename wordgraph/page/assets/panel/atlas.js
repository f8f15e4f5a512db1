// A map's side panel: its figures, families, hubs and islands, each a click from its place.

import { picture, swatch } from "../picture/view.js";
import { byId, element } from "../shared/dom.js";
import { say, written } from "../shared/phrases.js";
import { fill, wordChip } from "./chips.js";

/** @import { Atlas } from "../picture/data.js" */

const NAMED = 3; // words of an island

/**
 * @param {Atlas} atlas
 * @param {(words: string[], name: string) => void} showWords
 * @param {(ends: string[]) => void} showLadder
 */
export function fillAtlas({ figures, families, hubs, islands }, showWords, showLadder) {
  /** @type {(parts: (Node | string)[], count: number, onclick: () => void) => HTMLElement} */
  const chip = (parts, count, onclick) =>
    element("button", [...parts, " ", element("small", [written(count)])], { onclick });
  fill(byId("figures"), figures, ([name, value, words]) => {
    const parts = [element("span", [name]), " ", element("b", [value])];
    const go = name === say("figure_diameter") ? () => showLadder(words) : () => showWords(words, name);
    return words.length ? element("button", parts, { onclick: go }) : element("div", parts);
  });
  fill(
    byId("families"),
    families,
    ([name, size, region]) => {
      const members = () => picture.labels.filter((label) => label.region === picture.regions[region]);
      const go = () =>
        showWords(
          members().map(({ word }) => word),
          name,
        );
      return chip([swatch(picture.regions[region]), name], size, go);
    },
    14,
  );
  fill(byId("hubs"), hubs, ([word, count]) => {
    const made = wordChip(word);
    made.append(" ", element("small", [written(count)]));
    return made;
  });
  fill(
    byId("islands"),
    islands,
    (words) => {
      const name = words.slice(0, NAMED).join(" ") + (words.length > NAMED ? " …" : "");
      return words.length > 1
        ? chip([name], words.length, () => showWords(words, name))
        : wordChip(name);
    },
    8,
  );
  for (const id of ["families", "hubs", "islands"]) {
    /** @type {HTMLElement} */ (byId(id).parentElement).hidden = !byId(id).childElementCount;
  }
}
