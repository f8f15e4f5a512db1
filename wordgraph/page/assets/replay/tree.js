// A search as a scene: its tree of parents, with a column for each step from the root.
//
// The chain from the root to the current word is one straight row, with that word's children beside
// it, so all that a turn is about can be seen at a size for a projector. Lines stay in the gaps
// between columns, and so pass behind no word.

import { say } from "../shared/phrases.js";
import { addSign, edgeAlong, route } from "../stage/routes.js";
import { Scene, WORD_SIZE, newLabel, textWidth } from "../stage/scene.js";
import { grouped } from "../words/lexicon.js";
import { pathTo } from "../words/search.js";

/**
 * @import { Edge, Key, Kind, Label } from "../stage/scene.js"
 * @import { Parents, Side } from "../words/search.js"
 * @import { Run } from "./run.js"
 *
 * @typedef {Record<Side, Map<string, Label>>} Trees
 */

const [ROW, GAP] = [30, 64];
const COLORS = { waiting: "#fad65c", start: "#3b6fb6", goal: "#23795a" };

/**
 * The row of each word, column by column. The chain to `current` is row 0.
 * @param {Parents} parents
 * @param {string} current
 * @returns {Map<string, number>[]}
 */
function rowsOf(parents, current) {
  const chain = pathTo(current, parents);
  const children = grouped(parents.keys(), (word) => [parents.get(word)]);
  const childrenOf = (/** @type {string} */ word) => children.get(word) ?? [];
  /** @type {{above: string[], middle: string[], below: string[]}[]} */
  const columns = [{ above: [], middle: [chain[0]], below: [] }];
  for (let depth = 1; ; depth++) {
    const { above, middle, below } = columns[depth - 1];
    const own = middle.flatMap(childrenOf);
    const [from, to] =
      depth < chain.length ? [0, 1].map((i) => own.indexOf(chain[depth]) + i) : [0, own.length];
    const next = {
      above: [...above.flatMap(childrenOf), ...own.slice(0, from)],
      middle: own.slice(from, to),
      below: [...own.slice(to), ...below.flatMap(childrenOf)],
    };
    if (!next.above.length && !next.middle.length && !next.below.length) break;
    columns.push(next);
  }
  // From the leaves back: outwards from the middle, each word as level with its children as it can be.
  /** @type {Map<string, number>[]} */
  const rows = [];
  for (const [depth, { above, middle, below }] of [...columns.entries()].reverse()) {
    const row = (rows[depth] = new Map(middle.map((word, i) => [word, i - (middle.length - 1) / 2])));
    for (const [words, way] of /** @type {const} */ ([
      [above.reverse(), -1],
      [below, 1],
    ])) {
      let away = (middle.length + 0.4) / 2;
      for (const word of words) {
        const wishes = childrenOf(word).map((child) => way * (rows[depth + 1].get(child) ?? 0));
        away =
          Math.max(away + 0.5, wishes.length ? (wishes[0] + wishes[wishes.length - 1]) / 2 : 0) + 0.5;
        row.set(word, way * (away - 0.5));
      }
    }
  }
  return rows;
}

/**
 * A label for each word that the search has seen. The goal's tree grows from the right.
 * @param {Run} run
 * @returns {Trees}
 */
export function treesOf(run) {
  const { parents, found, current } = run;
  const [ahead, behind] = /** @type {Side[]} */ (["start", "goal"]).map((side) =>
    parents[side].size
      ? rowsOf(parents[side], run.walked.length && found ? found : run.latest[side])
      : [],
  );
  /** @type {Trees} */
  const trees = { start: new Map(), goal: new Map() };
  let left = 0;
  for (const [i, column] of [...ahead, ...behind.reverse()].entries()) {
    const side = i < ahead.length ? "start" : "goal";
    const width = [...column.keys()].reduce(
      (most, word) => Math.max(most, textWidth(word, WORD_SIZE)),
      0,
    );
    for (const [word, row] of column) {
      const done = run.visited.has(word) ? COLORS[side] : COLORS.waiting;
      const color = side === current.side && word === current.word ? "accent" : done;
      const label = newLabel(word, { x: left + width / 2, y: row * ROW }, color);
      trees[side].set(word, { ...label, width: width + WORD_SIZE });
    }
    left += width + WORD_SIZE + GAP;
  }
  return trees;
}

/**
 * @param {Run} run
 * @param {Trees} trees
 */
export function sceneOf(run, trees) {
  const { current, walked, found } = run;
  /** @type {Edge[]} */
  const edges = [];
  for (const side of /** @type {Side[]} */ (["start", "goal"])) {
    const passed = new Set(
      walked
        .filter((stop) => stop.side === side)
        .map(({ word }) => word)
        .slice(0, -1),
    );
    const newest = !walked.length && side === current.side ? current.word : undefined;
    for (const [word, parent] of run.parents[side]) {
      const [from, to] = [trees[side].get(word), trees[side].get(parent ?? "")];
      if (!from || !to || parent === null) continue;
      edges.push(pointer(from, to, passed.has(word) || parent === newest ? "picked" : "plain"));
    }
  }
  const [mine, theirs] = [trees.start.get(found ?? ""), trees.goal.get(found ?? "")];
  if (mine && theirs && walked.length) {
    edges.push(route(mine, theirs, "same", []));
    addSign(edges[edges.length - 1], "=", []);
  }
  return new Scene([...trees.start.values(), ...trees.goal.values()], { edges });
}

/**
 * @param {Label} child
 * @param {Label} parent
 * @param {Kind} kind
 */
function pointer(child, parent, kind) {
  const way = Math.sign(parent.x - child.x);
  const [from, to] = [child.x + (way * child.width) / 2, parent.x - (way * parent.width) / 2];
  const points = [
    { x: from, y: child.y },
    { x: from + 9 * way, y: child.y },
    { x: to - 16 * way, y: parent.y },
    { x: to, y: parent.y },
  ];
  return edgeAlong(child, parent, kind, points, true);
}

/**
 * @param {Run[]} runs
 * @returns {Key[]}
 */
export function legendOf(runs) {
  const both = runs.some(({ method }) => method === "bidirectional");
  return [
    { text: say("key current"), color: "accent" },
    { text: say("key waiting"), color: COLORS.waiting },
    { text: say("key visited"), color: COLORS.start },
    ...(both ? [{ text: say("key from goal"), color: COLORS.goal }] : []),
    { text: say("key parents"), kind: "plain" },
  ];
}
