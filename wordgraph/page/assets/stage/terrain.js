// What lies beneath the words: a map's sea and regions, and the mesh of hairlines.

import { grouped } from "../words/lexicon.js";
import { padded, rim } from "./geometry.js";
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
 * @param {boolean} hurried
 */
export function paintRegions(brush, scene, hurried) {
  const { context, palette, pixel, window } = brush;
  context.fillStyle = palette.sea;
  context.fillRect(
    window.x - window.width / 2,
    window.y - window.height / 2,
    window.width,
    window.height,
  );
  const regions = scene.regions.filter(({ box }) => brush.sees(padded(box, 50)));
  if (!hurried) {
    // shallows along the coasts
    context.strokeStyle = palette.coast;
    context.lineWidth = Math.min(7 * pixel, 90);
    for (const { outline } of regions) context.stroke(outline);
  }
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
 * The names of the regions, and other free text. The layout has kept their boxes clear.
 * @param {Brush} brush
 * @param {Scene} scene
 */
export function paintCaptions(brush, scene) {
  const { ink, muted } = brush.palette;
  for (const { name, color } of scene.regions) {
    if (!name || !brush.sees(name)) continue;
    brush.text(name.text, name, scene.tinted ? mixed(color, ink, 0.5) : muted, { bold: true });
  }
  for (const caption of scene.captions) brush.text(caption.text, caption, muted);
}

/**
 * Hairlines in their region's colour. Bridges, which join two regions, are grey.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {[Label, Label][]} lines
 * @param {number} strength
 */
export function paintMesh(brush, scene, lines, strength) {
  const colorOf = (/** @type {[Label, Label]} */ [a, b]) => [
    a.region && a.region === b.region && scene.tinted ? a.region.color : "edge",
  ];
  for (const [color, some] of grouped(lines, colorOf)) {
    // The more ink there is to a pixel, the fainter each line must be.
    const length = some.reduce((sum, [a, b]) => sum + Math.abs(a.x - b.x) + Math.abs(a.y - b.y), 0);
    const cover = (length * brush.hair) / (brush.window.width * brush.window.height);
    const opacity = color === "edge" ? Math.min(0.4, 0.12 / Math.sqrt(cover)) : 0.55;
    brush.lines(some, color, brush.hair, opacity * strength);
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
