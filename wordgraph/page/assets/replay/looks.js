// How a search looks: the colour of each word, the arrows to the parents, and the legend for both.

import { say } from "../shared/phrases.js";
import { edgeAlong } from "../stage/routes.js";
import { WORD_SIZE, textWidth } from "../stage/scene.js";
import { pathTo } from "../words/paths.js";

/**
 * @import { Key, Label } from "../stage/scene.js"
 * @import { Run, Spot } from "./run.js"
 */

/** In rising order of importance. The current word has the theme's accent. */
export const COLORS = {
  waiting: "#fad65c",
  givenUp: "#b4b9c4",
  visited: "#3b6fb6",
  fromGoal: "#6b4fa8",
  ladder: "#23795a",
  current: "accent",
};
/** @typedef {keyof typeof COLORS} Status */

/** The distance between two rows of a tree, and the room for arrows between two columns. */
export const ROW = 30;
export const GAP = 48;

/**
 * What has become of each word in the run's present frame.
 * @param {Run} run
 * @returns {(spot: Spot) => Status}
 */
export function statusesIn(run) {
  const { current, visited, hasStack } = run;
  const ladder = new Set(run.ladderSoFar);
  const stack = new Set(pathTo(run.latest.start, run.parents.start));
  return ({ side, word }) => {
    if (side === current.side && word === current.word) return "current";
    if (ladder.has(word)) return "ladder";
    if (!visited.has(word)) return "waiting";
    if (side === "goal") return "fromGoal";
    return hasStack && !stack.has(word) ? "givenUp" : "visited";
  };
}

/**
 * The width of a pill that has room for any of the names.
 * @param {string[]} names
 */
export function pillWidth(names) {
  const widest = names.reduce((most, name) => Math.max(most, textWidth(name, WORD_SIZE)), 0);
  return widest + WORD_SIZE;
}

/**
 * An arrow that stays in the gap between two columns, and so passes behind no word.
 * @param {Label} child
 * @param {Label} parent
 * @param {boolean} picked
 */
export function parentArrow(child, parent, picked) {
  const way = Math.sign(parent.x - child.x);
  const from = child.x + (way * child.width) / 2;
  const to = parent.x - (way * parent.width) / 2;
  const points = [
    { x: from, y: child.y },
    { x: from + 6 * way, y: child.y },
    { x: to - 14 * way, y: parent.y },
    { x: to, y: parent.y },
  ];
  return edgeAlong(child, parent, picked ? "picked" : "plain", points, true);
}

/**
 * @param {Run[]} runs
 * @returns {Key[]}
 */
export function legendOf(runs) {
  const withStack = runs.filter((run) => run.hasStack);
  const keys = [
    { text: say("key current"), color: COLORS.current },
    { text: say("key waiting"), color: COLORS.waiting },
  ];
  const blue = new Set(runs.map((run) => say(run.hasStack ? "key on stack" : "key visited")));
  keys.push({ text: [...blue].join(" / "), color: COLORS.visited });
  if (withStack.length > 0) {
    const onlyCalls = withStack.every((run) => run.method === "recursion");
    keys.push({ text: say(onlyCalls ? "key returned" : "key dead end"), color: COLORS.givenUp });
  }
  if (runs.some((run) => run.method === "bidirectional")) {
    keys.push({ text: say("key from goal"), color: COLORS.fromGoal });
  }
  if (runs.some((run) => run.ladder)) keys.push({ text: say("key ladder"), color: COLORS.ladder });
  return [...keys, { text: say("key parents"), kind: "plain" }];
}
