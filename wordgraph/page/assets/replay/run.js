// One search that is being watched, frame by frame: its turns, the walk back along the parents, and on a
// board with pieces the path from the start.

import { pathTo } from "../words/paths.js";
import { METHODS, outcome } from "../words/search.js";

/**
 * @import { Parents } from "../words/paths.js"
 * @import { Method, Problem, Side, Turn } from "../words/search.js"
 *
 * @typedef {Turn & {givenUp?: string}} Step
 *   A turn or, with `givenUp`, the retreat from that word to its parent.
 * @typedef {{side: Side, word: string}} Spot A word in one of the two trees.
 *
 * @typedef {object} Plan The search to watch. On a page of states, a "word" is the number of a node.
 * @property {Method | "recursion"} method
 * @property {string} start
 * @property {string} [goal]
 * @property {() => Generator<Step, string[] | null>} begin Starts the search anew.
 * @property {(word: string) => string} nameOf What to write for a word.
 * @property {"exhausted" | "all visited" | "too deep" | "cut"} failure Why it ends, if it finds nothing.
 * @property {(word: string) => number} [estimate]
 * @property {number} [maxDepth]
 * @property {boolean} [playsPath] Whether the walk back is followed by the path, from the start.
 */

/** @type {Side[]} */
export const SIDES = ["start", "goal"];

/**
 * The plan of a search among a page's words.
 * @param {Method} method
 * @param {Problem} problem
 * @returns {Plan}
 */
export function planOf(method, problem) {
  return {
    ...problem,
    method,
    begin: () => METHODS[method](problem),
    nameOf: (word) => word,
    failure: problem.goal === undefined ? "all visited" : "exhausted",
  };
}

export class Run {
  /** The number of steps taken, and then also of words walked back to, and of steps played. */
  frame = 0;
  /** @type {Record<Side, Parents>} Each side's words, in the order in which they were seen. */
  parents = { start: new Map(), goal: new Map() };
  /** @type {Record<Side, string>} The word that each side last gave a step, or its root. */
  latest = { start: "", goal: "" };
  /** @type {Spot[]} Every word that has been seen from either side, the newest last. */
  seen = [];
  /** @type {Set<string>} The words that have had their turn. */
  visited = new Set();
  /** @type {Step | undefined} */
  turn;
  /** The word of the last turn. Unlike `latest`, it stays when the search retreats. */
  lastVisited = "";
  /** @type {Generator<Step, string[] | null>} */
  #search;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.method = plan.method;
    this.hasStack = plan.method === "dfs" || plan.method === "recursion";
    const { turns, ladder } = outcome(plan.begin());
    this.turns = turns;
    this.ladder = ladder;
    this.walkEnds = turns + this.#walkLength();
    const playsPath = ladder && plan.playsPath && this.walkEnds > turns;
    this.frames = this.walkEnds + (playsPath ? ladder.length - 1 : 0);
    this.#search = this.#begin();
  }

  /** @param {number} frame */
  goTo(frame) {
    if (frame < this.taken) this.#search = this.#begin();
    for (let taken = this.taken; taken < Math.min(frame, this.turns); taken++) {
      this.#take(/** @type {Step} */ (this.#search.next().value));
    }
    this.frame = Math.max(0, Math.min(frame, this.frames));
  }

  get taken() {
    return Math.min(this.frame, this.turns);
  }

  get over() {
    return this.frame >= this.turns;
  }

  /** The word that the walk begins at: the goal, or where two searches met. */
  get found() {
    const { parents, ladder } = this;
    if (!this.over || !ladder) return undefined;
    return ladder.find((word) => parents.start.has(word) && parents.goal.has(word)) ?? ladder.at(-1);
  }

  /** @returns {Spot[]} the words that the walk has come to so far */
  get walked() {
    const { found, parents } = this;
    if (found === undefined) return [];
    const walk = SIDES.filter((side) => parents[side].has(found)).flatMap((side) => {
      const toTheRoot = pathTo(found, parents[side]).reverse();
      return toTheRoot.map((word) => ({ side, word }));
    });
    return walk.slice(0, this.frame - this.turns);
  }

  /** How many steps of the path have been played since the walk came back to the start. */
  get played() {
    return Math.max(0, this.frame - this.walkEnds);
  }

  /** As much of the ladder as is known. A stack that ends at the goal is all of it, with no walk. */
  get ladderSoFar() {
    if (!this.over || !this.ladder) return [];
    if (this.frames === this.turns) return this.ladder;
    const passed = new Set(this.walked.map(({ word }) => word));
    return this.ladder.filter((word) => passed.has(word));
  }

  /** @returns {Spot} the word that is being looked at */
  get current() {
    const side = this.turn?.side ?? "start";
    return this.walked.at(-1 - this.played) ?? { side, word: this.latest[side] };
  }

  /** A walk has a frame for each word, and two for the word where two searches meet. */
  #walkLength() {
    if (!this.ladder || this.turns === 0 || this.hasStack) return 0;
    return this.method === "bidirectional" ? this.ladder.length + 1 : this.ladder.length;
  }

  #begin() {
    const { start, goal = start } = this.plan;
    this.frame = 0;
    this.parents = { start: new Map(), goal: new Map() };
    this.latest = { start, goal };
    this.seen = [];
    this.visited = new Set();
    this.turn = undefined;
    this.lastVisited = start;
    this.#see("start", start, null);
    if (this.method === "bidirectional" && goal !== start) this.#see("goal", goal, null);
    return this.plan.begin();
  }

  /** @param {Step} step */
  #take(step) {
    this.turn = step;
    this.latest[step.side] = step.word;
    if (step.givenUp !== undefined) return;
    this.lastVisited = step.word;
    this.visited.add(step.word);
    for (const child of step.children) this.#see(step.side, child, step.word);
  }

  /**
   * A word that is found again moves to its new parent, and takes its place among that one's children.
   * @param {Side} side
   * @param {string} word
   * @param {string | null} parent
   */
  #see(side, word, parent) {
    const wasSeen = this.parents[side].delete(word);
    this.parents[side].set(word, parent);
    if (!wasSeen) this.seen.push({ side, word });
  }
}
