// The data that Python has put in the page, and the scene that is made from it.

import { embedded } from "../shared/dom.js";
import { around } from "../stage/geometry.js";
import { Scene } from "../stage/scene.js";
import { useSpelling } from "../words/letters.js";

/**
 * @import { Edge, Key, Kind, Label, Region, Text } from "../stage/scene.js"
 *
 * @typedef {[x: number, y: number][]} RawLine
 * @typedef {[x: number, y: number, width: number, height: number]} RawBox
 * @typedef {[text: string, box: RawBox, size: number]} RawText
 * @typedef {[word: string, box: RawBox, color: string, size: number, region: number | null]} RawLabel
 * @typedef {[name: RawText | null, color: string, outlines: RawLine[]]} RawRegion
 * @typedef {[source: number, target: number, kind: Kind, RawLine, head: RawLine, RawText | null]} RawEdge
 *
 * @typedef {object} Drawing The one in page/picture.py, with its named tuples as arrays.
 * @property {RawLabel[]} labels
 * @property {RawEdge[]} edges
 * @property {RawRegion[]} regions
 * @property {RawText[]} captions
 *
 * @typedef {object} Carried The words that the page answers from. They are numbered with the labels
 *   first, and then `words`.
 * @property {number[][]} links For each label, the labels of its neighbours.
 * @property {boolean} directed
 * @property {string[]} moves Empty if the edges are from a networkx graph, or from the caller's own rule.
 * @property {number[][] | null} neighbors Under the caller's own rule, those of every word.
 * @property {string} words The listed words that are not drawn, one a line.
 * @property {import("../words/letters.js").Spelling} spelling
 * @property {string[]} unlisted The drawn words that the list lacks.
 * @property {number[]} ranks For every word; higher is commoner. Empty if the list does not say.
 * @property {string[]} offensive The words that a ladder avoids where it can.
 * @property {boolean} whole Whether a word that the page lacks is not in the list either.
 * @property {number | null} length If set, the page has all the listed words of this length.
 * @property {boolean} exact Whether each word has all its neighbours on the page.
 *
 * @typedef {object} Atlas What a map's side panel lists.
 * @property {[name: string, value: string, words: string[]][]} figures
 * @property {[name: string, size: number, region: number][]} families
 * @property {[word: string, neighbors: number][]} hubs
 * @property {string[][]} islands
 *
 * @typedef {{labels: number[], cost: number, priced: boolean, via: string[]}} PickedLadder
 *
 * @typedef {object} Data
 * @property {"rings" | "ladders" | "exercise" | "graph" | "map"} view
 * @property {string} title
 * @property {string} summary
 * @property {string} credit
 * @property {Key[]} legend
 * @property {Drawing[]} drawings One, or one for a wide window and one for a narrow.
 * @property {number} forPaper Which of them is saved and printed.
 * @property {boolean} mesh Whether the links are drawn as straight hairlines.
 * @property {Carried} carried
 * @property {string[]} ends The centre, or the start and the goal.
 * @property {number[]} mostTellingFirst The labels, in the order in which they get room for their names.
 * @property {string[]} offensive The words that a map does not choose as landmarks.
 * @property {PickedLadder | null} picked
 * @property {Atlas | null} atlas
 * @property {string[]} ramp Colours from light to dark.
 */

/** @type {Data} */
export const data = embedded("data");
useSpelling(data.carried.spelling);
const offensive = new Set(data.offensive);

/**
 * A fresh scene of the picture, which may be changed.
 * @param {Drawing} drawing
 */
export function sceneOf(drawing) {
  const regions = drawing.regions.map(regionOf);
  const labels = drawing.labels.map((raw, number) => labelOf(raw, number, regions));
  for (const [rank, number] of data.mostTellingFirst.entries()) labels[number].rank = rank;
  return new Scene(labels, {
    title: data.title,
    summary: data.summary,
    legend: data.legend,
    ends: data.ends,
    edges: drawing.edges.map((raw) => edgeOf(raw, labels)),
    mesh: data.mesh ? meshOf(labels) : [],
    regions,
    captions: drawing.captions.map(textOf),
    scrolls: data.view === "ladders",
  });
}

/** @param {RawLine} line */
const lineOf = (line) => line.map(([x, y]) => ({ x, y }));

/** @type {(raw: RawText) => Text} */
const textOf = ([text, [x, y, width, height], size]) => ({ x, y, width, height, text, size });

/**
 * @param {RawRegion} raw
 * @returns {Region}
 */
function regionOf([name, color, outlines]) {
  const svgPath = outlines.map((line) => `M${line.join(" ")}Z`).join("");
  return {
    name: name ? textOf(name) : undefined,
    color,
    outline: new Path2D(svgPath),
    box: around(outlines.flatMap(lineOf)),
  };
}

/**
 * @param {RawLabel} raw
 * @param {number} number
 * @param {Region[]} regions
 * @returns {Label}
 */
function labelOf([word, [x, y, width, height], color, size, regionNumber], number, regions) {
  const region = regionNumber === null ? undefined : regions[regionNumber];
  const degree = data.carried.links[number].length;
  return { word, x, y, width, height, color, size, region, degree, offensive: offensive.has(word) };
}

/**
 * @param {RawEdge} raw
 * @param {Label[]} labels
 * @returns {Edge}
 */
function edgeOf([source, target, kind, points, head, sign], labels) {
  return {
    source: labels[source],
    target: labels[target],
    kind,
    points: lineOf(points),
    head: lineOf(head),
    sign: sign ? textOf(sign) : undefined,
  };
}

/**
 * A hairline for each link. Where steps go both ways, each link is listed at both its ends.
 * @param {Label[]} labels
 */
function meshOf(labels) {
  const { links, directed } = data.carried;
  /** @type {[Label, Label][]} */
  const mesh = [];
  for (const [from, linked] of links.entries()) {
    for (const to of linked) {
      if (directed || from < to) mesh.push([labels[from], labels[to]]);
    }
  }
  return mesh;
}
