// The graph that the page carries, and what it can and cannot answer about the list.

import { say } from "../shared/phrases.js";
import { Lexicon, grouped } from "../words/lexicon.js";
import { leastSteps, lengthOf, stepBetween } from "../words/moves.js";
import { shortestPath } from "../words/search.js";
import { alphabetically, isWord, normalize } from "../words/spelling.js";
import { data, offensive } from "./data.js";

/** @import { Problem } from "../words/search.js" */

const { links, moves, unlisted, words, ...carried } = data.carried;
const drawn = data.drawings[0].labels.map(([word]) => word);
const listed = [
  ...drawn.filter((word) => !unlisted.includes(word)),
  ...(words ? words.split(" ") : []),
];
const lexicon = new Lexicon(listed, moves);
const arrows = moves.length
  ? []
  : links.flatMap((linked, i) => linked.map((j) => [drawn[i], drawn[j]]));
const [leaving, arriving] = [0, 1].map((end) => grouped(arrows, (arrow) => [arrow[end]]));

export const { directed } = carried;
/** Whether the edges come from a list and moves, and not from someone's own graph. */
export const fromList = moves.length > 0;

/** @param {string} word */
export const isListed = (word) => lexicon.words.has(word);

/**
 * The listed words that a step leads to.
 * @param {string} word
 */
export function neighborsOf(word) {
  return fromList ? lexicon.neighbors(word) : (leaving.get(word) ?? []).map(([, to]) => to);
}

/**
 * The listed words that a step leads from.
 * @param {string} word
 */
export function leadingTo(word) {
  return directed ? (arriving.get(word) ?? []).map(([from]) => from) : neighborsOf(word);
}

/**
 * What a step does, if the graph's edges are moves.
 * @param {string} from
 * @param {string} to
 */
export const stepOf = (from, to) =>
  fromList || data.view === "exercise" ? stepBetween(from, to) : undefined;

/**
 * The word that was meant: as it was typed, in lower case, or the one that those capitals spell.
 * @param {string} text
 */
export function meant(text) {
  const [typed, word] = [text.trim().normalize("NFC"), normalize(text)];
  if (isListed(typed)) return typed;
  if (isListed(word) || (fromList && typed === word)) return word;
  const alike = listed.filter((other) => other.toUpperCase() === typed.toUpperCase());
  return alike.length === 1 ? alike[0] : word;
}

/**
 * The first listed words that begin with the text.
 * @param {string} text
 * @param {number} most
 */
export function beginningWith(text, most) {
  const typed = normalize(text);
  const found = [...lexicon.words].filter((word) =>
    (fromList ? word : normalize(word)).startsWith(typed),
  );
  return typed ? found.sort(alphabetically).slice(0, most) : [];
}

/**
 * Whether the page can tell if the word is in the list, and which its neighbours are.
 * @param {string} word
 */
export function knows(word) {
  const closed = !moves.includes("resize") && lengthOf(word) === carried.length;
  return isListed(word) || unlisted.includes(word) || carried.whole || closed;
}

/** Whether a search might find more on the whole list. */
export const inexact =
  !carried.exact || (moves.includes("resize") && carried.length !== null && !carried.whole);

/**
 * The command that asks the whole list. The words are only letters, so they need no quotes.
 * @param {string} name
 * @param {string[]} asked
 */
export const command = (name, asked) => ["wordgraph", name, ...asked, carried.options].join(" ").trim();

/**
 * Why the page will not search between these ends, if it will not. They need not be listed.
 * @param {string[]} ends
 * @returns {{text: string, command?: string} | undefined}
 */
export function objection(ends) {
  if (ends.includes("")) return { text: say("type both") };
  const strange = ends.find((end) => !(fromList ? isWord(end) : isListed(end)));
  if (strange !== undefined)
    return { text: say(fromList ? "no word" : "not in graph", { word: strange }) };
  if (fromList && !moves.includes("resize") && new Set(ends.map(lengthOf)).size > 1) {
    return { text: say("lengths differ") };
  }
  const word = ends.find((end) => !knows(end));
  if (word === undefined) return undefined;
  return {
    text: say("not on page", { word }),
    command: command(ends.length > 1 ? "path" : "draw", ends),
  };
}

/**
 * @param {string[]} ends
 * @returns {Problem}
 */
export function problemOf(ends) {
  const [start, goal] = ends;
  if (!fromList) return { start, goal, forward: neighborsOf, backward: leadingTo };
  return {
    start,
    goal,
    forward: lexicon.including(ends),
    estimate: (word) => leastSteps(word, goal, moves),
  };
}

/**
 * A shortest ladder, and one without offensive words if there is such a one.
 * @param {string[]} ends
 */
export function ladderBetween(ends) {
  const [start, goal] = ends;
  const { forward, backward } = problemOf(ends);
  const decent = (/** @type {string} */ word) => !offensive.has(word) || ends.includes(word);
  const shortest = shortestPath(start, goal, forward, backward);
  if (!shortest || !fromList || shortest.every(decent)) return shortest;
  const other = shortestPath(start, goal, (word) => forward(word).filter(decent));
  return other?.length === shortest.length ? other : shortest;
}
