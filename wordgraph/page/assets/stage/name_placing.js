// Which words of a zoomed-out scene are named, and where. This is greedy label placement: the most
// important name goes first, and each takes the first of its possible places that is still free.
//
// Names keep their size whatever the zoom, so the sizes here are in the screen's pixels, and are
// multiplied by `brush.pixel` to give lengths in the picture.

import { clamped, contains, crosses, overlap, padded } from "./geometry.js";
import { TakenSpace } from "./taken_space.js";

/**
 * @import { Brush } from "./brush.js"
 * @import { Box } from "./geometry.js"
 * @import { Edge, Focus, Mark, Name, Scene, Text } from "./scene.js"
 *
 * @typedef {[across: number, down: number]} Direction Where a name stands, seen from its dot.
 * @typedef {{name: Text, color?: string}} Heading A region's name with its colour, or a caption.
 */

export const NAME_SIZE = 11.5;
const LIT_NAME_SIZE = 13;
const LARGEST_HEADING = 24;
const CROWD = 40; // on a map, more lit words than this are named as sparsely as any

/** @type {Direction} */
const ON_THE_DOT = [0, 0];
/** @type {Direction} */
const ABOVE = [0, -1];
/** @type {Direction[]} Above, below, and then to the sides. */
const BESIDE = [ABOVE, [1, -1], [-1, -1], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]];
/** @type {Direction[]} More rows of places, above and below those. */
const FARTHER_OFF = [2.8, 4.6, 6.4, 8.2].flatMap((rows) =>
  BESIDE.map(([across, down]) => /** @type {Direction} */ ([across, rows * down])),
);

/**
 * A space with nothing taken yet, for boxes of the size that names have at this zoom.
 * @param {Brush} brush
 */
export const emptySpace = (brush) => new TakenSpace(96 * brush.pixel);

/** @type {(dot: Mark) => number} */
const degreeOf = ({ label }) => label.degree ?? 0;

/** @type {(text: Text, size: number) => Text} */
const resized = (text, size) => {
  const factor = size / text.size;
  return { ...text, width: text.width * factor, height: text.height * factor, size };
};

/** @type {(box: Box, edges: Edge[]) => boolean} */
const isCrossed = (box, edges) => edges.some(({ points }) => crosses(points, box));

/**
 * The dots in the order in which they get room for their names: the ladder that is picked now, and then
 * by the ranks that render/reduction.py has given them. A grown word has none, and comes last.
 * @param {Scene} scene
 * @param {Mark[]} dots
 */
