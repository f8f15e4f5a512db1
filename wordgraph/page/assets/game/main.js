// The game's page: what each key and button does.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { offerThemes } from "../shared/theme.js";
import { lengthOf, stepBetween } from "../words/moves.js";
import { normalize } from "../words/spelling.js";
import { described, showBoard, showTyped, spoken } from "./board.js";
import { Game } from "./game.js";
import { offerKeyboard } from "./keyboard.js";
import { copyResult, scoreOf, showResult } from "./result.js";
import {
  data, dayOf, inCapitals, keepsLength, nameOf, onlyChanges, released, shown, today,
} from "./series.js";
import { load, save, saving } from "./storage.js";
import { offerWorksheet } from "./worksheet.js";

const entry = byId("entry", HTMLInputElement);
const chosen = byId("chosen", HTMLSelectElement);
const about = byId("about", HTMLDialogElement);
const button = (/** @type {string} */ id) => byId(id, HTMLButtonElement);

let index = 0;
let game = new Game(data.puzzles[0]);
/** The hints taken at the last word: the first names a letter, and the second the next word. */
let hintsHere = 0;
let aboutToGiveUp = false;

/**
 * @param {Node | string} message
 * @param {string} className
 */
function tell(message, className = "") {
  Object.assign(byId("status"), { className }).replaceChildren(message);
  aboutToGiveUp = false;
}

/**
 * The text of a puzzle in the menu, with a mark if it is solved.
 * @param {number} at
 * @param {import("./storage.js").Progress} [progress]
 */
function menuEntry(at, progress) {
  const { key } = data.puzzles[at];
  const solved = progress?.words.at(-1) === key.at(-1);
  return nameOf(at) + (solved ? (progress?.words.length === key.length - 1 ? " ★" : " ✓") : "");
}

/**
 * Save the game and show it.
 * @param {Parameters<typeof showBoard>[1]} [news]
 */
function update(news) {
  const isLast = index === chosen.length - 1;
  save(index, game.progress);
  document.body.classList.toggle("over", game.over);
  chosen.options[index].text = menuEntry(index, game.progress);
  byId("score").textContent = `${say(game.puzzle.level)} · ${scoreOf(game)}`;
  byId("controls").hidden = game.over;
  byId("result").hidden = !game.over;
  byId("not-saved").hidden = saving;
  byId("afterword").textContent = isLast && index < data.puzzles.length - 1 ? say("tomorrow") : "";
  button("undo").disabled = !game.steps;
  button("previous").disabled = !index;
  button("next").disabled = button("onward").hidden = isLast;
  entry.ariaLabel = say("word after", { word: game.last, goal: game.goal });
  showBoard(game, news);
  if (game.over) showResult(game, index);
  else showTyped(game, entry.value);
}

/**
 * The player is at another word, or has finished.
 * @param {Node | string} message
 */
function moved(message, played = false) {
  entry.value = "";
  hintsHere = 0;
  tell(game.over ? "" : message);
  update({ played });
  if (game.over && played) byId("verdict").focus();
}

/** @param {number} at */
function open(at, saved = load().games[at]) {
  chosen.selectedIndex = index = at;
  game = new Game(data.puzzles[at], saved);
  const ended = today() >= data.puzzles.length && at === chosen.length - 1;
  moved(ended ? say("series over", { day: dayOf(at) }) : (byId("rule").textContent ?? ""));
}

/** Put the focus where the next thing happens. */
const resume = () => (game.over ? byId("verdict") : entry).focus({ preventScroll: true });

/** @param {string} text */
function type(text) {
  const letters = normalize(text).match(/[\p{L}\p{M}]/gu) ?? [];
  entry.value = letters.slice(0, lengthOf(game.last) + Number(!keepsLength)).join("");
  if (byId("status").className) tell("");
  showTyped(game, entry.value);
}

function enter() {
  const refusal = game.step(entry.value);
  if (!refusal) return moved(spoken(described(game, game.last)), true);
  tell(refusal, "refused");
  return showTyped(game, entry.value, true);
}

function undo() {
  if (!game.steps) return;
  game.undo();
  moved(spoken(say("undone", { word: game.last })));
  if (!game.steps) resume(); // the button has just been disabled
}

function hint() {
  const way = game.wayOn();
  const place = stepBetween(game.last, way[1])?.at ?? 0;
  const stages = onlyChanges ? 2 : 1;
  if (hintsHere < stages) [hintsHere, game.hints] = [hintsHere + 1, game.hints + 1];
  const letter = shown([...game.last][place] ?? "");
  if (hintsHere < stages) tell(say("hint letter", { place: place + 1, letter }));
  else tell(say("hint word", { word: shown(way[1]), steps: say("steps", { count: way.length - 1 }) }));
  update({ hinted: onlyChanges ? place : undefined });
}

function giveUp() {
  if (aboutToGiveUp) {
    game.gaveUp = true;
    moved("");
    byId("verdict").focus();
  } else {
    tell(say("sure?"), "refused");
    aboutToGiveUp = true;
  }
}

/**
 * Letters go to the word wherever the focus is.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const command = event.metaKey || (event.ctrlKey && !event.altKey);
  if (game.over || about.open || command || byId("play").hidden) return;
  const action = { "?": hint, "-": undo }[event.key];
  if (action) {
    event.preventDefault();
    action();
  } else if (/^(\p{L}|Backspace|Dead)$/u.test(event.key)) {
    entry.focus();
  }
}

/** List the puzzles whose day has come, and open today's or the one that was left open. */
function begin() {
  const [count, { current, games }] = [released().length, load()];
  if (count && count === chosen.length) return;
  byId("play").hidden = !count;
  byId("not-yet").hidden = count > 0;
  if (!count) {
    byId("not-yet").textContent = say("not yet", { day: dayOf(0) });
    return;
  }
  chosen.replaceChildren(...released().map((_, at) => element("option", [menuEntry(at, games[at])])));
  open(data.daily ? count - 1 : current in data.puzzles ? current : 0);
  resume();
}

const thenResume = (/** @type {() => void} */ action) => () => {
  action();
  resume();
};

document.body.classList.toggle("capitals", inCapitals);
offerThemes(byId("theme"));
offerWorksheet();
const erase = () => type([...entry.value].slice(0, -1).join(""));
if (!offerKeyboard({ type: (letter) => type(entry.value + letter), erase, enter })) entry.inputMode = "text";

entry.addEventListener("input", (event) => {
  if (!(event instanceof InputEvent && event.isComposing)) type(entry.value);
});
entry.addEventListener("compositionend", () => type(entry.value));
entry.onkeydown = () => { // the tiles can show a caret only at the end
  if (entry.selectionStart === entry.selectionEnd) entry.selectionStart = entry.value.length;
};
byId("turn").onsubmit = (event) => {
  event.preventDefault();
  enter();
};
byId("board").onmousedown = byId("controls").onmousedown = (event) => {
  event.preventDefault(); // or else Enter would press the button that was last clicked
  resume();
};
button("undo").onclick = undo;
button("hint").onclick = hint;
button("give-up").onclick = giveUp;
button("help").onclick = () => about.showModal();
button("previous").onclick = thenResume(() => open(index - 1));
button("next").onclick = button("onward").onclick = thenResume(() => open(index + 1));
button("again").onclick = thenResume(() => open(index, { words: [], hints: 0, gaveUp: false }));
button("copy").onclick = async () => (byId("afterword").textContent = await copyResult());
chosen.onchange = () => open(chosen.selectedIndex);
addEventListener("keydown", onKey);
document.addEventListener("visibilitychange", begin); // a tab may be left open past midnight

begin();
document.body.dataset.ready = "";
