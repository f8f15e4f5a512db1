// What the page cannot answer, as it may hold only a part of its list, and what it says then.

import { say } from "../shared/phrases.js";
import { lengthOf } from "../words/moves.js";
import { isWord } from "../words/spelling.js";
import { data } from "./data.js";
import { fromList, isListed, knowsMoves } from "./graph.js";

/** @typedef {{text: string, command?: string}} Answer The command asks the whole list. */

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
 * The command that asks the whole list. There is none for a rule that was written in Python.
 * @param {string} name
 * @param {string[]} words
 */
function command(name, words) {
  if (!knowsMoves) return undefined;
  // A --length would hide the words that a resize leads to, and is refused if the words do not have it.
  const options = carried.options.replace(/ --length (\d+)/, (option, length) =>
    keepsLength && words.every((word) => lengthOf(word) === Number(length)) ? option : "",
  );
  const typed = words.map(quotedForShell).join(" ");
  const looksLikeOption = words.some((word) => word.startsWith("-"));
  return `wordgraph ${name} ${looksLikeOption ? `${options} -- ${typed}` : `${typed} ${options}`}`;
}

/** @param {string} word */
function quotedForShell(word) {
  return /^[\p{L}\p{M}]+$/u.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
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
 * @param {"path" | "neighbors"} commandName
 * @param {string[]} words
 * @returns {Answer}
 */
export function withCaveats(text, commandName, words) {
  const sentences = [text, ...notListed(words)];
  if (!mayMissWords) return { text: sentences.join(" ") };
  return { text: [...sentences, say("only this page")].join(" "), command: command(commandName, words) };
}

/** @param {string[]} ends */
export function noLadder([start, goal]) {
  return say(mayMissWords ? "no ladder here" : "no ladder", { start, goal });
}

/**
 * Why a word that the page lacks cannot be shown.
 * @param {string} word
 * @returns {Answer}
 */
export function whyNotShown(word) {
  if (!fromList) return { text: say("not in graph", { word }) };
  if (!isWord(word)) return { text: say("no word", { word }) };
  if (knowsIfListed(word)) return { text: say("not listed", { word }) };
  return { text: say("not on page", { word }), command: command("draw", [word]) };
}

/**
 * Why the page will not search between these ends, if it will not.
 * @param {string[]} ends the start, and perhaps a goal
 * @returns {Answer | undefined}
 */
export function whyNoSearch(ends) {
  if (ends.includes("")) return { text: say("type both") };
  return knowsMoves ? whyNotByMoves(ends) : whyNotByStoredEdges(ends);
}

/**
 * With the moves at hand, the ends need not be listed.
 * @param {string[]} ends
 * @returns {Answer | undefined}
 */
function whyNotByMoves(ends) {
  const noWord = ends.find((end) => !isWord(end));
  if (noWord !== undefined) return { text: say("no word", { word: noWord }) };
  if (keepsLength && new Set(ends.map(lengthOf)).size > 1) return { text: say("lengths differ") };
  const word = ends.find((end) => !knowsIfListed(end));
  if (word === undefined) return undefined;
  return { text: say("not on page", { word }), command: command(ends.length > 1 ? "path" : "draw", ends) };
}

/**
 * Stored edges say nothing of other words, so "no ladder" from one of those might be false.
 * @param {string[]} ends
 * @returns {Answer | undefined}
 */
function whyNotByStoredEdges(ends) {
  const word = ends.find((end) => !isOnPage(end));
  if (word === undefined) return undefined;
  const { text } = whyNotShown(word);
  return { text: fromList && isWord(word) ? `${text} ${say("own rule")}` : text };
}
