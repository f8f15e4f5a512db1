// In an exercise, an edge and its cells in the matrix and the list light up together.

import { directed } from "../picture/graph.js";
import { wordsLit } from "../picture/lighting.js";
import { picture, stage } from "../picture/view.js";

/** @import { Edge } from "../stage/scene.js" */

const cells = [...document.querySelectorAll("#exercise [data-to]")].map(
  (cell) => /** @type {HTMLElement} */ (cell),
);

/** @param {HTMLElement} cell */
function edgeOf({ dataset }) {
  const [from, to] = [dataset.from, dataset.to].map((number) => picture.labels[Number(number)]);
  return picture.edges.find(
    ({ source, target }) =>
      (source === from && target === to) || (!directed && source === to && target === from),
  );
}

/**
 * @param {() => void} restore shows what was lit before the pointing.
 * @returns {(edge?: Edge) => void} which points at an edge, or at none
 */
export function linkCells(restore) {
  /** @type {Edge | undefined} */
  let pointed;
  const pointAt = (/** @type {Edge | undefined} */ edge) => {
    if (edge === pointed) return;
    pointed = edge;
    for (const cell of cells) cell.classList.toggle("lit", edge !== undefined && edgeOf(cell) === edge);
    if (!edge) return restore();
    stage.focus = { ...wordsLit([edge.source, edge.target]), edges: [edge] };
    stage.redraw();
  };
  for (const cell of cells) {
    cell.onpointerenter = cell.onfocus = cell.onclick = () => pointAt(edgeOf(cell));
    cell.onpointerleave = cell.onblur = () => pointAt(undefined);
  }
  stage.camera.container.addEventListener("pointermove", (event) => {
    if (!event.buttons) pointAt(stage.hit(stage.camera.pointOf(event), 8).edge);
  });
  return pointAt;
}
