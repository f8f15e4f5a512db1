// A puzzle's board, as SVG: the fixed tiles, each state's place in its colour, and the pieces on top.

import { around } from "../stage/geometry.js";
import { inkOn, readPalette } from "../stage/palette.js";
import { textWidth } from "../stage/scene.js";
import { COLORS, statusesIn } from "./looks.js";

/**
 * @import { BoardData, SearchData, Tile } from "./recorded.js"
 * @import { Status } from "./looks.js"
 * @import { Run } from "./run.js"
 */

const SIZE = 1000; // of the board's longer side, since browsers round very small font sizes
const BY_IMPORTANCE = Object.keys(COLORS);

export class Board {
  /** @type {Map<string, SVGElement>} The places that have been drawn, by their tiles. */
  #places = new Map();
  /** @type {Map<string, SVGElement>} The pieces on the board, by the names that `named` gives. */
  #pieces = new Map();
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
    for (const tile of board.fixed) this.#layers.fixed.append(this.#drawn(tile));
    container.replaceChildren(picture);
    container.style.aspectRatio = `${width} / ${height}`;
    container.classList.toggle("landscape", width > 0.7 * height);
  }

  /** @param {Run} run */
  show(run) {
    if (this.search.places.length > 0) this.#showPlaces(run);
    if (this.search.pieces.length > 0) this.#showPieces(run);
  }

  /**
   * A recursion may be at one place several times over. Then the most important status shows.
   * @param {Run} run
   */
  #showPlaces(run) {
    const statusOf = statusesIn(run);
    /** @type {Map<SVGElement, Status>} */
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
      const color = status ? (palette[COLORS[status]] ?? COLORS[status]) : "";
      if (color === place.dataset.color) continue;
      place.dataset.color = color;
      place.style.display = color ? "" : "none";
      if (color) paint(place, color);
    }
  }

  /** @param {Tile} tile */
  #placeOf(tile) {
    const key = JSON.stringify(tile);
    const place = this.#places.get(key) ?? this.#layers.places.appendChild(this.#drawn(tile));
    this.#places.set(key, place);
    return place;
  }

  /**
   * A piece that was there before is moved, so that the style sheet can let it glide.
   * @param {Run} run
   */
  #showPieces(run) {
    const node = run.found ?? (this.board.undo ? run.current.word : run.lastVisited);
    const before = this.#pieces;
    this.#pieces = new Map();
    for (const [name, tile] of named(this.search.pieces[Number(node)])) {
      const piece = before.get(name) ?? this.#layers.pieces.appendChild(this.#drawn(tile));
      this.#move(piece, tile);
      this.#pieces.set(name, piece);
    }
    for (const [name, piece] of before) {
      if (!this.#pieces.has(name)) piece.remove();
    }
  }

  /** @param {Tile} tile */
  #drawn(tile) {
    const { text, color } = tile;
    const width = tile.width * this.unit;
    const height = tile.height * this.unit;
    const group = svg("g");
    group.append(svg("rect", { width, height }));
    if (text) {
      const size = Math.min(0.78 * height, (0.92 * width) / textWidth(text, 1));
      group.appendChild(svg("text", { x: width / 2, y: height / 2, "font-size": size })).append(text);
    }
    if (color) paint(group, color);
    this.#move(group, tile);
    return group;
  }

  /**
   * @param {SVGElement} group
   * @param {Tile} tile
   */
  #move(group, { x, y }) {
    group.style.transform = `translate(${x * this.unit}px, ${y * this.unit}px)`;
  }
}

/**
 * Each piece under a name that it keeps from one state to the next. One that looks like no other is
 * known by its look, wherever it stands. Those that look alike are told apart by their places.
 * @param {Tile[]} tiles
 * @returns {[string, Tile][]}
 */
function named(tiles) {
  const looks = tiles.map(({ width, height, text, color }) => JSON.stringify([width, height, text, color]));
  return tiles.map((tile, i) => {
    const isUnique = looks.indexOf(looks[i]) === looks.lastIndexOf(looks[i]);
    return [isUnique ? looks[i] : JSON.stringify(tile), tile];
  });
}

/** @param {Tile[]} tiles */
function boundsOf(tiles) {
  if (tiles.length === 0) return { x: 0, y: 0, width: 1, height: 1 };
  return around(tiles.map((tile) => ({ ...tile, x: tile.x + tile.width / 2, y: tile.y + tile.height / 2 })));
}

/**
 * @param {SVGElement} group
 * @param {string} color as #rrggbb
 */
function paint(group, color) {
  group.style.setProperty("--fill", color);
  group.style.setProperty("--text", inkOn(color));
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
