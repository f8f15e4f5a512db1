// What a step does to a word, as words/moves.py defines it.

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
  const [a, b] = [[...first], [...second]];
  let at = 0;
  while (a[at] === b[at]) at++;
  /** @type {(i: number, j: number) => boolean} */
  const sameFrom = (i, j) => a.slice(i).join("") === b.slice(j).join("");
  if (a.length === b.length && sameFrom(at + 1, at + 1)) {
    return { move: "change", sign: `${a[at]}→${b[at]}`, at };
  }
  if (b.length > a.length && sameFrom(at, at + 1)) return { move: "resize", sign: `+${b[at]}`, at };
  if (a.length > b.length && sameFrom(at + 1, at)) return { move: "resize", sign: `−${a[at]}` };
  return sortedLetters(first) === sortedLetters(second) ? { move: "anagram", sign: "⇄" } : undefined;
}

/** @param {string} word */
export const sortedLetters = (word) => [...word].sort().join("");

/**
 * The number of letters. A string's own `length` counts some of them twice.
 * @param {string} word
 */
export const lengthOf = (word) => [...word].length;

/**
 * No ladder is shorter than this, as no move brings in or takes out two letters.
 * @param {string} first
 * @param {string} second
 * @param {string[]} moves
 */
export function leastSteps(first, second, moves) {
  const [a, b] = [[...first], [...second]];
  if (moves.join() === "change" && a.length === b.length) return a.filter((x, i) => x !== b[i]).length;
  const longest = Math.max(a.length, b.length);
  let shared = 0;
  for (const letter of a) if (b.includes(letter)) shared += b.splice(b.indexOf(letter), 1).length;
  return Math.max(longest - shared, Number(first !== second));
}
