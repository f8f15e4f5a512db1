// Saving the figure as a PNG file, and the sheet that is printed in the stage's place.

import { byId, element } from "../shared/dom.js";
import { sheetOf } from "./sheet.js";

/**
 * @import { Focus, Scene } from "./scene.js"
 *
 * @typedef {{scene: Scene, focus: Focus, name?: string}} Figure Its file has its name, or else its title.
 * @typedef {() => Figure[]} Figures What is on the stages now.
 */

const LONGEST_PRINTED = 1900; // of the picture's pixels; with more, words would be under 5 points on A4
const TIME_TO_DOWNLOAD = 60_000; // milliseconds

/**
 * @param {Figures} figures
 * @param {string} credit
 */
export function save(figures, credit) {
  for (const { scene, focus, name = scene.title } of figures()) {
    const download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.png`;
    sheetOf(scene, focus, credit).toBlob((png) => {
      const href = URL.createObjectURL(/** @type {Blob} */ (png));
      element("a", [], { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), TIME_TO_DOWNLOAD);
    });
  }
}

/**
 * @param {Figures} figures
 * @param {string} credit
 */
export function preparePrinting(figures, credit) {
  const printed = (/** @type {Figure} */ { scene, focus }) =>
    sheetOf(scene, focus, credit, scene.scrolls ? undefined : LONGEST_PRINTED);
  const layOut = () => byId("sheet").replaceChildren(...figures().map(printed));
  addEventListener("beforeprint", layOut);
  matchMedia("print").onchange = ({ matches }) => {
    if (matches) layOut();
  };
}
