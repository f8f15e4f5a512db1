// The graph behind the picture: each word's neighbours, and the ladder between two words.
//
// With a word list and built-in moves, the page works out the edges itself. Otherwise they are stored in it.

import { grouped } from "../shared/grouping.js";
import { Lexicon } from "../words/lexicon.js";
import { leastSteps, stepBetween } from "../words/moves.js";
import { shortestPath } from "../words/search.js";
import { StoredGraph } from "../words/stored_graph.js";
import { preferredPath } from "../words/ties.js";
import { data } from "./data.js";

/** @import { Problem } from "../words/search.js" */

const { carried } = data;
const drawnWords = data.drawings[0].labels.map(([word]) => word);
const allWords = carried.words ? [...drawnWords, ...carried.words.split("\n")] : drawnWords;

export const directed = carried.directed;
/** Whether the page knows the moves, and so can find the neighbours of any word at all. */
export const knowsMoves = carried.moves.length > 0;
/** Whether the words are a word list's, and not the nodes of an exercise or of a networkx graph. */
export const fromList = knowsMoves || carried.neighbors !== null;

function makeGraph() {
  if (!knowsMoves) return new StoredGraph(allWords, carried.neighbors ?? carried.links, carried.unlisted);
  const listed = allWords.filter((word) => !carried.unlisted.includes(word));
  return new Lexicon(listed, carried.moves);
}

const graph = makeGraph();
const arrowsInto = grouped(directed ? graph.words : [], (word) => graph.neighbors(word));

export const listedWords = graph.words;

/** @param {string} word */
export const isListed = (word) => listedWords.has(word);

/**
 * The listed words that a step leads to.
 * @param {string} word
 */
export const neighborsOf = (word) => graph.neighbors(word);

/**
 * In a directed graph, the words that have an arrow to this one. Any other graph has no arrows.
 * @param {string} word
 */
export const pointingAt = (word) => arrowsInto.get(word) ?? [];

/**
 * What a step does, if a move explains it. The edges of a networkx graph are no moves.
 * @param {string} from
 * @param {string} to
 */
export const stepOf = (from, to) =>
  fromList || data.view === "exercise" ? stepBetween(from, to) : undefined;

/**
 * What a search needs to know.
 * @param {string[]} ends the start, and perhaps a goal
 * @returns {Problem}
 */
export function problemOf(ends) {
  const [start, goal] = ends;
  const forward = graph.including(ends);
  if (directed) return { start, goal, forward, backward: pointingAt };
  if (!knowsMoves) return { start, goal, forward };
  return { start, goal, forward, estimate: (word) => leastSteps(word, goal, carried.moves) };
}

/**
 * A shortest ladder, or null. In a word list it is the one that `wordgraph path` gives.
 * @param {string[]} ends
 */
export function ladderBetween(ends) {
  const [start, goal] = ends;
  const { forward, backward } = problemOf(ends);
  if (!fromList) return shortestPath(start, goal, forward, backward);
  const ranks = new Map(carried.ranks.map((rank, number) => [allWords[number], rank]));
  const offensive = new Set(carried.offensive);
  return preferredPath(start, goal, forward, {
    rankOf: ranks.size ? (word) => ranks.get(word) ?? 0 : undefined,
    isOffensive: (word) => offensive.has(word),
  });
}
