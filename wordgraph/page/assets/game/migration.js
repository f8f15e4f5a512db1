// Copying in what version 1 stored: one record for a whole series, with its games by number.
// Those records are never changed, and to copy them again adds only a win that has since been made.

import { isBuiltInMove } from "./game.js";
import { data, parOf } from "./series.js";
import { isSound, lastOpened, load, read, save, saveAsOpened, storedNames } from "./storage.js";
import { isWon, withWinsOf } from "./tries.js";

/**
 * @typedef {import("./series.js").Puzzle} Puzzle
 * @typedef {import("./tries.js").Tries} Tries
 * @typedef {{puzzle: Puzzle, tries: Tries}} OldGame
 */

const PREFIX = "wordgraph.game.";

/**
 * A record's games, each beside the puzzle that has its number now.
 * @param {{games?: Record<number, Tries>}} record
 * @returns {OldGame[]}
 */
function gamesIn({ games }) {
  return data.puzzles.flatMap((puzzle, index) => {
    const tries = games?.[index];
    return isSound(tries) ? [{ puzzle, tries: withPar(puzzle, tries) }] : [];
  });
}

/**
 * Version 1 has no `par`. It is taken to be today's, unless a win shows that it was lower.
 * @param {Puzzle} puzzle
 * @param {Tries} tries
 * @returns {Tries}
 */
function withPar(puzzle, tries) {
  const par = Math.min(parOf(puzzle), isWon(puzzle, tries) ? tries.words.length : Infinity);
  return { ...tries, par, best: tries.best && withPar(puzzle, tries.best) };
}

/**
 * The games whose words show that they were played on these puzzles. A ladder from the start to the
 * goal shows it. A few steps from the start do so only if all the record agrees, and has such a win.
 * @param {OldGame[]} games
 */
function recognized(games) {
  const played = games.filter(({ tries }) => tries.best || tries.words.length);
  const fitting = played.filter(({ puzzle, tries }) => {
    const { words } = tries.best ?? tries;
    const before = [puzzle.key[0], ...words];
    const hasOnlySteps = words.every((word, step) => isBuiltInMove(before[step], word));
    return hasOnlySteps && (!tries.best || isWon(puzzle, tries.best));
  });
  const wins = fitting.filter(({ puzzle, tries }) => isWon(puzzle, tries.best ?? tries));
  return wins.length && fitting.length === played.length ? played : wins;
}

/**
 * A record's name is a hash of its series. This one may have been shorter then, so each of its
 * beginnings is looked for, the longest and so the newest first. After any other edit the name
 * cannot be worked out, and so the browser's other records are tried too.
 */
export function migrate() {
  const ours = data.puzzles.map((puzzle) => PREFIX + puzzle.idOfSeriesUpToHere).reverse();
  const all = storedNames().filter((name) => name.startsWith(PREFIX));
  for (const name of new Set([...ours, ...all])) {
    const record = read(name);
    if (record?.version !== 1) continue;
    const isOurs = ours.includes(name);
    const games = isOurs ? gamesIn(record) : recognized(gamesIn(record));
    for (const { puzzle, tries } of games) {
      save(puzzle, { tries: withWinsOf(puzzle, load(puzzle).tries ?? tries, tries) });
    }
    const wasOpen = (isOurs || games.length) && data.puzzles[record.current];
    if (wasOpen && !lastOpened().opened) saveAsOpened(wasOpen);
  }
}
