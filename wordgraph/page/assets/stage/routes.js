// The edges that the page adds itself. They go round words: one behind a word would read as two steps.

import { between, corners, crosses, distance, overlap, padded, pairs, rim } from "./geometry.js";
import { SIGN_SIZE, textWidth } from "./scene.js";

/**
 * @import { Box, Point } from "./geometry.js"
 * @import { Edge, Kind, Label } from "./scene.js"
 *
 * @typedef {Point & {penalty: number}} Bend A place where a line may turn, and what turning there costs.
 * @typedef {{cost: number, line: Point[]}} Way
 */

const HEAD_LENGTH = 10;
const HEAD_SPREAD = 0.45; // half an arrowhead's width, as a share of its length
const CLEARANCE = 3; // between a line and a word that it passes
const MOST_OBSTACLES = 40; // after going round this many, a line is left as it is

/** A line bends at some gap from a word's corner. So close that it nearly touches is a last resort. */
const BENDS = [
  { gap: 1, penalty: 80 },
  { gap: 7, penalty: 10 },
];

/** The places for a sign along a segment, as shares of its length, the best first. */
const SIGN_PLACES = [0.5, 0.35, 0.65, 0.2, 0.8];

/**
 * An edge along these points. An arrow's line stops short, and its head covers the rest.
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
  const base = between(tip, before, Math.min(1, HEAD_LENGTH / distance(tip, before)));
  const sideways = { x: HEAD_SPREAD * (tip.y - base.y), y: HEAD_SPREAD * (base.x - tip.x) };
  const head = [
    tip,
    { x: base.x + sideways.x, y: base.y + sideways.y },
    { x: base.x - sideways.x, y: base.y - sideways.y },
  ];
  return { source, target, kind, points: points.with(-1, base), head };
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
  const line = lineAround(source, target, others);
  const points = [rim(source, line[1]), ...line.slice(1, -1), rim(target, line[line.length - 2])];
  return edgeAlong(source, target, kind, points, arrow);
}

/**
 * Start with a straight line, and search again round whatever it runs into. Most obstacles never
 * get in the way, and so cost the search nothing.
 * @param {Point} start
 * @param {Point} goal
 * @param {Box[]} obstacles
 */
function lineAround(start, goal, obstacles) {
  /** @type {Box[]} */
  const met = [];
  let line = [start, goal];
  while (met.length < MOST_OBSTACLES) {
    const inTheWay = obstacles.filter((box) => crosses(line, padded(box, CLEARANCE)));
    if (!inTheWay.length) break;
    met.push(...inTheWay);
    const detour = shortestLine(start, goal, met);
    if (!detour) break;
    line = detour;
  }
  return line;
}

/**
 * A* on the visibility graph: its nodes are the boxes' corners, and its edges the straight lines
 * that enter no box.
 * @param {Point} start
 * @param {Point} goal
 * @param {Box[]} boxes
 * @returns {Point[] | undefined} undefined if the boxes shut one end in
 */
function shortestLine(start, goal, boxes) {
  const walls = boxes.map((box) => padded(box, CLEARANCE));
  const end = { x: goal.x, y: goal.y, penalty: 0 };
  /** @type {Map<Bend, Way>} The places that have not had their turn, with the best way to each so far. */
  const waiting = new Map();
  for (const bend of [end, ...boxes.flatMap(bendsRound)]) waiting.set(bend, { cost: Infinity, line: [] });
  const estimate = (/** @type {[Bend, Way]} */ [bend, { cost }]) => cost + distance(bend, goal);

  let here = start;
  let way = { cost: 0, line: [start] };
  while (here !== end) {
    for (const [bend, best] of waiting) {
      const cost = way.cost + distance(here, bend) + bend.penalty;
      if (cost < best.cost && !walls.some((wall) => crosses([here, bend], wall))) {
        waiting.set(bend, { cost, line: [...way.line, { x: bend.x, y: bend.y }] });
      }
    }
    const [next, wayThere] = [...waiting].reduce((a, b) => (estimate(b) < estimate(a) ? b : a));
    if (wayThere.cost === Infinity) return undefined;
    waiting.delete(next);
    here = next;
    way = wayThere;
  }
  return way.line;
}

/**
 * @param {Box} box
 * @returns {Bend[]}
 */
function bendsRound(box) {
  return BENDS.flatMap(({ gap, penalty }) =>
    corners(padded(box, CLEARANCE + gap)).map((corner) => ({ ...corner, penalty })),
  );
}

/**
 * Write on an edge, if some place along it is free. That place is then added to the taken ones.
 * @param {Edge} edge
 * @param {string | undefined} text
 * @param {Box[]} taken
 */
export function addSign(edge, text, taken) {
  if (text === undefined) return;
  const size = { width: textWidth(text, SIGN_SIZE) + 4, height: SIGN_SIZE + 4 };
  const longestFirst = pairs(edge.points).sort((p, q) => distance(...q) - distance(...p));
  const places = longestFirst.flatMap(([a, b]) =>
    SIGN_PLACES.map((share) => ({ ...between(a, b, share), ...size })),
  );
  const free = places.find((place) => !taken.some((box) => overlap(padded(place, 2), box)));
  if (!free) return;
  edge.sign = { ...free, text, size: SIGN_SIZE };
  taken.push(edge.sign);
}
