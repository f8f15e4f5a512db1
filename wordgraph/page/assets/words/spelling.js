// What counts as a word, and the order of words, as in words/spelling.py.

import { anyOf, joined, lettersOf, spelling } from "./letters.js";

/**
 * What some letters are sorted as. "{", "|" and "}" are the three characters after "z".
 * @type {Record<string, string>}
 */
const SORTED_AS = { å: "{", ä: "|", æ: "|", ö: "}", ø: "}", ß: "s", ł: "l", đ: "d", ё: "е" };

const GREEK_ACCENTS = /([Α-Ω]\u0308?)(?:\u0300|\u0301|\u0313|\u0314|\u0342)+/gu;

/** Those of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic. */
const ACCENTS = /(?=\p{Mn})[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]|\u0670/gu;

/**
 * What was typed, in the one form that the list keeps its words in. That is usually lower case, with
 * each accent joined to its letter. In lower case the Turkish İ gets a second dot, which is taken off.
 * @param {string} typed
 */
export function normalize(typed) {
  let text = typed.trim();
  if (!spelling.verbatim) text = text.toLowerCase().replaceAll("i\u0307", "i");
  text = text.normalize("NFC");
  if (spelling.ignore_accents) text = withoutAccents(text);
  if (!spelling.separator) return text;
  const letters = text.split(spelling.separator).map((letter) => letter.trim());
  return joined(letters.filter(Boolean));
}

/**
 * The named letters keep theirs.
 * @param {string} text
 */
function withoutAccents(text) {
  const bare = (/** @type {string} */ part) => part.normalize("NFD").replace(ACCENTS, "");
  const parts = aroundNamed(text).map((part, i) => (i % 2 ? part : bare(part)));
  return parts.join("").normalize("NFC");
}

/**
 * The text before the first named letter, that letter, the text before the next, and so on.
 * @param {string} text
 */
function aroundNamed(text) {
  return spelling.named.length ? text.split(new RegExp(`(${anyOf(spelling.named)})`, "u")) : [text];
}

/**
 * The word as it is written in capitals, where Greek drops its accents.
 * @param {string} word
 */
export const capitals = (word) =>
  word.toUpperCase().normalize("NFD").replace(GREEK_ACCENTS, "$1").normalize("NFC");

/**
 * At most 100 letters, which may have marks on them. A verbatim word may hold anything on one line.
 * @param {string} text
 */
export function isWord(text) {
  if (lettersOf(text).length > 100) return false;
  if (spelling.verbatim) return /^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+$/u.test(text);
  const parts = aroundNamed(text).map((part, i) => (i % 2 ? "a".repeat(part.length) : part));
  return /^\p{L}[\p{L}\p{M}]*$/u.test(parts.join(""));
}

/**
 * For sorting in the order a–z, å, ä, ö. Other accents only break ties.
 * @param {string} a
 * @param {string} b
 */
export function alphabetically(a, b) {
  return compare(baseLetters(a), baseLetters(b)) || compare(a, b);
}

/**
 * For sorting equally long words by the first letter in which they differ, so that l comes before ll.
 * @param {string} a
 * @param {string} b
 */
export function letterByLetter(a, b) {
  const others = lettersOf(b);
  const orders = lettersOf(a).map((letter, i) => alphabetically(letter, others[i]));
  return orders.find(Boolean) ?? 0;
}

/**
 * The word as it is sorted: idé as ide.
 * @param {string} word
 */
function baseLetters(word) {
  return word.replace(/\P{ASCII}/gu, (letter) => {
    const [unaccented] = letter.normalize("NFD");
    const isLatin = /\p{ASCII}/u.test(unaccented);
    return SORTED_AS[letter] ?? (isLatin ? unaccented : letter);
  });
}

/**
 * @param {string} a
 * @param {string} b
 */
function compare(a, b) {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
