// Progress, kept in localStorage as docs/puzzles.md describes. The game works without it.

import { data } from "./series.js";

/**
 * @typedef {{words: string[], hints: number, gaveUp: boolean}} Progress
 * @typedef {{version: number, current: number, games: Record<number, Progress>}} Stored
 */

const VERSION = 1;
const KEY = `wordgraph.game.${data.series}`;

/** @type {Stored} */
let held = { version: VERSION, current: 0, games: {} };
/** False if the browser refuses, or holds a later version's record, which must be left as it is. */
export let saving = true;

/** @param {Progress | undefined} game */
const isSound = (game) =>
  Array.isArray(game?.words) &&
  game.words.every((word) => typeof word === "string") &&
  Number.isInteger(game.hints) &&
  typeof game.gaveUp === "boolean";

/** What is stored now. Another tab may have added to it. */
export function load() {
  try {
    const found = saving ? JSON.parse(localStorage.getItem(KEY) ?? "null") : null;
    if (found?.version > VERSION) saving = false;
    if (found?.version === VERSION) {
      const games = Object.entries(found.games ?? {}).filter(([, game]) => isSound(game));
      held = { version: VERSION, current: Number(found.current), games: Object.fromEntries(games) };
    }
  } catch (error) {
    saving = error instanceof SyntaxError; // a damaged record can be written over
  }
  return held;
}

/**
 * @param {number} index of the puzzle that is open
 * @param {Progress} progress
 */
export function save(index, progress) {
  load().current = index;
  if (progress.words.length || progress.hints || progress.gaveUp) held.games[index] = progress;
  else delete held.games[index];
  try {
    if (saving) localStorage.setItem(KEY, JSON.stringify(held));
  } catch {
    saving = false;
  }
}
