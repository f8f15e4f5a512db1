// What page/game.py has put in the page: the words, what each is fit for, and the puzzles.

import { embedded } from "../shared/dom.js";
import { useSpelling } from "../words/letters.js";
import { Lexicon } from "../words/lexicon.js";
import { StoredGraph } from "../words/stored_graph.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id The name that its progress is stored under.
 * @property {string} idOfSeriesUpToHere The name under which version 1 stored a series that ends with it.
 * @property {string[]} key A best ladder, from the start to the goal.
 * @property {string} count How many best ladders there are. It may be too large for a number.
 * @property {"easy" | "medium" | "hard"} level
 * @property {string} clue It may be empty.
 * @property {string[]} obscure The words of the key that are not everyday ones.
 * @property {string[] | null} everyday A longer ladder that does without them.
 *
 * @typedef {object} Series
 * @property {string | null} daily The first puzzle's date, if there is one a day.
 * @property {string[]} moves The built-in ones.
 * @property {boolean} keepsLength Whether every step leads to a word of the same length.
 * @property {import("../words/letters.js").Spelling} spelling
 * @property {string} alphabet Every character of the words.
 * @property {string[]} words
 * @property {string[]} unlisted Those of the words that are only ends of puzzles, and not in the list.
 * @property {number[][] | null} neighbors For each word, by number, if a rule in Python made the steps.
 * @property {number[]} fits For each word, its `Fit` of play/vocabulary.py.
 * @property {number[]} ranks For each word, how good a hint it is. Greater is better.
 * @property {boolean} rated Whether the list came with commonness of its own.
 * @property {string[]} offensive
 * @property {Puzzle[]} puzzles
 */

/** @type {Series} */
export const data = embedded("data");
useSpelling(data.spelling);

export const Fit = { EVERYDAY: 2, RARE: 3, SHUNNED: 4 };

const numbers = new Map(data.words.map((word, number) => [word, number]));

/**
 * What a word is good for; lower is better.
 * @param {string} word
 */
export const fitOf = (word) => data.fits[numbers.get(word) ?? -1] ?? 0;

/** @param {string} word */
export const rankOf = (word) => data.ranks[numbers.get(word) ?? -1] ?? 0;

const unlisted = new Set(data.unlisted);
const listed = data.words.filter((word) => !unlisted.has(word));

export const lexicon = data.neighbors
  ? new StoredGraph(data.words, data.neighbors, data.unlisted)
  : new Lexicon(listed, data.moves);

export const onlyChanges = data.moves.join() === "change" && !data.neighbors;

/** @param {Puzzle} puzzle */
export const parOf = (puzzle) => puzzle.key.length - 1;

/** Words are shown in capitals, unless case matters, ı would be confused with i, or ß become SS. */
export const inCapitals =
  !data.spelling.verbatim &&
  [...data.alphabet].every((letter) => letter.toUpperCase().toLowerCase() === letter);

/** @param {string} word */
export const shown = (word) => (inCapitals ? word.toUpperCase() : word);
