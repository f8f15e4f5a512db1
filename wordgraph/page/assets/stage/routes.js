// The edges that the page adds itself. They go round words: one behind a word would read as two steps.

import { between, corners, crosses, distance, overlap, padded, pairs, rim } from "./geometry.js";
import { SIGN_SIZE, textWidth } from "./scene.js";

/**
 * @import { Box, Point } from "./geometry.js"
 * @import { Edge, Kind, Label } from "./scene.js"
 */

const HEAD = 10;
const CLEARANCE = 3;
const MOST_OBSTACLES = 40;

/**
 * An edge along these points, which are its own to change.
 * @param {Label} source
 * @param {Label} target
 * @param {Kind} kind
 * @param {Point[]} points
 * @param {boolean} arrow
 * @returns {Edge}
 */
export function edgeAlong(source, target, kind, points, arrow) {
  if (!arrow) return { source, target, kind, points, head: [] };
  const [before, tip] = points.slice(-2);
  const base = between(tip, before, Math.min(1, HEAD / distance(tip, before)));
  const [dx, dy] = [0.45 * (tip.y - base.y), 0.45 * (base.x - tip.x)];
  points[points.length - 1] = base;
  const head = [tip, { x: base.x + dx, y: base.y + dy }, { x: base.x - dx, y: base.y - dy }];
  return { source, target, kind, points, head };
}

/**
 * An edge that keeps clear of the obstacles, apart from its own ends.
 * @param {Label} source
 * @param {Label} target
 * @param {Kind} kind
 * @param {Box[]} obstacles
 * @param {boolean} arrow
 */
export function route(source, target, kind, obstacles, arrow = false) {
  const others = obstacles.filter((box) => box !== source && box !== target);
  /** @type {Box[]} */
  const met = [];
  /** @type {Point[]} */
  let line = [source, target];
  while (met.length < MOST_OBSTACLES) {
    // only those that get in the way are searched round
    const more = others.filter((box) => crosses(line, padded(box, CLEARANCE)));
    const detour = more.length && met.push(...more) && shortestLine(source, target, met);
    if (!detour) break;
    line = detour;
  }
  const points = [rim(source, line[1]), ...line.slice(1, -1), rim(target, line[line.length - 2])];
  return edgeAlong(source, target, kind, points, arrow);
}

/**
 * A* over the corners of the boxes, where a step is a straight line that enters none of them.
 * @param {Point} start
 * @param {Point} goal
 * @param {Box[]} boxes
 */
function shortestLine(start, goal, boxes) {
  const walls = boxes.map((box) => padded(box, CLEARANCE));
  const bends = boxes.flatMap((box) => [1, 7].flatMap((gap) => corners(padded(box, CLEARANCE + gap))));
  const tight = new Set(bends.filter((_, i) => i % 8 < 4)); // a bend close to a word is a last resort
  const open = new Map([goal, ...bends].map((point) => [point, { cost: Infinity, line: [start] }]));
  let [here, way] = [start, { cost: 0, line: [start] }];
  while (here !== goal) {
    for (const [point, best] of open) {
      const cost = way.cost + distance(here, point) + (tight.has(point) ? 80 : 10);
      if (cost < best.cost && !walls.some((wall) => crosses([here, point], wall))) {
        open.set(point, { cost, line: [...way.line, point] });
      }
    }
    const promise = (/** @type {[Point, {cost: number}]} */ [at, { cost }]) =>
      cost + distance(at, goal);
    [here, way] = [...open].reduce((a, b) => (promise(b) < promise(a) ? b : a));
    if (way.cost === Infinity) return undefined;
    open.delete(here);
  }
  return way.line;
}

/**
 * Write on an edge, if some place along it is free. That place is then taken.
 * @param {Edge} edge
 * @param {string | undefined} text
 * @param {Box[]} taken
 */
export function addSign(edge, text, taken) {
  if (text === undefined) return;
  const size = { width: textWidth(text, SIGN_SIZE) + 4, height: SIGN_SIZE + 4 };
  const longestFirst = pairs(edge.points).sort((p, q) => distance(...q) - distance(...p));
  const spots = longestFirst.flatMap(([a, b]) =>
    [0.5, 0.35, 0.65, 0.2, 0.8].map((t) => between(a, b, t)),
  );
  const free = spots.find(
    (spot) => !taken.some((box) => overlap(padded({ ...spot, ...size }, 2), box)),
  );
  if (!free) return;
  edge.sign = { ...free, ...size, text, size: SIGN_SIZE };
  taken.push(edge.sign);
}