function mostTellingFirst({ edges, labels }, dots) {
  const picked = new Set(edges.filter(({ kind }) => kind === "picked").map(({ target }) => target));
  const rankOf = (/** @type {Mark} */ { label }) => (picked.has(label) ? -1 : (label.rank ?? labels.length));
  return dots.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export class NamePlacer {
  /**
   * @param {Brush} brush
   * @param {Scene} scene
   * @param {Focus} focus
   * @param {number} leastSize of a heading
   */
  constructor(brush, scene, focus, leastSize) {
    this.brush = brush;
    this.scene = scene;
    this.focus = focus;
    this.leastSize = leastSize;
    this.space = emptySpace(brush);
  }

  /**
   * The chosen word and the ends get room first, then the other lit words, the headings, and the rest.
   * @param {Mark[]} dots
   * @returns {{names: Name[], headings: Heading[], litStandOut: boolean}}
   */
  place(dots) {
    const { scene, focus } = this;
    const lit = dots.filter(({ label }) => focus.labels.has(label));
    const isCrowd = scene.isMap && lit.length > CROWD && !focus.edges.length;
    if (isCrowd) {
      const headings = this.#placeHeadings();
      return { names: this.#nameLandmarks(lit), headings, litStandOut: false };
    }
    const ends = [...(focus.ends ?? []), ...scene.ends];
    const first = new Set([
      ...lit.filter(({ label }) => focus.labels.get(label) === "filled"),
      ...dots.filter(({ label }) => ends.includes(label.word)),
    ]);
    const inTurn = new Set([...first, ...lit]);
    const names = [...inTurn].flatMap((dot) => this.#nameLit(dot, lit, first.has(dot)) ?? []);
    const headings = this.#placeHeadings();
    const onlyLitAreNamed = scene.isMap && focus.dims;
    if (!onlyLitAreNamed) names.push(...this.#nameLandmarks(dots.filter((dot) => !inTurn.has(dot))));
    return { names, headings, litStandOut: true };
  }

  /**
   * The edges whose signs have room when the names are placed, with those signs as large as a name.
   * @param {Edge[]} edges
   * @param {Mark[]} dots that a sign must not cover
   */
  withSigns(edges, dots) {
    const { pixel } = this.brush;
    const isPicked = (/** @type {Edge} */ edge) => edge.kind === "picked";
    const pickedFirst = [...edges.filter(isPicked), ...edges.filter((edge) => !isPicked(edge))];
    for (const dot of dots) this.space.take(dot);
    return pickedFirst.flatMap((edge) => {
      if (!edge.sign) return [];
      const sign = resized(edge.sign, NAME_SIZE * pixel);
      const hidesAnEnd = [edge.source, edge.target].some((end) => overlap(padded(sign, 6 * pixel), end));
      if (hidesAnEnd || !this.space.isFree(sign)) return [];
      this.space.take(sign);
      return [{ ...edge, sign }];
    });
  }

  /**
   * A place that covers no other lit word, and if possible no lit edge.
   * @param {Mark} dot
   * @param {Mark[]} lit
   * @param {boolean} insists on a name, even if that must cover other lit words
   */
  #nameLit(dot, lit, insists) {
    const { size, directions, edges, margin } = this.#rulesForLit(dot);
    const places = directions.map((direction) => this.#inWindow(this.#placeFor(dot, size, direction)));
    const free = places.filter((place) => this.space.isFree(place));
    const clear = free.filter((place) => !lit.some((other) => other !== dot && overlap(other, place)));
    const lastResort = insists ? free.at(0) : undefined;
    const name = clear.find((place) => !isCrossed(place, edges)) ?? clear.at(0) ?? lastResort;
    if (name) for (const box of this.#spaceNeeded(name, dot)) this.#take(box, margin);
    this.space.take(dot);
    return name;
  }

  /**
   * On a map the lit dots are the stops of a route, so a name stands beside its dot and off the line.
   * Elsewhere it replaces the dot if it can, and the word's own edges may run up to it.
   * @param {Mark} dot
   */
  #rulesForLit({ label }) {
    const { edges } = this.focus;
    if (this.scene.isMap) {
      return { size: LIT_NAME_SIZE, directions: [...BESIDE, ...FARTHER_OFF], edges, margin: 2 };
    }
    const notItsOwn = edges.filter(({ source, target }) => source !== label && target !== label);
    return { size: NAME_SIZE, directions: [ON_THE_DOT, ...BESIDE], edges: notItsOwn, margin: 0 };
  }

  /**
   * The captions, and then the regions' names, the largest first, where they have room. A name is not
   * written much wider than its region, nor on a lit ladder, where it would be taken for one of its words.
   * @returns {Heading[]}
   */
  #placeHeadings() {
    const { brush, scene } = this;
    const roomFor = (/** @type {Text} */ caption) => padded(caption, caption.width);
    const captions = scene.captions.map((name) => ({ name, color: undefined, box: roomFor(name) }));
    const names = scene.regions.flatMap(({ name, color, box }) => (name ? [{ name, color, box }] : []));
    const ladder = this.focus.ends ? this.focus.edges : [];
    const placed = [];
    for (const { name, color, box } of [...captions, ...names.sort((a, b) => b.name.size - a.name.size)]) {
      const written = this.#enlarged(name);
      const fits = written.width <= 1.3 * Math.max(box.width, name.width);
      if (!brush.sees(name) || !fits || !this.space.isFree(written) || isCrossed(written, ladder)) continue;
      this.#take(written, 2);
      placed.push({ name: written, color });
    }
    return placed;
  }

  /**
   * A heading, large enough to read. The smaller it is on the screen, the more it is enlarged.
   * @param {Text} name
   */
  #enlarged(name) {
    const { pixel } = this.brush;
    const wanted = clamped(7.5 + (0.9 * name.size) / pixel, this.leastSize, LARGEST_HEADING);
    return resized(name, Math.max(name.size, wanted * pixel));
  }

  /**
   * Names for as many of the dots as have room, the most telling first.
   * @param {Mark[]} dots
   */
  #nameLandmarks(dots) {
    const { candidates, direction, gap } = this.#rulesForLandmarks(dots);
    const nearAName = emptySpace(this.brush);
    const names = [];
    for (const dot of mostTellingFirst(this.scene, candidates)) {
      if (!nearAName.isFree(dot)) continue;
      const name = this.#placeFor(dot, NAME_SIZE, direction);
      const hasRoom = contains(this.brush.window, name) && this.space.isFree(name);
      if (!hasRoom || isCrossed(name, this.focus.edges)) continue;
      for (const box of this.#spaceNeeded(name, dot)) this.space.take(box);
      nearAName.take(padded(name, gap * this.brush.pixel));
      names.push(name);
    }
    return names;
  }

  /**
   * The farther out a map is seen from, the more neighbours a word needs to be named and the wider the
   * gap round its name, so that the names do not hide the land. The numbers are what looked right.
   * @param {Mark[]} dots
   */
  #rulesForLandmarks(dots) {
    if (!this.scene.isMap) return { candidates: dots, direction: ON_THE_DOT, gap: 0 };
    const { pixel } = this.brush;
    const greatestDegree = dots.reduce((greatest, dot) => Math.max(greatest, degreeOf(dot)), 0);
    const leastDegree = Math.min(pixel / 2 - 2.5, greatestDegree / 3);
    return {
      candidates: dots.filter((dot) => degreeOf(dot) >= leastDegree && !dot.label.offensive),
      direction: pixel > 3 ? ABOVE : ON_THE_DOT,
      gap: clamped(3.2 * (pixel - 2.5), 0, 34),
    };
  }

  /**
   * @param {Name} name
   * @param {Mark} dot
   * @returns {Box[]}
   */
  #spaceNeeded(name, dot) {
    return this.scene.isMap ? [name, dot] : [name];
  }

  /**
   * The place for a dot's name in a direction.
   * @param {Mark} dot
   * @param {number} fontSize
   * @param {Direction} direction
   * @returns {Name}
   */
  #placeFor(dot, fontSize, [across, down]) {
    const { pixel } = this.brush;
    const { label } = dot;
    const size = fontSize * pixel;
    const width = (label.width / label.size - 2 / 3) * size; // the word's own pill, with less padding
    const height = 1.3 * size;
    const x = dot.x + across * ((width + dot.width) / 2 + 2 * pixel);
    const y = dot.y + down * ((height + dot.height) / 2 + 2 * pixel);
    return { label, x, y, width, height, size };
  }

  /**
   * The name, moved in if it reaches out of the window.
   * @param {Name} name
   * @returns {Name}
   */
  #inWindow(name) {
    const { x, y, width, height } = this.brush.window;
    const [across, down] = [(width - name.width) / 2, (height - name.height) / 2];
    return { ...name, x: clamped(name.x, x - across, x + across), y: clamped(name.y, y - down, y + down) };
  }

  /**
   * @param {Box} box
   * @param {number} margin
   */
  #take(box, margin) {
    this.space.take(padded(box, margin * this.brush.pixel));
  }
}
