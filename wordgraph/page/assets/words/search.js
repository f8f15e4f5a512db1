// The library's searches, turn by turn, as course/traces.py has them.

import { distancesFrom, pathTo } from "./paths.js";

export { distancesFrom, pathTo };

/**
 * @typedef {(word: string) => string[]} Neighbors
 * @typedef {"start" | "goal"} Side
 * @typedef {Map<string, string | null>} Parents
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
 * @param {string[]} words
 * @param {(word: string) => boolean} isNew
 */
const sorted = (words, isNew) => ({
  children: words.filter(isNew),
  skipped: words.filter((w) => !isNew(w)),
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
    const found = sorted(this.neighbors(word), (child) => !this.parents.has(child));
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
  const [ahead, behind] = [new Wave(start, forward, "start"), new Wave(goal, backward, "goal")];
  const waves = [ahead, behind];
  while (ahead.waiting && behind.waiting) {
    const [mine, theirs] = waves.sort((a, b) => a.waiting - b.waiting);
    for (let left = mine.waiting; left > 0; left--) {
      const turn = mine.turn();
      yield turn;
      const met = turn.children.find((child) => theirs.parents.has(child));
      if (met !== undefined) {
        return [...pathTo(met, ahead.parents), ...pathTo(met, behind.parents).reverse().slice(1)];
      }
    }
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
    yield { word, ...sorted(forward(word), isNew), side: "start", queue: () => [...stack] };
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
 * The word with the fewest steps taken and left goes first; then the one with the fewest left.
 * @param {Problem} problem
 * @returns {Search}
 */
function* astar({ start, goal, forward, estimate = () => 0 }) {
  /** @type {Parents} */
  const parents = new Map([[start, null]]);
  const steps = new Map([[start, 0]]);
  const stepsTo = (/** @type {string} */ word) => steps.get(word) ?? Infinity;
  const rank = (/** @type {string} */ word) => (stepsTo(word) + estimate(word)) * 1000 + estimate(word);
  const queues = new Map([[rank(start), new Set([start])]]); // one for each rank
  const ranks = () => [...queues.keys()].sort((a, b) => a - b);
  const leave = (/** @type {string} */ word) => {
    const queue = queues.get(rank(word));
    if (queue?.delete(word) && !queue.size) queues.delete(rank(word));
  };
  while (queues.size) {
    const [word] = queues.get(ranks()[0]) ?? [];
    if (word === goal) return pathTo(word, parents);
    leave(word);
    const found = sorted(forward(word), (child) => stepsTo(word) + 1 < stepsTo(child));
    for (const child of found.children) {
      leave(child);
      parents.set(child, word);
      steps.set(child, stepsTo(word) + 1);
      queues.set(rank(child), (queues.get(rank(child)) ?? new Set()).add(child));
    }
    yield {
      word,
      ...found,
      side: "start",
      queue: () => ranks().flatMap((r) => [...(queues.get(r) ?? [])]),
    };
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
