// What the page cannot answer, as it may hold only a part of its list, and what it says then.

import { say } from "../shared/phrases.js";
import { lengthOf } from "../words/moves.js";
import { isWord } from "../words/spelling.js";
import { data } from "./data.js";
import { fromList, isListed, knowsMoves } from "./graph.js";

const { carried } = data;
const keepsLength = knowsMoves && !carried.moves.includes("resize");
const lacksOtherLengths = carried.length !== null && !carried.whole;

/** Whether the whole list might have neighbours and ladders that the page lacks. */
const mayMissWords = !carried.exact || (carried.moves.includes("resize") && lacksOtherLengths);

/** @param {string} word */
const isOnPage = (word) => isListed(word) || carried.unlisted.includes(word);

/**
 * Whether the page can tell if the list has this word.
 * @param {string} word
 */
function knowsIfListed(word) {
  return isOnPage(word) || carried.whole || lengthOf(word) === carried.length;
}

/**
 * What is said, and the command that can say more. None can under a rule that was written in Python.
 * @param {string} text
 * @param {"path" | "neighbors"} command
 */
function referring(text, command) {
  return knowsMoves ? `${text} ${say("ask the command", { command })}` : text;
}

/**
 * A sentence for each of the words that the list lacks.
 * @param {string[]} words
 */
export function notListed(words) {
  return [...new Set(words)].filter((word) => !isListed(word)).map((word) => say("not listed", { word }));
}

/**
 * An answer about some words, with what must be added about them and about the page.
 * @param {string} text
 * @param {"path" | "neighbors"} command
 * @param {string[]} words
 */
export function withCaveats(text, command, words) {
  const sentences = [text, ...notListed(words)];
  if (mayMissWords) sentences.push(referring(say("only this page"), command));
  return sentences.join(" ");
}

/** @param {string[]} ends */
export function noLadder([start, goal]) {
  return say(mayMissWords ? "no ladder here" : "no ladder", { start, goal });
}

/**
 * Why a word that the page lacks cannot be shown.
 * @param {string} word
 */
export function whyNotShown(word) {
  if (!fromList) return say("not in graph", { word });
  if (!isWord(word)) return say("no word", { word });
  if (knowsIfListed(word)) return say("not listed", { word });
  return referring(say("not on page", { word }), "neighbors");
}

/**
 * Why the page will not search between these ends, if it will not.
 * @param {string[]} ends the start, and perhaps a goal
 */
export function whyNoSearch(ends) {
  if (ends.includes("")) return say("type both");
  return knowsMoves ? whyNotByMoves(ends) : whyNotByStoredEdges(ends);
}

/**
 * With the moves at hand, the ends need not be listed.
 * @param {string[]} ends
 */
function whyNotByMoves(ends) {
  const noWord = ends.find((end) => !isWord(end));
  if (noWord !== undefined) return say("no word", { word: noWord });
  if (keepsLength && new Set(ends.map(lengthOf)).size > 1) return say("lengths differ");
  const word = ends.find((end) => !knowsIfListed(end));
  return word === undefined ? undefined : referring(say("not on page", { word }), "path");
}

/**
 * Stored edges say nothing of other words, so "no ladder" from one of those might be false.
 * @param {string[]} ends
 */
function whyNotByStoredEdges(ends) {
  const word = ends.find((end) => !isOnPage(end));
  if (word === undefined) return undefined;
  const text = whyNotShown(word);
  return fromList && isWord(word) ? `${text} ${say("own rule")}` : text;
}
