// The word that is being typed. It is held in an unseen text field, and shown as a row of tiles.

import { byId } from "../shared/dom.js";
import { joined, lettersOf, spelling } from "../words/letters.js";
import { lengthOf } from "../words/moves.js";
import { normalize } from "../words/spelling.js";
import { data } from "./series.js";

/**
 * What a typed character stands for, or "" if it can be in no word. Where the list keeps its
 * capitals, a typed k will do for K if there is no k.
 * @param {string} character
 */
function meantBy(character) {
  const listed = [character, character.toUpperCase()].find((form) => data.alphabet.includes(form));
  return listed ?? (/[\p{L}\p{M}]/u.test(character) ? character : "");
}

/**
 * What was typed, as the list would write it.
 * @param {string} typed
 */
function tidied(typed) {
  // A separator or a space at the end is no part of a word, but more is about to follow it.
  const word = normalize(typed);
  const pending = [spelling.separator, " "].find((sign) => sign && typed.endsWith(sign));
  return [...(word && pending ? word + pending : word)].map(meantBy).join("");
}

/**
 * The text without the letters that there is no room for.
 * @param {string} text
 * @param {number} room
 */
function cutTo(text, room) {
  const letters = lettersOf(text);
  if (letters.length <= room) return text;
  if (spelling.separator) return joined([...letters.slice(0, room), ""]); // so that the last stays finished
  const fromTheLastTile = joined(letters.slice(room - 1));
  const mayBecomeOneLetter = spelling.named.some((named) => named.startsWith(fromTheLastTile)); // dz of dzs
  return mayBecomeOneLetter ? text : joined(letters.slice(0, room));
}

/**
 * Whether what has been typed after a word belongs to its last letter, as a vowel sign does, or a
 * second l where ll is a letter. With a separator, that is known only from the list's own letters.
 * @param {string} word
 * @param {string} text The word, and what has been typed after it.
 */
function continuesLastLetter(word, text) {
  if (!spelling.separator) return cutTo(text, lengthOf(word)) === text;
  const last = lettersOf(text).at(-1) ?? "";
  return data.words.some((listed) => lettersOf(listed).some((letter) => letter.startsWith(last)));
}

export class Typing {
  field = byId("entry", HTMLInputElement);
  /** The most letters that a word may have. */
  room = 0;
  /** A refused word. It can be mended, but one more letter begins a new word. */
  #refused = "";
  #changed;

  /** @param {() => void} changed is called when the player has changed the word. */
  constructor(changed) {
    this.#changed = changed;
    const { field } = this;
    field.addEventListener("input", (event) => {
      const isComposing = event instanceof InputEvent && event.isComposing; // as ¨ waits for its o
      if (!isComposing) this.#set(field.value);
    });
    field.addEventListener("compositionend", () => this.#set(field.value));
    field.addEventListener("keydown", () => {
      // The tiles can show a caret only at the end.
      if (field.selectionStart === field.selectionEnd) field.selectionStart = field.value.length;
    });
  }

  get word() {
    return this.field.value;
  }

  /** @param {string} letter */
  add(letter) {
    this.#set(this.word + letter);
  }

  erase() {
    this.#set([...this.word].slice(0, -1).join(""));
  }

  clear() {
    this.field.value = "";
    this.#refused = "";
  }

  /** @param {string} last The word before. One that is shorter than that may just be unfinished. */
  markRefused(last) {
    if (lengthOf(this.word) >= lengthOf(last)) this.#refused = this.word;
  }

  /** @param {string} typed */
  #set(typed) {
    const refused = this.#refused;
    const text = tidied(typed);
    const beginsAnew = refused && text.startsWith(refused) && !continuesLastLetter(refused, text);
    this.field.value = cutTo(beginsAnew ? text.slice(refused.length) : text, this.room);
    this.#refused = "";
    this.#changed();
  }
}
