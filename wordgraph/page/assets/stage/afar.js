// Words from afar: each is a dot, and as many are named as there is room for, as a map names towns.

import { grouped } from "../words/lexicon.js";
import { Grid, crosses, overlap, padded } from "./geometry.js";

/**
 * @import { Brush } from "./brush.js"
 * @import { Box } from "./geometry.js"
 * @import { Focus, Label, Scene } from "./scene.js"
 *
 * @typedef {Box & {label: Label}} Mark Where a word was painted, and so where it is hit.
 */

const NAME_SIZE = 11.5;
const LIT_SIZE = 13;
const BESIDE = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {Label[]} labels those in view
 * @returns {Mark[]} the names, and then the dots
 */
export function paintFromAfar(brush, scene, focus, labels) {
  const dots = labels.map((label) => dotOf(label, brush.pixel, scene.isMap, focus.labels.has(label)));
  const names = chooseNames(brush, scene, focus, dots);
  const covered = new Grid(names.map((name) => inPixels(name, brush)));
  const bare = dots.filter(
    (dot) => focus.labels.has(dot.label) || !covered.touches(inPixels(dot, brush)),
  );
  paintDots(
    brush,
    scene,
    focus,
    bare.filter(({ label }) => !focus.labels.has(label)),
  );
  for (const dot of bare) if (focus.labels.has(dot.label)) brush.pill(dot, "accent");
  for (const name of names) {
    const { word, color } = name.label;
    const look = focus.labels.get(name.label);
    if (scene.isMap && !look) brush.text(word, name, "ink", { halo: "paper" });
    else
      brush.word(word, name, scene.isMap ? "paper" : color, look ?? (focus.dims ? "faded" : undefined));
  }
  return [...names, ...bare];
}

/**
 * On a map a dot grows with the word's neighbours. Elsewhere it is the pill, without its text.
 * @param {Label} label
 * @param {number} pixel
 * @param {boolean} isMap
 * @param {boolean} lit
 * @returns {Mark}
 */
function dotOf(label, pixel, isMap, lit) {
  const { x, y, width, height, degree = 0 } = label;
  const least = (lit ? 7 : 1.6) * pixel;
  if (!isMap) return { label, x, y, width: Math.max(width, least), height: Math.max(height, least) };
  const across = Math.max(least, Math.min(9 * pixel, 17 + 5.5 * Math.sqrt(degree)));
  return { label, x, y, width: across, height: across };
}

/**
 * The words that are picked out come first, and then those with the most neighbours.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {Mark[]} dots
 */
function chooseNames(brush, scene, focus, dots) {
  const { pixel, window } = brush;
  const lit = dots.filter(({ label }) => focus.labels.has(label));
  const others = scene.isMap && focus.dims ? [] : dots.filter(({ label }) => !focus.labels.has(label));
  others.sort((a, b) => (b.label.degree ?? 0) - (a.label.degree ?? 0));
  const written = scene.isMap ? [...scene.texts.filter((text) => brush.sees(text)), ...lit] : [];
  const taken = new Grid(written.map((box) => inPixels(box, brush)));
  const stops = new Grid(lit.map((box) => inPixels(box, brush)));
  const spaced = new Grid();
  const room = scene.isMap ? Math.min(34, 2.6 * (pixel - 2)) : 0; // far out, a name must not hide the land
  const names = [];
  for (const dot of [...lit, ...others]) {
    const { label } = dot;
    const isLit = focus.labels.has(label);
    if (!isLit && spaced.touches(inPixels(dot, brush))) continue;
    const size = (isLit ? LIT_SIZE : NAME_SIZE) * pixel;
    const plain = scene.isMap && !isLit;
    const width = (label.width / label.size - (plain ? 0.8 : 0.3)) * size;
    const height = (plain ? 1.15 : 1.5) * size;
    const [across, down] = [(width + dot.width) / 2 + pixel, (height + dot.height) / 2 + pixel];
    const ways = plain ? BESIDE.slice(0, 1) : scene.isMap ? BESIDE : [[0, 0]];
    const inner = { ...window, width: window.width - 2 * width, height: window.height - 2 * height };
    const spots = ways.map(([i, j]) => ({
      label,
      x: dot.x + i * across,
      y: dot.y + j * down,
      width,
      height,
      size,
    }));
    const whole = spots.filter((spot) => overlap(spot, inner));
    let free = whole.filter((spot) => !taken.touches(inPixels(spot, brush)));
    if (!free.length && isLit && scene.isMap) {
      // it may lie over a region's name, but not over a word
      free = whole.filter((spot) => !stops.touches(inPixels(spot, brush)));
    }
    const name =
      free.find((spot) => !focus.edges.some(({ points }) => crosses(points, spot))) ?? free[0];
    if (!name) continue;
    names.push(name);
    for (const grid of [taken, stops]) grid.add(padded(inPixels(name, brush), 1));
    if (scene.isMap) taken.add(inPixels(dot, brush));
    spaced.add(padded(inPixels(name, brush), Math.max(0, room)));
  }
  return names;
}

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {Mark[]} dots
 */
function paintDots(brush, scene, focus, dots) {
  const { context, pixel } = brush;
  context.globalAlpha = focus.dims ? 0.4 : 1;
  for (const [color, some] of grouped(dots, ({ label }) => [label.color])) {
    context.fillStyle = brush.color(color);
    for (const { x, y, width, height } of some) {
      if (height < 2.5 * pixel) {
        // too small for its corners to show
        context.fillRect(x - width / 2, y - height / 2, width, height);
      } else {
        context.beginPath();
        context.roundRect(x - width / 2, y - height / 2, width, height, height / (scene.isMap ? 2 : 3));
        context.fill();
      }
    }
  }
  context.globalAlpha = 1;
}

/**
 * @param {Box} box
 * @param {Brush} brush
 * @returns {Box}
 */
function inPixels({ x, y, width, height }, { pixel }) {
  return { x: x / pixel, y: y / pixel, width: width / pixel, height: height / pixel };
}
