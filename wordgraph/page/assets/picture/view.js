// The main stage and the picture on it, with the heading and the legend that must stay true to it.

import { byId } from "../shared/dom.js";
import { describe } from "../shared/heading.js";
import { MARGIN } from "../stage/camera.js";
import { NO_FOCUS, Scene } from "../stage/scene.js";
import { COMFORTABLE, Stage } from "../stage/stage.js";
import { data, sceneOf } from "./data.js";
import { aboutGrown } from "./growing.js";

/**
 * @import { Figure } from "../stage/saving.js"
 * @import { Focus } from "../stage/scene.js"
 */

const [WIDE, TALL] = [0, 1];
const container = byId("graph");

/** Which of the drawings the picture is. */
let layout = layoutForTheWindow();
/** The picture that the page was made for, with what has been grown on it. */
export const picture = sceneOf(data.drawings[layout]);
export const stage = new Stage(container, picture);

export function resetPicture() {
  layout = layoutForTheWindow();
  Object.assign(picture, sceneOf(data.drawings[layout]));
}

/**
 * Put a scene on the stage. The list of the picture's ladders shows only beside that picture.
 * @param {Scene} scene
 * @param {Focus} focus
 */
export function present(scene, focus = NO_FOCUS) {
  const isNew = scene !== stage.scene;
  stage.scene = scene;
  stage.focus = focus;
  describe(captioned(scene), focus);
  document.getElementById("ladders-section")?.toggleAttribute("hidden", scene !== picture);
  if (isNew) stage.home();
  stage.redraw();
}

/**
 * A copy of a scene, whose summary and legend count its grown words too.
 * @param {Scene} scene
 */
export function captioned(scene) {
  const { note, legend } = aboutGrown(scene);
  const summary = [scene.summary, note].filter(Boolean).join(" · ");
  return new Scene(scene.labels, { ...scene, summary, legend: [...scene.legend, ...legend] });
}

/**
 * The stage's figure as it goes on paper: the part in view if one has zoomed in, and otherwise all of it.
 * Ladders then take the layout that suits the paper, unless they have grown words, which it has no place for.
 * @param {Figure} figure
 * @returns {Figure}
 */
export function forPaper(figure) {
  const { scene, focus } = figure;
  if (stage.closeUp) return { ...figure, part: stage.closeUp };
  if (stage.scene !== picture || layout === data.forPaper || aboutGrown(scene).note) return figure;
  const other = sceneOf(data.drawings[data.forPaper]);

  // Both layouts have their labels and their edges in the same order.
  for (const [i, edge] of other.edges.entries()) edge.kind = scene.edges[i].kind;
  const labels = new Map();
  for (const [label, look] of focus.labels) labels.set(other.labels[scene.labels.indexOf(label)], look);
  return { ...figure, scene: other, focus: { ...focus, labels } };
}

/**
 * Ladders come laid out both across and downwards. The first choice is one that can be read whole.
 * If neither can, it is the one that can be read without scrolling sideways, or else the narrower.
 */
function layoutForTheWindow() {
  if (data.drawings.length === 1) return WIDE;
  const [wide, tall] = data.drawings.map(sceneOf);
  if (canBeReadWhole(wide)) return WIDE;
  if (canBeReadWhole(tall)) return TALL;
  return scaleAcross(wide) >= Math.min(COMFORTABLE, scaleAcross(tall)) ? WIDE : TALL;
}

/**
 * The scale at which a scene just fills the window's width.
 * @param {Scene} scene
 */
function scaleAcross({ bounds }) {
  return (container.clientWidth - 2 * MARGIN) / bounds.width;
}

/** @param {Scene} scene */
function canBeReadWhole(scene) {
  const scaleDown = (container.clientHeight - 2 * MARGIN) / scene.bounds.height;
  return Math.min(scaleAcross(scene), scaleDown) >= COMFORTABLE;
}
