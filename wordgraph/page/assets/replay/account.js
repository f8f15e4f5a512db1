// A search in words: the caption over its picture, and the turn, queue and seen words in the panel.

import { fill, withArrows } from "../shared/lists.js";
import { byId, element } from "../shared/dom.js";
import { say, written } from "../shared/phrases.js";
import { pathTo } from "../words/search.js";

/** @import { Run } from "./run.js" */

/**
 * @param {Run} run
 * @param {string} suffix of the ids: nothing for the first search, and "-2" for the second
 */
export function account(run, suffix) {
  const part = (/** @type {string} */ id) => byId(id + suffix);
  const { method, turn, walked } = run;
  const queue = turn?.queue() ?? [run.problem.start];
  part("name").textContent = part("heading").textContent = say(`method ${method}`);
  part("score").textContent = scoreOf(run);
  part("found").replaceChildren(...withArrows(ladderSoFar(run)));
  part("turn").textContent = [...turnInWords(run), ...endingInWords(run)].join(" ");
  const waiting = method === "bidirectional" ? `queue ${turn?.side ?? "start"}` : "queue";
  part("queue-heading").textContent =
    `${say(method === "dfs" ? "stack" : waiting)} (${written(queue.length)})`;
  part("queue").classList.toggle("stack", method === "dfs");
  fill(
    part("queue"),
    queue,
    (word) => element("span", [word]),
    method === "dfs" ? Infinity : undefined,
  );
  part("queue").scrollTop = method === "dfs" ? part("queue").scrollHeight : 0;

  // The newest come first, after the words that the walk has read back.
  const entries = [...run.parents.start, ...run.parents.goal];
  const read = walked.map(
    ({ side, word }) => /** @type {const} */ ([word, run.parents[side].get(word)]),
  );
  const passed = new Set(walked.map(({ word }) => word));
  const kept = entries.filter(([word]) => method !== "dfs" || run.visited.has(word) || !turn).reverse();
  part("seen-heading").textContent = `${say("seen")} (${written(kept.length)})`;
  fill(
    part("seen"),
    [...read, ...kept.filter(([word]) => !passed.has(word))],
    ([word, parent], i) => {
      const arrow = element("small", [typeof parent === "string" ? `→${parent}` : ""]);
      return element("span", [word, arrow], { className: i < read.length ? "lit" : "" });
    },
    300 + read.length,
  );
}

/** @param {Run} run */
export function scoreOf({ taken, over, ladder, problem }) {
  const result = ladder ? say("ladder of", { count: ladder.length - 1 }) : say("none found");
  return [
    say("visited", { count: taken }),
    ...(over && problem.goal !== undefined ? [result] : []),
  ].join(" · ");
}

/**
 * The part of the ladder that the walk has read back.
 * @param {Run} run
 */
function ladderSoFar({ ladder, walked }) {
  const passed = new Set(walked.map(({ word }) => word));
  return (ladder ?? []).filter((word) => passed.has(word));
}

/** @param {Run} run */
function turnInWords({ method, problem, parents, turn, taken, walked }) {
  const here = walked.at(-1);
  if (here) {
    const parent = parents[here.side].get(here.word);
    return [
      say(typeof parent === "string" ? "has parent" : `is ${here.side}`, {
        ...here,
        parent: parent ?? "",
      }),
    ];
  }
  if (!turn) return [say(`begin ${method}`, { start: problem.start, goal: problem.goal ?? "" })];
  const { word, side, children, skipped } = turn;
  const steps = say("steps", { count: pathTo(word, parents[side]).length - 1 });
  const left = method === "astar" ? (problem.estimate?.(word) ?? 0) : 0;
  const named = (/** @type {string[]} */ words) => words.join(", ") || say("none");
  const event = say(method === "bidirectional" ? `turn ${side}` : `turn ${method}`, {
    word,
    steps,
    left,
  });
  return [say("turn", { number: taken, event, children: named(children), skipped: named(skipped) })];
}

/** @param {Run} run */
function endingInWords({ method, problem, over, ladder, found, walked }) {
  if (!over) return [];
  if (!ladder) return [say(problem.goal === undefined ? "all visited" : "exhausted")];
  const next = walked.length
    ? []
    : [say(method === "bidirectional" ? "met" : "reached", { word: found ?? "" })];
  return [say("found in", { count: ladder.length - 1 }), ...next];
}
