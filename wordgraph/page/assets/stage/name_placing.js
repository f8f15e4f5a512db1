// Which words of a zoomed-out scene are named, and where. This is greedy label placement: the most
// important name goes first, and each takes the first of its possible places that is still free.
//
// Names keep their size whatever the zoom, so the sizes here are in the screen's pixels, and are
// multiplied by `brush.pixel` to give lengths in the picture.

import { clamped, crosses, overlap, padded } from "./geometry.js";
import { TakenSpace } from "./taken_space.js";

/**
 * @import { Brush } from "./brush.js"
 * @import { Box } from "./geometry.js"
 * @import { Edge, Focus, Mark, Name, Scene, Text } from "./scene.js"
 *
 * @typedef {[across: number, down: number]} Direction Where a name stands, seen from its dot.
 * @typedef {{name: Text, color: string}} RegionName
 */

const NAME_SIZE = 11.5;
const LIT_NAME_SIZE = 13;
const LARGEST_REGION_NAME = 24;
const GAP_IN_A_ROW = 12; // names that stood closer side by side would read as a ladder
const CROWD = 40; // on a map, more lit words than this are named as sparsely as any

/** @type {Direction} */
const ON_THE_DOT = [0, 0];
/** @type {Direction} */
const ABOVE = [0, -1];
/** @type {Direction[]} Above, below, and then to the sides. */
const BESIDE = [ABOVE, [1, -1], [-1, -1], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]];
/** @type {Direction[]} */
const FARTHER_OFF = BESIDE.map(([across, down]) => [across, 2.6 * down]);

/**
 * A space with nothing taken yet, for boxes of the size that names have at this zoom.
 * @param {Brush} brush
 */
export const emptySpace = (brush) => new TakenSpace(96 * brush.pixel);

/** @type {(dot: Mark) => number} */
const degreeOf = ({ label }) => label.degree ?? 0;

/** @type {(box: Box, edges: Edge[]) => boolean} */
const isCrossed = (box, edges) => edges.some(({ points }) => crosses(points, box));

export class NamePlacer {
  /**
   * @param {Brush} brush
   * @param {Scene} scene
   * @param {Focus} focus
   */
  constructor(brush, scene, focus) {
    this.brush = brush;
    this.scene = scene;
    this.focus = focus;
    this.space = emptySpace(brush);
  }

  /**
   * The lit words get room first, then the regions' names, and then the words with most neighbours.
   * @param {Mark[]} dots
   * @returns {{names: Name[], regionNames: RegionName[], litStandOut: boolean}}
   */
  place(dots) {
    const { scene, focus } = this;
    const lit = dots.filter(({ label }) => focus.labels.has(label));
    const isCrowd = scene.isMap && lit.length > CROWD && !focus.edges.length;
    if (isCrowd) {
      const regionNames = this.#nameRegions();
      return { names: this.#nameLandmarks(lit), regionNames, litStandOut: false };
    }
    const names = lit.flatMap((dot) => this.#nameLit(dot, lit) ?? []);
    const regionNames = this.#nameRegions();
    const onlyLitAreNamed = scene.isMap && focus.dims;
    if (!onlyLitAreNamed) {
      names.push(...this.#nameLandmarks(dots.filter(({ label }) => !focus.labels.has(label))));
    }
    return { names, regionNames, litStandOut: true };
  }

  /**
   * A place that covers no other lit word, and if possible no lit edge.
   * @param {Mark} dot
   * @param {Mark[]} lit
   */
  #nameLit(dot, lit) {
    const { size, directions, edges, margin } = this.#rulesForLit(dot);
    const free = this.#placesFor(dot, size, directions).filter(
      (place) => this.space.isFree(place) && !lit.some((other) => other !== dot && overlap(other, place)),
    );
    const name = free.find((place) => !isCrossed(place, edges)) ?? free.at(0);
    if (name) this.#take(name, margin);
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
   * The regions' names, the largest first, where they have room and are not much wider than the region.
   * @returns {RegionName[]}
   */
  #nameRegions() {
    const { brush, scene } = this;
    for (const caption of scene.captions.filter((each) => brush.sees(each))) this.#take(caption, 1);
    const inView = scene.regions.flatMap(({ name, color, box }) =>
      name && brush.sees(name) ? [{ name, color, box }] : [],
    );
    const placed = [];
    for (const { name, color, box } of inView.sort((a, b) => b.name.size - a.name.size)) {
      const written = this.#enlarged(name);
      const fitsRegion = written.width <= 1.3 * Math.max(box.width, name.width);
      if (!fitsRegion || !this.space.isFree(written)) continue;
      this.#take(written, 2);
      placed.push({ name: written, color });
    }
    return placed;
  }

  /**
   * A region's name, large enough to read. The smaller it is on the screen, the more it is enlarged.
   * @param {Text} name
   * @returns {Text}
   */
  #enlarged(name) {
    const onScreen = name.size / this.brush.pixel;
    const wanted = Math.min(LARGEST_REGION_NAME, 7.5 + 0.9 * onScreen);
    const factor = Math.max(1, wanted / onScreen);
    return { ...name, width: name.width * factor, height: name.height * factor, size: name.size * factor };
  }

  /**
   * Names for as many of the dots as have room, those with most neighbours first.
   * @param {Mark[]} dots
   */
  #nameLandmarks(dots) {
    const { candidates, direction, gap } = this.#rulesForLandmarks(dots);
    const nearAName = emptySpace(this.brush);
    const names = [];
    for (const dot of candidates.toSorted((a, b) => degreeOf(b) - degreeOf(a))) {
      if (!nearAName.isFree(dot)) continue;
      const [name] = this.#placesFor(dot, NAME_SIZE, [direction]);
      if (!name || !this.space.isFree(name) || isCrossed(name, this.focus.edges)) continue;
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
    if (this.scene.isMap) return [name, dot];
    return [{ ...name, width: name.width + 2 * GAP_IN_A_ROW * this.brush.pixel }];
  }

  /**
   * The places for a dot's name in these directions, without those that reach out of the window.
   * @param {Mark} dot
   * @param {number} fontSize
   * @param {Direction[]} directions
   * @returns {Name[]}
   */
  #placesFor(dot, fontSize, directions) {
    const { pixel, window } = this.brush;
    const { label } = dot;
    const size = fontSize * pixel;
    const width = (label.width / label.size - 0.4) * size; // the word's own pill, with less padding
    const height = 1.35 * size;
    const stepAcross = (width + dot.width) / 2 + 2 * pixel;
    const stepDown = (height + dot.height) / 2 + 2 * pixel;
    // A name that reaches into this smaller box lies wholly inside the window.
    const inner = { ...window, width: window.width - 2 * width, height: window.height - 2 * height };
    return directions
      .map(([across, down]) => ({ x: dot.x + across * stepAcross, y: dot.y + down * stepDown }))
      .map(({ x, y }) => ({ label, x, y, width, height, size }))
      .filter((place) => overlap(place, inner));
  }

  /**
   * @param {Box} box
   * @param {number} margin
   */
  #take(box, margin) {
    this.space.take(padded(box, margin * this.brush.pixel));
  }
}
