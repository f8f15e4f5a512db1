// A scene that is too small to read as it lies. Each word is a dot, and as many are named as there is
// room for, as a map names towns. name_placing.js chooses which.

import { grouped } from "../shared/grouping.js";
import { regionInk } from "./background.js";
import { FADED } from "./brush.js";
import { crosses } from "./geometry.js";
import { NamePlacer, emptySpace } from "./name_placing.js";
import { mixed } from "./palette.js";

/**
 * @import { Brush } from "./brush.js"
 * @import { Heading } from "./name_placing.js"
 * @import { InView, Painted } from "./paint.js"
 * @import { Edge, Focus, Label, Mark, Name, Scene } from "./scene.js"
 */

/** The sizes of a dot, in the screen's pixels. */
const DOT = { least: 1.6, leastWithColor: 5, most: 9 };

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {InView} inView
 * @param {number} leastSize of text, in the screen's pixels
 * @returns {Painted} Its marks are the names, and then the dots that they leave in sight.
 */
export function paintZoomedOut(brush, scene, focus, { labels, edges }, leastSize) {
  const dots = labels.map((label) => dotOf(label, brush.pixel, scene, focus));
  const placer = new NamePlacer(brush, scene, focus, leastSize);
  const { names, headings, litStandOut } = placer.place(dots);
  const covered = emptySpace(brush);
  for (const name of names) covered.take(name);
  const bareDots = dots.filter((dot) => covered.isFree(dot));

  const strength = focus.dims ? FADED : 1;
  const kept = scene.isMap ? edges.map(reachingDots) : unambiguous(edges, names, dots, bareDots);
  brush.edgesByKind(kept, strength);
  brush.edges(scene.isMap ? focus.edges.map(reachingDots) : focus.edges, "picked");
  if (scene.isMap && litStandOut) paintLeaderLines(brush, focus, names);
  paintDots(brush, scene, focus, bareDots);
  if (!scene.isMap && !focus.dims) {
    for (const { sign, kind } of placer.withSigns(kept, bareDots)) brush.sign(sign, kind === "picked");
  }
  for (const heading of headings) paintHeading(brush, scene, heading);
  for (const name of names) {
    const look = litStandOut ? focus.labels.get(name.label) : undefined;
    if (scene.isMap) paintNameOnMap(brush, name, look);
    else brush.word(name.label.word, name, name.label.color, look ?? (focus.dims ? "faded" : undefined));
  }
  const marks = [...names, ...bareDots];
  return { marks, inView: labels, edgesLeftOut: edges.length - kept.length };
}

/**
 * On a map a dot is round, and grows with the word's neighbours. Elsewhere it is the pill without its text.
 * @param {Label} label
 * @param {number} pixel
 * @param {Scene} scene
 * @param {Focus} focus
 * @returns {Mark}
 */
function dotOf(label, pixel, scene, focus) {
  const { x, y, width, height, degree = 0 } = label;
  const colorMatters = focus.labels.has(label) || !scene.tinted;
  const least = (colorMatters ? DOT.leastWithColor : DOT.least) * pixel;
  if (!scene.isMap) return { label, x, y, width: Math.max(width, least), height: Math.max(height, least) };
  const byDegree = 17 + 5.5 * Math.sqrt(degree);
  const diameter = Math.max(least, Math.min(DOT.most * pixel, byDegree));
  return { label, x, y, width: diameter, height: diameter };
}

/**
 * An edge ends at its words' pills, and must go on to reach their dots.
 * @param {Edge} edge
 */
const reachingDots = (edge) => ({ ...edge, points: [edge.source, ...edge.points, edge.target] });

/**
 * The edges that cannot be misread. A name is larger than its word's place, so an edge to a word that
 * it hides would seem to be its own, and so would a strong one that passes behind it.
 * @param {Edge[]} edges
 * @param {Mark[]} names
 * @param {Mark[]} dots
 * @param {Mark[]} bareDots those that no name covers
 */
function unambiguous(edges, names, dots, bareDots) {
  const hidden = new Set(dots.map(({ label }) => label));
  for (const { label } of [...names, ...bareDots]) hidden.delete(label);
  const passesBehindAName = (/** @type {Edge} */ { source, target, points }) =>
    names.some((name) => name.label !== source && name.label !== target && crosses(points, name));
  return edges
    .filter(({ source, target }) => !hidden.has(source) && !hidden.has(target))
    .filter((edge) => edge.kind === "faint" || !passesBehindAName(edge));
}

/**
 * A lit word's name may stand far from its dot, so a thin line leads from one to the other. It has the
 * colour of text, or it would be taken for a step.
 * @param {Brush} brush
 * @param {Focus} focus
 * @param {Name[]} names
 */
function paintLeaderLines(brush, focus, names) {
  const lit = names.filter(({ label }) => focus.labels.has(label));
  const lines = lit.map((name) => [name, name.label]);
  brush.lines(lines, "ink", brush.pixel, 0.55);
}

/**
 * Dots in their words' colours, and the lit ones on top.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {Mark[]} dots
 */
function paintDots(brush, scene, focus, dots) {
  const isLit = (/** @type {Mark} */ { label }) => focus.labels.has(label);
  const unlit = dots.filter((dot) => !isLit(dot));
  for (const [color, itsDots] of grouped(unlit, ({ label }) => [label.color])) {
    brush.dots(itsDots, color, { round: scene.isMap, opacity: focus.dims ? 0.4 : 1 });
  }
  for (const dot of dots.filter(isLit)) brush.pill(dot, "accent");
}

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Heading} heading
 */
function paintHeading(brush, scene, { name, color }) {
  if (!color) return brush.text(name.text, name, "muted", { halo: "sea" });
  const halo = mixed(brush.palette.paper, scene.tinted ? color : brush.palette.edge, 0.1);
  brush.text(name.text, name, regionInk(brush, scene, color), { bold: true, halo });
}

/**
 * A lit word has a pill. Any other is written straight on the land.
 * @param {Brush} brush
 * @param {Name} name
 * @param {"filled" | "ringed" | undefined} look
 */
function paintNameOnMap(brush, name, look) {
  if (look) brush.word(name.label.word, name, "paper", look);
  else brush.text(name.label.word, name, "ink", { halo: "paper" });
}
