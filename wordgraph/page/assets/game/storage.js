// Progress, kept in localStorage as docs/puzzles.md describes. The game works without it.
// Each puzzle has a record of its own, so no change to the series around it can touch its progress.

import { data } from "./series.js";
import { withLatest } from "./tries.js";

/**
 * @typedef {import("./series.js").Puzzle} Puzzle
 * @typedef {import("./tries.js").Try} Try
 * @typedef {import("./tries.js").Tries} Tries
 * @typedef {{opened: number, tries?: Tries}} Progress `opened` is greatest for the puzzle opened last.
 */

const VERSION = 2;
const PREFIX = "wordgraph.puzzle.";

/** False if the browser refuses, or holds a later version's record, which must be left as it is. */
let saving = true;
export const isSaving = () => saving;

/** @type {Map<string, Progress>} By puzzle ID, what could not be saved. It lasts while the page is open. */
const unsaved = new Map();

/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every((text) => typeof text === "string");

/**
 * Whether a stored try has the form that it should. One of version 1 has no `par`.
 * @param {Tries | undefined} attempt
 * @returns {attempt is Tries}
 */
export function isSound(attempt) {
  if (!attempt) return false;
  const { words, par = 0, hints, gaveUp, hinted = [], try: number = 1, best } = attempt;
  return (
    [words, hinted].every(isTexts) &&
    [par, hints, number].every(Number.isInteger) &&
    typeof gaveUp === "boolean" &&
    (best === undefined || isSound(best))
  );
}

/**
 * A stored record, or null if there is none that can be read.
 * @param {string} key
 */
export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch (error) {
    const isOnlyDamaged = error instanceof SyntaxError; // so that it can be written over
    if (!isOnlyDamaged) saving = false;
    return null;
  }
}

export function storedNames() {
  try {
    return Object.keys(localStorage).sort();
  } catch {
    return []; // the browser blocks storage
  }
}

/**
 * What is stored of a puzzle now. Another tab may have added to it.
 * @param {Puzzle} puzzle
 * @returns {Progress}
 */
export function load({ id }) {
  const found = read(PREFIX + id);
  if (found?.version > VERSION) saving = false;
  const { opened, tries } = found?.version === VERSION ? found : {};
  return unsaved.get(id) ?? { opened: Number(opened) || 0, tries: isSound(tries) ? tries : undefined };
}

/**
 * @param {Puzzle} puzzle
 * @param {Partial<Progress>} changes
 */
export function save(puzzle, changes) {
  const progress = { ...load(puzzle), ...changes };
  try {
    if (saving) localStorage.setItem(PREFIX + puzzle.id, JSON.stringify({ version: VERSION, ...progress }));
  } catch {
    saving = false;
  }
  if (!saving) unsaved.set(puzzle.id, progress);
}

/** The index of this page's puzzle that was opened last, or else of the first, and its `opened`. */
export function lastOpened() {
  const all = data.puzzles.map((puzzle) => load(puzzle).opened);
  const opened = Math.max(...all);
  return { index: all.indexOf(opened), opened };
}

/** @param {Puzzle} puzzle */
export function saveAsOpened(puzzle) {
  save(puzzle, { opened: lastOpened().opened + 1 });
}

/**
 * Store the latest try at a puzzle. A win that is stored already is kept, whichever tab made it.
 * @param {Puzzle} puzzle
 * @param {Try} latest
 */
export function saveTry(puzzle, latest) {
  save(puzzle, { tries: withLatest(puzzle, load(puzzle).tries, latest) });
}

/** @param {() => void} changed is called when another tab has stored something. */
export function watchOtherTabs(changed) {
  addEventListener("storage", (event) => {
    if (event.key?.startsWith(PREFIX)) changed();
  });
}
