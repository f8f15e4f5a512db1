// What is picked out in a scene: a word with its neighbours, a ladder, or just some words.

import { say } from "../shared/phrases.js";
import { pairs } from "../stage/geometry.js";
import { addSign, route } from "../stage/routes.js";
import { Scene, newLabel } from "../stage/scene.js";
import { directed, leadingTo, neighborsOf, stepOf } from "./graph.js";
import { placeBeside } from "./growing.js";

/** @import { Focus, Label } from "../stage/scene.js" */

const FEW = 400; // words; among more, a lit edge goes round only the lit ones and over the faded
const [STEP_ACROSS, STEP_DOWN] = [72, 72];

/**
 * @param {Label[]} labels
 * @param {Label} [main]
 * @returns {Focus}
 */
export function wordsLit(labels, main) {
  /** @type {Focus["labels"]} */
  const looks = new Map(main ? [[main, "filled"]] : []);
  for (const label of labels) if (label !== main) looks.set(label, "ringed");
  return { labels: looks, edges: [], dims: true };
}

/**
 * @param {Scene} scene
 * @param {Label} label
 * @returns {Focus}
 */
export function neighborsLit(scene, label) {
  const [out, into] = [
    new Set(neighborsOf(label.word)),
    new Set(directed ? leadingTo(label.word) : []),
  ];
  const own = scene.edges.filter(({ source, target }) => source === label || target === label);
  const near = scene.labels.filter(({ word }) => out.has(word) || into.has(word));
  const joined = new Set(own.flatMap(({ source, target }) => [source, target]));
  const obstacles = scene.labels.length <= FEW ? scene.labels : near.length <= FEW ? near : [];
  const added = near
    .filter((other) => !joined.has(other))
    .flatMap((other) => [
      ...(out.has(other.word) ? [route(label, other, "picked", obstacles, directed)] : []),
      ...(into.has(other.word) ? [route(other, label, "picked", obstacles, true)] : []),
    ]);
  const real = own.filter(({ source, target }) => near.includes(source === label ? target : source));
  return { ...wordsLit(near, label), edges: [...real, ...added] };
}

/**
 * A ladder as a route across a scene. An end that the scene lacks gets a label while it is lit.
 * @param {Scene} scene
 * @param {string[]} ladder
 * @returns {Focus}
 */
export function ladderLit(scene, ladder) {
  const drawn = ladder.map((word) => scene.labelOf(word));
  /** @type {Label[]} */
  const stops = [];
  for (const [i, word] of ladder.entries()) {
    const crowd = new Scene([...scene.labels, ...stops], {
      regions: scene.regions,
      edges: scene.edges,
    });
    stops.push(drawn[i] ?? placeBeside(crowd, word, stops[i - 1] ?? drawn[i + 1]));
  }
  const obstacles = scene.labels.length <= FEW ? [...new Set([...scene.labels, ...stops])] : stops;
  const edges = pairs(stops).map(([from, to]) => route(from, to, "picked", obstacles, true));
  const taken = [...scene.labels, ...stops];
  for (const edge of edges) addSign(edge, stepOf(edge.source.word, edge.target.word)?.sign, taken);
  const ends = { start: ladder[0], goal: ladder[ladder.length - 1] };
  const focus = wordsLit(stops, stops[0]);
  focus.labels.set(stops[stops.length - 1], "filled");
  return { ...focus, edges, legend: [{ text: say("route key", ends), kind: "picked" }] };
}

/**
 * A scene of one ladder, which winds down the window in rows.
 * @param {string[]} ladder
 * @param {number} room the window's width
 * @param {string[]} ramp
 */
export function ladderScene(ladder, room, ramp) {
  const labels = ladder.map((word) => newLabel(word, { x: 0, y: 0 }, ramp[3]));
  const pitch = Math.max(...labels.map(({ width }) => width)) + STEP_ACROSS;
  const columns = Math.max(1, Math.floor((room + STEP_ACROSS - 28) / pitch));
  for (const [i, label] of labels.entries()) {
    const [row, column] = [Math.floor(i / columns), i % columns];
    label.x = pitch * (row % 2 ? columns - 1 - column : column);
    label.y = STEP_DOWN * row;
    if (i === 0 || i === labels.length - 1) label.color = ramp[0];
  }
  const edges = pairs(labels).map(([from, to]) => route(from, to, "picked", [], true));
  for (const edge of edges) addSign(edge, stepOf(edge.source.word, edge.target.word)?.sign, []);
  return new Scene(labels, {
    title: say("from to", { start: ladder[0], goal: ladder[ladder.length - 1] }),
    summary: say("one ladder", { steps: say("steps", { count: edges.length }) }),
    legend: [
      { text: say("ends"), color: ramp[0] },
      { text: say("between"), color: ramp[3] },
    ],
    edges,
    scrolls: true,
  });
}
