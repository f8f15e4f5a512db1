// The game's page starts here. This file connects keys, buttons and the clock to the `Player`.

import { byId } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { offerThemes } from "../shared/theme.js";
import { dayOf, released, today } from "./calendar.js";
import { offerKeyboard } from "./keyboard.js";
import { fillMenu, firstToOpen, menu, rememberChoice, showInMenu } from "./menu.js";
import { migrate } from "./migration.js";
import { Player } from "./player.js";
import { copyResult } from "./result.js";
import { data, inCapitals } from "./series.js";
import { watchOtherTabs } from "./storage.js";
import { ignoreDoubleTap } from "./taps.js";
import { offerWorksheet } from "./worksheet.js";

const MILLISECONDS_BETWEEN_LOOKS_AT_THE_CLOCK = 5000;

const player = new Player();

/**
 * Open the puzzle that the player has chosen.
 * @param {number} index
 */
function choose(index) {
  rememberChoice(index);
  player.open(index);
  if (index === menu.length - 1) byId("new-puzzle").hidden = true;
}

/** Show the game, or the day that it will begin. */
function begin() {
  const hasBegun = released().length > 0;
  byId("play").hidden = !hasBegun;
  byId("offer-print").hidden = !hasBegun;
  byId("not-yet").hidden = hasBegun;
  if (hasBegun) {
    fillMenu();
    player.open(firstToOpen());
    if (window.parent === window) player.focus(); // in a frame, the page around it keeps the keyboard
  } else {
    byId("not-yet").textContent = say("not yet", { day: dayOf(0) });
  }
}

/** Offer the puzzle of a new day, without taking the player out of the one that is open. */
function greetNewDay() {
  const openBefore = menu.length;
  if (released().length <= player.index || openBefore === 0) {
    begin();
    return;
  }
  fillMenu();
  showInMenu(player.index);
  if (menu.length > openBefore) {
    byId("new-puzzle").hidden = false;
    byId("afterword").textContent = "";
  }
}

/** A timer set for midnight would be late after the device has slept, so the clock is watched. */
function watchCalendar() {
  let day = today();
  const look = () => {
    if (today() === day) return;
    day = today();
    greetNewDay();
  };
  setInterval(look, MILLISECONDS_BETWEEN_LOOKS_AT_THE_CLOCK);
  document.addEventListener("visibilitychange", look);
}

/**
 * Letters go to the word wherever the focus is.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // Ctrl with Alt is AltGr
  const isPlaying = !player.game.over && !byId("play").hidden && !document.querySelector("dialog[open]");
  if (isShortcut || !isPlaying) return;
  if (data.alphabet.includes(event.key) || /^(\p{L}|Backspace|Dead)$/u.test(event.key)) {
    player.typing.field.focus();
  } else if (event.key === "?") {
    event.preventDefault();
    player.hint();
  } else if (event.key === "-") {
    event.preventDefault();
    player.undo();
  }
}

function connectPlaying() {
  const { typing } = player;
  const hasAllLetters = offerKeyboard({
    type: (letter) => typing.add(letter),
    erase: () => typing.erase(),
    enter: () => player.enter(),
  });
  if (!hasAllLetters) typing.field.inputMode = "text";
  addEventListener("keydown", onKey);
  typing.field.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) player.enter();
  };
  for (const id of ["board", "controls"]) {
    byId(id).onmousedown = (event) => {
      event.preventDefault(); // or else Enter would press the button that was last clicked
      player.focus();
    };
  }
  byId("undo").onclick = () => player.undo();
  byId("hint").onclick = () => {
    ignoreDoubleTap();
    player.hint();
  };
  byId("give-up").onclick = () => player.giveUp();
}

function connectChoosing() {
  const arrows = { previous: -1, next: 1 };
  for (const [id, step] of Object.entries(arrows)) {
    byId(id).onclick = () => {
      choose(player.index + step);
      player.focus();
    };
  }
  menu.onchange = () => choose(menu.selectedIndex);

  // Each of these buttons goes away when it is pressed, and leaves something else in its place.
  const actions = {
    onward: () => choose(player.index + 1),
    "new-puzzle": () => choose(menu.length - 1),
    again: () => player.playAgain(),
    best: () => player.showBest(),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).onclick = () => {
      ignoreDoubleTap();
      action();
      player.focus();
    };
  }
}

/** The page has no forms, not even in its dialogs, as a sandboxed frame may forbid them. */
function connectDialogs() {
  byId("help").onclick = () => byId("about", HTMLDialogElement).showModal();
  for (const button of document.querySelectorAll(".closes")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
}

document.body.classList.toggle("capitals", inCapitals);
offerThemes(byId("theme"), undefined, { remember: true });
offerWorksheet();
connectPlaying();
connectChoosing();
connectDialogs();
byId("copy").onclick = async () => {
  byId("copied").textContent = await copyResult();
};
addEventListener("resize", () => player.fitWindow());
watchOtherTabs(() => {
  if (menu.length === 0) return;
  fillMenu();
  showInMenu(player.index);
  player.catchUp();
});
if (data.daily) watchCalendar();

migrate();
begin();
document.body.dataset.ready = "";
