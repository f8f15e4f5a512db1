// A word list that finds a word's neighbours when they are asked for, in the library's order.

import { grouped } from "../shared/grouping.js";
import { lengthOf, sortedLetters, stepBetween } from "./moves.js";
import { alphabetically } from "./spelling.js";

export { grouped };

const BLANK = "_";

/**
 * The word with `text` put at each position in turn, in place of `dropped` letters.
 * @param {string} word
 * @param {0 | 1} dropped
 * @param {string} text
 */
function spliced(word, dropped, text) {
  const made = [];
  let at = 0;
  for (const letter of word) {
    made.push(word.slice(0, at) + text + word.slice(at + dropped * letter.length));
    at += letter.length;
  }
  return dropped ? made : [...made, word + text];
}

/** @param {string} word */
const blanked = (word) => spliced(word, 1, BLANK);
/** @param {string} word */
const shuffled = (word) => [sortedLetters(word)];

export class Lexicon {
  /** @type {Map<number, string[]> | undefined} */
  #byLength;
  /** @type {Map<string, Map<string, string[]>>} */
  #indexes = new Map();
  /** @type {Map<string, string[]>} */
  #known = new Map();

  /**
   * @param {Iterable<string>} words
   * @param {string[]} moves
   */
  constructor(words, moves) {
    this.words = new Set(words);
    this.moves = moves;
  }

  /**
   * The listed words one step away, as `WordList.successors` gives them.
   * @param {string} word need not be listed
   */
  neighbors(word) {
    const found = this.#known.get(word) ?? this.#find(word);
    this.#known.set(word, found);
    return found;
  }

  /**
   * `neighbors`, as if the ends of a ladder were listed too. The list itself stays as it is.
   * @param {string[]} ends
   * @returns {(word: string) => string[]}
   */
  including(ends) {
    const unlisted = [...new Set(ends)].filter((end) => !this.words.has(end));
    return (word) => {
      const near = unlisted.filter((end) => this.moves.includes(stepBetween(word, end)?.move ?? ""));
      if (!near.length) return this.neighbors(word);
      return new Lexicon([...this.neighbors(word), ...near], this.moves).neighbors(word);
    };
  }

  /** @param {string} word */
  #find(word) {
    const length = lengthOf(word);
    const found = [];
    if (this.moves.includes("change")) found.push(this.#under(blanked(word), length, blanked));
    if (this.moves.includes("resize")) {
      found.push(spliced(word, 1, "").filter((shorter) => this.words.has(shorter)));
      found.push(this.#under(spliced(word, 0, BLANK), length + 1, blanked));
    }
    if (this.moves.includes("anagram")) found.push(this.#under(shuffled(word), length, shuffled));
    return [...new Set(found.flat())].filter((other) => other !== word);
  }

  /**
   * The words of a length that have these keys, key by key. An index is made on its first use.
   * @param {string[]} keys
   * @param {number} length
   * @param {(word: string) => string[]} keysOf
   */
  #under(keys, length, keysOf) {
    this.#byLength ??= grouped(this.words, (word) => [lengthOf(word)]);
    const name = `${keysOf.name} ${length}`;
    const index = this.#indexes.get(name) ?? grouped(this.#byLength.get(length) ?? [], keysOf);
    this.#indexes.set(name, index);
    return keys.flatMap((key) => index.get(key)?.sort(alphabetically) ?? []);
  }
}
