// The keyboard on the screen: the list's letters, in their usual places where they have any.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { data } from "./series.js";

const LAYOUTS = [
  ["qwertyuiopå", "asdfghjklöäæø", "zxcvbnm"],
  ["йцукенгшщзх", "фывапролджэ", "ячсмитьбю"],
  ["ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
];
/** The letters that get a key however rare they are. The Nordic ones must earn theirs. */
const ALWAYS_SHOWN = LAYOUTS.flat().join("").replace(/[åäöæø]/gu, "");
const RARE_SHARE = 0.01; // of the words
const KEYS_IN_A_ROW = 11; // more would be too narrow on a phone
const KEYS_BESIDE_ENTER = 7;
const MOST_LETTERS = 90;

/**
 * Whether a letter is one such as é in English: few words have it, and no puzzle's key does.
 * @param {string} letter
 */
function isRare(letter) {
  const hasIt = (/** @type {string} */ word) => word.includes(letter);
  if (ALWAYS_SHOWN.includes(letter) || data.puzzles.some(({ key }) => key.some(hasIt))) return false;
  return data.words.filter(hasIt).length < RARE_SHARE * data.words.length;
}

/** @param {string[]} letters */
function inFullRows(letters) {
  const rows = [];
  for (let first = 0; first < letters.length; first += KEYS_IN_A_ROW) {
    rows.push(letters.slice(first, first + KEYS_IN_A_ROW));
  }
  return rows;
}

/**
 * The three rows of the layout that has more than half of the letters, if any does.
 * @param {string[]} letters
 */
function usualRows(letters) {
  const layouts = LAYOUTS.map((rows) => rows.map((row) => [...row].filter((key) => letters.includes(key))));
  return layouts.find((rows) => 2 * rows.flat().length > letters.length);
}

/**
 * The letters in rows. Those with no usual place fill up the three rows, or else get rows above them.
 * @param {string[]} letters
 */
function inRows(letters) {
  const usual = usualRows(letters);
  if (!usual) {
    const rows = inFullRows(letters);
    const lastIsShort = (rows.at(-1)?.length ?? Infinity) <= KEYS_BESIDE_ENTER;
    return lastIsShort ? rows : [...rows, []];
  }
  const others = letters.filter((letter) => !usual.flat().includes(letter));
  const roomInThreeRows = 3 * KEYS_IN_A_ROW - 2; // Enter and Backspace take two places
  if (letters.length > roomInThreeRows) return [...inFullRows(others), ...usual];

  const [top, middle, bottom] = usual;
  for (const letter of others) {
    const row = [middle, top].find((keys) => keys.length < KEYS_IN_A_ROW) ?? bottom;
    row.push(letter);
  }
  return usual;
}

/**
 * Make the whole keyboard one stop for Tab, with the arrows moving among its keys.
 * It must be reachable so, as a real keyboard may lack å.
 * @param {HTMLElement} keyboard
 */
function offerArrowKeys(keyboard) {
  const allKeys = [...keyboard.querySelectorAll("button")];
  const stopAt = (/** @type {HTMLElement} */ chosen) => {
    for (const key of allKeys) key.tabIndex = key === chosen ? 0 : -1;
  };
  const visibleKeys = () => allKeys.filter((key) => !key.parentElement?.hidden);
  keyboard.onkeydown = (event) => {
    const keys = visibleKeys();
    const width = keys[0].parentElement?.childElementCount ?? 1;
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!move) return;
    const from = keys.findIndex((key) => key === event.target);
    const next = keys[(from + move + keys.length) % keys.length];
    stopAt(next);
    next.focus();
    event.preventDefault();
  };
  stopAt(visibleKeys()[0]);
}

/**
 * The key that shows and hides the rows of rare letters.
 * @param {HTMLElement[]} rows
 */
function moreLettersKey(rows) {
  const name = say("more letters");
  const key = element("button", ["…"], { id: "more-letters", ariaLabel: name, title: name });
  const show = (/** @type {boolean} */ shown) => {
    key.ariaExpanded = String(shown);
    for (const row of rows) row.hidden = !shown;
  };
  key.onclick = () => show(key.ariaExpanded === "false");
  show(false);
  return key;
}

/**
 * @param {{type: (letter: string) => void, erase: () => void, enter: () => void}} actions
 * @returns {boolean} False if the alphabet is too large, so that the device's own keyboard is needed.
 */
export function offerKeyboard({ type, erase, enter }) {
  const alphabet = [...data.alphabet];
  const fits = alphabet.length <= MOST_LETTERS;
  const letters = fits ? alphabet : [];
  const rare = letters.filter(isRare);

  const keyFor = (/** @type {string} */ letter) =>
    element("button", [letter === " " ? "␣" : letter], { className: "letter", onclick: () => type(letter) });
  const rowOf = (/** @type {string[]} */ row) => element("div", row.map(keyFor));
  const rareRows = inFullRows(rare).map(rowOf);
  const rows = inRows(letters.filter((letter) => !rare.includes(letter))).map(rowOf);

  const bottom = rows[rows.length - 1];
  if (rare.length) bottom.append(moreLettersKey(rareRows));
  bottom.prepend(element("button", [say("enter")], { className: "wide primary", onclick: enter }));
  bottom.append(element("button", ["⌫"], { className: "wide", ariaLabel: say("erase"), onclick: erase }));

  byId("keyboard").replaceChildren(...rareRows, ...rows);
  offerArrowKeys(byId("keyboard"));
  return fits;
}
