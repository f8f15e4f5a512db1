// A map's side panel: its figures, families, hubs and islands. A click on one shows it on the map.

import { picture } from "../picture/view.js";
import { byId, element } from "../shared/dom.js";
import { swatch } from "../shared/heading.js";
import { fill } from "../shared/lists.js";
import { say, written } from "../shared/phrases.js";
import { writeEnds } from "./ladder_box.js";
import { wordChip } from "./parts.js";

/**
 * @import { Atlas } from "../picture/data.js"
 * @import { Explorer } from "../picture/explorer.js"
 */

const SHOWN_AT_FIRST = { families: 14, islands: 8 };
const WORDS_IN_ISLAND_NAME = 3;

/**
 * @param {Atlas} atlas
 * @param {Explorer} explorer
 */
export function fillMapPanel({ figures, families, hubs, islands }, explorer) {
  fill(byId("figures"), figures, (figure) => figureRow(figure, explorer));
  fill(byId("families"), families, (family) => familyChip(family, explorer), SHOWN_AT_FIRST.families);
  fill(byId("hubs"), hubs, ([word, neighbors]) => withCount(wordChip(word), neighbors));
  fill(byId("islands"), islands, (words) => islandChip(words, explorer), SHOWN_AT_FIRST.islands);
  for (const id of ["families", "hubs", "islands"]) {
    const withItsHeading = /** @type {HTMLElement} */ (byId(id).parentElement);
    withItsHeading.hidden = byId(id).childElementCount === 0;
  }
}

/**
 * A figure that is about some words can be pressed. The diameter's are the ends of a longest ladder.
 * @param {Atlas["figures"][number]} figure
 * @param {Explorer} explorer
 */
function figureRow([name, value, words], explorer) {
  const parts = [element("span", [name]), " ", element("b", [value])];
  if (!words.length) return element("div", parts);
  const showLadder = () => {
    writeEnds(words);
    explorer.showLadder(words);
  };
  const showWords = () => explorer.showWords(words, name);
  return element("button", parts, { onclick: name === say("figure_diameter") ? showLadder : showWords });
}

/**
 * @param {Atlas["families"][number]} family
 * @param {Explorer} explorer
 */
function familyChip([name, size, regionNumber], explorer) {
  const region = picture.regions[regionNumber];
  const words = picture.labels.filter((label) => label.region === region).map(({ word }) => word);
  const chip = element("button", [swatch(region), name], { onclick: () => explorer.showWords(words, name) });
  return withCount(chip, size);
}

/**
 * @param {string[]} words
 * @param {Explorer} explorer
 */
function islandChip(words, explorer) {
  if (words.length === 1) return wordChip(words[0]);
  const firstWords = words.slice(0, WORDS_IN_ISLAND_NAME).join(" ");
  const name = words.length > WORDS_IN_ISLAND_NAME ? `${firstWords} …` : firstWords;
  const chip = element("button", [name], { onclick: () => explorer.showWords(words, name) });
  return withCount(chip, words.length);
}

/**
 * @param {HTMLElement} chip
 * @param {number} count
 */
function withCount(chip, count) {
  chip.append(" ", element("small", [written(count)]));
  return chip;
}
