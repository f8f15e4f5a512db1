// Cutting a word into letters, as words/letters.py does: a letter is a character with its marks, or
// a string that the list's maker has named, or what lies between two separators.

/**
 * @typedef {object} Spelling The one in words/spelling.py.
 * @property {string[]} named The strings that count as one letter each.
 * @property {boolean} ignore_accents
 * @property {boolean} verbatim
 * @property {string | null} separator
 * @property {string[]} clusters The letters of several characters that the page's words have.
 */

/** Any sign that may join its neighbour. Without one, each character is a letter. */
const MAY_JOIN = /[^\p{L}\p{ASCII}]|[\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\uff9e\uff9f]/u;

/** @type {Spelling} A page has one list, and so one spelling. */
export const spelling = { named: [], ignore_accents: false, verbatim: false, separator: null, clusters: [] };

/** @type {RegExp | undefined} Finds the letters that are not left to the browser to find. */
let knownLetter;
/** @type {Intl.Segmenter | undefined} */
let segmenter;

/** @param {Spelling} chosen */
export function useSpelling(chosen) {
  Object.assign(spelling, chosen);
  // An older browser may split a cluster that Unicode has since joined. Python's cut must hold.
  const splitHere = spelling.clusters.filter((cluster) => clustersOf(cluster).length > 1);
  const known = [...spelling.named, ...splitHere];
  knownLetter = known.length ? new RegExp(`((?:${anyOf(known)})\\p{M}*)`, "u") : undefined;
}

/**
 * A pattern that matches any of the texts, and the longest that it can.
 * @param {string[]} texts
 */
export function anyOf(texts) {
  const longestFirst = [...texts].sort((a, b) => b.length - a.length);
  return longestFirst.map((text) => text.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&")).join("|");
}

/** @param {string} text */
function clustersOf(text) {
  if (!MAY_JOIN.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/**
 * @param {string} word
 * @returns {string[]}
 */
export function lettersOf(word) {
  if (!word) return [];
  if (spelling.separator) return word.split(spelling.separator);
  if (!knownLetter) return clustersOf(word);
  // A split with a group gives the text before the first known letter, that letter, and so on.
  return word.split(knownLetter).flatMap((part, i) => (i % 2 ? [part] : clustersOf(part)));
}

/** @param {string[]} letters */
export const joined = (letters) => letters.join(spelling.separator ?? "");
