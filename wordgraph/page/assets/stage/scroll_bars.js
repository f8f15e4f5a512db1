// Bars along the window's edges that show how much of a long scene is in view, and which part.

import { around, overlap } from "./geometry.js";

/**
 * @import { Brush } from "./brush.js"
 * @import { Box } from "./geometry.js"
 */

const THICKNESS = 4; // in the screen's pixels, and also the distance from the window's edge
const NEARLY_ALL = 0.99;

/**
 * @param {Brush} brush
 * @param {Box} bounds of the scene
 */
export function paintScrollBars(brush, bounds) {
  const { window } = brush;
  if (!overlap(window, bounds)) return;
  const all = around([window, bounds]);
  const thickness = THICKNESS * brush.pixel;
  const right = window.x + window.width / 2 - thickness;
  const bottom = window.y + window.height / 2 - thickness;
  const upright = barEnds(window.y, window.height, all.y, all.height).map((y) => ({ x: right, y }));
  const level = barEnds(window.x, window.width, all.x, all.width).map((x) => ({ x, y: bottom }));
  for (const bar of [upright, level]) {
    if (bar.length) brush.lines([bar], "muted", thickness, 0.55);
  }
}

/**
 * Along one axis, the bar is to the window what the window is to everything.
 * @param {number} middle of the window
 * @param {number} length of the window
 * @param {number} middleOfAll
 * @param {number} lengthOfAll
 * @returns {number[]} where the bar starts and ends, or nothing if none is needed
 */
function barEnds(middle, length, middleOfAll, lengthOfAll) {
  const share = length / lengthOfAll;
  if (share > NEARLY_ALL) return [];
  const barMiddle = middle + (middle - middleOfAll) * share;
  return [barMiddle - (share * length) / 2, barMiddle + (share * length) / 2];
}
