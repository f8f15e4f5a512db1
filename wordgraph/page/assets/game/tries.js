// What is kept of a player's tries at one puzzle: the latest, and the best of the earlier wins.

/**
 * @typedef {import("./series.js").Puzzle} Puzzle
 *
 * @typedef {object} Try
 * @property {string[]} words Those after the start.
 * @property {number} par The puzzle's at the time. It can change with the word list.
 * @property {number} hints
 * @property {boolean} gaveUp
 * @property {string[]} [hinted] The names of the hints that have been paid for.
 * @property {number} [try] Which try this is. It is left out of the first.
 *
 * @typedef {Try & {best?: Try}} Tries
 * @typedef {"at par" | "solved" | "given up" | "begun" | "untouched"} Standing
 */

/**
 * A win is a fact, so its words are not checked against today's list.
 * @param {Puzzle} puzzle
 * @param {Try} attempt
 */
export const isWon = (puzzle, attempt) => attempt.words.at(-1) === puzzle.key.at(-1);

/** @param {Try} attempt */
export const numberOf = (attempt) => attempt.try ?? 1;

/** @param {Try} win */
const overPar = (win) => Math.max(0, win.words.length - win.par);

/** @type {(win: Try, other: Try | undefined) => boolean} */
const beats = (win, other) => !other || (overPar(win) - overPar(other) || win.hints - other.hints) < 0;

/**
 * The win with the fewest steps over par, then with the fewest hints, and then the earliest.
 * @param {Puzzle} puzzle
 * @param {Tries} [tries]
 * @returns {Try | undefined}
 */
export function bestWin(puzzle, tries) {
  if (!tries) return undefined;
  const { best, ...latest } = tries;
  return isWon(puzzle, latest) && beats(latest, best) ? latest : best;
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
 * The tries, with the best win of some others at the same puzzle, if that is better than their own.
 * The two are held against the same par, so that no win can beat a copy of itself.
 * @param {Puzzle} puzzle
 * @param {Tries} tries
 * @param {Tries} others
 * @returns {Tries}
 */
export function withWinsOf(puzzle, tries, others) {
  const best = bestWin(puzzle, others);
  const own = bestWin(puzzle, tries);
  if (!best || (own && !beats({ ...best, par: own.par }, own))) return tries;
  return { ...tries, try: Math.max(numberOf(tries), numberOf(best) + 1), best };
}

/**
 * How far the player has come with a puzzle.
 * @param {Puzzle} puzzle
 * @param {Tries} [tries]
 * @returns {Standing}
 */
export function standingOf(puzzle, tries) {
  const best = bestWin(puzzle, tries);
  if (best) return overPar(best) ? "solved" : "at par";
  if (!tries) return "untouched";
  // A later try with no win behind it follows one that was given up.
  if (tries.gaveUp || numberOf(tries) > 1) return "given up";
  return tries.words.length || tries.hints ? "begun" : "untouched";
}
