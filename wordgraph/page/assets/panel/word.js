// The chosen word and its neighbours, as text.

import {
  command,
  directed,
  fromList,
  inexact,
  isListed,
  knows,
  leadingTo,
  neighborsOf,
} from "../picture/graph.js";
import { byId } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { isWord } from "../words/spelling.js";
import { fill, reveal, tell, wordChip } from "./chips.js";

const [section, heading, status] = [byId("word-section"), byId("word"), byId("word-status")];
const blank = { heading: heading.textContent, hint: status.textContent ?? "" };

/**
 * @param {string | undefined} word
 * @param {(word: string) => boolean} isDrawn
 */
export function describeWord(word, isDrawn = () => true) {
  const hadFocus = section.contains(document.activeElement);
  const [out, into] =
    word === undefined ? [[], []] : [neighborsOf(word), directed ? leadingTo(word) : []];
  const hidden = out.filter((other) => !isDrawn(other)).length;
  heading.textContent = word ?? blank.heading;
  section.classList.toggle("chosen", word !== undefined);
  fill(byId("neighbors"), out, (other) => wordChip(other, word));
  fill(byId("incoming"), into, (other) => wordChip(other, word));
  byId("out-heading").hidden = !directed || !out.length;
  byId("in-heading").hidden = !into.length;
  byId("grow").hidden = !hidden;
  if (word === undefined) return tell(status, { text: blank.hint });

  const counts = directed
    ? say("degrees", { out: say("edges", { count: out.length }), into: into.length })
    : say("neighbours", { count: out.length });
  const remarks = [
    hidden ? say("not drawn", { neighbours: counts, count: hidden }) : `${counts}.`,
    ...(isListed(word) ? [] : [say("not listed", { word })]),
    ...(inexact ? [say("only this page")] : []),
  ];
  tell(status, {
    text: remarks.join(" "),
    command: inexact ? command("neighbors", [word]) : undefined,
  });
  if (hadFocus) section.querySelector("button")?.focus(); // the button that had it is gone
}

/**
 * Say why a word cannot be shown.
 * @param {string} word
 */
export function refuseWord(word) {
  describeWord(undefined);
  if (!fromList) tell(status, { text: say("not in graph", { word }) });
  else if (!isWord(word)) tell(status, { text: say("no word", { word }) });
  else if (knows(word)) tell(status, { text: say("not listed", { word }) });
  else tell(status, { text: say("not on page", { word }), command: command("draw", [word]) });
  revealWord();
}

export const revealWord = () => reveal(section);
