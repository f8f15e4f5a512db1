// Saving the figure as a PNG file, and the sheet that is printed in the stage's place.

import { byId, element } from "../shared/dom.js";
import { sheetOf } from "../stage/sheet.js";
import { data } from "./data.js";

/**
 * @import { Focus, Scene } from "../stage/scene.js"
 *
 * @typedef {() => {scene: Scene, focus: Focus}[]} Figures What is on the stages now.
 */

const ON_A_SHEET = 1900; // of the picture's pixels; with more, words would be under 5 points on A4

/** @param {Figures} figures */
export function save(figures) {
  for (const { scene, focus } of figures()) {
    sheetOf(scene, focus, data.credit).toBlob((png) => {
      const download = `${scene.title.replace(/[^\p{L}\p{N}]+/gu, "-")}.png`;
      const href = URL.createObjectURL(/** @type {Blob} */ (png));
      element("a", [], { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
  }
}

/** @param {Figures} figures */
export function preparePrinting(figures) {
  const lay = () =>
    byId("sheet").replaceChildren(
      ...figures().map(({ scene, focus }) =>
        sheetOf(scene, focus, data.credit, scene.scrolls ? undefined : ON_A_SHEET),
      ),
    );
  addEventListener("beforeprint", lay);
  matchMedia("print").onchange = ({ matches }) => matches && lay();
}
