// The tie rule of ladders/ties.py: which of several equally short ladders `wordgraph path` gives.

import { shortestPath } from "./search.js";
import { alphabetically } from "./spelling.js";

/**
 * @import { Neighbors } from "./paths.js"
 *
 * @typedef {object} Taste What makes one word a better rung than another.
 * @property {(word: string) => number} [rankOf] Higher is commoner. Left out if the list does not say.
 * @property {(word: string) => boolean} isOffensive
 *
 * @typedef {{words: string[], ratings: number[]}} Way A way to the goal, with its ratings from low to high.
 */

/** More than any rank, so that an offensive word is rated below all the others. */
const OFFENSIVE_PENALTY = 2 ** 32;

/**
 * The shortest ladder whose rarest word is commonest, then its next rarest, and so on.
 *
 * An offensive word counts as rarer than any other, and of equal ladders the first from a to ö wins.
 * If nothing is known of commonness, the first ladder that is found will do, unless it is offensive.
 * @param {string} start
 * @param {string} goal
 * @param {Neighbors} neighbors Every step must also go backwards.
 * @param {Taste} taste
 * @returns {string[] | null} null if there is no ladder
 */
export function preferredPath(start, goal, neighbors, { rankOf, isOffensive }) {
  const found = shortestPath(start, goal, neighbors);
  if (!found) return null;
  if (!rankOf && !found.slice(1, -1).some(isOffensive)) return found;
  const ratingOf = (/** @type {string} */ word) => {
    const rank = rankOf?.(word) ?? 0;
    return isOffensive(word) ? rank - OFFENSIVE_PENALTY : rank;
  };
  return bestRated(layersBetween(start, goal, neighbors), neighbors, ratingOf);
}

/**
 * The best path through the layers, by dynamic programming from the goal back to the start.
 *
 * Adding the same word to two ways keeps their order, so each word need only remember its best way on.
 * @param {Set<string>[]} layers
 * @param {Neighbors} neighbors
 * @param {(word: string) => number} ratingOf
 */
function bestRated(layers, neighbors, ratingOf) {
  const [goal] = layers[layers.length - 1];
  /** @type {Map<string, Way>} */
  let ways = new Map([[goal, { words: [goal], ratings: [] }]]);
  for (const layer of layers.slice(0, -1).reverse()) {
    const later = ways;
    ways = new Map();
    for (const word of layer) {
      const choices = neighbors(word).flatMap((next) => later.get(next) ?? []);
      const [best] = choices.sort(bestFirst);
      const ratings = [...best.ratings, ratingOf(word)].sort((a, b) => a - b);
      ways.set(word, { words: [word, ...best.words], ratings });
    }
  }
  const [fromStart] = ways.values();
  return fromStart.words;
}

/**
 * For sorting ways of one length: the first rating that differs decides, and else the alphabet.
 * @param {Way} a
 * @param {Way} b
 */
function bestFirst(a, b) {
  const differs = a.ratings.findIndex((rating, i) => rating !== b.ratings[i]);
  if (differs >= 0) return b.ratings[differs] - a.ratings[differs];
  return alphabetically(a.words[0], b.words[0]);
}

/**
 * The words that shortest ladders have at each step. There must be a ladder.
 *
 * Breadth-first searches from both ends grow until they meet. Then each keeps only the words that
 * lead to the meeting.
 * @param {string} start
 * @param {string} goal
 * @param {Neighbors} neighbors
 */
function layersBetween(start, goal, neighbors) {
  const ahead = [new Set([start])];
  const behind = [new Set([goal])];
  const meeting = () => new Set([...last(ahead)].filter((word) => last(behind).has(word)));
  while (!meeting().size) {
    const smaller = last(behind).size < last(ahead).size ? behind : ahead;
    smaller.push(nextLayer(smaller, neighbors));
  }
  const middle = meeting();
  const before = leadingTo(middle, ahead.slice(0, -1), neighbors);
  const after = leadingTo(middle, behind.slice(0, -1), neighbors).reverse();
  return [...before, middle, ...after];
}

/** @param {Set<string>[]} layers */
const last = (layers) => layers[layers.length - 1];

/**
 * The words one step beyond the last layer. As steps go both ways, none leads back more than a layer.
 * @param {Set<string>[]} layers
 * @param {Neighbors} neighbors
 */
function nextLayer(layers, neighbors) {
  const lastTwo = layers.slice(-2);
  const reached = [...last(layers)].flatMap((word) => neighbors(word));
  return new Set(reached.filter((word) => !lastTwo.some((layer) => layer.has(word))));
}

/**
 * The layers of a search, cut down to the words from which it goes on to `targets` in the next one.
 * @param {Set<string>} targets
 * @param {Set<string>[]} layers
 * @param {Neighbors} neighbors
 */
function leadingTo(targets, layers, neighbors) {
  const kept = [targets];
  for (const layer of layers.toReversed()) {
    const reached = [...kept[0]].flatMap((word) => neighbors(word));
    kept.unshift(new Set(reached.filter((word) => layer.has(word))));
  }
  return kept.slice(0, -1);
}
