// What is kept of a player's tries at one puzzle: the latest, and the best of the earlier wins.

import { Game } from "./game.js";
import { parOf } from "./series.js";

/**
 * @typedef {import("./series.js").Puzzle} Puzzle
 *
 * @typedef {object} Try
 * @property {string[]} words Those after the start.
 * @property {number} hints
 * @property {boolean} gaveUp
 * @property {string[]} [hinted] The names of the hints that have been paid for.
 * @property {number} [try] Which try this is. It is left out of the first.
 *
 * @typedef {Try & {best?: Try}} Tries
 * @typedef {"at par" | "solved" | "given up" | "begun" | "untouched"} Standing
 */

/**
 * Whether the words reach the goal, and by legal steps, as a damaged record's may not.
 * @param {Puzzle} puzzle
 * @param {Try} attempt
 */
const isWon = (puzzle, attempt) => new Game(puzzle, attempt).won;

/**
 * @param {Puzzle} puzzle
 * @param {Try} attempt
 */
export const isOver = (puzzle, attempt) => attempt.gaveUp || isWon(puzzle, attempt);

/** @param {Try} attempt */
export const numberOf = (attempt) => attempt.try ?? 1;

/**
 * The win with the fewest steps, then with the fewest hints, and then the earliest.
 * @param {Puzzle} puzzle
 * @param {Tries} [tries]
 * @returns {Try | undefined}
 */
export function bestWin(puzzle, tries) {
  if (!tries) return undefined;
  const { best, ...latest } = tries;
  if (!isWon(puzzle, latest)) return best;
  if (!best) return latest;
  const worseBy = latest.words.length - best.words.length || latest.hints - best.hints;
  return worseBy < 0 ? latest : best;
}

/**
 * The tries with a new latest one. No win is lost by this, unless a better one is kept.
 * @param {Puzzle} puzzle
 * @param {Tries | undefined} tries
 * @param {Try} latest
 * @returns {Tries}
 */
export function withLatest(puzzle, tries, latest) {
  const best = bestWin(puzzle, tries);
  return best ? { ...latest, best } : latest;
}

/**
 * How far the player has come with a puzzle.
 * @param {Puzzle} puzzle
 * @param {Tries} [tries]
 * @returns {Standing}
 */
export function standingOf(puzzle, tries) {
  const best = bestWin(puzzle, tries);
  if (best) return best.words.length <= parOf(puzzle) ? "at par" : "solved";
  if (!tries) return "untouched";
  // A later try with no win behind it follows one that was given up.
  if (tries.gaveUp || numberOf(tries) > 1) return "given up";
  return tries.words.length || tries.hints ? "begun" : "untouched";
}
