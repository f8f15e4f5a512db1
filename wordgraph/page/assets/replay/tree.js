// A search's tree of parents, seen from the current word, with a column for each step from the root.
//
// The chain from the root to the current word is one straight row, with that word's children beside
// it. So all that a turn is about lies close together, and can be shown at a size for a projector.

import { grouped } from "../shared/grouping.js";
import { addSign, route } from "../stage/routes.js";
import { Scene, newLabel } from "../stage/scene.js";
import { pathTo } from "../words/paths.js";
import { COLORS, GAP, ROW, parentArrow, pillWidth, statusesIn } from "./looks.js";
import { SIDES } from "./run.js";

/**
 * @import { Edge, Label } from "../stage/scene.js"
 * @import { Side } from "../words/search.js"
 * @import { Run } from "./run.js"
 *
 * @typedef {Record<Side, Map<string, Label>>} Trees
 * @typedef {{above: string[], middle: string[], below: string[]}} Column
 *   The middle is the chain's word or, past the end of the chain, all that descend from its last.
 * @typedef {Map<string, number>} Rows The row of each word in a column. The chain is on row 0.
 * @typedef {(word: string) => string[]} ChildrenOf
 */

const ROOM_AROUND_MIDDLE = 0.2; // rows

/**
 * A label for each word that the search has seen. The goal's tree grows from the right.
 * @param {Run} run
 * @returns {Trees}
 */
export function treesOf(run) {
  const statusOf = statusesIn(run);
  const { nameOf } = run.plan;
  /** @type {Trees} */
  const trees = { start: new Map(), goal: new Map() };
  let left = 0;
  for (const side of SIDES) {
    const columns = rowsOf(run, side);
    if (side === "goal") columns.reverse();
    for (const column of columns) {
      const width = pillWidth([...column.keys()].map(nameOf));
      for (const [word, row] of column) {
        const centre = { x: left + width / 2, y: row * ROW };
        const label = newLabel(nameOf(word), centre, COLORS[statusOf({ side, word })]);
        trees[side].set(word, { ...label, width });
      }
      left += width + GAP;
    }
  }
  return trees;
}

/**
 * One side's columns, from its root outwards.
 * @param {Run} run
 * @param {Side} side
 * @returns {Rows[]}
 */
function rowsOf(run, side) {
  const parents = run.parents[side];
  if (parents.size === 0) return [];
  const children = grouped(parents.keys(), (word) => [parents.get(word)]);
  const childrenOf = (/** @type {string} */ word) => children.get(word) ?? [];
  const tip = run.walked[0]?.word ?? run.latest[side];

  // From the leaves back to the root, as a word is placed by where its children are.
  /** @type {Rows[]} */
  const placed = [];
  for (const column of columnsAlong(pathTo(tip, parents), childrenOf).reverse()) {
    placed.push(placeColumn(column, childrenOf, placed.at(-1) ?? new Map()));
  }
  return placed.reverse();
}

/**
 * The words at each depth, in an order in which no two arrows cross.
 * @param {string[]} chain
 * @param {ChildrenOf} childrenOf
 */
function columnsAlong(chain, childrenOf) {
  /** @type {Column[]} */
  const columns = [];
  /** @type {Column} */
  let column = { above: [], middle: [chain[0]], below: [] };
  while (column.above.length + column.middle.length + column.below.length > 0) {
    columns.push(column);
    const above = column.above.flatMap(childrenOf);
    const middle = column.middle.flatMap(childrenOf);
    const below = column.below.flatMap(childrenOf);
    const at = middle.indexOf(chain[columns.length]);
    if (at < 0) {
      column = { above, middle, below };
    } else {
      const [before, after] = [middle.slice(0, at), middle.slice(at + 1)];
      column = { above: above.concat(before), middle: [middle[at]], below: after.concat(below) };
    }
  }
  return columns;
}

/**
 * Centre the middle on row 0. Outwards from there, put each word as level with its children as it can be.
 * @param {Column} column
 * @param {ChildrenOf} childrenOf
 * @param {Rows} next the rows of the next column
 * @returns {Rows}
 */
function placeColumn({ above, middle, below }, childrenOf, next) {
  const outermost = (middle.length - 1) / 2;
  const rows = new Map(middle.map((word, i) => [word, i - outermost]));
  /** @type {(words: string[], way: number) => void} */
  const placeOutwards = (words, way) => {
    let away = outermost + ROOM_AROUND_MIDDLE;
    for (const word of words) {
      const theirs = childrenOf(word).map((child) => way * (next.get(child) ?? 0));
      const level = theirs.length > 0 ? (theirs[0] + theirs[theirs.length - 1]) / 2 : 0;
      away = Math.max(away + 1, level);
      rows.set(word, way * away);
    }
  };
  placeOutwards([...above].reverse(), -1);
  placeOutwards(below, 1);
  return rows;
}

/**
 * The labels with their arrows. Those of the ladder stand out or, until then, those of the new children.
 * @param {Run} run
 * @param {Trees} trees
 */
export function sceneOf(run, trees) {
  const { current, walked } = run;
  const ladder = new Set(run.ladderSoFar);
  /** @type {Edge[]} */
  const edges = [];
  for (const side of SIDES) {
    const newest = new Set(side === current.side && ladder.size === 0 ? run.turn?.children : []);
    for (const [word, parent] of run.parents[side]) {
      if (parent === null) continue;
      const [from, to] = [word, parent].map((end) => /** @type {Label} */ (trees[side].get(end)));
      edges.push(parentArrow(from, to, newest.has(word) || (ladder.has(word) && ladder.has(parent))));
    }
  }
  if (walked.length > 0) edges.push(...meeting(walked[0].word, trees));
  return new Scene([...trees.start.values(), ...trees.goal.values()], { edges });
}

/**
 * The line that says that two searches have come to the same word, if they have.
 * @param {string} word
 * @param {Trees} trees
 */
function meeting(word, trees) {
  const fromStart = trees.start.get(word);
  const fromGoal = trees.goal.get(word);
  if (!fromStart || !fromGoal) return [];
  const line = route(fromStart, fromGoal, "same", []);
  addSign(line, "=", []);
  return [line];
}
