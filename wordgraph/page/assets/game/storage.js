// Progress, kept in localStorage as docs/puzzles.md describes. The game works without it.

import { standingOf, withLatest } from "./tries.js";
import { data } from "./series.js";

/**
 * @typedef {import("./tries.js").Try} Try
 * @typedef {import("./tries.js").Tries} Tries
 * @typedef {{version: number, current: number, games: Record<number, Tries>}} Stored
 */

const VERSION = 1;
const KEY = `wordgraph.game.${data.series}`;

/**
 * The record as it was last read or written. Without storage, this is the only copy.
 * @type {Stored}
 */
let held = { version: VERSION, current: 0, games: {} };

/** False if the browser refuses, or holds a later version's record, which must be left as it is. */
let saving = true;
export const isSaving = () => saving;

/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every((text) => typeof text === "string");

/**
 * Whether a stored try has the form that it should.
 * @param {Tries | undefined} attempt
 * @returns {boolean}
 */
function isSound(attempt) {
  if (!attempt) return false;
  const { words, hints, gaveUp, hinted = [], try: number = 1, best } = attempt;
  return (
    isTexts(words) &&
    isTexts(hinted) &&
    Number.isInteger(hints) &&
    Number.isInteger(number) &&
    typeof gaveUp === "boolean" &&
    (best === undefined || isSound(best))
  );
}

/** The stored record, or null if there is none that can be read. */
function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch (error) {
    const isOnlyDamaged = error instanceof SyntaxError; // so that it can be written over
    if (!isOnlyDamaged) saving = false;
    return null;
  }
}

function write() {
  try {
    if (saving) localStorage.setItem(KEY, JSON.stringify(held));
  } catch {
    saving = false;
  }
}

/** What is stored now. Another tab may have added to it. */
export function load() {
  const found = saving ? read() : null;
  if (found?.version > VERSION) saving = false;
  if (found?.version === VERSION) {
    const games = Object.entries(found.games ?? {}).filter(([, tries]) => isSound(tries));
    held = { version: VERSION, current: Number(found.current), games: Object.fromEntries(games) };
  }
  return held;
}

/**
 * Note which puzzle is open.
 * @param {number} index
 */
export function saveCurrent(index) {
  load().current = index;
  write();
}

/**
 * Store the latest try at a puzzle. A win that is stored already is kept, whichever tab made it.
 * @param {number} index
 * @param {Try} latest
 */
export function saveTry(index, latest) {
  const puzzle = data.puzzles[index];
  const { games } = load();
  games[index] = withLatest(puzzle, games[index], latest);
  if (standingOf(puzzle, games[index]) === "untouched") delete games[index];
  held.current = index;
  write();
}

/** @param {() => void} changed is called when another tab has stored something. */
export function watchOtherTabs(changed) {
  addEventListener("storage", (event) => {
    if (event.key === KEY) changed();
  });
}
