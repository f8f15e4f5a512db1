// A puzzle's board, as SVG: the fixed tiles, each state's place in its colour, and the pieces on top.

import { grouped } from "../shared/grouping.js";
import { animate } from "../stage/camera.js";
import { around, between, distanceToBox } from "../stage/geometry.js";
import { inkOn, readPalette } from "../stage/palette.js";
import { textWidth } from "../stage/scene.js";
import { COLORS, statusesIn } from "./looks.js";

/**
 * @import { Box, Point } from "../stage/geometry.js"
 * @import { BoardData, SearchData, Tile } from "./recorded.js"
 * @import { Status } from "./looks.js"
 * @import { Run } from "./run.js"
 *
 * @typedef {Tile & {group: SVGElement}} Place It has the colour of its status, and none while it is hidden.
 */

const SIZE = 1000; // of the board's longer side, since browsers round very small font sizes
const BY_IMPORTANCE = Object.keys(COLORS);

export class Board {
  /** @type {Map<string, Place>} The places that have been drawn, by their tiles. */
  #places = new Map();
  /** @type {Map<string, Tile[]>} The pieces on the board, by their looks. */
  #looks = new Map();
  #layers = {
    fixed: svg("g", { class: "fixed" }),
    places: svg("g", { class: "places" }),
    pieces: svg("g", { class: "pieces" }),
  };

  /**
   * @param {HTMLElement} container
   * @param {BoardData} board
   * @param {SearchData} search
   */
  constructor(container, board, search) {
    this.board = board;
    this.search = search;
    const { x, y, width, height } = boundsOf([...board.fixed, ...search.places, ...search.pieces.flat()]);
    this.unit = SIZE / Math.max(width, height);
    const view = [x - width / 2, y - height / 2, width, height].map((length) => length * this.unit);
    const picture = svg("svg", { viewBox: view.join(" ") });
    picture.append(this.#layers.fixed, this.#layers.places, this.#layers.pieces);
    for (const [i, tile] of board.fixed.entries()) {
      this.#layers.fixed.append(this.#drawn(tile, inkOf(board.fixed, i)));
    }
    container.replaceChildren(picture);
    container.style.aspectRatio = `${width} / ${height}`;
    container.classList.toggle("landscape", width > 0.7 * height);
  }

  /**
   * @param {Run} run
   * @param {number} duration of the pieces' glide, in milliseconds
   */
  show(run, duration) {
    if (this.search.places.length > 0) this.#showPlaces(run);
    if (this.search.pieces.length > 0) this.#showPieces(run, duration);
  }

  /**
   * A recursion may be at one place several times over. Then the most important status shows.
   * @param {Run} run
   */
  #showPlaces(run) {
    const statusOf = statusesIn(run);
    /** @type {Map<Place, Status>} */
    const statuses = new Map();
    for (const spot of run.seen) {
      const place = this.#placeOf(this.search.places[Number(spot.word)]);
      const status = statusOf(spot);
      const other = statuses.get(place) ?? status;
      if (BY_IMPORTANCE.indexOf(status) >= BY_IMPORTANCE.indexOf(other)) statuses.set(place, status);
    }
    const palette = readPalette();
    for (const place of this.#places.values()) {
      const status = statuses.get(place);
      const color = status ? (palette[COLORS[status]] ?? COLORS[status]) : null;
      if (color === place.color) continue;
      place.color = color;
      place.group.style.display = color ? "" : "none";
      if (color) paint(place.group, color, inkOn(color));
    }
  }

  /** @param {Tile} tile */
  #placeOf(tile) {
    const key = JSON.stringify(tile);
    const place = this.#places.get(key) ?? {
      ...tile,
      color: null,
      group: this.#layers.places.appendChild(this.#drawn(tile, "")),
    };
    this.#places.set(key, place);
    return place;
  }

  /**
   * The pieces are drawn anew, in the order given. One that looks like no other glides from where it was.
   * @param {Run} run
   * @param {number} duration
   */
  #showPieces(run, duration) {
    const node = this.board.undo || run.walked.length > 0 ? run.current.word : run.lastVisited;
    const pieces = this.search.pieces[Number(node)];
    const beneath = [...this.board.fixed, ...this.#places.values()];
    const all = [...beneath, ...pieces];
    const groups = pieces.map((tile, i) => this.#drawn(tile, inkOf(all, beneath.length + i)));
    this.#layers.pieces.replaceChildren(...groups);

    const before = this.#looks;
    this.#looks = grouped(pieces, (tile) => [lookOf(tile)]);
    const origins = pieces.map((tile) => {
      const [was = [], is = []] = [before, this.#looks].map((looks) => looks.get(lookOf(tile)));
      return was.length === 1 && is.length === 1 ? was[0] : tile;
    });
    animate(duration, (share) => {
      for (const [i, tile] of pieces.entries()) this.#move(groups[i], between(origins[i], tile, share));
    });
  }

  /**
   * @param {Tile} tile
   * @param {string} ink
   */
  #drawn(tile, ink) {
    const { text, color } = tile;
    const width = tile.width * this.unit;
    const height = tile.height * this.unit;
    const group = svg("g");
    group.append(svg("rect", { width, height }));
    if (text) {
      const size = Math.min(0.78 * height, (0.92 * width) / textWidth(text, 1));
      group.appendChild(svg("text", { x: width / 2, y: height / 2, "font-size": size })).append(text);
    }
    paint(group, color, ink);
    this.#move(group, tile);
    return group;
  }

  /**
   * @param {SVGElement} group
   * @param {Point} corner
   */
  #move(group, { x, y }) {
    group.style.transform = `translate(${x * this.unit}px, ${y * this.unit}px)`;
  }
}

/** @type {(tile: Tile) => string} */
const lookOf = ({ width, height, text, color }) => JSON.stringify([width, height, text, color]);

/** @type {(tile: Tile) => Box} */
const boxOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, width, height });

/**
 * The ink that can be read on a tile's own colour, or else on the topmost colour beneath its middle.
 * @param {Tile[]} tiles from the bottom up
 * @param {number} index of the tile
 */
function inkOf(tiles, index) {
  const middle = boxOf(tiles[index]);
  for (let i = index; i >= 0; i--) {
    const { color } = tiles[i];
    if (color && distanceToBox(middle, boxOf(tiles[i])) === 0) return inkOn(color);
  }
  return "var(--ink)";
}

/** @param {Tile[]} tiles */
function boundsOf(tiles) {
  if (tiles.length === 0) return { x: 0, y: 0, width: 1, height: 1 };
  return around(tiles.map(boxOf));
}

/**
 * @param {SVGElement} group
 * @param {string | null} color
 * @param {string} ink
 */
function paint(group, color, ink) {
  group.style.fill = color ?? "none";
  group.style.color = ink;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function svg(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
