// After a game: the score, a result to pass on, and how the route compares with the best.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { keepsPar, wayOn } from "./hints.js";
import { drawRoute } from "./route.js";
import { shown } from "./series.js";

/** @typedef {import("./game.js").Game} Game */

/** For a step that wastes 0, 1 and 2 steps: it leads closer to the goal, no closer, or away. */
const SQUARES = ["🟩", "🟨", "🟥"];

/**
 * Such as "5 steps · par 4 · 1 hint · try 2".
 * @param {Game} game
 */
export function scoreOf(game) {
  const parts = [say("steps", { count: game.steps }), say("par", { par: game.par })];
  if (game.hints) parts.push(say("hints", { count: game.hints }));
  if (game.try > 1) parts.push(say("try", { number: game.try }));
  return parts.join(" · ");
}

/**
 * What there is to say of a puzzle whose par needs obscure words. It is empty for any other.
 * @param {import("./series.js").Puzzle} puzzle
 */
export function obscurityOf({ obscure, everyday }) {
  if (!obscure.length) return "";
  const needs = say("par needs", { count: obscure.length, words: obscure.join(", ") });
  if (!everyday) return needs;
  const steps = say("steps", { count: everyday.length - 1 });
  return `${needs} ${say("everyday way", { steps, ladder: everyday.join(" → ") })}`;
}

/**
 * For each of the player's steps, how much longer it made the best that was still possible.
 * @param {Game} game
 */
function wasteOf(game) {
  const left = game.ladder.map((word) => game.stepsLeft(word));
  return left.slice(1).map((after, step) => after + 1 - left[step]);
}

/** @param {number} waste */
const squareFor = (waste) => element("span", [SQUARES[waste]], { className: `wasted-${waste}` });

/** @param {Game} game */
function outcomeOf(game) {
  const over = game.steps - game.par;
  if (!game.won) return { verdict: say("gave up"), mark: " ✗" };
  if (over > 0) return { verdict: say("over par", { count: over }), mark: "" };
  return { verdict: say("at par"), mark: " ★" };
}

/**
 * Where the player left the best ladders, and what would have been better there.
 * @param {Game} game
 */
function partingOf(game) {
  if (!game.steps) return "";
  const step = wasteOf(game).findIndex((waste) => waste > 0);
  if (step < 0) return say("stayed");
  const [word, played] = game.ladder.slice(step).map(shown);
  if (!keepsPar(game, step)) return say("left", { word, played });
  return say("left at", { word, played, better: shown(wayOn(game, step)[1]) });
}

/**
 * @param {Game} game
 * @param {number} index of its puzzle
 */
export function showResult(game, index) {
  const { puzzle } = game;
  const { verdict, mark } = outcomeOf(game);
  const squares = game.endedOnAnotherList ? [] : wasteOf(game).map(squareFor);
  byId("verdict").textContent = verdict;
  byId("share").replaceChildren(`${document.title} #${index + 1}\n`, ...squares, `${mark}\n${scoreOf(game)}`);
  byId("squares").hidden = !squares.length;
  byId("key").textContent = say("key is", { ladder: puzzle.key.join(" → ") });
  byId("obscurity").textContent = obscurityOf(puzzle);
  showComparison(game);
}

/**
 * The player's route among the best ladders, if those are still the ones that it was up against.
 * @param {Game} game
 */
export function showComparison(game) {
  byId("list-changed").hidden = !game.endedOnAnotherList;
  byId("comparison").hidden = game.endedOnAnotherList;
  if (game.endedOnAnotherList) return;
  byId("among").textContent = say("among best", { count: BigInt(game.puzzle.count) });
  byId("parting").textContent = partingOf(game);
  drawRoute(game);
}

/** Put the result on the clipboard, or else select it. Returns what to tell the player. */
export async function copyResult() {
  const share = byId("share");
  const address = location.protocol.startsWith("http") ? `\n${location.origin}${location.pathname}` : "";
  try {
    await navigator.clipboard.writeText(share.textContent + address);
    return say("copied");
  } catch {
    getSelection()?.selectAllChildren(share);
    return say("copy yourself");
  }
}
