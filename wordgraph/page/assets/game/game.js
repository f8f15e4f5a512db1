// One try at one puzzle, by the rules of play/game.py. Nothing here touches the document.

import { say } from "../shared/phrases.js";
import { lettersOf } from "../words/letters.js";
import { lengthOf, stepBetween } from "../words/moves.js";
import { distancesFrom } from "../words/paths.js";
import { data, lexicon, onlyChanges, parOf, shown } from "./series.js";

/**
 * @typedef {import("./series.js").Puzzle} Puzzle
 * @typedef {import("./tries.js").Try} Try
 */

/**
 * The positions at which a word has the other's letter.
 * @param {string} word
 * @param {string} other
 */
export function inPlace(word, other) {
  const wanted = lettersOf(other);
  const letters = lettersOf(word);
  return [...letters.keys()].filter((place) => letters[place] === wanted[place]);
}

/** @type {(word: string, next: string) => boolean} */
export const isBuiltInMove = (word, next) => data.moves.includes(stepBetween(word, next)?.move ?? "");

export class Game {
  /** @type {string | undefined} The first saved word that has since been taken out of the list. */
  takenOut;
  /** Whether this ended before the list changed, so that its par or one of its words has gone. */
  endedOnAnotherList = false;
  /** @type {Map<string, number> | undefined} */
  #distances;

  /**
   * @param {Puzzle} puzzle
   * @param {Partial<Try>} [saved] A finished try stands. Any other is played again, as far as it can be.
   */
  constructor(puzzle, saved = {}) {
    this.puzzle = puzzle;
    this.par = parOf(puzzle);
    this.start = puzzle.key[0];
    this.goal = puzzle.key[this.par];
    this.neighbors = lexicon.including([this.start, this.goal]);
    this.ladder = [this.start];
    this.hints = saved.hints ?? 0;
    this.hinted = [...(saved.hinted ?? [])];
    this.gaveUp = saved.gaveUp ?? false;
    this.try = saved.try ?? 1;

    const { words = [], par = this.par } = saved;
    for (const word of words) {
      if (this.refusal(word)) break;
      this.step(word);
    }
    this.takenOut = words[this.steps];
    if (this.gaveUp || words.at(-1) === this.goal) {
      this.endedOnAnotherList = this.takenOut !== undefined || par !== this.par;
      this.ladder = [this.start, ...words];
      this.par = par;
    }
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

  /** What there is to store of this try. */
  get progress() {
    /** @type {Try} */
    const progress = { words: this.ladder.slice(1), par: this.par, hints: this.hints, gaveUp: this.gaveUp };
    if (this.hinted.length) progress.hinted = [...this.hinted];
    if (this.try > 1) progress.try = this.try;
    return progress;
  }

  /**
   * Why a word cannot be played now, or undefined if it can.
   * @param {string} word
   */
  refusal(word) {
    if (this.neighbors(this.last).includes(word)) return undefined;
    const values = { word: shown(word), last: shown(this.last) };
    const length = lengthOf(this.last);
    if (!word) return say("type first", values);
    if (word === this.last) return say("no change", values);
    if (data.keepsLength && lengthOf(word) !== length) return say("wrong length", { count: length });
    if (isBuiltInMove(this.last, word)) return say("unlisted", values);
    if (onlyChanges) return say("too many", { ...values, count: length - inPlace(word, this.last).length });
    return say("no step", values);
  }

  /** @param {string} word One that has no `refusal`. */
  step(word) {
    this.ladder.push(word);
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
   * The neighbours of a word that lie on a best ladder from it to the goal.
   * @param {string} word
   */
  closer(word) {
    return this.neighbors(word).filter((next) => this.stepsLeft(next) < this.stepsLeft(word));
  }
}
