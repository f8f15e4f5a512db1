// What a step does to a word, as words/moves.py defines it.

import { lettersOf } from "./letters.js";

/**
 * @typedef {object} Step
 * @property {"change" | "resize" | "anagram"} move
 * @property {string} sign Such as "ö→å".
 * @property {number} [at] The position of the new letter, if there is one.
 */

/**
 * The step from one word to the other, if any move makes it.
 * @param {string} first
 * @param {string} second
 * @returns {Step | undefined}
 */
export function stepBetween(first, second) {
  if (first === second) return undefined;
  const from = lettersOf(first);
  const to = lettersOf(second);
  let at = 0; // the first position at which they differ
  while (from[at] === to[at]) at++;
  const withoutIt = (/** @type {string[]} */ letters) => keyOf(letters.filter((_, i) => i !== at));

  if (withoutIt(to) === keyOf(from)) return { move: "resize", sign: `+${to[at]}`, at };
  if (withoutIt(from) === keyOf(to)) return { move: "resize", sign: `−${from[at]}` };
  if (withoutIt(from) === withoutIt(to)) return { move: "change", sign: `${from[at]}→${to[at]}`, at };
  if (sortedLetters(first) === sortedLetters(second)) return { move: "anagram", sign: "⇄" };
  return undefined;
}

/**
 * A string that is the same only for the same letters: l and l must not be taken for ll.
 * @param {string[]} letters
 */
const keyOf = (letters) => letters.join("\n");

/** @param {string} word */
export const sortedLetters = (word) => keyOf(lettersOf(word).sort());

/**
 * The number of letters. A string's own `length` counts some of them several times.
 * @param {string} word
 */
export const lengthOf = (word) => lettersOf(word).length;

/**
 * No ladder is shorter than this, as no move brings in or takes out two letters.
 * @param {string} first
 * @param {string} second
 * @param {string[]} moves
 */
export function leastSteps(first, second, moves) {
  if (first === second) return 0;
  const from = lettersOf(first);
  const to = lettersOf(second);
  const onlyChanges = moves.every((move) => move === "change");
  if (onlyChanges && from.length === to.length) {
    return from.filter((letter, i) => letter !== to[i]).length;
  }
  return Math.max(1, lettersLacking(from, to), lettersLacking(to, from));
}

/**
 * How many of the wanted letters are missing. A letter that is wanted twice must be there twice.
 * @param {string[]} letters
 * @param {string[]} wanted
 */
function lettersLacking(letters, wanted) {
  const lacking = [...wanted];
  for (const letter of letters) {
    if (lacking.includes(letter)) lacking.splice(lacking.indexOf(letter), 1);
  }
  return lacking.length;
}
