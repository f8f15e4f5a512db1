// Plays back a search that Python has recorded (page/replay/page_data.py), so the page need not run it.

import { pathTo } from "../words/paths.js";

/**
 * @import { Parents } from "../words/paths.js"
 * @import { Plan, Step } from "./run.js"
 *
 * @typedef {object} Tile Its x and y are its top left corner.
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {string} text
 * @property {string | null} color
 *
 * @typedef {object} SearchData Its nodes are numbered from 0, which is the start.
 * @property {"bfs" | "dfs" | "recursion"} method
 * @property {[node: number, children: number[], skipped: number[]][]} turns
 * @property {number[] | null} path
 * @property {"found" | Plan["failure"]} ending
 * @property {number | null} maxDepth
 * @property {string[]} labels
 * @property {Tile[]} places
 * @property {Tile[][]} pieces
 *
 * @typedef {{fixed: Tile[], undo: boolean}} BoardData
 * @typedef {{title: string, searches: SearchData[], board: BoardData | null}} PageData
 */

const START = "0";

/**
 * @param {SearchData} search
 * @returns {Plan}
 */
export function recordedPlan(search) {
  const path = search.path?.map(String) ?? null;
  return {
    method: search.method,
    start: START,
    goal: path?.at(-1),
    nameOf: (node) => search.labels[Number(node)],
    failure: search.ending === "found" ? "exhausted" : search.ending,
    maxDepth: search.maxDepth ?? undefined,
    playsPath: search.pieces.length > 0,
    *begin() {
      yield* search.method === "bfs" ? withQueue(search) : withStack(search);
      return path;
    },
  };
}

/**
 * The turns, still without what waits.
 * @param {SearchData} search
 * @returns {Omit<Step, "queue">[]}
 */
function turnsOf(search) {
  return search.turns.map(([node, children, skipped]) => ({
    word: String(node),
    children: children.map(String),
    skipped: skipped.map(String),
    side: "start",
  }));
}

/**
 * Breadth first, the queue is all that has been seen and has not had its turn.
 * @param {SearchData} search
 * @returns {Generator<Step>}
 */
function* withQueue(search) {
  const seen = [START];
  for (const [i, turn] of turnsOf(search).entries()) {
    seen.push(...turn.children);
    yield { ...turn, queue: () => seen.slice(i + 1) };
  }
}

/**
 * Depth first, the stack is the path to the current node. Each retreat gets a step of its own.
 * @param {SearchData} search
 * @returns {Generator<Step>}
 */
function* withStack(search) {
  /** @type {Parents} */
  const parents = new Map();
  let top = START;
  const queue = () => pathTo(top, parents);

  /** @type {(node: string) => Generator<Step>} */
  function* retreatTo(node) {
    while (top !== node) {
      const givenUp = top;
      top = parents.get(top) ?? START;
      yield { word: top, children: [], skipped: [], side: "start", queue, givenUp };
    }
  }

  for (const turn of turnsOf(search)) {
    yield* retreatTo(parents.get(turn.word) ?? START);
    top = turn.word;
    for (const child of turn.children) parents.set(child, turn.word);
    yield { ...turn, queue };
  }
  if (search.ending !== "found" && search.ending !== "cut") yield* retreatTo(START);
}
