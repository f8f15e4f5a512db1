// Hints. The way that they follow is the one of play/hints.py, and a test holds the two together.

import { say } from "../shared/phrases.js";
import { lettersOf } from "../words/letters.js";
import { stepBetween } from "../words/moves.js";
import { preferredPath } from "../words/ties.js";
import { Fit, data, fitOf, onlyChanges, rankOf, shown } from "./series.js";

/**
 * @typedef {import("./game.js").Game} Game
 *
 * @typedef {object} Hint
 * @property {string} name What it gives away. A player pays once for each name.
 * @property {string} text
 * @property {number} [place] The letter of the last word to point at.
 */

/** Once par is lost, a way of everyday words is preferred if it is at most this much longer. */
const WORTH_A_DETOUR = 2;

const offensive = new Set(data.offensive);
const isOffensive = (/** @type {string} */ word) => offensive.has(word);

/** How `wordgraph path` chooses among ladders, and how hints do, which also know the everyday words. */
const USUAL_TASTE = data.rated ? { rankOf, isOffensive } : { isOffensive };
const HINTS_TASTE = { rankOf, isOffensive: () => false };

/**
 * The best ladder from a word to the goal through words that are at least this fit, or null.
 * @param {Game} game
 * @param {string} start
 * @param {number} worstFit
 */
function wayAmong(game, start, worstFit) {
  const ends = [start, game.goal];
  const isAllowed = (/** @type {string} */ word) => ends.includes(word) || fitOf(word) <= worstFit;
  return preferredPath(start, game.goal, (word) => game.neighbors(word).filter(isAllowed), HINTS_TASTE);
}

/**
 * The way on from a word of the player's ladder: one that makes par, or once par is lost, an
 * everyday one. Of equally good ways, it is the one that `wordgraph path` gives.
 * @param {Game} game
 * @param {number} steps The steps that were taken up to that word.
 */
export function wayOn(game, steps = game.steps) {
  const start = game.ladder[steps];
  const usual = preferredPath(start, game.goal, game.neighbors, USUAL_TASTE) ?? [start];
  if (usual.slice(1, -1).every((word) => fitOf(word) <= Fit.EVERYDAY)) return usual;

  const decent = wayAmong(game, start, Fit.RARE) ?? wayAmong(game, start, Fit.SHUNNED) ?? usual;
  if (steps + decent.length - 1 <= game.par) return decent;
  const everyday = wayAmong(game, start, Fit.EVERYDAY);
  return everyday && everyday.length <= decent.length + WORTH_A_DETOUR ? everyday : decent;
}

/**
 * The word of the player's ladder to go on from. It is not the last one if the way on passes an
 * earlier word, or a neighbour of one: after QUIT, QUIP, it is better to undo than to play QUIT again.
 * @param {Game} game
 * @param {string} next The next word of the way on.
 */
function wordToGoOnFrom(game, next) {
  const { ladder } = game;
  const besideNext = ladder.findIndex((word) => game.neighbors(word).includes(next));
  const earliest = ladder.includes(next) ? ladder.indexOf(next) : besideNext;
  for (let steps = game.steps - 1; steps > earliest; steps--) {
    if (keepsPar(game, steps)) return ladder[steps]; // there is no need to undo more than this
  }
  return ladder[earliest];
}

/**
 * Whether the way on from a word of the player's ladder makes par.
 * @param {Game} game
 * @param {number} steps The steps that were taken up to that word.
 */
export const keepsPar = (game, steps) => steps + wayOn(game, steps).length - 1 <= game.par;

/**
 * The hints that there are at the last word, the vaguest first.
 * @param {Game} game
 * @returns {Hint[]}
 */
function hintsHere(game) {
  const way = wayOn(game);
  const next = way[1];
  const earlier = wordToGoOnFrom(game, next);
  if (earlier !== game.last) {
    return [{ name: `${game.last}: undo`, text: say("hint undo", { word: shown(earlier) }) }];
  }

  const steps = say("steps", { count: way.length - 1 });
  const word = { name: `${game.last}: try ${next}`, text: say("hint word", { word: shown(next), steps }) };
  if (!onlyChanges) return [word];

  const place = stepBetween(game.last, next)?.at ?? 0;
  const text = say("hint letter", { place: place + 1, letter: shown(lettersOf(game.last)[place]) });
  const letter = { name: `${game.last}: letter ${place + 1}`, text, place };
  return [letter, { ...word, place }];
}

/**
 * Give the hint that follows the one on show, and count it unless the player has had it before.
 * @param {Game} game
 * @param {Hint} [onShow]
 */
export function takeHint(game, onShow) {
  const hints = hintsHere(game);
  const paid = hints.filter((hint) => game.hinted.includes(hint.name));
  const clearestPaid = paid.at(-1);
  if (clearestPaid && clearestPaid.name !== onShow?.name) return clearestPaid; // as after a reload
  if (clearestPaid && clearestPaid === hints.at(-1)) return clearestPaid; // there is no clearer one

  const hint = hints[paid.length];
  game.hinted.push(hint.name);
  game.hints += 1;
  return hint;
}
