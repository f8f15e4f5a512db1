// The whole scene on white with its title, legend and credit, for saving and for printing.
//
// The text is laid out as if the sheet were SHEET_WIDTH wide, and then scaled to the canvas.

import { element } from "../shared/dom.js";
import { Brush } from "./brush.js";
import { padded } from "./geometry.js";
import { paint } from "./paint.js";
import { paperPalette } from "./palette.js";

/**
 * @import { View } from "./brush.js"
 * @import { Point } from "./geometry.js"
 * @import { Focus, Key, Scene } from "./scene.js"
 */

const PRINT_WIDTH = 2480; // A4 at 300 dots to the inch
const LONGEST_SIDE = 8000; // browsers refuse much larger canvases

const SHEET_WIDTH = 900;
const MARGIN = 24;
const HEADING_HEIGHT = 84;
const LINE_HEIGHT = 22;
const SWATCH = { width: 22, height: 13, gapAfter: 6 };
const GAP_BETWEEN_KEYS = 18;

const FAMILY = "system-ui, sans-serif";
const STYLES = {
  title: { font: `bold 22px ${FAMILY}`, color: "ink" },
  summary: { font: `14px ${FAMILY}`, color: "muted" },
  key: { font: `13px ${FAMILY}`, color: "muted" },
  credit: { font: `10px ${FAMILY}`, color: "muted" },
};

/**
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {string} credit
 * @param {number} longestSide in the picture's pixels. A larger scene is zoomed out to it.
 */
export function sheetOf(scene, focus, credit, longestSide = LONGEST_SIDE) {
  const view = viewOfAll(scene, longestSide);
  const dotsPerPixel = Math.min(Math.max(1, PRINT_WIDTH / view.width), LONGEST_SIDE / view.height);
  const canvas = element("canvas", [], { width: Math.round(view.width * dotsPerPixel) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const palette = paperPalette();
  const textScale = canvas.width / SHEET_WIDTH;
  const pictureHeight = view.height * dotsPerPixel;

  const legendTop = HEADING_HEIGHT + pictureHeight / textScale;
  const legendLines = wrapped(context, [...scene.legend, ...(focus.legend ?? [])]);
  const creditTop = legendTop + legendLines.length * LINE_HEIGHT;
  canvas.height = Math.ceil((creditTop + LINE_HEIGHT + MARGIN) * textScale);
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);

  context.translate(canvas.width / 2, HEADING_HEIGHT * textScale + pictureHeight / 2);
  context.scale(dotsPerPixel * view.scale, dotsPerPixel * view.scale);
  context.translate(-view.x, -view.y);
  paint(new Brush(context, view, palette), scene, focus);

  context.setTransform(textScale, 0, 0, textScale, 0, 0);
  const brush = new Brush(context, { ...view, scale: 1 }, palette);
  write(brush, scene.title, { x: MARGIN, y: MARGIN + 12 }, STYLES.title);
  write(brush, scene.summary, { x: MARGIN, y: MARGIN + 38 }, STYLES.summary);
  for (const [i, line] of legendLines.entries()) {
    for (const { key, x } of line) paintKey(brush, key, { x, y: legendTop + (i + 0.5) * LINE_HEIGHT });
  }
  write(brush, credit, { x: MARGIN, y: creditTop + 0.7 * LINE_HEIGHT }, STYLES.credit);
  return canvas;
}

/**
 * A view of the whole scene. A narrow scene gets room at its sides, or the text would be tiny beside it.
 * @param {Scene} scene
 * @param {number} longestSide
 * @returns {View}
 */
function viewOfAll(scene, longestSide) {
  const bounds = padded(scene.bounds, 30);
  const scale = Math.min(1, longestSide / Math.max(bounds.width, bounds.height));
  const height = bounds.height * scale;
  const width = Math.max(bounds.width * scale, height / 2.5, 600);
  return { x: bounds.x, y: bounds.y, width, height, scale };
}

/**
 * The legend broken into lines, with the place on its line where each key starts.
 * @param {CanvasRenderingContext2D} context
 * @param {Key[]} legend
 */
function wrapped(context, legend) {
  context.font = STYLES.key.font;
  /** @type {{key: Key, x: number}[][]} */
  const lines = [];
  let x = MARGIN;
  for (const key of legend) {
    const width = SWATCH.width + SWATCH.gapAfter + context.measureText(key.text).width + GAP_BETWEEN_KEYS;
    if (!lines.length || x + width > SHEET_WIDTH - MARGIN) {
      lines.push([]);
      x = MARGIN;
    }
    lines[lines.length - 1].push({ key, x });
    x += width;
  }
  return lines;
}

/**
 * A sample of the key's line or colour, and then its text.
 * @param {Brush} brush
 * @param {Key} key
 * @param {Point} start
 */
function paintKey(brush, { text, kind, color }, start) {
  const end = { x: start.x + SWATCH.width, y: start.y };
  if (kind) brush.edges([{ points: [start, end], head: [] }], kind);
  else brush.pill({ ...SWATCH, x: start.x + SWATCH.width / 2, y: start.y }, color ?? "paper");
  write(brush, text, { x: end.x + SWATCH.gapAfter, y: end.y }, STYLES.key);
}

/**
 * A line of text, which is squeezed if it would pass the right margin.
 * @param {Brush} brush
 * @param {string} text
 * @param {Point} start
 * @param {{font: string, color: string}} style
 */
function write(brush, text, { x, y }, { font, color }) {
  const { context } = brush;
  context.font = font;
  context.fillStyle = brush.color(color);
  context.textAlign = "left";
  context.fillText(text, x, y, SHEET_WIDTH - MARGIN - x);
}
