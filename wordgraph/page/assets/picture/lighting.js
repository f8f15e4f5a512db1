// What is lit in a scene: a word with its neighbours, a ladder, or just some words.

import { say } from "../shared/phrases.js";
import { pairs } from "../stage/geometry.js";
import { addSign, route } from "../stage/routes.js";
import { Scene } from "../stage/scene.js";
import { directed, neighborsOf, pointingAt, stepOf } from "./graph.js";
import { placeBeside } from "./growing.js";

/** @import { Focus, Label } from "../stage/scene.js" */

const MOST_TO_GO_ROUND = 400; // words

/**
 * Rings round some words, while all else fades.
 * @param {Label[]} labels
 * @param {Label} [main] is filled instead.
 * @returns {Focus}
 */
export function wordsLit(labels, main) {
  /** @type {Focus["labels"]} */
  const looks = new Map();
  if (main) looks.set(main, "filled");
  for (const label of labels) {
    if (label !== main) looks.set(label, "ringed");
  }
  return { labels: looks, edges: [], dims: true };
}

/**
 * A word, its neighbours and the edges to them. Edges that the scene lacks are drawn while it is lit.
 * @param {Scene} scene
 * @param {Label} label
 * @returns {Focus}
 */
export function neighborsLit(scene, label) {
  const outgoing = new Set(neighborsOf(label.word));
  const incoming = new Set(pointingAt(label.word));
  const neighbors = scene.labels.filter(({ word }) => outgoing.has(word) || incoming.has(word));
  const edges = scene.edges.filter(
    ({ source, target }) =>
      (source === label && neighbors.includes(target)) || (target === label && neighbors.includes(source)),
  );
  const joined = new Set(edges.flatMap(({ source, target }) => [source, target]));
  const obstacles = obstaclesAmong(scene, neighbors);
  for (const other of neighbors.filter((each) => !joined.has(each))) {
    if (outgoing.has(other.word)) edges.push(route(label, other, "picked", obstacles, directed));
    if (incoming.has(other.word)) edges.push(route(other, label, "picked", obstacles, true));
  }
  return { ...wordsLit(neighbors, label), edges };
}

/**
 * A word of a ladder, and the words that have been grown from it. The ladder does not fade.
 * @param {Scene} scene
 * @param {Label} label
 * @returns {Focus}
 */
export function grownWordsLit(scene, label) {
  const edges = scene.edges.filter(({ kind, source }) => kind === "grown" && source === label);
  const grown = edges.map(({ target }) => target);
  return { ...wordsLit(grown, label), dims: false };
}

/**
 * A ladder as a route across a scene, with both its ends filled.
 * @param {Scene} scene
 * @param {string[]} ladder
 * @returns {Focus}
 */
export function ladderLit(scene, ladder) {
  const stops = stopsOf(scene, ladder);
  const start = stops[0];
  const goal = stops[stops.length - 1];
  const obstacles = obstaclesAmong(scene, stops);
  const edges = pairs(stops).map(([from, to]) => route(from, to, "picked", obstacles, true));
  const taken = [...scene.labels, ...stops];
  for (const edge of edges) addSign(edge, stepOf(edge.source.word, edge.target.word)?.sign, taken);

  const focus = wordsLit(stops, start);
  focus.labels.set(goal, "filled");
  const text = say("route key", { start: start.word, goal: goal.word });
  return { ...focus, edges, ends: [start.word, goal.word], legend: [{ text, kind: "picked" }] };
}

/**
 * The labels of a ladder's words. An end that the scene lacks gets one, which is not added to the scene.
 * @param {Scene} scene
 * @param {string[]} ladder
 */
function stopsOf(scene, ladder) {
  const { regions, edges } = scene;
  const drawn = ladder.map((word) => scene.labelOf(word));
  /** @type {Label[]} */
  const stops = [];
  for (const [i, word] of ladder.entries()) {
    const withStops = new Scene([...scene.labels, ...stops], { regions, edges });
    const nextTo = stops[i - 1] ?? drawn[i + 1];
    stops.push(drawn[i] ?? placeBeside(withStops, word, nextTo));
  }
  return stops;
}

/**
 * The words that a lit edge goes round. In a large scene that would take too long, so it passes over
 * the faded ones.
 * @param {Scene} scene
 * @param {Label[]} lit
 */
function obstaclesAmong(scene, lit) {
  if (scene.labels.length <= MOST_TO_GO_ROUND) return [...new Set([...scene.labels, ...lit])];
  return lit.length <= MOST_TO_GO_ROUND ? lit : [];
}
