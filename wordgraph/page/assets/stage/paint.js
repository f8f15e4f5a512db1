// A scene on a canvas, layer by layer. The screen, the saved figure and the printed sheet all use it.

import { paintFromAfar } from "./zoomed_out.js";
import { FADED } from "./brush.js";
import { crosses, padded } from "./geometry.js";
import { paintMesh, paintMoats, paintRegionNames, paintRegions } from "./terrain.js";

/**
 * @import { Mark } from "./zoomed_out.js"
 * @import { Brush } from "./brush.js"
 * @import { Edge, Focus, Label, Scene } from "./scene.js"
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
  const near = 1 / brush.pixel >= LEGIBLE;
  const strength = focus.dims ? FADED : 1;
  const labels = scene.labels.filter((label) => brush.sees(label));
  const lit = new Set(focus.edges);
  const window = padded(brush.window, 20);
  const edges = scene.edges.filter((edge) => !lit.has(edge) && crosses(edge.points, window));
  const mesh = scene.mesh.filter(([a, b]) => brush.sees(a) || brush.sees(b));

  if (scene.isMap) paintRegions(brush, scene, true);
  paintMesh(brush, scene, mesh, scene.tinted || near ? strength : FADED);
  for (const caption of scene.captions) brush.text(caption.text, caption, "muted");
  if (near) paintRegionNames(brush, scene);
  if (near && scene.mesh.length) paintMoats(brush, labels, mesh, strength);
  if (!near) return paintFromAfar(brush, scene, focus, labels, edges);
  brush.network(edges, focus.dims);
  if (!focus.dims) paintSigns(brush, edges, false);
  for (const label of labels) {
    if (!focus.labels.has(label))
      brush.word(label.word, label, label.color, focus.dims ? "faded" : undefined);
  }
  brush.edges(focus.edges, "picked"); // over the faded words, so that it plainly passes them
  paintSigns(brush, focus.edges, true);
  for (const [label, look] of focus.labels) brush.word(label.word, label, label.color, look);
  return labels.map((label) => ({ ...label, label }));
}

/**
 * @param {Brush} brush
 * @param {Edge[]} edges
 * @param {boolean} lit
 */
function paintSigns(brush, edges, lit) {
  for (const { sign, kind } of edges) {
    if (!sign) continue;
    brush.pill(sign, "paper");
    const text = `\u202d${sign.text}\u202c`; // left to right, or a Hebrew sign would be read backwards
    brush.text(text, sign, lit || kind === "picked" || kind === "same" ? "accent" : "muted");
  }
}
