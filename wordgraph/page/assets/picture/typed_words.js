// Which of the page's words someone means by what they have typed.

import { spelling } from "../words/letters.js";
import { alphabetically, capitals, normalize } from "../words/spelling.js";
import { fromList, isListed, listedWords } from "./graph.js";

/**
 * The word as it was typed, or in lower case, or else the only one that has the same capitals.
 * So MASS means maß, if mass is not listed.
 * @param {string} text
 */
export function meant(text) {
  if (spelling.verbatim) return normalize(text);
  const typed = text.trim().normalize("NFC");
  const lowerCase = normalize(text);
  if (isListed(typed)) return typed;
  if (isListed(lowerCase)) return lowerCase;
  // A list's word must be typed all in capitals for this. A networkx graph's node may be in any case.
  const wanted = fromList ? typed : capitals(typed);
  if (wanted !== wanted.toUpperCase()) return lowerCase;
  const alike = [...listedWords].filter((word) => capitals(word) === wanted);
  return alike.length === 1 ? alike[0] : lowerCase;
}

/**
 * The first listed words that begin with the text.
 * @param {string} text
 * @param {number} most
 */
export function beginningWith(text, most) {
  const beginning = normalize(text);
  if (!beginning) return [];
  // A list's words are in lower case already, but a networkx graph's nodes may be any text.
  const matches = (/** @type {string} */ word) => (fromList ? word : normalize(word)).startsWith(beginning);
  return [...listedWords].filter(matches).sort(alphabetically).slice(0, most);
}
