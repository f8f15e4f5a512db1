// A map's words coloured by family, by their number of neighbours, or by distance from a word.

import { say } from "../shared/phrases.js";
import { distancesFrom } from "../words/search.js";
import { data } from "./data.js";
import { neighborsOf } from "./graph.js";

/** @import { Scene } from "../stage/scene.js" */

/**
 * @param {Scene} scene the picture
 * @param {string} by "family", "neighbours" or "distance"
 * @param {string} word that distances are from
 */
export function colorBy(scene, by, word) {
  const own = data.drawings[0].labels;
  scene.tinted = by === "family";
  if (scene.tinted) {
    for (const [i, [, , color]] of own.entries()) scene.labels[i].color = color;
    scene.legend = data.legend;
    return;
  }
  const distances = by === "distance" ? distancesFrom(word, neighborsOf) : undefined;
  const values = scene.labels.map((label) => (distances ? distances.get(label.word) : label.degree));
  const classes = classesOf(
    values.flatMap((value) => value ?? []),
    data.ramp,
  );
  for (const [i, value] of values.entries()) {
    scene.labels[i].color =
      classes.findLast(({ least }) => least <= (value ?? -1))?.color ?? "unreached";
  }
  scene.legend = [
    { text: say(`by ${by}`, { word }) },
    ...classes.map(({ least, most, color }) => ({
      text: least < most ? `${least}–${most}` : `${least}`,
      color,
    })),
    ...(values.includes(undefined) ? [{ text: say("unreached"), color: "unreached" }] : []),
    ...data.legend.filter(({ kind }) => kind),
  ];
}

/**
 * Ranges that share the values between them, with the extremes in small ones, and a colour for each.
 * @param {number[]} values
 * @param {string[]} ramp
 */
function classesOf(values, ramp) {
  values.sort((a, b) => a - b);
  const shares = [0, 0.04, 0.2, 0.4, 0.6, 0.8, 0.95];
  const floors = [...new Set(shares.map((share) => values[Math.floor(share * values.length)]))];
  return floors.map((least, i) => ({
    least,
    most: (floors[i + 1] ?? values[values.length - 1] + 1) - 1,
    color: ramp[Math.round((i * (ramp.length - 1)) / Math.max(1, floors.length - 1))],
  }));
}
