// The strokes that a picture is made of: lines, pills and text, in the picture's own coordinates.

import { overlap } from "./geometry.js";
import { inkOn, mixed } from "./palette.js";

/**
 * @import { Box, Point } from "./geometry.js"
 * @import { Palette } from "./palette.js"
 * @import { Edge, Kind, Text } from "./scene.js"
 *
 * @typedef {Box & {scale: number}} View What a window shows: x and y are the picture's point that is in
 *   its middle, while the width and the height are in the screen's pixels.
 */

/**
 * How each kind of edge is drawn, from the weakest to the strongest.
 * @type {Record<Kind, {color: string, width: number, opacity: number, dash?: number[]}>}
 */
const LINES = {
  faint: { color: "edge", width: 1, opacity: 0.3 },
  plain: { color: "edge", width: 1.5, opacity: 0.9 },
  grown: { color: "edge", width: 1.5, opacity: 0.9, dash: [6, 4] },
  same: { color: "accent", width: 3, opacity: 1, dash: [3, 5] },
  picked: { color: "accent", width: 3, opacity: 1 },
};
/** The strength of what is not in focus. */
export const FADED = 0.3;

export class Brush {
  /**
   * @param {CanvasRenderingContext2D} context set up for the picture's coordinates
   * @param {View} view
   * @param {Palette} palette
   */
  constructor(context, view, palette) {
    this.context = context;
    this.palette = palette;
    /** The length in the picture of one of the screen's pixels. */
    this.pixel = 1 / view.scale;
    /** The widest line that is quick to draw: one dot of the screen. */
    this.hair = Math.max(0.5 * this.pixel, 0.99 / context.getTransform().a);
    /** @type {Box} The part of the picture that can be seen. */
    this.window = {
      x: view.x,
      y: view.y,
      width: view.width * this.pixel,
      height: view.height * this.pixel,
    };
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineJoin = "round";
  }

  /** @param {Box} box */
  sees(box) {
    return overlap(box, this.window);
  }

  /** @param {string} color a name in the palette, or #rrggbb */
  color(color) {
    return this.palette[color] ?? color;
  }

  /**
   * @param {Iterable<Point[]>} lines
   * @param {string} color
   * @param {number} width
   * @param {number} opacity
   */
  lines(lines, color, width, opacity = 1) {
    const { context } = this;
    context.beginPath();
    for (const line of lines) {
      context.moveTo(line[0].x, line[0].y);
      for (let i = 1; i < line.length; i++) context.lineTo(line[i].x, line[i].y);
    }
    context.strokeStyle = this.color(color);
    context.lineWidth = width;
    context.globalAlpha = opacity;
    context.stroke();
    context.globalAlpha = 1;
  }

  /**
   * Edges with their arrowheads, all in the manner of one kind.
   * @param {Pick<Edge, "points" | "head">[]} edges
   * @param {Kind} kind
   * @param {number} strength
   */
  edges(edges, kind, strength = 1) {
    const { context } = this;
    const { color, width, opacity, dash = [] } = LINES[kind];
    const leastWidth = color === "accent" ? 2 * this.pixel : this.hair; // however far out the view is
    const lines = edges.map(({ points }) => points);
    context.setLineDash(dash);
    this.lines(lines, color, Math.max(width, leastWidth), opacity * strength);
    context.setLineDash([]);

    context.fillStyle = this.color(color);
    context.globalAlpha = strength;
    for (const { head } of edges) {
      if (!head.length) continue;
      context.beginPath();
      for (const { x, y } of head) context.lineTo(x, y);
      context.fill();
    }
    context.globalAlpha = 1;
  }

  /**
   * Edges, each in the manner of its own kind, and the strongest on top.
   * @param {Edge[]} edges
   * @param {number} strength
   */
  edgesByKind(edges, strength) {
    for (const kind of /** @type {Kind[]} */ (Object.keys(LINES))) {
      const ofThisKind = edges.filter((edge) => edge.kind === kind);
      this.edges(ofThisKind, kind, strength);
    }
  }

  /**
   * @param {Box} box
   * @param {string} color
   */
  rectangle({ x, y, width, height }, color) {
    this.context.fillStyle = this.color(color);
    this.context.fillRect(x - width / 2, y - height / 2, width, height);
  }

  /**
   * Many small shapes of one colour: circles, or else pills.
   * @param {Box[]} boxes
   * @param {string} color
   * @param {{round: boolean, opacity: number}} manner
   */
  dots(boxes, color, { round, opacity }) {
    const { context } = this;
    context.fillStyle = this.color(color);
    context.globalAlpha = opacity;
    for (const { x, y, width, height } of boxes) {
      if (height < 3 * this.pixel) {
        context.fillRect(x - width / 2, y - height / 2, width, height); // too small for corners to show
      } else {
        context.beginPath();
        context.roundRect(x - width / 2, y - height / 2, width, height, round ? height / 2 : height / 3);
        context.fill();
      }
    }
    context.globalAlpha = 1;
  }

  /**
   * A box with rounded corners.
   * @param {Box} box
   * @param {string} color
   */
  pill({ x, y, width, height }, color) {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, height / 3);
    this.context.fillStyle = this.color(color);
    this.context.fill();
  }

  /**
   * Text in the middle of a box. A halo is an outline in the background's colour, which keeps lines off it.
   * @param {string} text
   * @param {Box & {size: number}} box
   * @param {string} color
   * @param {{bold?: boolean, halo?: string}} manner
   */
  text(text, { x, y, width, size }, color, { bold, halo } = {}) {
    const { context } = this;
    const middle = y + size / 16; // small letters look centred a little below the true middle
    context.font = `${bold ? "bold " : ""}${size}px ${this.palette.mono}`;
    if (halo) {
      context.strokeStyle = this.color(halo);
      context.lineWidth = size / 4;
      context.strokeText(text, x, middle, width);
    }
    context.fillStyle = this.color(color);
    context.fillText(text, x, middle, width);
  }

  /**
   * The sign of an edge, if it has one, on a patch of the paper's colour.
   * @param {Text | undefined} sign
   * @param {boolean} standsOut
   */
  sign(sign, standsOut) {
    if (!sign) return;
    this.pill(sign, "paper");
    const leftToRight = `\u202d${sign.text}\u202c`; // or a Hebrew sign would be read backwards
    this.text(leftToRight, sign, standsOut ? "accent" : "muted");
  }

  /**
   * A word on its pill.
   * @param {string} word
   * @param {Box & {size: number}} box
   * @param {string} color
   * @param {"filled" | "ringed" | "faded"} [look]
   */
  word(word, box, color, look) {
    const { paper, ink, accent } = this.palette;
    if (look === "faded") {
      this.pill(box, mixed(paper, this.color(color), 0.22));
      this.text(word, box, mixed(paper, ink, 0.55));
      return;
    }
    const fill = look === "filled" ? accent : this.color(color);
    this.pill(box, fill);
    if (look === "ringed") {
      this.context.strokeStyle = accent;
      this.context.lineWidth = box.size / 6;
      this.context.stroke(); // along the pill, which is still the current path
    }
    this.text(word, box, inkOn(fill));
  }
}
