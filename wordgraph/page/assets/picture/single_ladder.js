// A scene of one ladder, for an answer that the picture has no room for.

import { say } from "../shared/phrases.js";
import { MARGIN } from "../stage/camera.js";
import { pairs } from "../stage/geometry.js";
import { addSign, route } from "../stage/routes.js";
import { Scene, newLabel } from "../stage/scene.js";
import { stepOf } from "./graph.js";

/** @import { Label } from "../stage/scene.js" */

const ARROW_LENGTH = 72;
const ROW_HEIGHT = 72;

/**
 * @param {string[]} ladder
 * @param {number} windowWidth
 * @param {string[]} ramp colours from light to dark
 */
export function singleLadderScene(ladder, windowWidth, ramp) {
  const colors = { end: ramp[0], between: ramp[3] };
  const last = ladder.length - 1;
  const labels = ladder.map((word, i) => {
    const isEnd = i === 0 || i === last;
    return newLabel(word, { x: 0, y: 0 }, isEnd ? colors.end : colors.between);
  });
  windDown(labels, windowWidth - 2 * MARGIN);
  const edges = pairs(labels).map(([from, to]) => route(from, to, "picked", [], true));
  for (const edge of edges) addSign(edge, stepOf(edge.source.word, edge.target.word)?.sign, []);
  return new Scene(labels, {
    title: say("from to", { start: ladder[0], goal: ladder[last] }),
    summary: say("one ladder", { steps: say("steps", { count: edges.length }) }),
    legend: [
      { text: say("ends"), color: colors.end },
      { text: say("between"), color: colors.between },
    ],
    ends: [ladder[0], ladder[last]],
    edges,
    scrolls: true,
  });
}

/**
 * Move the labels into rows that run to the right and to the left in turn, so that every arrow is short.
 * @param {Label[]} labels
 * @param {number} width
 */
function windDown(labels, width) {
  const columnWidth = Math.max(...labels.map((label) => label.width)) + ARROW_LENGTH;
  const columns = Math.max(1, Math.floor((width + ARROW_LENGTH) / columnWidth)); // the last has no arrow
  for (const [i, label] of labels.entries()) {
    const row = Math.floor(i / columns);
    const column = row % 2 === 0 ? i % columns : columns - 1 - (i % columns);
    label.x = column * columnWidth;
    label.y = row * ROW_HEIGHT;
  }
}
