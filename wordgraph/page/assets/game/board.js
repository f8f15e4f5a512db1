// The ladder as rows of letter tiles.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { lengthOf, stepBetween } from "../words/moves.js";
import { inPlace } from "./game.js";
import { data, keepsLength } from "./series.js";

/** @typedef {import("./game.js").Game} Game */

const direction = /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(data.alphabet) ? "rtl" : "ltr";

/**
 * A row of tiles, which a screen reader passes over.
 * @param {string} word
 * @param {number} length Beyond the word's own, the tiles are empty.
 * @param {Record<string, (number | undefined)[]>} marks The positions that get each class.
 */
export function tiles(word, length = lengthOf(word), marks = {}) {
  const letters = [...word];
  const row = Array.from({ length }, (_, place) => {
    const className = Object.keys(marks).filter((name) => marks[name].includes(place)).join(" ");
    const tile = element("span", [letters[place] ?? ""], { className });
    tile.style.setProperty("--place", String(place));
    return tile;
  });
  return element("div", row, { className: "tiles", ariaHidden: "true", dir: direction });
}

/** @param {string} text */
export const spoken = (text) => element("span", [text], { className: "unseen" });

/**
 * @param {Game} game
 * @param {string} word
 */
export const described = (game, word) => say("in place", { word, count: inPlace(word, game.goal).length });

/**
 * @param {Game} game
 * @param {{played?: boolean, hinted?: number}} news Whether the last word is new; its letter to change.
 */
export function showBoard(game, { played, hinted } = {}) {
  const { ladder, goal, last } = game;
  const rows = ladder.map((word, i) => {
    const marks = {
      lit: inPlace(word, goal),
      new: i ? [stepBetween(ladder[i - 1], word)?.at] : [],
      hinted: i === game.steps ? [hinted] : [],
    };
    const className = played && i === game.steps ? (game.won ? "won" : "played") : "";
    return element("li", [tiles(word, undefined, marks), spoken(described(game, word))], { className });
  });
  const blanks = game.over ? 0 : Math.max(0, game.par - game.steps - 2);
  byId("ladder").replaceChildren(...rows);
  byId("blanks").replaceChildren(...Array.from({ length: blanks }, () => tiles("", lengthOf(last))));
  const goalTiles = tiles(goal, undefined, { lit: inPlace(goal, last) });
  byId("goal").replaceChildren(goalTiles, spoken(say("goal is", { word: goal })));
  byId("goal").hidden = game.won;
  byId("turn").hidden = game.over;
  const { style } = byId("board");
  style.setProperty("--rows", String(rows.length + blanks + 2));
  style.setProperty("--letters", String(Math.max(...[...ladder, goal].map(lengthOf)) + Number(!keepsLength)));
}

/**
 * The row that is being typed.
 * @param {Game} game
 * @param {string} word
 */
export function showTyped(game, word, refused = false) {
  const marks = { lit: inPlace(word, game.goal), caret: [lengthOf(word)] };
  const row = tiles(word, Math.max(lengthOf(game.last), lengthOf(word)), marks);
  row.classList.toggle("shaken", refused);
  byId("typed").replaceChildren(row);
  byId("turn").scrollIntoView({ block: "nearest" });
}
