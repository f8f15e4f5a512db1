// The series as a whole: the menu of its puzzles, which one to open, and word of its end.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { dayOf, released, today } from "./calendar.js";
import { standingOf } from "./tries.js";
import { data } from "./series.js";
import { lastOpened, load, saveAsOpened } from "./storage.js";

const MARKS = { "at par": " ★", solved: " ✓", "given up": " ✗", begun: " ✎", untouched: "" };

export const menu = byId("chosen", HTMLSelectElement);

/** @param {import("./series.js").Puzzle} puzzle */
const standingIn = (puzzle) => standingOf(puzzle, load(puzzle).tries);

/** @param {number} index */
function nameOf(index) {
  if (!data.daily) return say("n of all", { number: index + 1, all: data.puzzles.length });
  return say("n of day", { number: index + 1, day: index === today() ? say("today") : dayOf(index) });
}

/** List the puzzles whose day has come. */
export function fillMenu() {
  const entries = released().map((puzzle, index) => nameOf(index) + MARKS[standingIn(puzzle)]);
  menu.replaceChildren(...entries.map((text) => element("option", [text])));
}

/**
 * Show which puzzle is open, and how far the player has come with it.
 * @param {number} index
 */
export function showInMenu(index) {
  const isLast = index === menu.length - 1;
  menu.selectedIndex = index;
  menu.options[index].text = nameOf(index) + MARKS[standingIn(data.puzzles[index])];
  byId("previous", HTMLButtonElement).disabled = index === 0;
  byId("next", HTMLButtonElement).disabled = isLast;
  byId("onward").hidden = isLast;
}

/**
 * Remember the player's choice of puzzle. In a daily series it lasts for this tab and this day.
 * @param {number} index
 */
export function rememberChoice(index) {
  if (data.daily) history.replaceState({ index, day: today() }, "");
  else saveAsOpened(data.puzzles[index]);
}

/** The puzzle to begin with: the one that was left open, or in a daily series the newest. */
export function firstToOpen() {
  if (!data.daily) return lastOpened().index;
  const chosen = history.state;
  const stillHolds = chosen?.day === today() && chosen.index in released();
  return stillHolds ? chosen.index : released().length - 1;
}

/**
 * What comes after a finished puzzle, if it is not simply the next one.
 * @param {number} index
 */
export function whatComesAfter(index) {
  const all = released().map(standingIn);
  const isLast = index === all.length - 1;
  if (all.length < data.puzzles.length) return isLast ? say("tomorrow") : "";
  if (all.length === 1) return "";

  const count = (/** @type {string[]} */ ...kinds) => all.filter((kind) => kinds.includes(kind)).length;
  const unfinished = count("begun", "untouched");
  if (unfinished) return isLast ? say("last puzzle", { count: unfinished }) : "";
  return say("all played", { solved: count("at par", "solved"), all: all.length, par: count("at par") });
}
