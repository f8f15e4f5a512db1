// One game, by the rules of play/game.py. Nothing here touches the document.

import { say } from "../shared/phrases.js";
import { lengthOf, stepBetween } from "../words/moves.js";
import { distancesFrom, pathTo } from "../words/search.js";
import { SHUNNED, data, fitOf, keepsLength, lexicon, onlyChanges, shown } from "./series.js";

/** What a step costs beside its word's roughness, so that one more step is better than a rare word. */
const STEP = 8;

/**
 * The positions at which a word has the other's letter.
 * @param {string} word
 * @param {string} other
 */
export function inPlace(word, other) {
  const letters = [...other];
  return [...word].flatMap((letter, i) => (letter === letters[i] ? [i] : []));
}

/**
 * The way with the best-known words, by Dijkstra's search with a bucket for each total cost.
 * @param {string} start
 * @param {string} goal
 * @param {(word: string) => string[]} neighbors
 */
function smoothest(start, goal, neighbors) {
  /** @type {import("../words/search.js").Parents} */
  const parents = new Map([[start, null]]);
  const buckets = [[start]];
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const word of buckets[cost] ?? []) {
      for (const next of neighbors(word).filter((other) => !parents.has(other))) {
        parents.set(next, word); // a word costs the same from all sides, so its first offer is the best
        if (next === goal) return pathTo(goal, parents);
        (buckets[cost + STEP + data.roughness[fitOf(next)]] ??= []).push(next);
      }
    }
  }
  return undefined;
}

export class Game {
  hints = 0;
  gaveUp = false;
  /** @type {Map<string, number> | undefined} */
  #distances;

  /**
   * @param {import("./series.js").Puzzle} puzzle
   * @param {import("./storage.js").Progress} [saved] is played again, as far as it is legal.
   */
  constructor(puzzle, saved) {
    this.puzzle = puzzle;
    this.par = puzzle.key.length - 1;
    this.goal = puzzle.key[this.par];
    this.ladder = [puzzle.key[0]];
    this.neighbors = lexicon.including(this.ladder);
    for (const word of saved?.words ?? []) if (this.won || this.step(word)) break;
    this.hints = saved?.hints ?? 0;
    this.gaveUp = saved?.gaveUp ?? false;
  }

  get steps() {
    return this.ladder.length - 1;
  }

  get last() {
    return this.ladder[this.steps];
  }

  get won() {
    return this.last === this.goal;
  }

  get over() {
    return this.won || this.gaveUp;
  }

  /** @returns {import("./storage.js").Progress} */
  get progress() {
    return { words: this.ladder.slice(1), hints: this.hints, gaveUp: this.gaveUp };
  }

  /**
   * Go on to a word, or else return the reason why not.
   * @param {string} word
   */
  step(word) {
    const values = { word: shown(word), last: shown(this.last) };
    const length = lengthOf(this.last);
    if (!word) return say("type first", values);
    if (word === this.last) return say("no change", values);
    if (keepsLength && lengthOf(word) !== length) return say("wrong length", { count: length });
    if (!data.moves.includes(stepBetween(this.last, word)?.move ?? "")) {
      const count = length - inPlace(word, this.last).length;
      return say(onlyChanges ? "too many" : "no step", { ...values, count });
    }
    if (!this.neighbors(this.last).includes(word)) return say("unlisted", values);
    this.ladder.push(word);
    return undefined;
  }

  undo() {
    if (this.steps) this.ladder.pop();
  }

  /**
   * The fewest steps from a word to the goal.
   * @param {string} word
   */
  stepsLeft(word) {
    this.#distances ??= distancesFrom(this.goal, this.neighbors);
    return this.#distances.get(word) ?? Infinity;
  }

  /**
   * The steps from a word that lie on a best ladder to the goal.
   * @param {string} word
   */
  closer(word) {
    return this.neighbors(word).filter((next) => this.stepsLeft(next) < this.stepsLeft(word));
  }

  /**
   * The way on from a word that was played: one that makes par, or once par is lost, an everyday one.
   * @param {number} steps taken up to that word
   */
  wayOn(steps = this.steps) {
    const word = this.ladder[steps];
    const decent = (/** @type {string} */ next) => next === this.goal || fitOf(next) !== SHUNNED;
    const onPar = steps + this.stepsLeft(word) <= this.par;
    return (
      (onPar ? smoothest(word, this.goal, (at) => this.closer(at).filter(decent)) : undefined) ??
      smoothest(word, this.goal, (at) => this.neighbors(at).filter(decent)) ??
      smoothest(word, this.goal, this.neighbors) ??
      [word]
    );
  }
}
