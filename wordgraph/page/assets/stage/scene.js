// What a stage shows: words on their pills, edges, regions and captions, with a title and a legend.
// Most scenes come from a `Drawing` of page/picture.py, and the page makes some itself.

import { around } from "./geometry.js";

/**
 * @import { Box, Point } from "./geometry.js"
 *
 * @typedef {"picked" | "plain" | "faint" | "grown" | "same"} Kind How a line is drawn; see brush.js.
 * @typedef {Box & {text: string, size: number}} Text
 * @typedef {Box & {word: string, color: string, size: number, rank?: number} & Partial<OnMap>} Label
 *   A word on its pill. Its colour is #rrggbb, or a name from the palette. The lower its rank, the
 *   sooner it is named in a small picture.
 * @typedef {{region: Region, degree: number, offensive: boolean}} OnMap
 * @typedef {{name?: Text, color: string, outline: Path2D, box: Box}} Region A family of words on a map.
 * @typedef {{text: string, color?: string, kind?: Kind}} Key What a colour or a kind of edge means.
 * @typedef {Box & {label: Label}} Mark Where a word was painted, as a name or as a dot.
 * @typedef {Mark & {size: number}} Name A mark that can be read.
 *
 * @typedef {object} Edge
 * @property {Label} source
 * @property {Label} target
 * @property {Kind} kind
 * @property {Point[]} points The line.
 * @property {Point[]} head The corners of the arrowhead, the tip first. Empty if it is no arrow.
 * @property {Text} [sign] What the step does, such as "ö→å".
 *
 * @typedef {object} Focus What is lit, or picked out, in a scene.
 * @property {Map<Label, "filled" | "ringed">} labels
 * @property {Edge[]} edges The scene's own, or others.
 * @property {string[]} [ends] The start and the goal, if a ladder is lit.
 * @property {boolean} [dims] Whether all else fades.
 * @property {Key[]} [legend]
 */

// The sizes of layout/text_sizes.py.
export const WORD_SIZE = 16;
export const SIGN_SIZE = 14;
const LABEL_HEIGHT = 26;
const LETTER_WIDTH = 0.625; // in font sizes
const WIDE_LETTERS = /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60\u{1f300}-\u{3ffff}]/gu;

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
  /** @type {string[]} The centre of a neighbourhood, or the start and the goal of ladders. */
  ends = [];
  /** Whether the regions have their own colours. They give them up when words are coloured otherwise. */
  tinted = true;
  /** Whether to scroll rather than make the words small, if it does not fit. */
  scrolls = false;
  /** Whether some words are written large, over the others, when all are too small to read. */
  enlarges = true;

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
    const names = this.regions.flatMap(({ name }) => name ?? []);
    const signs = this.edges.flatMap(({ sign }) => sign ?? []);
    return [...names, ...signs, ...this.captions];
  }

  /** The smallest box around everything. */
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
 * The room that text takes in the monospace font. Chinese letters take two cells, and accents none.
 * @param {string} text
 * @param {number} size
 */
export function textWidth(text, size) {
  const letters = [...text.replace(/\p{Mn}/gu, "")];
  const wideLetters = text.match(WIDE_LETTERS) ?? [];
  return LETTER_WIDTH * size * (letters.length + wideLetters.length);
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
