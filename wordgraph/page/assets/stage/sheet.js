// A scene as a figure for a report, on white with its title, legend and credit: what is saved and printed.
//
// It is painted like a window that is SHEET_WIDTH pixels wide, and is meant to be read at 160 mm. There
// a pixel is 0.55 points, so the smallest text, of 11.5 pixels, has 6.4 points.

import { element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { Brush } from "./brush.js";
import { NAME_SIZE } from "./name_placing.js";
import { countWords, paint, whatIsLeftOut } from "./paint.js";
import { paperPalette } from "./palette.js";
import { SIGN_SIZE } from "./scene.js";

/**
 * @import { View } from "./brush.js"
 * @import { Point } from "./geometry.js"
 * @import { Figure } from "./saving.js"
 * @import { Key } from "./scene.js"
 *
 * @typedef {{size: number, color: string, bold?: boolean}} Style
 * @typedef {Point & {text: string, style: Style, key?: Key}} Line Of text, after its key's sample if any.
 */

const SHEET_WIDTH = 820;
const TALLEST_PICTURE = 990; // what a page has room for, beside the text
const LARGEST_SCALE = 1.15; // at which a word has 10 points
const LEAST_SCALE = NAME_SIZE / SIGN_SIZE; // at which all text can be read as it lies
const DOTS_PER_PIXEL = 3.2; // about 400 to the inch
const MOST_DOTS = 16_000_000; // in a canvas; older iPhones allow no more

const MARGIN = 14;
const LINE_HEIGHT = 1.45; // in font sizes
const SWATCH = { width: 22, height: 13, gapAfter: 6 };
const GAP_BETWEEN_KEYS = 18;

/** The largest scene that can be read as it lies. */
export const ROOM_ON_PAPER = {
  width: (SHEET_WIDTH - 2 * MARGIN - 2 * NAME_SIZE) / LEAST_SCALE,
  height: TALLEST_PICTURE / LEAST_SCALE,
};

const STYLES = {
  title: { size: 19, color: "ink", bold: true },
  summary: { size: 13, color: "muted" },
  key: { size: 13, color: "ink" },
  credit: { size: NAME_SIZE, color: "muted" },
};

/**
 * @param {Figure} figure
 * @param {string} credit
 */
export function sheetOf(figure, credit) {
  const { scene, focus, part, ladder = [] } = figure;
  const view = viewOf(figure);
  const { picture, painted } = pictureOf(figure, view);

  const text = new Typesetter();
  text.addParagraph(scene.title, STYLES.title);
  text.addParagraph(scene.summary, STYLES.summary);
  const [count, all] = [painted.inView, scene.labels].map(countWords);
  if (part) text.addParagraph(say("part", { count, all }), STYLES.key);
  const pictureTop = text.bottom + MARGIN / 2;
  text.bottom += view.height + MARGIN;
  text.addLegend([...scene.legend, ...(focus.legend ?? [])]);
  text.addParagraph(whatIsLeftOut(painted), STYLES.key);
  text.addParagraph(ladder.map(isolated).join(" → "), STYLES.key);
  text.addParagraph(credit, STYLES.credit);

  const height = text.bottom + MARGIN;
  const context = blankCanvas(SHEET_WIDTH, height, picture.width / view.width);
  const brush = new Brush(context, { ...view, scale: 1 }, paperPalette());
  context.drawImage(picture, (SHEET_WIDTH - view.width) / 2, pictureTop, view.width, view.height);
  for (const line of text.lines) paintLine(brush, line);
  return context.canvas;
}

/**
 * The view that shows the figure's part of the scene, or else all of it, as large as there is room for.
 * @param {Figure} figure
 * @returns {View}
 */
function viewOf({ scene, part }) {
  const box = part ?? scene.bounds;
  const border = part ? 0 : 2 * NAME_SIZE; // for the names of the outermost words
  const room = SHEET_WIDTH - 2 * MARGIN;
  const scale = Math.min(LARGEST_SCALE, (room - border) / box.width, TALLEST_PICTURE / box.height);
  const width = part ? part.width * scale : room; // what lies beside a part is left out
  return { x: box.x, y: box.y, width, height: box.height * scale + border, scale };
}

/**
 * The picture on a canvas of its own. One that keeps its small words gets the dots to show them.
 * @param {Figure} figure
 * @param {View} view
 */
function pictureOf({ scene, focus }, view) {
  const dotsPerPixel = Math.max(DOTS_PER_PIXEL, scene.enlarges ? 0 : 1 / view.scale);
  const context = blankCanvas(view.width, view.height, dotsPerPixel);
  context.translate(view.width / 2, view.height / 2);
  context.scale(view.scale, view.scale);
  context.translate(-view.x, -view.y);
  const painted = paint(new Brush(context, view, paperPalette()), scene, focus, LEAST_SCALE);
  return { picture: context.canvas, painted };
}

/**
 * A white canvas to paint on in the sheet's pixels. It has fewer dots than asked for if it must.
 * @param {number} width
 * @param {number} height
 * @param {number} dotsPerPixel
 */
function blankCanvas(width, height, dotsPerPixel) {
  const scale = Math.min(dotsPerPixel, Math.sqrt(MOST_DOTS / (width * height)));
  const size = { width: Math.floor(width * scale), height: Math.floor(height * scale) };
  const context = element("canvas", [], size).getContext("2d");
  if (!context) throw new Error("the browser has no memory for the canvas");
  context.scale(scale, scale);
  context.fillStyle = "#ffffff";
  context.fillRect(0, 0, width, height);
  return context;
}

/**
 * A word that does not turn the text around it. A row of Hebrew words would run against its arrows.
 * @param {string} word
 */
const isolated = (word) => `\u2068${word}\u2069`;

/** @type {(style: Style) => string} */
const fontOf = ({ size, bold }) => `${bold ? "bold " : ""}${size}px system-ui, sans-serif`;

/** Sets text in lines, from the top of the sheet downwards. */
class Typesetter {
  /** @type {Line[]} */
  lines = [];
  bottom = MARGIN;
  #ruler = blankCanvas(1, 1, 1);

  /**
   * @param {string} text
   * @param {Style} style
   */
  addParagraph(text, style) {
    for (const line of this.#wrapped(text, style)) {
      this.lines.push({ text: line, style, x: MARGIN, y: this.#newRow(style) });
    }
  }

  /**
   * The keys follow each other in rows.
   * @param {Key[]} keys
   */
  addLegend(keys) {
    const style = STYLES.key;
    let x = Infinity; // so that the first key begins a row
    let y = 0;
    for (const key of keys) {
      const indent = key.color || key.kind ? SWATCH.width + SWATCH.gapAfter : 0;
      const width = indent + this.#widthOf(key.text, style);
      if (x + width > SHEET_WIDTH - MARGIN) [x, y] = [MARGIN, this.#newRow(style)];
      this.lines.push({ text: key.text, style, x: x + indent, y, key });
      x += width + GAP_BETWEEN_KEYS;
    }
  }

  /**
   * Make room for a row, and return the height of its middle.
   * @param {Style} style
   */
  #newRow({ size }) {
    this.bottom += LINE_HEIGHT * size;
    return this.bottom - (LINE_HEIGHT * size) / 2;
  }

  /**
   * @param {string} text
   * @param {Style} style
   */
  #wrapped(text, style) {
    /** @type {string[]} */
    const lines = [];
    for (const word of text.split(" ").filter(Boolean)) {
      const longer = `${lines.at(-1)} ${word}`;
      const fits = lines.length > 0 && this.#widthOf(longer, style) <= SHEET_WIDTH - 2 * MARGIN;
      if (fits) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  /**
   * @param {string} text
   * @param {Style} style
   */
  #widthOf(text, style) {
    this.#ruler.font = fontOf(style);
    return this.#ruler.measureText(text).width;
  }
}

/**
 * A line of text, after the sample of its key. It is squeezed if it would pass the right margin.
 * @param {Brush} brush
 * @param {Line} line
 */
function paintLine(brush, { text, style, x, y, key }) {
  const end = { x: x - SWATCH.gapAfter, y };
  const start = { x: end.x - SWATCH.width, y };
  if (key?.kind) brush.edges([{ points: [start, end], head: [] }], key.kind);
  else if (key?.color) brush.pill({ ...SWATCH, x: (start.x + end.x) / 2, y }, key.color);

  const { context } = brush;
  context.font = fontOf(style);
  context.fillStyle = brush.color(style.color);
  context.textAlign = "left";
  context.fillText(text, x, y, SHEET_WIDTH - MARGIN - x);
}
