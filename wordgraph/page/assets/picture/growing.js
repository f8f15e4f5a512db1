// Words that the page adds to a scene. None comes to cover a word or a line.

import { say } from "../shared/phrases.js";
import { crosses, padded } from "../stage/geometry.js";
import { route } from "../stage/routes.js";
import { newLabel } from "../stage/scene.js";
import { TakenSpace } from "../stage/taken_space.js";
import { neighborsOf } from "./graph.js";

/**
 * @import { Point } from "../stage/geometry.js"
 * @import { Key, Label, Scene } from "../stage/scene.js"
 */

/** The gaps that are kept: from a new word to other words and to lines, and from its edge to words. */
const GAPS = { toWords: 12, toLines: 6, fromEdge: 3 };
const PATIENCE = 60; // free places that are tried for one with a straight line to it

/**
 * Add those of the words that are not drawn, each joined to `parent`, or to a neighbour that is drawn.
 * @param {Scene} scene
 * @param {string[]} words
 * @param {Label} [parent]
 */
export function grow(scene, words, parent) {
  /** @type {[from: Label, to: Label][]} */
  const otherSteps = [];
  for (const word of words.filter((each) => !scene.labelOf(each))) {
    const drawnNeighbors = neighborsOf(word).flatMap((other) => scene.labelOf(other) ?? []);
    const from = parent ?? drawnNeighbors.at(0);
    const label = placeBeside(scene, word, from);
    scene.labels.push(label);
    if (!from) continue;
    scene.edges.push(route(from, label, "grown", [...scene.labels, ...scene.texts]));
    for (const other of drawnNeighbors) {
      if (other.word !== from.word) otherSteps.push([other, label]);
    }
  }
  // The other edges come last, so that they take no room from the words.
  const showsEveryEdge = !scene.scrolls && scene.legend.some(({ kind }) => kind === "faint");
  if (!showsEveryEdge) return;
  for (const [from, to] of otherSteps) scene.edges.push(route(from, to, "faint", scene.labels));
}

/**
 * A label on the nearest free place, if possible away from the scene's middle and with no word between.
 * @param {Scene} scene
 * @param {string} word
 * @param {Label | undefined} beside Without it, the word goes to the right of everything.
 */
export function placeBeside(scene, word, beside) {
  const { bounds } = scene;
  const from = beside ?? { x: bounds.x + bounds.width / 2, y: bounds.y };
  const outwards = Math.atan2(from.y - bounds.y, from.x - bounds.x);
  const others = scene.labels.filter((other) => other !== beside);
  const isInSight = (/** @type {Point} */ place) =>
    !others.some((other) => crosses([from, place], padded(other, GAPS.fromEdge)));

  const free = [];
  for (const label of freePlaces(scene, newLabel(word, from, "grown"), outwards)) {
    if (isInSight(label)) return label;
    free.push(label);
    if (free.length === PATIENCE) break;
  }
  return free[0];
}

/**
 * Copies of a label that cover nothing, farther and farther from where it is.
 * @param {Scene} scene
 * @param {Label} label
 * @param {number} angle the direction that is tried first
 * @returns {Generator<Label>}
 */
function* freePlaces(scene, label, angle) {
  const space = new TakenSpace(96);
  for (const box of [...scene.labels, ...scene.texts]) space.take(box);
  for (const place of fan(label, label.width + 40, angle)) {
    const moved = { ...label, ...place };
    if (!space.isFree(padded(moved, GAPS.toWords))) continue;
    if (!scene.edges.some(({ points }) => crosses(points, padded(moved, GAPS.toLines)))) yield moved;
  }
}

/**
 * Endless points on larger and larger arcs round a centre. Each arc is walked from the angle to both
 * sides, and is wider than the last, until they are whole circles.
 * @param {Point} centre
 * @param {number} firstRadius
 * @param {number} angle
 * @returns {Generator<Point>}
 */
function* fan({ x, y }, firstRadius, angle) {
  for (let radius = firstRadius; ; radius += 20 + radius / 10) {
    const widestTurn = Math.min(Math.PI, radius / 110);
    const stride = 14 + radius / 30;
    for (let along = 0; along < radius * widestTurn; along += stride) {
      for (const direction of [angle + along / radius, angle - along / radius]) {
        yield { x: x + radius * Math.cos(direction), y: y + radius * Math.sin(direction) };
      }
    }
  }
}

/**
 * What the summary and the legend must add about the words that a scene has grown.
 * @param {Scene} scene
 * @returns {{note: string, legend: Key[]}}
 */
export function aboutGrown(scene) {
  const isGrown = (/** @type {Label} */ { color }) => color === "grown";
  const count = scene.labels.filter(isGrown).length;
  if (!count) return { note: "", legend: [] };
  const edges = scene.edges.filter(({ source, target }) => isGrown(source) || isGrown(target));
  const all = new Set(scene.labels.map(({ word }) => word)).size;
  return {
    note: say("grown summary", { count, edges: say("edges", { count: edges.length }), all }),
    legend: [
      { text: say("grown key", { count }), color: "grown" },
      { text: say("grown edge"), kind: "grown" },
    ],
  };
}
