// Words that the page adds to a scene, and words that are moved. None comes to cover a word or a line.

import { say } from "../shared/phrases.js";
import { Grid, crosses, overlap, padded } from "../stage/geometry.js";
import { addSign, route } from "../stage/routes.js";
import { newLabel } from "../stage/scene.js";
import { neighborsOf } from "./graph.js";

/**
 * @import { Box, Point } from "../stage/geometry.js"
 * @import { Key, Label, Scene } from "../stage/scene.js"
 */

const GAP = 12;
const PATIENCE = 60; // free places that are tried for one with a straight line to it

/**
 * A label on the nearest free place, if possible in plain sight and away from the scene's middle.
 * @param {Scene} scene
 * @param {string} word
 * @param {Label | undefined} beside Without it, the word goes to the right of everything.
 */
export function placeBeside(scene, word, beside) {
  const { bounds } = scene;
  const from = beside ?? { x: bounds.x + bounds.width / 2, y: bounds.y };
  const label = newLabel(word, from, "grown");
  const taken = new Grid([...scene.labels, ...scene.texts]);
  const others = scene.labels.filter((other) => other !== beside);
  const free = [];
  for (const spot of spiral(from, label.width + 40, Math.atan2(from.y - bounds.y, from.x - bounds.x))) {
    const room = padded({ ...label, ...spot }, GAP);
    if (taken.touches(room) || scene.edges.some(({ points }) => crosses(points, padded(room, -6))))
      continue;
    if (!others.some((other) => crosses([from, spot], padded(other, 3)))) return { ...label, ...spot };
    if (free.push(spot) === PATIENCE) break;
  }
  return { ...label, ...free[0] };
}

/**
 * Points farther and farther from the centre, in a fan that widens about an angle.
 * @param {Point} centre
 * @param {number} radius
 * @param {number} angle
 * @returns {Generator<Point>}
 */
function* spiral({ x, y }, radius, angle) {
  for (; ; radius += 20 + radius / 10) {
    for (let arc = 0; arc < radius * Math.min(Math.PI, radius / 110); arc += 14 + radius / 30) {
      for (const turn of [angle + arc / radius, angle - arc / radius]) {
        yield { x: x + radius * Math.cos(turn), y: y + radius * Math.sin(turn) };
      }
    }
  }
}

/**
 * Add those of the words that are not drawn, each joined to `parent`, or to a neighbour that is drawn.
 * @param {Scene} scene
 * @param {string[]} words
 * @param {Label} [parent]
 */
export function grow(scene, words, parent) {
  const added = [];
  for (const word of words.filter((each) => !scene.labelOf(each))) {
    const near = neighborsOf(word).flatMap((other) => scene.labelOf(other) ?? []);
    const from = parent ?? near[0];
    const label = placeBeside(scene, word, from);
    scene.labels.push(label);
    if (from) scene.edges.push(route(from, label, "grown", [...scene.labels, ...scene.texts]));
    added.push({ label, others: near.filter((other) => other.word !== from.word) });
  }
  // Their other edges come last, so that they take no room from the words.
  const showsAll = !scene.scrolls && scene.legend.some(({ kind }) => kind === "faint");
  for (const { label, others } of showsAll ? added : []) {
    for (const other of others) scene.edges.push(route(other, label, "faint", scene.labels));
  }
}

/**
 * What the heading and the legend must add about the words that a scene has grown.
 * @param {Scene} scene
 * @returns {{note: string, legend: Key[]}}
 */
export function aboutGrown(scene) {
  const count = scene.labels.filter(({ color }) => color === "grown").length;
  const edges = scene.edges.filter(({ source, target }) =>
    [source.color, target.color].includes("grown"),
  );
  if (!count) return { note: "", legend: [] };
  const all = new Set(scene.labels.map(({ word }) => word)).size;
  return {
    note: say("grown summary", { count, edges: say("edges", { count: edges.length }), all }),
    legend: [
      { text: say("grown key", { count }), color: "grown" },
      { text: say("grown edge"), kind: "grown" },
    ],
  };
}

/**
 * Move a word, unless another is in the way, and lay again the edges that this disturbs.
 * @param {Scene} scene
 * @param {Label} label
 * @param {Point} to
 */
export function move(scene, label, to) {
  /** @type {Box} */
  const room = padded({ ...label, ...to }, 6);
  if (scene.labels.some((other) => other !== label && overlap(other, room))) return;
  Object.assign(label, to);
  for (const edge of scene.edges) {
    const { source, target, kind, points, head, sign } = edge;
    const disturbed = crosses(points, padded(label, 2)) || (sign && overlap(sign, label));
    if (source !== label && target !== label && !disturbed) continue;
    const arrow = head.length > 0;
    Object.assign(edge, route(source, target, kind, scene.labels, arrow), { sign: undefined });
    addSign(edge, sign?.text, [...scene.labels, ...scene.texts]);
  }
}
