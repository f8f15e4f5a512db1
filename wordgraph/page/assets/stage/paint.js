// A scene on a canvas, layer by layer. The screen, the saved figure and the printed sheet all use it.

import { say } from "../shared/phrases.js";
import { paintMesh, paintMoats, paintRegionNames, paintRegions } from "./background.js";
import { FADED } from "./brush.js";
import { crosses, padded } from "./geometry.js";
import { SIGN_SIZE } from "./scene.js";
import { paintZoomedOut } from "./zoomed_out.js";

/**
 * @import { Brush } from "./brush.js"
 * @import { Edge, Focus, Label, Mark, Scene } from "./scene.js"
 *
 * @typedef {object} InView The parts of a scene that are in the window.
 * @property {Label[]} labels
 * @property {Edge[]} edges Without those in focus, which are painted on top.
 * @property {[Label, Label][]} mesh
 *
 * @typedef {object} Painted
 * @property {Mark[]} marks Where the words were painted, the topmost first.
 * @property {Label[]} inView Those that have no mark lie under another word's name.
 * @property {number} edgesLeftOut
 */

/** The smallest scale at which the words can be read as they lie, on a screen. */
export const LEGIBLE = 0.55;

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {number} legibleScale
 * @returns {Painted}
 */
export function paint(brush, scene, focus, legibleScale = LEGIBLE) {
  const inView = partsInView(brush, scene, focus);
  const legible = 1 / brush.pixel >= legibleScale;
  // From afar, a strong grey mesh would drown the colours of the dots.
  const meshFades = focus.dims || (!legible && !scene.tinted);

  if (scene.isMap) paintRegions(brush, scene, { coasts: true });
  paintMesh(brush, scene, inView.mesh, meshFades ? FADED : 1);
  if (legible || !scene.enlarges) return paintCloseUp(brush, scene, focus, inView);
  return paintZoomedOut(brush, scene, focus, inView, SIGN_SIZE * legibleScale);
}

/**
 * What a painting had no room for, in words. It is empty if nothing is missing.
 * @param {Painted} painted
 */
export function whatIsLeftOut({ marks, inView, edgesLeftOut }) {
  const named = marks.filter((mark) => "size" in mark).map(({ label }) => label);
  const [count, all] = [named, inView].map(countWords);
  const notes = count < all ? [say("named", { count, all })] : [];
  if (edgesLeftOut > 0) notes.push(say("edges left out", { count: edgesLeftOut }));
  return notes.join(" · ");
}

/**
 * A word that has several labels counts once, as it does in the summary.
 * @param {Label[]} labels
 */
export const countWords = (labels) => new Set(labels.map(({ word }) => word)).size;

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @returns {InView}
 */
function partsInView(brush, scene, focus) {
  const lit = new Set(focus.edges);
  const window = padded(brush.window, 20); // an arrowhead or a sign may reach in
  const labels = new Set([...scene.labels, ...focus.labels.keys()]); // a lit ladder's end may be unlisted
  return {
    labels: [...labels].filter((label) => brush.sees(label)),
    edges: scene.edges.filter((edge) => !lit.has(edge) && crosses(edge.points, window)),
    mesh: scene.mesh.filter(([a, b]) => brush.sees(a) || brush.sees(b)),
  };
}

/**
 * Every word on its pill. What is in focus comes last, so a lit edge plainly passes over faded words.
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {InView} inView
 * @returns {Painted}
 */
function paintCloseUp(brush, scene, focus, { labels, edges, mesh }) {
  const strength = focus.dims ? FADED : 1;
  for (const caption of scene.captions) brush.text(caption.text, caption, "muted");
  paintRegionNames(brush, scene);
  if (scene.mesh.length) paintMoats(brush, labels, mesh, strength);

  brush.edgesByKind(edges, strength);
  if (!focus.dims) {
    for (const edge of edges) brush.sign(edge.sign, ["picked", "same"].includes(edge.kind));
  }
  for (const label of labels.filter((each) => !focus.labels.has(each))) {
    brush.word(label.word, label, label.color, focus.dims ? "faded" : undefined);
  }

  brush.edges(focus.edges, "picked");
  for (const edge of focus.edges) brush.sign(edge.sign, true);
  for (const [label, look] of focus.labels) brush.word(label.word, label, label.color, look);
  const marks = labels.map((label) => ({ ...label, label }));
  return { marks, inView: labels, edgesLeftOut: 0 };
}
