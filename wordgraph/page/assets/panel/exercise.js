// In an exercise, an edge and its cells in the matrix and the list light up together.

import { directed } from "../picture/graph.js";
import { wordsLit } from "../picture/lighting.js";
import { picture, stage } from "../picture/view.js";

/**
 * @import { Explorer } from "../picture/explorer.js"
 * @import { Edge } from "../stage/scene.js"
 */

const REACH = 8; // pixels

/** @param {Explorer} explorer */
export function connectExercise(explorer) {
  const cells = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#exercise [data-to]")]);
  /** @type {Edge | undefined} */
  let pointedAt;

  /** @param {Edge} [edge] Without one, the chosen word is lit again. */
  function pointAt(edge) {
    if (edge === pointedAt) return;
    pointedAt = edge;
    for (const cell of cells) cell.classList.toggle("lit", edge !== undefined && edgeOf(cell) === edge);
    if (!edge) return explorer.refresh();
    stage.focus = { ...wordsLit([edge.source, edge.target]), edges: [edge] };
    stage.redraw();
  }

  for (const cell of cells) {
    for (const type of ["pointerenter", "focus", "click"]) {
      cell.addEventListener(type, () => pointAt(edgeOf(cell)));
    }
    for (const type of ["pointerleave", "blur"]) cell.addEventListener(type, () => pointAt());
  }
  stage.camera.container.addEventListener("pointermove", (event) => {
    if (!event.buttons) pointAt(stage.hit(stage.camera.pointOf(event), REACH).edge);
  });
  stage.onClick((hit) => {
    pointAt(hit.edge);
    if (!hit.edge) explorer.click(hit);
  });
}

/**
 * The edge that a cell stands for. An undirected edge has two cells, one for each way.
 * @param {HTMLElement} cell
 */
function edgeOf({ dataset }) {
  const from = picture.labels[Number(dataset.from)];
  const to = picture.labels[Number(dataset.to)];
  return picture.edges.find(
    ({ source, target }) =>
      (source === from && target === to) || (!directed && source === to && target === from),
  );
}
