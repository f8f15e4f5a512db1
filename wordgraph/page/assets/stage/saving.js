// Saving the figure as a PNG file, and the sheet that is printed in the stage's place.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { sheetOf } from "./sheet.js";

/**
 * @import { Box } from "./geometry.js"
 * @import { Focus, Scene } from "./scene.js"
 *
 * @typedef {object} Figure
 * @property {Scene} scene
 * @property {Focus} focus
 * @property {Box} [part] The part of the scene to show, if not all of it.
 * @property {string[]} [ladder] The words of the ladder that stands out, in their order.
 * @property {string} [name] Of its file, if not the scene's title.
 *
 * @typedef {() => Figure[]} Figures What is on the stages now.
 */

const TIME_TO_DOWNLOAD = 60_000; // milliseconds

/**
 * A browser that is short of memory may refuse the canvas or the file. The page then says so.
 * A frame may forbid downloads, but the page is not told of that, so it can only warn.
 * @param {Figures} figures
 * @param {string} credit
 */
export async function save(figures, credit) {
  document.getElementById("not-saved")?.remove();
  try {
    await Promise.all(figures().map((figure) => download(figure, credit)));
    const isInAFrame = window.parent !== window;
    if (isInAFrame) warn(say("perhaps not saved"));
  } catch {
    warn(say("not saved"));
  }
}

/** @param {string} text */
function warn(text) {
  const notice = element("p", [text], { id: "not-saved", className: "notice" });
  notice.setAttribute("role", "alert");
  byId("sheet").before(notice);
}

/**
 * @param {Figure} figure
 * @param {string} credit
 */
async function download(figure, credit) {
  const name = figure.name ?? figure.scene.title;
  const png = await new Promise((resolve) => sheetOf(figure, credit).toBlob(resolve));
  if (!png) throw new Error("the browser has no memory for the file");
  const href = URL.createObjectURL(png);
  element("a", [], { href, download: `${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.png` }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_DOWNLOAD);
}

/**
 * @param {Figures} figures
 * @param {string} credit
 */
export function preparePrinting(figures, credit) {
  addEventListener("beforeprint", () => {
    byId("sheet").replaceChildren(...figures().map((figure) => sheetOf(figure, credit)));
  });
}
