// The field that finds a word as it is typed. The key "/" leads to it.

import { isListed } from "../picture/graph.js";
import { beginningWith, meant } from "../picture/typed_words.js";
import { picture } from "../picture/view.js";
import { byId, element, onSubmit } from "../shared/dom.js";

/** @import { Explorer } from "../picture/explorer.js" */

const SUGGESTIONS = 12;

/** @param {Explorer} explorer */
export function connectFindBox(explorer) {
  const box = byId("find", HTMLInputElement);
  box.oninput = () => whileTyping(explorer, meant(box.value), suggest(box.value));
  onSubmit("find-form", () => onEnter(explorer, meant(box.value), suggest(box.value)));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    box.select();
  });
}

/**
 * Offer the words that begin with the text, and return them.
 * @param {string} text
 */
function suggest(text) {
  const matches = beginningWith(text, SUGGESTIONS);
  byId("suggestions").replaceChildren(...matches.map((value) => element("option", [], { value })));
  return matches;
}

/**
 * A word that may be only the beginning of a longer one is not added to the picture.
 * @param {Explorer} explorer
 * @param {string} word
 * @param {string[]} matches
 */
function whileTyping(explorer, word, matches) {
  const isOnlyMatch = isListed(word) && matches.length === 1;
  if (picture.labelOf(word) || isOnlyMatch) explorer.visit(word);
  else if (word && !matches.length) explorer.refuse(word);
  else explorer.select(undefined);
}

/**
 * Enter takes the word itself, or else the first suggestion.
 * @param {Explorer} explorer
 * @param {string} word
 * @param {string[]} matches
 */
function onEnter(explorer, word, matches) {
  if (picture.labelOf(word) || isListed(word)) explorer.visit(word);
  else if (matches.length) explorer.visit(matches[0]);
  else if (word) explorer.refuse(word);
  else explorer.select(undefined);
}
