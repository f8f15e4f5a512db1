// What counts as a word, and the order of words, as in words/spelling.py.

/** "{", "|" and "}" are the three characters after "z". */
const BASE_LETTERS = new Map([..."åäæöøßłđё"].map((letter, i) => [letter, "{||}}sldе"[i]]));

/**
 * What was typed, in the one form that words are kept in.
 * @param {string} text
 */
export const normalize = (text) =>
  text.trim().toLowerCase().replaceAll("i\u0307", "i").normalize("NFC");

/** @param {string} text */
export const isWord = (text) => /^\p{L}[\p{L}\p{M}]{0,99}$/u.test(text);

/** @param {string} word */
function baseLetters(word) {
  return word.replace(/\P{ASCII}/gu, (letter) => {
    const [base] = letter.normalize("NFD");
    return BASE_LETTERS.get(letter) ?? (base < "\x80" ? base : letter);
  });
}

/**
 * For sorting in the order a–z, å, ä, ö. Other accents only break ties.
 * @param {string} a
 * @param {string} b
 */
export function alphabetically(a, b) {
  const [x, y] = [baseLetters(a), baseLetters(b)];
  return Number(x > y) - Number(x < y) || Number(a > b) - Number(a < b);
}
