// The word that is being typed. It is held in an unseen text field, and shown as a row of tiles.

import { byId } from "../shared/dom.js";
import { lengthOf } from "../words/moves.js";
import { normalize } from "../words/spelling.js";

export class Typing {
  field = byId("entry", HTMLInputElement);
  /** The most letters that a word may have. */
  room = 0;
  /** A refused word. It can be mended with Backspace, but a new letter begins a new word. */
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

  /** @param {string} text */
  #set(text) {
    const wanted = text.startsWith(this.#refused) ? text.slice(this.#refused.length) : text;
    const letters = normalize(wanted).match(/[\p{L}\p{M}]/gu) ?? [];
    this.field.value = letters.slice(0, this.room).join("");
    this.#refused = "";
    this.#changed();
  }
}
