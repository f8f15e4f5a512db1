// What page/game.py has put in the page: the words, the puzzles, and the days that they come on.

import { embedded } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { Lexicon } from "../words/lexicon.js";

/**
 * @typedef {object} Puzzle
 * @property {string[]} key A best ladder, from the start to the goal.
 * @property {string} count How many best ladders there are.
 * @property {"easy" | "medium" | "hard"} level
 *
 * @typedef {object} Series
 * @property {string} series The name that progress is stored under.
 * @property {string | null} daily The first puzzle's date, if there is one a day.
 * @property {string[]} moves
 * @property {string} alphabet
 * @property {string[]} words One text for each `Fit` of play/vocabulary.py, the best first.
 * @property {number[]} roughness For each of those.
 * @property {Puzzle[]} puzzles
 */

/** @type {Series} */
export const data = embedded("data");

export const [RARE, SHUNNED] = [3, 4];
const groups = data.words.map((text) => text.match(/\S+/g) ?? []);
const fits = new Map(groups.flatMap((group, fit) => group.map((word) => [word, fit])));
export const fitOf = (/** @type {string} */ word) => fits.get(word) ?? 0;
export const lexicon = new Lexicon(fits.keys(), data.moves);
export const keepsLength = !data.moves.includes("resize");
export const onlyChanges = data.moves.join() === "change";

/** Capitals would confuse ı with i, and make two letters of ß. */
export const inCapitals = [...data.alphabet].every((one) => one.toUpperCase().toLowerCase() === one);
export const shown = (/** @type {string} */ word) => (inCapitals ? word.toUpperCase() : word);

const DAY = 24 * 60 * 60 * 1000;
const firstDay = Date.parse(data.daily ?? "");

/** The number of today's puzzle, from 0, by the player's own calendar. NaN unless the series is daily. */
export function today() {
  const now = new Date();
  return (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - firstDay) / DAY;
}

/** The puzzles whose day has come. */
export const released = () => (data.daily ? data.puzzles.slice(0, Math.max(0, today() + 1)) : data.puzzles);

const { lang } = document.documentElement;
const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeZone: "UTC" });
export const dayOf = (/** @type {number} */ index) => dates.format(firstDay + index * DAY);

/** @param {number} index */
export function nameOf(index) {
  if (!data.daily) return say("n of all", { number: index + 1, all: data.puzzles.length });
  return say("n of day", { number: index + 1, day: index === today() ? say("today") : dayOf(index) });
}
