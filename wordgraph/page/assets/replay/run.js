// One search that is being watched: its turns, and then the walk back along the parents.

import { METHODS, outcome, pathTo } from "../words/search.js";

/** @import { Method, Parents, Problem, Search, Side, Turn } from "../words/search.js" */

export class Run {
  /** The number of turns taken, and then also of words walked back to. */
  frame = 0;
  /** @type {Record<Side, Parents>} */
  parents = { start: new Map(), goal: new Map() };
  /** @type {Record<Side, string>} The word that each side last gave a turn, or its root. */
  latest = { start: "", goal: "" };
  /** @type {Set<string>} */
  visited = new Set();
  /** @type {Turn | undefined} */
  turn;
  /** @type {Search} */
  #search;

  /**
   * @param {Method} method
   * @param {Problem} problem
   */
  constructor(method, problem) {
    this.method = method;
    this.problem = problem;
    const { turns, ladder } = outcome(METHODS[method](problem));
    this.turns = turns;
    this.ladder = ladder;
    /** A walk has a frame for each word, and two for the word where two searches meet. */
    this.frames = turns + (ladder && turns ? ladder.length + Number(method === "bidirectional") : 0);
    this.#search = this.#begin();
  }

  #begin() {
    const { start, goal = start } = this.problem;
    const both = this.method === "bidirectional" && goal !== start;
    this.parents = { start: new Map([[start, null]]), goal: new Map(both ? [[goal, null]] : []) };
    Object.assign(this, { frame: 0, latest: { start, goal }, visited: new Set(), turn: undefined });
    return METHODS[this.method](this.problem);
  }

  /** @param {number} frame */
  goTo(frame) {
    if (frame < this.taken) this.#search = this.#begin();
    for (let taken = this.taken; taken < Math.min(frame, this.turns); taken++) {
      const turn = (this.turn = /** @type {Turn} */ (this.#search.next().value));
      const parents = this.parents[turn.side];
      for (const child of turn.children) {
        parents.delete(child); // one that is found again moves to its new parent, in its new order
        parents.set(child, turn.word);
      }
      this.latest[turn.side] = turn.word;
      this.visited.add(turn.word);
    }
    this.frame = Math.min(frame, this.frames);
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

  /** @returns {{side: Side, word: string}[]} the words that the walk has come to so far */
  get walked() {
    const { found, parents } = this;
    if (found === undefined) return [];
    const sides = /** @type {Side[]} */ (["start", "goal"]).filter((side) => parents[side].has(found));
    const walk = sides.flatMap((side) =>
      pathTo(found, parents[side])
        .reverse()
        .map((word) => ({ side, word })),
    );
    return walk.slice(0, this.frame - this.turns);
  }

  /** The word that is being looked at. */
  get current() {
    return (
      this.walked.at(-1) ?? {
        side: this.turn?.side ?? "start",
        word: this.turn?.word ?? this.problem.start,
      }
    );
  }
}
