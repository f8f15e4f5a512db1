// The ladder as rows of letter tiles: the words played, the one being typed, blanks, and the goal.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { lettersOf } from "../words/letters.js";
import { lengthOf, stepBetween } from "../words/moves.js";
import { inPlace } from "./game.js";
import { data, lexicon, shown } from "./series.js";
import { TILE_FONT, widthInEms } from "./text_width.js";

/**
 * @typedef {import("./game.js").Game} Game
 *
 * @typedef {object} News What has just happened to the last word.
 * @property {boolean} [played]
 * @property {number} [hinted] The position of the letter that a hint points at.
 */

const direction = /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(data.alphabet) ? "rtl" : "ltr";

/**
 * A row of tiles, which a screen reader passes over.
 * @param {string} word
 * @param {number} length Beyond the word's own, the tiles are empty.
 * @param {Record<string, (number | undefined)[]>} marks For each class, the positions that get it.
 */
export function tiles(word, length = lengthOf(word), marks = {}) {
  const letters = lettersOf(word);
  const row = Array.from({ length }, (_, place) => {
    const classes = Object.keys(marks).filter((name) => marks[name].includes(place));
    const tile = element("span", [letters[place] ?? ""], { className: classes.join(" ") });
    tile.style.setProperty("--place", String(place));
    if (letters[place]) tile.style.setProperty("--ems", String(widthInEms(shown(letters[place]), TILE_FONT)));
    return tile;
  });
  return element("div", row, { className: "tiles", ariaHidden: "true", dir: direction });
}

/**
 * Text that only a screen reader gives.
 * @param {string} text
 */
export const spoken = (text) => element("span", [text], { className: "unseen" });

/**
 * What the tiles of a word show, in words.
 * @param {Game} game
 * @param {string} word
 */
export const described = (game, word) => say("in place", { word, count: inPlace(word, game.goal).length });

/**
 * The most letters that the word after this one can have.
 * @param {string} word
 */
export function roomAfter(word) {
  if (data.keepsLength) return lengthOf(word);
  const next = lexicon.including(data.unlisted)(word); // a setter's own move may add many letters
  return Math.max(lengthOf(word) + 1, ...next.map(lengthOf));
}

/**
 * @param {Game} game
 * @param {number} step
 * @param {News} news
 */
function playedRow(game, step, { played, hinted }) {
  const word = game.ladder[step];
  const changed = step > 0 ? stepBetween(game.ladder[step - 1], word)?.at : undefined;
  const marks = { lit: inPlace(word, game.goal), new: [changed], hinted: [hinted] };
  const row = element("li", [tiles(word, lengthOf(word), marks), spoken(described(game, word))]);
  if (played) row.className = game.won ? "won" : "played";
  return row;
}

/**
 * @param {Game} game
 * @param {News} news
 */
export function showBoard(game, news = {}) {
  const { ladder, goal, last } = game;
  const rows = ladder.map((_, step) => playedRow(game, step, step === game.steps ? news : {}));
  byId("ladder").replaceChildren(...rows);
  byId("turn").hidden = game.over;

  // The row that is being typed and the goal are two of the steps that are left to make par.
  const blanks = game.over ? 0 : Math.max(0, game.par - game.steps - 2);
  byId("blanks").replaceChildren(...Array.from({ length: blanks }, () => tiles("", lengthOf(last))));

  const goalTiles = tiles(goal, lengthOf(goal), { lit: inPlace(goal, last) });
  byId("goal").replaceChildren(goalTiles, spoken(say("goal is", { word: goal })));
  byId("goal").hidden = game.won;

  // The style sheet sizes the tiles by these.
  const { style } = byId("board");
  style.setProperty("--rows", String(rows.length + blanks + 2));
  style.setProperty("--letters", String(Math.max(...[...ladder, goal].map(roomAfter))));
}

/**
 * The row that is being typed.
 * @param {Game} game
 * @param {string} word
 */
export function showTyped(game, word, refused = false) {
  const typed = lettersOf(word).filter(Boolean).length; // a separator at the end begins no letter yet
  const marks = { lit: inPlace(word, game.goal), caret: [typed] };
  const row = tiles(word, Math.max(lengthOf(game.last), typed), marks);
  row.classList.toggle("shaken", refused);
  byId("typed").replaceChildren(row);
  scrollToTyped();
}

/** Only the board is scrolled. `scrollIntoView` would also move a page that has the game in a frame. */
export function scrollToTyped() {
  const [board, turn, goal] = ["board", "turn", "goal"].map((id) => byId(id).getBoundingClientRect());
  const tooLow = Math.max(0, turn.bottom + goal.height - board.bottom);
  byId("board").scrollBy(0, Math.min(tooLow, turn.top - board.top));
}
