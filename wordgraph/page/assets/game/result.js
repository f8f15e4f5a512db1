// After a game: the score, a result to pass on, and how the route compares with the best.

import { byId, element } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { drawRoute } from "./route.js";
import { shown } from "./series.js";

/** @typedef {import("./game.js").Game} Game */

/** For a step that leads closer to the goal, no closer, and away. */
const SQUARES = ["🟩", "🟨", "🟥"];

/**
 * Such as "5 steps · par 4 · 1 hint".
 * @param {Game} game
 */
export function scoreOf({ steps, par, hints }) {
  const parts = [say("steps", { count: steps }), say("par", { par })];
  return [...parts, ...(hints ? [say("hints", { count: hints })] : [])].join(" · ");
}

/**
 * @param {Game} game
 * @param {number} index of its puzzle
 */
export function showResult(game, index) {
  const { ladder, puzzle } = game;
  const over = game.steps - game.par;
  const waste = ladder.slice(1).map((word, i) => 1 + game.stepsLeft(word) - game.stepsLeft(ladder[i]));
  const verdict = game.won ? (over > 0 ? "over par" : "at par") : "gave up";
  byId("verdict").textContent = say(verdict, { count: over });
  byId("share").replaceChildren(
    `${document.title} #${index + 1}\n`,
    ...waste.map((wasted) => element("span", [SQUARES[wasted]], { className: `wasted-${wasted}` })),
    `${game.won ? (over > 0 ? "" : " ★") : " ✗"}\n${scoreOf(game)}`,
  );

  const left = waste.findIndex((wasted) => wasted > 0);
  let parting = game.steps ? say("stayed") : "";
  if (left >= 0) {
    const [word, played, better] = [ladder[left], ladder[left + 1], game.wayOn(left)[1]].map(shown);
    const keepsPar = game.wayOn(left).length - 1 === game.par - left;
    parting = say(keepsPar ? "left at" : "left", { word, played, better });
  }
  byId("parting").textContent = parting;
  byId("among").textContent = say("among best", { count: BigInt(puzzle.count) });
  byId("key").textContent = say("key is", { ladder: puzzle.key.join(" → ") });
  drawRoute(game, byId("route"));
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
