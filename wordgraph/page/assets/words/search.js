// The searches of wordgraph/search.py, turn by turn. A test holds the two to the same turns.

import { pathTo } from "./paths.js";

/**
 * @import { Neighbors, Parents } from "./paths.js"
 *
 * @typedef {"start" | "goal"} Side
 *
 * @typedef {object} Problem
 * @property {string} start
 * @property {string} [goal] Without one, a search goes on until it has been everywhere.
 * @property {Neighbors} forward
 * @property {Neighbors} [backward] If it differs, as in a directed graph.
 * @property {(word: string) => number} [estimate] No ladder to the goal is shorter than this.
 *
 * @typedef {object} Turn
 * @property {string} word
 * @property {string[]} children
 * @property {string[]} skipped The children that had been seen before.
 * @property {Side} side The end that this turn's search began at.
 * @property {() => string[]} queue What waits, or the stack. Ask before the next turn.
 *
 * @typedef {Generator<Turn, string[] | null>} Search It returns the ladder, if there is one.
 */

/**
 * A word's neighbours as the new children and the skipped ones.
 * @param {string[]} neighbors
 * @param {(word: string) => boolean} isNew
 */
const newAndSkipped = (neighbors, isNew) => ({
  children: neighbors.filter(isNew),
  skipped: neighbors.filter((word) => !isNew(word)),
});

/** A breadth-first search from one end. Its queue is the part of `order` that has not had a turn. */
class Wave {
  turns = 0;

  /**
   * @param {string} root
   * @param {Neighbors} neighbors
   * @param {Side} side
   */
  constructor(root, neighbors, side) {
    /** @type {Parents} */
    this.parents = new Map([[root, null]]);
    this.order = [root];
    this.neighbors = neighbors;
    this.side = side;
  }

  get waiting() {
    return this.order.length - this.turns;
  }

  /** @returns {Turn} */
  turn() {
    const word = this.order[this.turns++];
    const found = newAndSkipped(this.neighbors(word), (child) => !this.parents.has(child));
    for (const child of found.children) {
      this.parents.set(child, word);
      this.order.push(child);
    }
    return { word, ...found, side: this.side, queue: () => this.order.slice(this.turns) };
  }
}

/**
 * @param {Problem} problem
 * @returns {Search}
 */
function* bfs({ start, goal, forward }) {
  const wave = new Wave(start, forward, "start");
  while (goal === undefined || !wave.parents.has(goal)) {
    if (!wave.waiting) return null;
    yield wave.turn();
  }
  return pathTo(goal, wave.parents);
}

/**
 * Two searches grow from the ends, a whole layer at a time and the smaller one first.
 * @param {Problem} problem
 * @returns {Search}
 */
function* bidirectional({ start, goal = start, forward, backward = forward }) {
  if (start === goal) return [start];
  const fromStart = new Wave(start, forward, "start");
  const fromGoal = new Wave(goal, backward, "goal");
  let growing = fromStart;
  let resting = fromGoal;
  while (growing.waiting > 0) {
    for (let left = growing.waiting; left > 0; left--) {
      const turn = growing.turn();
      yield turn;
      const met = turn.children.find((child) => resting.parents.has(child));
      if (met !== undefined) {
        const onwards = pathTo(met, fromGoal.parents).reverse();
        return [...pathTo(met, fromStart.parents), ...onwards.slice(1)];
      }
    }
    if (resting.waiting < growing.waiting) [growing, resting] = [resting, growing];
  }
  return null;
}

/**
 * A turn puts a word on the stack. The next is the first unseen child of the topmost that has one.
 * @param {Problem} problem
 * @returns {Search}
 */
function* dfs({ start, goal, forward }) {
  if (start === goal) return [start];
  const stack = [start];
  const seen = new Set(stack);
  const isNew = (/** @type {string} */ word) => !seen.has(word);
  for (;;) {
    const word = stack[stack.length - 1];
    const around = word === goal ? [] : forward(word);
    yield { word, ...newAndSkipped(around, isNew), side: "start", queue: () => [...stack] };
    if (word === goal) return stack;
    let next;
    while ((next = forward(stack[stack.length - 1]).find(isNew)) === undefined) {
      stack.pop();
      if (!stack.length) return null;
    }
    stack.push(next);
    seen.add(next);
  }
}

/**
 * A* takes first the word with the fewest steps in all, taken and estimated, and then the one with the
 * fewest left. Such ranks are few, so it has a plain queue for each (a bucket queue).
 */
class RankedQueue {
  /** @type {Map<number, Set<string>>} */
  #buckets = new Map();
  /** @type {Map<string, number>} */
  #ranks = new Map();

  /**
   * A word that is waiting already loses its old place.
   * @param {string} word
   * @param {number} taken
   * @param {number} left which is under 1,000, as no word is that long
   */
  put(word, taken, left) {
    this.#remove(word);
    const rank = (taken + left) * 1000 + left;
    this.#ranks.set(word, rank);
    this.#buckets.set(rank, (this.#buckets.get(rank) ?? new Set()).add(word));
  }

  /** @returns {string | undefined} */
  take() {
    const [word] = this.#buckets.get(Math.min(...this.#buckets.keys())) ?? [];
    if (word !== undefined) this.#remove(word);
    return word;
  }

  inOrder() {
    return [...this.#buckets].sort(([a], [b]) => a - b).flatMap(([, words]) => [...words]);
  }

  /** @param {string} word */
  #remove(word) {
    const rank = this.#ranks.get(word);
    if (rank === undefined) return;
    const bucket = this.#buckets.get(rank);
    bucket?.delete(word);
    if (bucket?.size === 0) this.#buckets.delete(rank);
    this.#ranks.delete(word);
  }
}

/**
 * @param {Problem} problem
 * @returns {Search}
 */
function* astar({ start, goal, forward, estimate = () => 0 }) {
  /** @type {Parents} */
  const parents = new Map([[start, null]]);
  const steps = new Map([[start, 0]]);
  const stepsTo = (/** @type {string} */ word) => steps.get(word) ?? Infinity;
  const queue = new RankedQueue();
  queue.put(start, 0, estimate(start));
  for (let word = queue.take(); word !== undefined; word = queue.take()) {
    if (word === goal) return pathTo(word, parents);
    const offer = stepsTo(word) + 1;
    const found = newAndSkipped(forward(word), (child) => offer < stepsTo(child));
    for (const child of found.children) {
      parents.set(child, word);
      steps.set(child, offer);
      queue.put(child, offer, estimate(child));
    }
    yield { word, ...found, side: "start", queue: () => queue.inOrder() };
  }
  return null;
}

export const METHODS = { bfs, dfs, bidirectional, astar };
/** @typedef {keyof typeof METHODS} Method */

/**
 * Run a search to its end.
 * @param {Search} search
 */
export function outcome(search) {
  for (let turns = 0; ; turns++) {
    const next = search.next();
    if (next.done) return { turns, ladder: next.value };
  }
}

/**
 * A ladder with the fewest steps, or null.
 * @param {string} start
 * @param {string} goal
 * @param {Neighbors} forward
 * @param {Neighbors} [backward]
 */
export function shortestPath(start, goal, forward, backward) {
  return outcome(bidirectional({ start, goal, forward, backward })).ladder;
}
