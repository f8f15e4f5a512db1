// A scene on a canvas, layer by layer. The screen, the saved figure and the printed sheet all use it.

import { paintMesh, paintMoats, paintRegionNames, paintRegions } from "./background.js";
import { FADED } from "./brush.js";
import { crosses, padded } from "./geometry.js";
import { paintZoomedOut } from "./zoomed_out.js";

/**
 * @import { Brush } from "./brush.js"
 * @import { Edge, Focus, Label, Mark, Scene } from "./scene.js"
 *
 * @typedef {object} InView The parts of a scene that are in the window.
 * @property {Label[]} labels
 * @property {Edge[]} edges Without those in focus, which are painted on top.
 * @property {[Label, Label][]} mesh
 */

/** The smallest scale at which the words can be read as they lie. */
export const LEGIBLE = 0.55;

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @returns {Mark[]} where the words were painted, the topmost first
 */
export function paint(brush, scene, focus) {
  const inView = partsInView(brush, scene, focus);
  const legible = 1 / brush.pixel >= LEGIBLE;
  // From afar, a strong grey mesh would drown the colours of the dots.
  const meshFades = focus.dims || (!legible && !scene.tinted);

  if (scene.isMap) paintRegions(brush, scene, { coasts: true });
  paintMesh(brush, scene, inView.mesh, meshFades ? FADED : 1);
  for (const caption of scene.captions) brush.text(caption.text, caption, "muted");
  if (legible || !scene.enlarges) return paintCloseUp(brush, scene, focus, inView);
  return paintZoomedOut(brush, scene, focus, inView);
}

/**
 * @param {Brush} brush
 * @param {Scene} scene
 * @param {Focus} focus
 * @returns {InView}
 */
function partsInView(brush, scene, focus) {
  const lit = new Set(focus.edges);
  const window = padded(brush.window, 20); // an arrowhead or a sign may reach in
  return {
    labels: scene.labels.filter((label) => brush.sees(label)),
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
 */
function paintCloseUp(brush, scene, focus, { labels, edges, mesh }) {
  const strength = focus.dims ? FADED : 1;
  paintRegionNames(brush, scene);
  if (scene.mesh.length) paintMoats(brush, labels, mesh, strength);

  brush.edgesByKind(edges, strength);
  if (!focus.dims) {
    for (const edge of edges) paintSign(brush, edge, ["picked", "same"].includes(edge.kind));
  }
  for (const label of labels.filter((each) => !focus.labels.has(each))) {
    brush.word(label.word, label, label.color, focus.dims ? "faded" : undefined);
  }

  brush.edges(focus.edges, "picked");
  for (const edge of focus.edges) paintSign(brush, edge, true);
  for (const [label, look] of focus.labels) brush.word(label.word, label, label.color, look);
  return labels.map((label) => ({ ...label, label }));
}

/**
 * @param {Brush} brush
 * @param {Edge} edge
 * @param {boolean} standsOut
 */
function paintSign(brush, { sign }, standsOut) {
  if (!sign) return;
  brush.pill(sign, "paper");
  const leftToRight = `\u202d${sign.text}\u202c`; // or a Hebrew sign would be read backwards
  brush.text(leftToRight, sign, standsOut ? "accent" : "muted");
}
