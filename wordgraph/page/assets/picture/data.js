// What document.py has put in the page, and the scene that it makes.

import { embedded } from "../shared/dom.js";
import { around } from "../stage/geometry.js";
import { Scene } from "../stage/scene.js";

/**
 * @import { Key, Kind, Label, Text } from "../stage/scene.js"
 *
 * @typedef {[x: number, y: number][]} RawLine
 * @typedef {[x: number, y: number, width: number, height: number]} RawBox
 * @typedef {[text: string, box: RawBox, size: number]} RawText
 *
 * @typedef {object} Drawing model.py's, with its named tuples as arrays.
 * @property {[word: string, box: RawBox, color: string, size: number, region: number | null][]} labels
 * @property {[number, number, Kind, points: RawLine, head: RawLine, sign: RawText | null][]} edges
 * @property {[name: RawText | null, color: string, outlines: RawLine[]][]} regions
 * @property {RawText[]} captions
 *
 * @typedef {object} Carried model.py's.
 * @property {number[][]} links For each label, the labels of its neighbours.
 * @property {boolean} directed
 * @property {string[]} moves
 * @property {string} words The listed words that are not drawn, with spaces between.
 * @property {string[]} unlisted
 * @property {boolean} whole
 * @property {number | null} length
 * @property {boolean} exact
 * @property {string} options
 *
 * @typedef {object} Atlas A map's side panel.
 * @property {[name: string, value: string, words: string[]][]} figures
 * @property {[name: string, size: number, region: number][]} families
 * @property {[word: string, neighbors: number][]} hubs
 * @property {string[][]} islands
 *
 * @typedef {object} Data
 * @property {"rings" | "ladders" | "exercise" | "graph" | "map"} view
 * @property {string} title
 * @property {string} summary
 * @property {string} credit
 * @property {Key[]} legend
 * @property {Drawing[]} drawings One, or one for a wide window and one for a narrow.
 * @property {boolean} mesh
 * @property {Carried} carried
 * @property {string[]} ends
 * @property {string[]} offensive Those of the carried words.
 * @property {{labels: number[], cost: number, priced: boolean} | null} picked
 * @property {Atlas | null} atlas
 * @property {string[]} ramp Colours from light to dark.
 */

/** @type {Data} */
export const data = embedded("data");
export const offensive = new Set(data.offensive);

const lineOf = (/** @type {RawLine} */ line) => line.map(([x, y]) => ({ x, y }));
const boxOf = (/** @type {RawBox} */ [x, y, width, height]) => ({ x, y, width, height });
/** @type {(raw: RawText) => Text} */
const textOf = ([text, box, size]) => ({ ...boxOf(box), text, size });

/**
 * A fresh scene of the picture, which may be changed.
 * @param {Drawing} drawing
 */
export function sceneOf(drawing) {
  const { links } = data.carried;
  const regions = drawing.regions.map(([name, color, outlines]) => ({
    name: name ? textOf(name) : undefined,
    color,
    outline: new Path2D(outlines.map((line) => `M${line.join(" ")}Z`).join("")),
    box: around(outlines.flatMap(lineOf)),
  }));
  /** @type {Label[]} */
  const labels = drawing.labels.map(([word, [x, y, width, height], color, size, region], i) => ({
    word,
    x,
    y,
    width,
    height,
    color,
    size,
    region: regions[region ?? -1],
    degree: links[i].length,
    shunned: offensive.has(word),
  }));
  const edges = drawing.edges.map(([source, target, kind, points, head, sign]) => ({
    source: labels[source],
    target: labels[target],
    kind,
    points: lineOf(points),
    head: lineOf(head),
    sign: sign ? textOf(sign) : undefined,
  }));
  const scene = new Scene(labels, {
    title: data.title,
    summary: data.summary,
    legend: data.legend,
    edges,
    regions,
    captions: drawing.captions.map(textOf),
    scrolls: data.view === "ladders",
  });
  for (const [i, linked] of data.mesh ? links.entries() : []) {
    for (const j of linked) if (i < j || data.carried.directed) scene.mesh.push([labels[i], labels[j]]);
  }
  return scene;
}
