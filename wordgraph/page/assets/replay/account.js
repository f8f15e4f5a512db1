// The text beside a replay: the counts so far, the ladder, this turn, the queue and the seen words.

import { byId, element } from "../shared/dom.js";
import { say, written } from "../shared/phrases.js";
import { pathTo } from "../words/paths.js";
import { fillAbridged } from "./abridged.js";

/**
 * @import { Plan, Run, Spot, Step } from "./run.js"
 *
 * @typedef {(id: string) => HTMLElement} Part Finds an element of one pane.
 */

const NO_BREAK_SPACE = "\u00a0";

/**
 * @param {Run} run
 * @param {string} suffix of the ids: nothing for the first search, and "-2" for the second
 */
export function account(run, suffix) {
  /** @type {Part} */
  const part = (id) => byId(id + suffix);
  const chip = (/** @type {string} */ word) => element("span", [element("bdi", [run.plan.nameOf(word)])]);
  part("name").textContent = say(`method ${run.method}`);
  part("score").textContent = scoreOf(run);
  part("turn").textContent = [turnInWords(run), ...endingInWords(run)].join(" ");
  fillAbridged(part("found"), run.ladderSoFar, chip, "both ends");

  const waiting = run.turn?.queue() ?? [run.plan.start];
  part("queue-heading").textContent = `${say(containerOf(run))} (${written(waiting.length)})`;
  part("queue").classList.toggle("stack", run.hasStack);
  fillAbridged(part("queue"), waiting, chip, run.hasStack ? "last" : "first");
  listSeen(run, part);
}

/** @param {Run} run */
export function scoreOf({ method, visited, over, ladder, plan }) {
  const score = say(method === "recursion" ? "calls made" : "visited", { count: visited.size });
  if (!over) return score;
  if (ladder) return `${score} · ${say("ladder of", { count: ladder.length - 1 })}`;
  return plan.failure === "all visited" ? score : `${score} · ${say(`score ${plan.failure}`)}`;
}

/**
 * The phrase that names the queue or the stack.
 * @param {Run} run
 */
function containerOf({ method, hasStack, turn }) {
  if (method === "bidirectional") return `queue ${turn?.side ?? "start"}`;
  return hasStack ? "stack" : "queue";
}

/**
 * The seen words with their parents: those that the walk has read back, and then the newest first.
 * A recursion remembers none.
 * @param {Run} run
 * @param {Part} part
 */
function listSeen(run, part) {
  const { walked, parents, plan } = run;
  const remembered = run.method === "recursion" ? [] : rememberedBy(run);
  const passed = new Set(walked.map(({ word }) => word));
  const others = remembered.filter(({ word }) => !passed.has(word)).reverse();
  /** @type {(spot: Spot, index: number) => HTMLElement} */
  const chip = ({ side, word }, index) => {
    const parent = parents[side].get(word);
    const arrow = element("small", [typeof parent === "string" ? `→${plan.nameOf(parent)}` : ""]);
    return element("span", [plan.nameOf(word), arrow], { className: index < walked.length ? "lit" : "" });
  };
  part("seen-heading").textContent = `${say("seen")} (${written(remembered.length)})`;
  part("seen-heading").hidden = remembered.length === 0;
  fillAbridged(part("seen"), [...walked, ...others], chip, "first");
}

/**
 * The words that the search has marked as seen, the newest last. Depth first, it marks as it enters.
 * @param {Run} run
 * @returns {Spot[]}
 */
function rememberedBy({ hasStack, seen, visited }) {
  if (!hasStack || visited.size === 0) return seen;
  return [...visited].map((word) => ({ side: "start", word }));
}

/** @param {Run} run */
function turnInWords(run) {
  const { method, plan, turn } = run;
  const { nameOf } = plan;
  if (run.played > 0) {
    const all = run.frames - run.walkEnds;
    return say("played", { number: run.played, all, word: nameOf(run.current.word) });
  }
  if (run.walked.length > 0) return parentInWords(run);
  if (!turn) {
    return say(`begin ${method}`, { start: nameOf(plan.start), goal: nameOf(plan.goal ?? plan.start) });
  }
  if (turn.givenUp !== undefined) {
    return say(`back ${method}`, { word: nameOf(turn.givenUp), parent: nameOf(turn.word) });
  }
  return method === "recursion" ? callInWords(run, turn) : visitInWords(run, turn);
}

/** @param {Run} run */
function parentInWords({ current: { side, word }, parents, plan: { nameOf } }) {
  const parent = parents[side].get(word);
  if (typeof parent !== "string") return say(`is ${side}`, { word: nameOf(word) });
  return say("has parent", { word: nameOf(word), parent: nameOf(parent) });
}

/**
 * @param {Run} run
 * @param {Step} turn
 */
function visitInWords({ method, parents, plan, visited }, { word, side, children, skipped }) {
  const event = say(method === "bidirectional" ? `turn ${side}` : `turn ${method}`, {
    word: plan.nameOf(word),
    steps: say("steps", { count: pathTo(word, parents[side]).length - 1 }),
    left: method === "astar" ? (plan.estimate?.(word) ?? 0) : 0,
  });
  const number = visited.size;
  // A recorded search does not ask for the goal's children, so it cannot say that there are none.
  if (word === plan.goal && children.length + skipped.length === 0) {
    return say("turn at goal", { number, event });
  }
  const sentences = [say("turn", { number, event, children: listed(children, plan) })];
  if (skipped.length > 0) sentences.push(say("skipped", { skipped: listed(skipped, plan) }));
  return sentences.join(" ");
}

/**
 * @param {Run} run
 * @param {Step} turn
 */
function callInWords({ plan, visited }, { word, children, queue }) {
  const call = say("call", { number: visited.size, word: plan.nameOf(word) });
  if (children.length > 0) {
    return `${call} ${say("will call", { children: listed(children, plan) })}`;
  }
  const isTooDeep = queue().length - 1 === plan.maxDepth && word !== plan.goal;
  return isTooDeep ? `${call} ${say("at the limit")}` : call;
}

/**
 * Names with commas between them. No line ends inside a name, or (1, 2) would be read as two.
 * @param {string[]} words
 * @param {Plan} plan
 */
function listed(words, { nameOf }) {
  const names = words.map((word) => nameOf(word).replaceAll(" ", NO_BREAK_SPACE));
  return names.join(", ") || say("none");
}

/** @param {Run} run */
function endingInWords({ method, hasStack, plan, over, ladder, found, walked }) {
  if (!over || walked.length > 0) return [];
  if (!ladder || found === undefined) {
    const allReturned = method === "recursion" && plan.failure === "all visited";
    return [say(allReturned ? "all returned" : plan.failure)];
  }
  const word = plan.nameOf(found);
  if (hasStack) return [say("goal on stack", { word })];
  return [say(method === "bidirectional" ? "met" : "reached", { word })];
}
