// Progress, kept in localStorage as docs/puzzles.md describes. The game works without it.
// Each puzzle has a record of its own, so no change to the series around it can touch its progress.

import { data, parOf } from "./series.js";
import { withLatest, withWinsOf } from "./tries.js";

/**
 * @typedef {import("./series.js").Puzzle} Puzzle
 * @typedef {import("./tries.js").Try} Try
 * @typedef {import("./tries.js").Tries} Tries
 * @typedef {{opened: number, tries?: Tries}} Progress `opened` is greatest for the puzzle opened last.
 */

const VERSION = 2;
const PREFIX = "wordgraph.puzzle.";
const PREFIX_OF_VERSION_1 = "wordgraph.game.";

/** False if the browser refuses, or holds a later version's record, which must be left as it is. */
let saving = true;
export const isSaving = () => saving;

/** @type {Map<string, Progress>} By puzzle ID, what could not be saved. It lasts while the page is open. */
const unsaved = new Map();

/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every((text) => typeof text === "string");

/**
 * Whether a stored try has the form that it should.
 * @param {Tries | undefined} attempt
 * @returns {boolean}
 */
function isSound(attempt) {
  if (!attempt) return false;
  const { words, par, hints, gaveUp, hinted = [], try: number = 1, best } = attempt;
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
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch (error) {
    const isOnlyDamaged = error instanceof SyntaxError; // so that it can be written over
    if (!isOnlyDamaged) saving = false;
    return null;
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
function save(puzzle, changes) {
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

/**
 * Copy in what version 1 stored, which is one record for a whole series. This series may have been
 * shorter then, so each of its beginnings is looked for, the longest and so the newest first.
 * Those records are never changed, and to copy them again adds only a win that has since been made.
 */
export function migrate() {
  for (const { idOfSeriesUpToHere } of [...data.puzzles].reverse()) {
    const old = read(PREFIX_OF_VERSION_1 + idOfSeriesUpToHere);
    if (old?.version !== 1) continue;
    data.puzzles.forEach((puzzle, index) => {
      const tries = withPar(old.games?.[index], parOf(puzzle));
      if (isSound(tries)) save(puzzle, { tries: withWinsOf(puzzle, load(puzzle).tries ?? tries, tries) });
    });
    if (old.current in data.puzzles && !lastOpened().opened) saveAsOpened(data.puzzles[old.current]);
  }
}

/**
 * Tries of version 1, which has no `par`, with that added.
 * @param {Tries} tries
 * @param {number} par
 * @returns {Tries}
 */
const withPar = (tries, par) => ({ ...tries, par, best: tries?.best && { ...tries.best, par } });

/** @param {() => void} changed is called when another tab has stored something. */
export function watchOtherTabs(changed) {
  addEventListener("storage", (event) => {
    if (event.key?.startsWith(PREFIX)) changed();
  });
}
