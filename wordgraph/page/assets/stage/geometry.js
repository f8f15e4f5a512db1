// Points, boxes and lines. A box is given by its centre, as in model.py.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => ({
  x: a.x + share * (b.x - a.x),
  y: a.y + share * (b.y - a.y),
});

/** @type {(box: Box, margin: number) => Box} */
export const padded = ({ x, y, width, height }, margin) => ({
  x,
  y,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** @type {(a: Box, b: Box) => boolean} */
export const overlap = (a, b) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** @type {(point: Point, box: Box) => number} */
export const distanceToBox = (point, box) =>
  Math.hypot(
    Math.max(0, Math.abs(point.x - box.x) - box.width / 2),
    Math.max(0, Math.abs(point.y - box.y) - box.height / 2),
  );

/** @type {(box: Box) => Point[]} */
export const corners = ({ x, y, width, height }) =>
  [-1, 1].flatMap((i) => [-1, 1].map((j) => ({ x: x + (i * width) / 2, y: y + (j * height) / 2 })));

/**
 * Each item with the next.
 * @template T
 * @param {T[]} items
 * @returns {[T, T][]}
 */
export const pairs = (items) => items.slice(1).map((item, i) => [items[i], item]);

/**
 * @param {Point} point
 * @param {Point[]} line
 */
export function distanceToLine(point, line) {
  return Math.min(
    ...pairs(line).map(([a, b]) => {
      const along =
        ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
      return distance(point, between(a, b, Math.max(0, Math.min(1, along || 0))));
    }),
  );
}

/**
 * Whether a line enters a box: neither axis nor a piece's own direction parts the two.
 * @param {Point[]} line
 * @param {Box} box
 */
export function crosses(line, { x, y, width, height }) {
  for (let i = 1; i < line.length; i++) {
    const [a, b] = [line[i - 1], line[i]];
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    if (
      Math.abs(a.x + b.x - 2 * x) < Math.abs(dx) + width &&
      Math.abs(a.y + b.y - 2 * y) < Math.abs(dy) + height &&
      2 * Math.abs(dx * (y - a.y) - dy * (x - a.x)) < Math.abs(dy) * width + Math.abs(dx) * height
    )
      return true;
  }
  return false;
}

/**
 * Where the line from a box's centre towards a point leaves the box.
 * @param {Box} box
 * @param {Point} towards
 */
export function rim(box, towards) {
  const [across, down] = [Math.abs(towards.x - box.x), Math.abs(towards.y - box.y)];
  return between(box, towards, Math.min(1, box.width / 2 / across, box.height / 2 / down));
}

/**
 * The smallest box around some boxes and points.
 * @param {Iterable<Point & Partial<Box>>} shapes
 * @returns {Box}
 */
export function around(shapes) {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of shapes) {
    left = Math.min(left, x - width / 2);
    right = Math.max(right, x + width / 2);
    top = Math.min(top, y - height / 2);
    bottom = Math.max(bottom, y + height / 2);
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/**
 * Boxes, filed by the squares that they reach into, so that those near a place are soon found.
 * @template {Box} T
 */
export class Grid {
  /** @type {Map<number, T[]>} */
  #squares = new Map();

  /** @param {Iterable<T>} boxes */
  constructor(boxes = []) {
    for (const box of boxes) this.add(box);
  }

  /** @param {T} box */
  add(box) {
    for (const key of squaresOf(box)) {
      if (!this.#squares.get(key)?.push(box)) this.#squares.set(key, [box]);
    }
  }

  /** @param {Box} box */
  touches(box) {
    return squaresOf(box).some((key) => this.#squares.get(key)?.some((other) => overlap(box, other)));
  }
}

/** @param {Box} box */
function squaresOf({ x, y, width, height }) {
  const side = 96;
  const keys = [];
  for (let i = Math.floor((x - width / 2) / side); i * side <= x + width / 2; i++) {
    for (let j = Math.floor((y - height / 2) / side); j * side <= y + height / 2; j++)
      keys.push(i * 2e4 + j);
  }
  return keys;
}
