// The chosen word and its neighbours, as text.

import { directed, neighborsOf, pointingAt } from "../picture/graph.js";
import { whyNotShown, withCaveats } from "../picture/limits.js";
import { byId } from "../shared/dom.js";
import { fill } from "../shared/lists.js";
import { say } from "../shared/phrases.js";
import { reveal, wordChip } from "./parts.js";

const section = byId("word-section");
const heading = byId("word");
const status = byId("word-status");
const withoutWord = { heading: heading.textContent, hint: status.textContent };

/**
 * @param {string | undefined} word
 * @param {(word: string) => boolean} isDrawn
 */
export function describeWord(word, isDrawn = () => true) {
  if (word === undefined) return forgetWord();
  const hadFocus = section.contains(document.activeElement);
  const outgoing = neighborsOf(word);
  const incoming = pointingAt(word);
  const notDrawn = outgoing.filter((other) => !isDrawn(other)).length;

  heading.textContent = word;
  section.classList.add("chosen");
  status.textContent = withCaveats(counted(outgoing.length, incoming.length, notDrawn), "neighbors", [word]);
  listNeighbors(outgoing, incoming, word);
  byId("grow").hidden = notDrawn === 0;
  if (hadFocus) section.querySelector("button")?.focus(); // the button that had it is gone
}

/**
 * Say why a word cannot be shown.
 * @param {string} word
 */
export function refuseWord(word) {
  forgetWord();
  status.textContent = whyNotShown(word);
  revealWord();
}

export const revealWord = () => reveal(section);

function forgetWord() {
  heading.textContent = withoutWord.heading;
  section.classList.remove("chosen");
  status.textContent = withoutWord.hint;
  listNeighbors([], []);
  byId("grow").hidden = true;
}

/**
 * Such as "7 neighbours, 2 not drawn yet."
 * @param {number} outgoing
 * @param {number} incoming
 * @param {number} notDrawn
 */
function counted(outgoing, incoming, notDrawn) {
  const neighbours = directed
    ? say("degrees", { out: say("edges", { count: outgoing }), into: incoming })
    : say("neighbours", { count: outgoing });
  return notDrawn ? say("not drawn", { neighbours, count: notDrawn }) : `${neighbours}.`;
}

/**
 * @param {string[]} outgoing
 * @param {string[]} incoming
 * @param {string} [word]
 */
function listNeighbors(outgoing, incoming, word) {
  fill(byId("neighbors"), outgoing, (other) => wordChip(other, word));
  fill(byId("incoming"), incoming, (other) => wordChip(other, word));
  byId("out-heading").hidden = !directed || !outgoing.length;
  byId("in-heading").hidden = !incoming.length;
}
