// A map's words coloured by family, by their number of neighbours, or by distance from a word.

import { say } from "../shared/phrases.js";
import { distancesFrom } from "../words/paths.js";
import { data } from "./data.js";
import { neighborsOf } from "./graph.js";

/**
 * @import { Key, Scene } from "../stage/scene.js"
 *
 * @typedef {{least: number, most: number, color: string}} Band A range of values that share a colour.
 */

/** Where the bands start. The first and the last are small, so that the extremes stand out. */
const QUANTILES = [0, 0.04, 0.2, 0.4, 0.6, 0.8, 0.95];

/**
 * @param {Scene} map
 * @param {string} coloring "family", "neighbours" or "distance"
 * @param {string} word that distances are from
 */
export function colorBy(map, coloring, word) {
  if (coloring === "family") {
    colorByFamily(map);
  } else if (coloring === "neighbours") {
    const degrees = map.labels.map(({ degree }) => degree);
    colorByValue(map, degrees, say("by neighbours"));
  } else {
    const distances = distancesFrom(word, neighborsOf);
    const steps = map.labels.map((label) => distances.get(label.word));
    colorByValue(map, steps, say("by distance", { word }));
  }
}

/**
 * The colours that the map was made with.
 * @param {Scene} map
 */
function colorByFamily(map) {
  for (const [i, [, , color]] of data.drawings[0].labels.entries()) map.labels[i].color = color;
  map.tinted = true;
  map.legend = data.legend;
}

/**
 * @param {Scene} map
 * @param {(number | undefined)[]} values One for each label. A word that is out of reach has none.
 * @param {string} heading of the legend
 */
function colorByValue(map, values, heading) {
  const bands = bandsOf(values.filter((value) => value !== undefined));
  for (const [i, value] of values.entries()) {
    const band = bands.findLast(({ least }) => value !== undefined && least <= value);
    map.labels[i].color = band?.color ?? "unreached";
  }
  map.tinted = false;
  map.legend = [{ text: heading }, ...bands.map(keyOf)];
  if (values.includes(undefined)) map.legend.push({ text: say("unreached"), color: "unreached" });
  map.legend.push(...data.legend.filter(({ kind }) => kind)); // the keys to the edges still hold
}

/**
 * Bands that share the values between them, from light to dark. Few distinct values give fewer bands.
 * @param {number[]} values
 * @returns {Band[]}
 */
function bandsOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const starts = [...new Set(QUANTILES.map((share) => sorted[Math.floor(share * sorted.length)]))];
  const lastBand = starts.length - 1;
  const lastColor = data.ramp.length - 1;
  return starts.map((least, i) => ({
    least,
    most: i === lastBand ? sorted[sorted.length - 1] : starts[i + 1] - 1,
    color: data.ramp[Math.round((i * lastColor) / Math.max(1, lastBand))],
  }));
}

/** @type {(band: Band) => Key} */
const keyOf = ({ least, most, color }) => ({ text: least < most ? `${least}–${most}` : `${least}`, color });
