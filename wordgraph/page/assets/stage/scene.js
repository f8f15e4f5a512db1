// What a stage shows: model.py's Drawing, with its title and legend. The page makes some itself.

import { around } from "./geometry.js";

/**
 * @import { Box, Point } from "./geometry.js"
 *
 * @typedef {"picked" | "plain" | "faint" | "grown" | "same"} Kind
 * @typedef {Box & {text: string, size: number}} Text
 * @typedef {Box & {word: string, color: string, size: number} & Partial<OnMap>} Label
 *   Its colour is #rrggbb, or a name from the palette.
 * @typedef {{region: Region, degree: number, shunned: boolean}} OnMap A shunned word is no landmark.
 * @typedef {{source: Label, target: Label, kind: Kind, points: Point[], head: Point[], sign?: Text}} Edge
 * @typedef {{name?: Text, color: string, outline: Path2D, box: Box}} Region
 * @typedef {{text: string, color?: string, kind?: Kind}} Key
 *
 * @typedef {object} Focus What is picked out in a scene.
 * @property {Map<Label, "filled" | "ringed">} labels
 * @property {Edge[]} edges The scene's own, or others.
 * @property {boolean} [dims] Whether all else fades.
 * @property {Key[]} [legend]
 */

export const WORD_SIZE = 16;
export const SIGN_SIZE = 14;
export const LABEL_HEIGHT = 26;

/** @type {Focus} */
export const NO_FOCUS = { labels: new Map(), edges: [] };

export class Scene {
  title = "";
  summary = "";
  /** @type {Key[]} */
  legend = [];
  /** @type {Edge[]} */
  edges = [];
  /** @type {[Label, Label][]} Straight hairlines beneath. */
  mesh = [];
  /** @type {Region[]} */
  regions = [];
  /** @type {Text[]} */
  captions = [];
  /** Whether the regions have their own colours. They give them up when words are coloured otherwise. */
  tinted = true;
  /** Whether to scroll rather than make the words small, if it does not fit. */
  scrolls = false;

  /**
   * @param {Label[]} labels
   * @param {Partial<Scene>} parts
   */
  constructor(labels, parts = {}) {
    this.labels = labels;
    Object.assign(this, parts);
  }

  get isMap() {
    return this.regions.length > 0;
  }

  /** All that is written, but the words. */
  get texts() {
    const named = [...this.regions.map(({ name }) => name), ...this.edges.map(({ sign }) => sign)];
    return [...named.flatMap((text) => text ?? []), ...this.captions];
  }

  get bounds() {
    const lines = this.edges.flatMap(({ points }) => points);
    return around([...this.labels, ...this.texts, ...lines, ...this.regions.map(({ box }) => box)]);
  }

  /**
   * A word's label; the first, if ladders come back to it.
   * @param {string} word
   */
  labelOf(word) {
    return this.labels.find((label) => label.word === word);
  }
}

/**
 * Chinese letters take two cells, and accents none.
 * @param {string} text
 * @param {number} size
 */
export function textWidth(text, size) {
  const wide = text.match(
    /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60\u{1f300}-\u{3ffff}]/gu,
  );
  return 0.625 * size * ([...text.replace(/\p{Mn}/gu, "")].length + (wide?.length ?? 0));
}

/**
 * @param {string} word
 * @param {Point} centre
 * @param {string} color
 * @returns {Label}
 */
export function newLabel(word, { x, y }, color) {
  const width = textWidth(word, WORD_SIZE) + WORD_SIZE;
  return { word, x, y, width, height: LABEL_HEIGHT, color, size: WORD_SIZE };
}
