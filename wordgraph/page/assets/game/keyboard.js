// The keyboard on the screen: the list's letters, in their usual places where they have any.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { data } from "./series.js";

const LAYOUTS = [
  ["qwertyuiopå", "asdfghjklöäæø", "zxcvbnm"],
  ["йцукенгшщзх", "фывапролджэ", "ячсмитьбю"],
  ["ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
];
const ROW = 11; // keys, at most, that are still wide enough on a phone
const MOST_LETTERS = 90;

/** Letters that have no usual place fill up the rows or else get rows of their own. */
function rowsOfLetters() {
  const letters = new Set(data.alphabet);
  const layouts = LAYOUTS.map((rows) => rows.map((row) => [...row].filter((letter) => letters.has(letter))));
  const usual = layouts.find((rows) => 2 * rows.flat().length > letters.size);
  const others = [...letters].filter((letter) => !usual?.flat().includes(letter));
  if (usual && letters.size <= 3 * ROW - 2) {
    usual[1].push(...others.splice(0, Math.max(0, ROW - usual[1].length)));
    usual[0].push(...others.splice(0, Math.max(0, ROW - usual[0].length)));
    usual[2].push(...others.splice(0));
  }
  const rows = [];
  while (others.length) rows.push(others.splice(0, ROW));
  return [...rows, ...(usual ?? [[]])];
}

/**
 * @param {{type: (letter: string) => void, erase: () => void, enter: () => void}} actions
 * @returns {boolean} False if the alphabet is too large, so that the device's own keyboard is needed.
 */
export function offerKeyboard({ type, erase, enter }) {
  const fits = [...data.alphabet].length <= MOST_LETTERS;
  const rows = (fits ? rowsOfLetters() : [[]]).map((row) =>
    row.map((letter) => element("button", [letter], { className: "letter", onclick: () => type(letter) })),
  );
  const bottom = rows[rows.length - 1];
  bottom.unshift(element("button", [say("enter")], { className: "wide primary", onclick: enter }));
  bottom.push(element("button", ["⌫"], { className: "wide", ariaLabel: say("erase"), onclick: erase }));

  // The whole keyboard is one stop for Tab. It is needed there too: a real one may lack å.
  const keys = rows.flat();
  const stopAt = (/** @type {number} */ at) => keys.forEach((key, i) => (key.tabIndex = i === at ? 0 : -1));
  const keyboard = byId("keyboard");
  keyboard.onkeydown = (event) => {
    const width = rows[0].length;
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!move) return;
    const at = (keys.findIndex((key) => key === event.target) + move + keys.length) % keys.length;
    stopAt(at);
    keys[at].focus();
    event.preventDefault();
  };
  stopAt(0);
  keyboard.replaceChildren(...rows.map((row) => element("div", row)));
  return fits;
}
