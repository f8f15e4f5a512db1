// A word list that finds a word's neighbours when they are asked for, in the library's order.
//
// It looks them up by keys that neighbours share. The patterns of söt are _öt, s_t and sö_, and the words
// that have one of those are a changed letter away. Anagrams have the same letters once these are sorted.

import { grouped } from "../shared/grouping.js";
import { joined, lettersOf, spelling } from "./letters.js";
import { lengthOf, sortedLetters, stepBetween } from "./moves.js";
import { alphabetically, letterByLetter } from "./spelling.js";

export { grouped };

/** @import { Neighbors } from "./paths.js" */

const BLANK = "\n"; // which no word has

/**
 * The word with each letter in turn made blank. Every listed word needs these, and slices are fastest.
 * @param {string} word
 */
function patternsOf(word) {
  const patterns = [];
  let at = 0;
  for (const letter of lettersOf(word)) {
    patterns.push(word.slice(0, at) + BLANK + word.slice(at + letter.length));
    at += letter.length + (spelling.separator ?? "").length;
  }
  return patterns;
}

/**
 * The patterns of the words that have one more letter: _söt, s_öt, sö_t and söt_.
 * @param {string} word
 */
function longerPatternsOf(word) {
  const letters = lettersOf(word);
  const places = [...letters.keys(), letters.length];
  return places.map((i) => joined([...letters.slice(0, i), BLANK, ...letters.slice(i)]));
}

/**
 * The strings that have one letter less. Where ll is a letter, lal without its a gives no such string.
 * @param {string} word
 */
function withOneDropped(word) {
  const letters = lettersOf(word);
  const shorter = letters.map((_, place) => joined(letters.filter((_, i) => i !== place)));
  return shorter.filter((other) => stepBetween(word, other)?.move === "resize");
}

/** Words filed under their keys. Those of one length are filed when that length is first asked for. */
class Index {
  /** @type {Map<number, Map<string, string[]>>} */
  #byLength = new Map();

  /**
   * @param {Set<string>} words
   * @param {(word: string) => string[]} keysOf
   */
  constructor(words, keysOf) {
    this.words = words;
    this.keysOf = keysOf;
  }

  /**
   * The words of this length that have this key, from a to ö.
   * @param {string} key
   * @param {number} length
   */
  lookUp(key, length) {
    const hasLongLetters = spelling.separator || spelling.named.length || spelling.clusters.length;
    const filed = this.#byLength.get(length) ?? this.#file(length);
    return filed.get(key)?.sort(hasLongLetters ? letterByLetter : alphabetically) ?? [];
  }

  /** @param {number} length */
  #file(length) {
    const words = [...this.words].filter((word) => lengthOf(word) === length);
    const filed = grouped(words, this.keysOf);
    this.#byLength.set(length, filed);
    return filed;
  }
}

export class Lexicon {
  #byPattern;
  #byLetters;
  /** @type {Map<string, string[]>} The answers that `neighbors` has given. */
  #remembered = new Map();

  /**
   * @param {Iterable<string>} words
   * @param {string[]} moves
   */
  constructor(words, moves) {
    this.words = new Set(words);
    this.moves = moves;
    this.#byPattern = new Index(this.words, patternsOf);
    this.#byLetters = new Index(this.words, (word) => [sortedLetters(word)]);
  }

  /**
   * The listed words one step away, as `WordList.successors` gives them.
   * @param {string} word need not be listed
   */
  neighbors(word) {
    const found = this.#remembered.get(word) ?? this.#find(word);
    this.#remembered.set(word, found);
    return found;
  }

  /**
   * `neighbors`, as if the ends of a ladder were listed too. The list itself stays as it is.
   * @param {string[]} ends
   * @returns {Neighbors}
   */
  including(ends) {
    const unlisted = [...new Set(ends)].filter((end) => !this.words.has(end));
    return (word) => {
      const near = unlisted.filter((end) => this.#isStep(word, end));
      if (!near.length) return this.neighbors(word);
      // A small list of just these words puts them all in the usual order.
      return new Lexicon([...this.neighbors(word), ...near], this.moves).neighbors(word);
    };
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #isStep(from, to) {
    const step = stepBetween(from, to);
    return step !== undefined && this.moves.includes(step.move);
  }

  /** @param {string} word */
  #find(word) {
    const length = lengthOf(word);
    const found = [];
    if (this.moves.includes("change")) {
      found.push(patternsOf(word).flatMap((pattern) => this.#byPattern.lookUp(pattern, length)));
    }
    if (this.moves.includes("resize")) {
      found.push(withOneDropped(word).filter((shorter) => this.words.has(shorter)));
      found.push(longerPatternsOf(word).flatMap((pattern) => this.#byPattern.lookUp(pattern, length + 1)));
    }
    if (this.moves.includes("anagram")) found.push(this.#byLetters.lookUp(sortedLetters(word), length));
    return [...new Set(found.flat())].filter((other) => other !== word);
  }
}
