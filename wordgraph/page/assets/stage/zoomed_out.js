// Words from afar: each is a dot, and as many are named as there is room for, as a map names towns.
// Room is reckoned in the screen's pixels, as the names keep their size whatever the zoom.

import { grouped } from "../words/lexicon.js";
import { Grid, crosses, overlap, padded } from "./geometry.js";
import { mixed } from "./palette.js";
import { regionInk } from "./terrain.js";

/**
 * @import { Brush } from "./brush.js"
 * @import { Box } from "./geometry.js"
 * @import { Edge, Focus, Label, Scene } from "./scene.js"
 *
 * @typedef {Box & {label: Label}} Mark Where a word was painted, and so where it is hit.
 */

const [NAME_SIZE, LIT_SIZE] = [11.5, 13];
const CROWD = 40; // more lit words than this are named as sparsely as any
const BESIDE = [-1, 1, 0]
  .flatMap((down) => [0, 1, -1].map((across) => [across, down]))
  .filter(([i, j]) => i || j);

/** The room that is taken, in a picture that is seen at some scale. */
class Room {
  #grid = new Grid();

  /** @param {Brush} brush */
  constructor({ pixel }) {
    this.pixel = pixel;
  }

  /**
   * @param {Box} box
   * @param {number} margin in pixels
   */
  take(box, margin = 1) {
    this.#grid.add(padded(this.#inPixels(box), margin));
  }

  /** @param {Box} box */
  isFree(box) {
    return !this.#grid.touches(this.#inPixels(box));
  }

  /** @param {Box} box */
  #inPixels({ x, y, width, height }) {
    const { pixel } = this;
    return { x: x / pixel, y: y / pixel, width: width / pixel, height: height / pixel };
  }
}

/**
 * What is picked out gets room first, then the regions' names, then the words with most neighbours.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {Label[]} labels those in view
 * @param {Edge[]} edges those in view that are not lit
 * @returns {Mark[]} the names, and then the dots
 */
export function paintFromAfar(brush, scene, focus, labels, edges) {
  const { isMap } = scene;
  const dots = labels.map((label) => dotOf(label, brush.pixel, scene, focus.labels.has(label)));
  const isLit = (/** @type {Mark} */ { label }) => focus.labels.has(label);
  const [lit, others] = [dots.filter(isLit), dots.filter((dot) => !isLit(dot))];
  const room = new Room(brush);
  const crowd = isMap && lit.length > CROWD && !focus.edges.length;
  const litNames = crowd ? [] : nameLit(brush, scene, focus, lit, room);
  const regions = nameRegions(brush, scene, room);
  const landmarks = crowd ? lit : isMap && focus.dims ? [] : others;
  const names = [...litNames, ...nameOthers(brush, scene, landmarks, room, focus.edges)];

  const covered = new Room(brush);
  for (const name of names) covered.take(name, 0);
  const bare = dots.filter((dot) => covered.isFree(dot));
  brush.network(isMap ? edges.map(toDots) : trueEdges(edges, names, dots, bare), focus.dims);
  brush.edges(isMap ? focus.edges.map(toDots) : focus.edges, "picked");
  paintDots(
    brush,
    bare.filter((dot) => !isLit(dot)),
    isMap,
    focus.dims ? 0.4 : 1,
  );
  for (const dot of bare.filter(isLit)) brush.pill(dot, "accent");
  for (const { name, color } of regions) {
    const halo = mixed(brush.palette.paper, scene.tinted ? color : brush.palette.edge, 0.1);
    brush.text(name.text, name, regionInk(brush, scene, color), { bold: true, halo });
  }
  for (const name of names) {
    const { word, color } = name.label;
    const look = focus.labels.get(name.label);
    if (isMap && (crowd || !look)) brush.text(word, name, "ink", { halo: "paper" });
    else brush.word(word, name, isMap ? "paper" : color, look ?? (focus.dims ? "faded" : undefined));
  }
  return [...names, ...bare];
}

/**
 * An edge ends at its words' pills, and must go on to reach their dots.
 * @param {Edge} edge
 */
const toDots = (edge) => ({ ...edge, points: [edge.source, ...edge.points, edge.target] });

/**
 * A name is larger than its word's place. An edge to a word that it hides would seem to be its own,
 * and so would a strong one that passes behind it.
 * @param {Edge[]} edges
 * @param {Mark[]} names
 * @param {Mark[]} dots
 * @param {Mark[]} bare the dots that no name covers
 */
function trueEdges(edges, names, dots, bare) {
  const hidden = new Set(edges.length ? dots.map(({ label }) => label) : []);
  for (const { label } of [...names, ...bare]) hidden.delete(label);
  const passesBehind = (/** @type {Edge} */ { source, target, points }) =>
    names.some((name) => name.label !== source && name.label !== target && crosses(points, name));
  return edges
    .filter(({ source, target }) => !hidden.has(source) && !hidden.has(target))
    .filter((edge) => edge.kind === "faint" || !passesBehind(edge));
}

/**
 * On a map a dot grows with the word's neighbours. Elsewhere it is the pill, without its text.
 * @param {Label} label
 * @param {number} pixel
 * @param {Scene} scene
 * @param {boolean} lit
 * @returns {Mark}
 */
