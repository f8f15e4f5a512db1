// What counts as a word, and the order of words, as in words/spelling.py.

/**
 * What some letters are sorted as. "{", "|" and "}" are the three characters after "z".
 * @type {Record<string, string>}
 */
const SORTED_AS = { å: "{", ä: "|", æ: "|", ö: "}", ø: "}", ß: "s", ł: "l", đ: "d", ё: "е" };

const GREEK_ACCENTS = /([Α-Ω]\u0308?)(?:\u0300|\u0301|\u0313|\u0314|\u0342)+/gu;

/**
 * What was typed, in the one form that words are kept in: lower case, with each accent joined to its
 * letter. In lower case the Turkish İ gets a second dot, which is taken off.
 * @param {string} text
 */
export const normalize = (text) =>
  text.trim().toLowerCase().replaceAll("i\u0307", "i").normalize("NFC");

/**
 * The word as it is written in capitals, where Greek drops its accents.
 * @param {string} word
 */
export const capitals = (word) =>
  word.toUpperCase().normalize("NFD").replace(GREEK_ACCENTS, "$1").normalize("NFC");

/**
 * A letter, and then at most 99 more letters or marks on letters.
 * @param {string} text
 */
export const isWord = (text) => /^\p{L}[\p{L}\p{M}]{0,99}$/u.test(text);

/**
 * For sorting in the order a–z, å, ä, ö. Other accents only break ties.
 * @param {string} a
 * @param {string} b
 */
export function alphabetically(a, b) {
  return compare(baseLetters(a), baseLetters(b)) || compare(a, b);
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
