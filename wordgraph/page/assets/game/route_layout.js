// Which words the picture of a route has, and where they go. A row holds the words that are equally
// far from the goal, so a step that wastes nothing goes down, and any other goes sideways or up.

import { grouped } from "../shared/grouping.js";
import { distancesFrom } from "../words/paths.js";
import { rankOf } from "./series.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {{source: string, target: string}} Step
 */

/** @type {(a: string, b: string) => number} */
const bestKnownFirst = (a, b) => rankOf(b) - rankOf(a);

/**
 * The words of all the best ladders.
 * @param {Game} game
 */
export function wordsOnBestLadders(game) {
  return new Set(distancesFrom(game.start, (word) => game.closer(word)).keys());
}

/**
 * The words that are needed to tie a word to those that are drawn, along a best ladder.
 * @param {Game} game
 * @param {string} word
 * @param {-1 | 1} direction Towards the goal, or towards the start.
 * @param {{best: Set<string>, drawn: Set<string>}} words Those on best ladders, and those drawn so far.
 * @returns {string[]}
 */
function wordsTying(game, word, direction, words) {
  const stepsLeft = game.stepsLeft(word) + direction;
  const inNextRow = game.neighbors(word).filter((next) => game.stepsLeft(next) === stepsLeft);
  const onward = inNextRow.filter((next) => words.best.has(next));
  if (onward.some((next) => words.drawn.has(next))) return [];
  const [next] = onward.sort(bestKnownFirst);
  return [next, ...wordsTying(game, next, direction, words)];
}

/**
 * The rows of words to draw, from the top. The player's route and the key are always there. Other
 * best ladders are added whole, the best-known words first, for as long as the rows have room.
 * @param {Game} game
 * @param {Set<string>} best The words on best ladders.
 * @param {number} mostInARow
 */
export function chooseRows(game, best, mostInARow) {
  const drawn = new Set([...game.ladder, ...game.puzzle.key]);
  const rows = grouped(drawn, (word) => [game.stepsLeft(word)]);
  const rowOf = (/** @type {string} */ word) => rows.get(game.stepsLeft(word)) ?? [];
  for (const word of [...best].sort(bestKnownFirst)) {
    if (drawn.has(word)) continue;
    const above = wordsTying(game, word, 1, { best, drawn });
    const below = wordsTying(game, word, -1, { best, drawn });
    const added = [...above, word, ...below];
    if (added.some((other) => rowOf(other).length >= mostInARow)) continue;
    for (const other of added) {
      drawn.add(other);
      rowOf(other).push(other);
    }
  }
  const farthestFirst = [...rows.keys()].sort((a, b) => b - a);
  return farthestFirst.map((stepsLeft) => rows.get(stepsLeft) ?? []);
}

/**
 * Each word's column, counted from the middle of the picture.
 *
 * Rows are ordered by the barycentre heuristic: a word goes where its neighbours lie on average,
 * which undoes most crossings. The player's words go in the middle, so the route is easy to follow.
 * @param {string[][]} rows
 * @param {Step[]} steps
 * @param {string[]} played
 * @returns {Map<string, number>}
 */
export function columnsOf(rows, steps, played) {
  const stepsAt = grouped(steps, (step) => [step.source, step.target]);
  const columns = new Map();

  /** @param {string} word */
  function barycentre(word) {
    const own = stepsAt.get(word) ?? [];
    const neighbors = own.map((step) => (step.source === word ? step.target : step.source));
    const total = neighbors.reduce((sum, other) => sum + (columns.get(other) ?? 0), 0);
    return total / Math.max(1, neighbors.length);
  }

  const downUpAndDown = [...rows, ...[...rows].reverse(), ...rows];
  for (const row of downUpAndDown) {
    const own = [...new Set(played)].filter((word) => row.includes(word));
    const others = row.filter((word) => !own.includes(word)).sort((a, b) => barycentre(a) - barycentre(b));
    const half = Math.floor(others.length / 2);
    const order = [...others.slice(0, half), ...own, ...others.slice(half)];
    order.forEach((word, place) => columns.set(word, place - (order.length - 1) / 2));
  }
  return columns;
}