function dotOf(label, pixel, { isMap, tinted }, lit) {
  const { x, y, width, height, degree = 0 } = label;
  const least = (lit || !tinted ? 5 : 1.6) * pixel; // without tints, the dots must show the colours
  if (!isMap) return { label, x, y, width: Math.max(width, least), height: Math.max(height, least) };
  const across = Math.max(least, Math.min(9 * pixel, 17 + 5.5 * Math.sqrt(degree)));
  return { label, x, y, width: across, height: across };
}

/**
 * The places for a dot's name that lie wholly in the window: on it, or a step across and down.
 * @param {Brush} brush
 * @param {Mark} dot
 * @param {number} letters the font size in pixels
 * @param {number[][]} ways
 */
function placesFor({ pixel, window }, { label, ...dot }, letters, ways) {
  const size = letters * pixel;
  const [width, height] = [(label.width / label.size - 0.4) * size, 1.35 * size];
  const [across, down] = [(width + dot.width) / 2 + 2 * pixel, (height + dot.height) / 2 + 2 * pixel];
  const inner = { ...window, width: window.width - 2 * width, height: window.height - 2 * height };
  return ways
    .map(([i, j]) => ({ label, x: dot.x + i * across, y: dot.y + j * down, width, height, size }))
    .filter((place) => overlap(place, inner));
}

/**
 * On a map the dots are the stops of a route, so their names stand beside them and off its line.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {Mark[]} dots
 * @param {Room} room
 */
function nameLit(brush, { isMap }, { edges }, dots, room) {
  const ways = isMap ? [...BESIDE, ...BESIDE.map(([i, j]) => [i, 2.6 * j])] : [[0, 0], ...BESIDE];
  return dots.flatMap((dot) => {
    const free = placesFor(brush, dot, isMap ? LIT_SIZE : NAME_SIZE, ways).filter(
      (place) => room.isFree(place) && !dots.some((other) => other !== dot && overlap(other, place)),
    );
    const foreign = edges.filter(
      ({ source, target }) => isMap || ![source, target].includes(dot.label),
    );
    const name = free.find((place) => !isCrossed(place, foreign)) ?? free[0];
    if (name) room.take(name, isMap ? 2 : 0);
    room.take(dot, 0);
    return name ?? [];
  });
}

/** @type {(box: Box, edges: Edge[]) => boolean} */
const isCrossed = (box, edges) => edges.some(({ points }) => crosses(points, box));

/**
 * The names of regions are written large enough to read, the largest first, where they have room.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Room} room
 */
function nameRegions(brush, scene, room) {
  for (const caption of scene.captions) if (brush.sees(caption)) room.take(caption);
  const named = scene.regions.flatMap(({ name, color, box }) =>
    name && brush.sees(name) ? { name, color, box } : [],
  );
  return named
    .sort((a, b) => b.name.size - a.name.size)
    .flatMap(({ name, color, box }) => {
      const pixels = name.size / brush.pixel;
      const larger = Math.max(1, Math.min(24, 7.5 + 0.9 * pixels) / pixels);
      const [width, height, size] = [name.width, name.height, name.size].map(
        (length) => length * larger,
      );
      const written = { ...name, width, height, size };
      if (width > 1.3 * Math.max(box.width, name.width) || !room.isFree(written)) return [];
      room.take(written, 2);
      return { name: written, color };
    });
}

/**
 * Far out on a map only hubs are named, and sparsely, so that the names do not hide the land.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Mark[]} dots
 * @param {Room} room
 * @param {Edge[]} lit
 */
function nameOthers(brush, { isMap }, dots, room, lit) {
  const degreeOf = (/** @type {Mark} */ { label }) => label.degree ?? 0;
  const most = dots.reduce((greatest, dot) => Math.max(greatest, degreeOf(dot)), 0);
  const least = isMap ? Math.min(brush.pixel / 2 - 2.5, most / 3) : 0;
  const gap = isMap ? Math.max(0, Math.min(34, 3.2 * (brush.pixel - 2.5))) : 0;
  const spaced = new Room(brush);
  return dots
    .filter((dot) => degreeOf(dot) >= least && !(isMap && dot.label.shunned))
    .sort((a, b) => degreeOf(b) - degreeOf(a))
    .flatMap((dot) => {
      if (!spaced.isFree(dot)) return [];
      const [name] = placesFor(brush, dot, NAME_SIZE, [isMap && brush.pixel > 3 ? [0, -1] : [0, 0]]);
      if (!name || !room.isFree(name) || isCrossed(name, lit)) return [];
      room.take(name, 0);
      if (isMap) room.take(dot, 0);
      spaced.take(name, gap);
      return name;
    });
}

/**
 * @param {Brush} brush
 * @param {Mark[]} dots
 * @param {boolean} round
 * @param {number} opacity
 */
function paintDots(brush, dots, round, opacity) {
  const { context, pixel } = brush;
  context.globalAlpha = opacity;
  for (const [color, some] of grouped(dots, ({ label }) => [label.color])) {
    context.fillStyle = brush.color(color);
    for (const { x, y, width, height } of some) {
      if (height < 3 * pixel) {
        context.fillRect(x - width / 2, y - height / 2, width, height); // too small for corners to show
      } else {
        context.beginPath();
        context.roundRect(x - width / 2, y - height / 2, width, height, height / (round ? 2 : 3));
        context.fill();
      }
    }
  }
  context.globalAlpha = 1;
}
