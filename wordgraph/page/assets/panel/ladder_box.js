// The Ladder box: the two words that are typed in it, and the answer beneath them.

import { data } from "../picture/data.js";
import { noLadder, notListed, withCaveats } from "../picture/limits.js";
import { meant } from "../picture/typed_words.js";
import { byId } from "../shared/dom.js";
import { fill } from "../shared/lists.js";
import { say } from "../shared/phrases.js";
import { reveal, wordChip } from "./parts.js";

// What the page's own ladders were asked for. The page itself can only search for the fewest steps.
const via = data.picked?.via.join(", ");
const cost = data.picked?.priced ? data.picked.cost : undefined;

/** The start and the goal. An empty field gives an empty string. */
export const readEnds = () => ["from", "to"].map((id) => meant(byId(id, HTMLInputElement).value));

/** @param {string[]} ends */
export function writeEnds([start = "", goal = ""]) {
  byId("from", HTMLInputElement).value = start;
  byId("to", HTMLInputElement).value = goal;
}

/**
 * @param {string[]} ends
 * @param {string[] | null} ladder
 * @param {string} [remark] A last sentence.
 */
export function answerWithLadder(ends, ladder, remark) {
  const verdict = ladder ? `${say("steps", { count: ladder.length - 1 })}.` : noLadder(ends);
  let answer = withCaveats(verdict, "path", ends);
  if (ladder && via) answer += ` ${say("via dropped", { via })}`;
  if (ladder && cost !== undefined) answer += ` ${say("cost dropped")}`;
  if (remark) answer += ` ${remark}`;
  showChips(ladder ?? []);
  answerWith(answer);
}

/**
 * Between the ends that the page was made for, the answer keeps to its stops and its cost.
 * @param {string[]} ladder
 */
export function answerWithOwnLadder(ladder) {
  let steps = say("steps", { count: ladder.length - 1 });
  if (cost !== undefined) steps = say("cost", { steps, cost });
  if (via) steps = say("by way of", { steps, via });
  showChips(ladder);
  answerWith([`${steps}.`, ...notListed(data.ends)].join(" "));
}

/** A search that is watched may end with another ladder than the page's own. */
export function noteWhatASearchIgnores() {
  const sentences = [];
  if (via) sentences.push(say("via ignored", { via }));
  if (cost !== undefined) sentences.push(say("cost ignored"));
  if (sentences.length) answerWith(sentences.join(" "));
}

/** @param {string[]} ladder */
function showChips(ladder) {
  fill(byId("ladder"), ladder, (word, i) => wordChip(word, ladder[i - 1]));
}

/** @param {string} answer */
export function answerWith(answer) {
  byId("ladder-status").textContent = answer;
  reveal(byId("ladder-answer"));
}

/** Take the answer away. An exercise has no Ladder box, and so none to take. */
export function clearAnswer() {
  for (const id of ["ladder-status", "ladder"]) document.getElementById(id)?.replaceChildren();
}
