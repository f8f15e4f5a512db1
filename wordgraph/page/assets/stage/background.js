// What lies beneath the words: a map's sea and regions, and the mesh of hairlines that stands for
// the edges when there are too many to lead round the words.

import { grouped } from "../shared/grouping.js";
import { distance, padded, rim } from "./geometry.js";
import { mixed } from "./palette.js";

/**
 * @import { Brush } from "./brush.js"
 * @import { Box } from "./geometry.js"
 * @import { Label, Scene } from "./scene.js"
 *
 * @typedef {[Label, Label]} Hairline
 */

/** How much of a region's colour is mixed into the paper's. */
const SHARES = { tinted: 0.24, grey: 0.06, outline: 0.6 };

/** A hairline's opacity where lines would just cover the ground, and its greatest, where they are few. */
const OPACITIES = { inRegion: { dense: 0.2, most: 0.55 }, between: { dense: 0.11, most: 0.4 } };

const MOAT = 3;

/**
 * The sea, with the regions as land on it.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {{coasts: boolean}} options The band along the coasts takes longer to paint than all the rest.
 */
export function paintRegions(brush, scene, { coasts }) {
  const { context, palette } = brush;
  const regions = scene.regions.filter(({ box }) => brush.sees(padded(box, 50)));
  brush.rectangle(brush.window, "sea");
  if (coasts) {
    context.strokeStyle = palette.coast;
    context.lineWidth = Math.min(7 * brush.pixel, 90);
    for (const { outline } of regions.filter(({ name }) => name)) context.stroke(outline);
  }
  context.lineWidth = brush.hair;
  for (const region of regions) {
    const color = scene.tinted ? region.color : palette.edge;
    context.fillStyle = mixed(palette.paper, color, scene.tinted ? SHARES.tinted : SHARES.grey);
    context.fill(region.outline, "evenodd");
    context.strokeStyle = mixed(palette.paper, color, SHARES.outline);
    context.stroke(region.outline);
  }
}

/**
 * The colour of a region's name.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {string} color the region's own
 */
export const regionInk = ({ palette }, scene, color) =>
  scene.tinted ? mixed(color, palette.ink, 0.4) : "muted";

/**
 * The names of the regions, in the places that the layout has kept clear for them.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintRegionNames(brush, scene) {
  for (const { name, color } of scene.regions) {
    if (name && brush.sees(name)) {
      brush.text(name.text, name, regionInk(brush, scene, color), { bold: true });
    }
  }
}

/**
 * Hairlines in their region's colour. Those that join two regions are grey.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Hairline[]} lines
 * @param {number} strength
 */
export function paintMesh(brush, scene, lines, strength) {
  const byRegion = grouped(lines, ([a, b]) => [a.region === b.region ? a.region : undefined]);
  for (const [region, itsLines] of byRegion) {
    const { dense, most } = region ? OPACITIES.inRegion : OPACITIES.between;
    // The more ink there is to a pixel, the fainter each line must be.
    const cover = shareCovered(brush, itsLines, region?.box ?? brush.window);
    const opacity = Math.min(most, dense / Math.sqrt(cover));
    const color = region && scene.tinted ? region.color : "edge";
    brush.lines(itsLines, color, brush.hair, opacity * strength);
  }
}

/**
 * Roughly how much of a box the lines cover, counting only what the window can show of either.
 * @param {Brush} brush
 * @param {Hairline[]} lines
 * @param {Box} box
 */
function shareCovered({ window, hair }, lines, box) {
  const length = lines.reduce((sum, [a, b]) => sum + Math.min(distance(a, b), window.width), 0);
  const area = Math.min(box.width, window.width) * Math.min(box.height, window.height);
  return (length * hair) / area;
}

/**
 * A blank margin round each word, which only its own hairlines cross. So a line that merely passes
 * beneath a word does not seem to end there.
 * @param {Brush} brush
 * @param {Label[]} labels
 * @param {Hairline[]} lines
 * @param {number} strength
 */
export function paintMoats(brush, labels, lines, strength) {
  for (const label of labels) brush.pill(padded(label, MOAT), "paper");
  const crossings = lines
    .flatMap((line) => [line, line.toReversed()])
    .filter(([own]) => brush.sees(own))
    .map(([own, other]) => [own, rim(padded(own, MOAT + 1), other)]);
  brush.lines(crossings, "edge", brush.hair, strength);
}
