// A graph whose edges came with the page, as it cannot work them out: they are from a networkx graph,
// or from a rule for moves that was written in Python. It answers the same questions as a Lexicon.

/** @import { Neighbors } from "./paths.js" */

export class StoredGraph {
  /** @type {Map<string, string[]>} */
  #steps;

  /**
   * @param {string[]} words
   * @param {number[][]} rows For each word, the numbers of the words that a step leads to.
   * @param {string[]} unlisted Those of the words that the list lacks. A ladder may only end at one.
   */
  constructor(words, rows, unlisted = []) {
    /** The listed words. */
    this.words = new Set(words.filter((word) => !unlisted.includes(word)));
    this.#steps = new Map(words.map((word, i) => [word, rows[i].map((number) => words[number])]));
  }

  /**
   * The listed words one step away. A word that did not come with the page has none.
   * @param {string} word
   */
  neighbors(word) {
    return this.including([])(word);
  }

  /**
   * `neighbors`, as if the ends of a ladder were listed too.
   * @param {string[]} ends
   * @returns {Neighbors}
   */
  including(ends) {
    const isAllowed = (/** @type {string} */ word) => this.words.has(word) || ends.includes(word);
    return (word) => this.#steps.get(word)?.filter(isAllowed) ?? [];
  }
}
