// A search's whole tree, folded to the shape of a window or a sheet.
//
// Unfolded, a breadth-first tree is a tall strip and a depth-first tree a long one. So the tree is
// written like text, with a line for each leaf. A line that is too long goes on further down, and
// lines that have no room under the others go on in a new column. Wherever a branch goes on, the word
// that it hangs from is repeated in a pale colour.

import { grouped } from "../shared/grouping.js";
import { say } from "../shared/phrases.js";
import { clamped } from "../stage/geometry.js";
import { Scene, newLabel } from "../stage/scene.js";
import { COLORS, GAP, ROW, parentArrow, pillWidth, statusesIn } from "./looks.js";
import { SIDES } from "./run.js";

/**
 * @import { Edge, Label } from "../stage/scene.js"
 * @import { Side } from "../words/search.js"
 * @import { Run } from "./run.js"
 *
 * @typedef {{side: Side, root: string, childrenOf: (word: string) => string[]}} Tree
 * @typedef {{side: Side, lines: string[][]}} Piece
 *   A part of a tree that is drawn in one go. Each line is a path from the part's first word.
 * @typedef {Piece & {column: number, row: number}} PlacedPiece
 * @typedef {{columns: number, rows: number}} Sheet
 */

const REPEATED = "#e6e3f2";
const SMALLEST_SHEET = 4; // columns
const BETWEEN_PIECES = 0.5; // rows

/**
 * The tree gets all the room that there is. If that is too little, it gets more of the same shape.
 * @param {Run} run
 * @param {{width: number, height: number}} room for words of a readable size
 */
export function overviewOf(run, room) {
  const trees = SIDES.flatMap((side) => treeOf(run, side));
  const width = pillWidth(run.seen.map(({ word }) => run.plan.nameOf(word)));
  const aspect = clamped(room.width / room.height || 1, 0.3, 5);
  const readable = Math.floor((room.width + GAP) / (width + GAP));
  for (let columns = Math.max(SMALLEST_SHEET, readable); ; columns = Math.ceil(columns * 1.08)) {
    const sheet = { columns, rows: Math.ceil((columns * (width + GAP)) / aspect / ROW) };
    const pieces = trees.flatMap((tree) => piecesOf(tree, columns));
    const placed = pack(pieces, sheet);
    if (placed) return draw(run, placed, width);
  }
}

/**
 * One side's tree, if it has one. Depth first, the children that are still untried are left out.
 * @param {Run} run
 * @param {Side} side
 * @returns {Tree[]}
 */
function treeOf(run, side) {
  const parents = run.parents[side];
  const [root, ...others] = parents.keys();
  if (root === undefined) return [];
  const shown = run.hasStack ? others.filter((word) => run.visited.has(word)) : others;
  const children = grouped(shown, (word) => [parents.get(word)]);
  return [{ side, root, childrenOf: (word) => children.get(word) ?? [] }];
}

/**
 * Cut a tree into pieces of at most that many columns. A word where it is cut begins a new piece.
 * @param {Tree} tree
 * @param {number} columns
 * @returns {Piece[]}
 */
function piecesOf({ side, root, childrenOf }, columns) {
  const firstWords = [root];
  /** @type {(line: string[]) => string[][]} */
  const linesThrough = (line) => {
    const last = line[line.length - 1];
    if (childrenOf(last).length === 0) return [line];
    if (line.length < columns) return childrenOf(last).flatMap((child) => linesThrough([...line, child]));
    firstWords.push(last);
    return [line];
  };
  const pieces = [];
  for (const first of firstWords) pieces.push({ side, lines: linesThrough([first]) });
  return pieces;
}

/**
 * Stack the pieces from the top down, and begin anew to the right whenever the sheet's foot is reached.
 * @param {Piece[]} pieces
 * @param {Sheet} sheet
 * @returns {PlacedPiece[] | undefined} nothing if the sheet is too small
 */
function pack(pieces, sheet) {
  const placed = [];
  let column = 0;
  let row = 0;
  let firstFreeColumn = 0;
  for (const { side, lines } of pieces) {
    for (let done = 0; done < lines.length; ) {
      if (row + 1 > sheet.rows) {
        column = firstFreeColumn;
        row = 0;
      }
      const part = lines.slice(done, done + Math.floor(sheet.rows - row));
      placed.push({ side, lines: part, column, row });
      firstFreeColumn = Math.max(firstFreeColumn, ...part.map((line) => column + line.length));
      if (firstFreeColumn > sheet.columns) return undefined;
      row += part.length + BETWEEN_PIECES;
      done += part.length;
    }
  }
  return placed;
}

/**
 * In each piece a word is drawn once, on the first line that has it.
 * @param {Run} run
 * @param {PlacedPiece[]} pieces
 * @param {number} width of a pill
 */
function draw(run, pieces, width) {
  const statusOf = statusesIn(run);
  const ladder = new Set(run.ladderSoFar);
  const drawnBefore = { start: new Set(), goal: new Set() };
  /** @type {Label[]} */
  const labels = [];
  /** @type {Edge[]} */
  const edges = [];
  for (const piece of pieces) {
    const { side } = piece;
    const own = new Map();
    for (const { word, parent, column, row } of cellsOf(piece)) {
      const color = drawnBefore[side].has(word) ? REPEATED : COLORS[statusOf({ side, word })];
      const centre = { x: column * (width + GAP), y: row * ROW };
      const label = { ...newLabel(run.plan.nameOf(word), centre, color), width };
      labels.push(label);
      own.set(word, label);
      drawnBefore[side].add(word);
      if (parent === undefined) continue;
      edges.push(parentArrow(label, own.get(parent), ladder.has(word) && ladder.has(parent)));
    }
  }
  const isFolded = labels.some(({ color }) => color === REPEATED);
  const legend = isFolded ? [{ text: say("key repeated"), color: REPEATED }] : [];
  // Enlarged words would hide those between them, and so seem to be a step from each other.
  return new Scene(labels, { edges, legend, enlarges: false });
}

/**
 * Each word of a piece with its place, and with its parent unless it is the piece's first.
 * @param {PlacedPiece} piece
 */
function* cellsOf({ lines, column, row }) {
  for (const [i, line] of lines.entries()) {
    for (const [depth, word] of line.entries()) {
      const isOnLineAbove = lines[i - 1]?.[depth] === word;
      const parent = depth > 0 ? line[depth - 1] : undefined;
      if (!isOnLineAbove) yield { word, parent, column: column + depth, row: row + i };
    }
  }
}
