// Points, boxes and lines. A box is given by its centre and y grows downwards, as in layout/shapes.py.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 */

/**
 * The number, or the nearer limit if it lies outside them.
 * @type {(number: number, least: number, most: number) => number}
 */
export const clamped = (number, least, most) => Math.max(least, Math.min(most, number));

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The point that lies a share of the way from a to b.
 * @type {(a: Point, b: Point, share: number) => Point}
 */
export const between = (a, b, share) => ({
  x: a.x + share * (b.x - a.x),
  y: a.y + share * (b.y - a.y),
});

/**
 * The box with a margin added on every side.
 * @type {(box: Box, margin: number) => Box}
 */
export const padded = ({ x, y, width, height }, margin) => ({
  x,
  y,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** @type {(a: Box, b: Box) => boolean} */
export const overlap = (a, b) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** @type {(outer: Box, inner: Box) => boolean} */
export const contains = (outer, inner) =>
  2 * Math.abs(inner.x - outer.x) + inner.width <= outer.width &&
  2 * Math.abs(inner.y - outer.y) + inner.height <= outer.height;

/**
 * The part that two boxes have in common, if any.
 * @param {Box} a
 * @param {Box} b
 */
export function intersection(a, b) {
  if (!overlap(a, b)) return undefined;
  const movedIntoB = corners(a).map(({ x, y }) => ({
    x: clamped(x, b.x - b.width / 2, b.x + b.width / 2),
    y: clamped(y, b.y - b.height / 2, b.y + b.height / 2),
  }));
  return around(movedIntoB);
}

/**
 * The distance to the box's edge, or 0 from inside it.
 * @type {(point: Point, box: Box) => number}
 */
export const distanceToBox = (point, box) =>
  Math.hypot(
    Math.max(0, Math.abs(point.x - box.x) - box.width / 2),
    Math.max(0, Math.abs(point.y - box.y) - box.height / 2),
  );

/** @type {(box: Box) => Point[]} */
export const corners = ({ x, y, width, height }) => [
  { x: x - width / 2, y: y - height / 2 },
  { x: x - width / 2, y: y + height / 2 },
  { x: x + width / 2, y: y - height / 2 },
  { x: x + width / 2, y: y + height / 2 },
];

/**
 * Each item with the next. For the points of a line, these are its straight segments.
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
  return Math.min(...pairs(line).map(([a, b]) => distance(point, nearestOnSegment(point, a, b))));
}

/**
 * The point's projection on the line through a and b, kept between the two.
 * @param {Point} point
 * @param {Point} a
 * @param {Point} b
 */
function nearestOnSegment(point, a, b) {
  const length = distance(a, b);
  if (length === 0) return a;
  const dotProduct = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  return between(a, b, clamped(dotProduct / length ** 2, 0, 1));
}

/**
 * Whether a line enters a box.
 * @param {Point[]} line
 * @param {Box} box
 */
export function crosses(line, box) {
  for (let i = 1; i < line.length; i++) {
    if (segmentCrosses(line[i - 1], line[i], box)) return true;
  }
  return false;
}

/**
 * By the separating axis theorem, a segment misses a box only if there is a gap between the two
 * along x, along y, or at right angles to the segment.
 * @param {Point} a
 * @param {Point} b
 * @param {Box} box
 */
function segmentCrosses(a, b, { x, y, width, height }) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const gapAlongX = Math.abs(a.x + b.x - 2 * x) >= Math.abs(dx) + width;
  const gapAlongY = Math.abs(a.y + b.y - 2 * y) >= Math.abs(dy) + height;
  const gapBeside =
    2 * Math.abs(dx * (y - a.y) - dy * (x - a.x)) >= Math.abs(dy) * width + Math.abs(dx) * height;
  return !gapAlongX && !gapAlongY && !gapBeside;
}

/**
 * Where the line from a box's centre towards a point leaves the box.
 * @param {Box} box
 * @param {Point} towards
 */
export function rim(box, towards) {
  const shareToSide = box.width / 2 / Math.abs(towards.x - box.x);
  const shareToTopOrBottom = box.height / 2 / Math.abs(towards.y - box.y);
  return between(box, towards, Math.min(1, shareToSide, shareToTopOrBottom));
}

/**
 * The smallest box around some boxes and points.
 * @param {Iterable<Point & Partial<Box>>} shapes
 * @returns {Box}
 */
export function around(shapes) {
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (const { x, y, width = 0, height = 0 } of shapes) {
    left = Math.min(left, x - width / 2);
    right = Math.max(right, x + width / 2);
    top = Math.min(top, y - height / 2);
    bottom = Math.max(bottom, y + height / 2);
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
