// What lies beneath the words: a map's sea and regions, and the mesh of hairlines.

import { grouped } from "../words/lexicon.js";
import { distance, padded, rim } from "./geometry.js";
import { mixed } from "./palette.js";

/**
 * @import { Brush } from "./brush.js"
 * @import { Label, Scene } from "./scene.js"
 */

const TINT = 0.24;
const MOAT = 3;

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {boolean} shallows Whether to paint them along the coasts, which takes longer than the rest.
 */
export function paintRegions(brush, scene, shallows = false) {
  const { context, palette, pixel, window } = brush;
  const regions = scene.regions.filter(({ box }) => brush.sees(padded(box, 50)));
  context.fillStyle = palette.sea;
  context.fillRect(
    window.x - window.width / 2,
    window.y - window.height / 2,
    window.width,
    window.height,
  );
  context.strokeStyle = palette.coast;
  context.lineWidth = Math.min(7 * pixel, 90);
  for (const { outline, name } of regions) if (shallows && name) context.stroke(outline);
  context.lineWidth = brush.hair;
  for (const { outline, color } of regions) {
    const own = scene.tinted ? color : palette.edge;
    context.fillStyle = mixed(palette.paper, own, scene.tinted ? TINT : 0.06);
    context.fill(outline, "evenodd");
    context.strokeStyle = mixed(palette.paper, own, 0.6);
    context.stroke(outline);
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
 * The names of the regions as they lie. The layout has kept their boxes clear of words.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintRegionNames(brush, scene) {
  for (const { name, color } of scene.regions) {
    if (name && brush.sees(name))
      brush.text(name.text, name, regionInk(brush, scene, color), { bold: true });
  }
}

/**
 * Hairlines in their region's colour. Bridges, which join two regions, are grey.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {[Label, Label][]} lines
 * @param {number} strength
 */
export function paintMesh(brush, scene, lines, strength) {
  const { window, hair } = brush;
  const byRegion = grouped(lines, ([a, b]) => [a.region === b.region ? a.region : undefined]);
  for (const [region, some] of byRegion) {
    // The more ink there is to a pixel, the fainter each line must be.
    const length = some.reduce((sum, [a, b]) => sum + Math.min(distance(a, b), window.width), 0);
    const { width, height } = region?.box ?? window;
    const cover = (length * hair) / (Math.min(width, window.width) * Math.min(height, window.height));
    const opacity = Math.min(region ? 0.55 : 0.4, (region ? 0.2 : 0.11) / Math.sqrt(cover));
    brush.lines(some, region && scene.tinted ? region.color : "edge", hair, opacity * strength);
  }
}

/**
 * A moat round each word, which only its own hairlines cross. One that passes by stops short of it.
 * @param {Brush} brush
 * @param {Label[]} labels
 * @param {[Label, Label][]} lines
 * @param {number} strength
 */
export function paintMoats(brush, labels, lines, strength) {
  for (const label of labels) brush.pill(padded(label, MOAT), "paper");
  const ends = lines
    .flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ])
    .filter(([own]) => brush.sees(own));
  const crossings = ends.map(([own, other]) => [own, rim(padded(own, MOAT + 1), other)]);
  brush.lines(crossings, "edge", brush.hair, strength);
}
