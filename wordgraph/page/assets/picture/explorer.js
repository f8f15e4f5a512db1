// What the user is looking at: a word, a ladder, some words or a search. One answer replaces the last.

import { fill, reveal, tell, wordChip } from "../panel/chips.js";
import { Picker } from "../panel/picker.js";
import { describeWord, refuseWord, revealWord } from "../panel/word.js";
import { Replay } from "../replay/replay.js";
import { byId } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { LEGIBLE } from "../stage/paint.js";
import { NO_FOCUS } from "../stage/scene.js";
import { colorBy } from "./coloring.js";
import { data } from "./data.js";
import { command, inexact, isListed, ladderBetween, neighborsOf, objection } from "./graph.js";
import { grow } from "./growing.js";
import { ladderLit, ladderScene, neighborsLit, wordsLit } from "./lighting.js";
import { captioned, picture, present, resetPicture, stage } from "./view.js";

/**
 * @import { Focus, Label } from "../stage/scene.js"
 * @import { Hit } from "../stage/stage.js"
 */

export class Explorer {
  /** @type {string | undefined} */
  word;
  /** @type {Focus} A looked-up ladder's route, which stays while its own words are looked at. */
  #route = NO_FOCUS;
  #colors = data.atlas && byId("colors", HTMLSelectElement);
  #origin = data.atlas?.hubs[0]?.[0] ?? picture.labels[0].word; // of the colours by distance
  picker = data.picked && new Picker(data.picked, () => this.clear());
  replay = data.view === "exercise" ? undefined : new Replay((hit) => this.click(hit));

  /** Let go of every answer, and close the replay. */
  clear() {
    this.replay?.close();
    this.#forget();
    present(picture);
  }

  /** Back to the picture as it was made. */
  reset() {
    resetPicture();
    this.picker?.pick(0n);
    if (this.#colors) this.#colors.selectedIndex = 0;
    this.clear();
  }

  /** Let go of the word, and if there is none, of the rest. A replay stays. */
  letGo() {
    if (this.replay?.isOpen || this.word !== undefined) this.select(undefined);
    else this.clear();
  }

  /** @param {Hit} hit */
  click({ label, edge }) {
    const through = label ? [label] : edge ? [edge.source, edge.target] : [];
    const picked = through.length > 0 && stage.scene === picture && this.picker?.pickThrough(through);
    this.select(label?.word, label);
    if (picked) reveal(byId("ladders-section"));
    else if (label) revealWord();
  }

  /**
   * Light a word and its neighbours, and list them. Without a word, light none.
   * @param {string | undefined} word
   * @param {Label} [label] which one, if it has several
   */
  select(word, label = stage.scene.labelOf(word ?? "")) {
    const { scene } = stage;
    this.word = word;
    if (this.replay?.isOpen) {
      describeWord(word);
      for (const pane of this.replay.panes) pane.mark(word);
      return;
    }
    label ??= [...this.#route.labels.keys()].find((stop) => stop.word === word);
    if (label && !this.#route.labels.has(label) && scene === picture) this.#dropLadder();
    describeWord(word, (other) => Boolean(scene.labelOf(other)));
    if (word !== undefined && isListed(word)) this.#origin = word;
    this.recolor(label && this.#focusOn(label));
  }

  /**
   * Go to a word, and bring it into the picture if it is not there.
   * @param {string} word
   */
  visit(word) {
    const known = isListed(word) || stage.scene.labelOf(word) || picture.labelOf(word);
    const onRoute = [...this.#route.labels.keys()].some((stop) => stop.word === word);
    if (!known && !onRoute) return this.refuse(word);
    if (!this.replay?.isOpen && !onRoute) {
      if (!stage.scene.labelOf(word) && picture.labelOf(word)) this.clear();
      const chosen = stage.scene.labelOf(this.word ?? "");
      grow(stage.scene, [word], chosen && neighborsOf(chosen.word).includes(word) ? chosen : undefined);
      if (stage.scene === picture)
        this.picker?.pickThrough(picture.labels.filter((x) => x.word === word).slice(0, 1));
    }
    this.select(word);
    revealWord();
    if (!this.replay?.isOpen) stage.bringIntoView([...stage.focus.labels.keys()], LEGIBLE);
  }

  /** @param {string} word that the page does not have */
  refuse(word) {
    if (this.replay?.isOpen) this.select(undefined);
    else this.clear();
    refuseWord(word);
  }

  /** Draw the chosen word's other neighbours. */
  grow() {
    const label = stage.scene.labelOf(this.word ?? "");
    if (!label || this.replay?.isOpen) return;
    grow(stage.scene, neighborsOf(label.word), label);
    this.select(label.word, label);
    const near = new Set(neighborsOf(label.word));
    stage.bringIntoView([label, ...stage.scene.labels.filter(({ word }) => near.has(word))], LEGIBLE);
  }

  /**
   * @param {string[]} words
   * @param {string} name of them all, for the legend
   */
  showWords(words, name) {
    const wanted = new Set(words);
    const labels = picture.labels.filter(({ word }) => wanted.has(word));
    this.clear();
    const legend = [{ text: `${name}: ${say("words", { count: labels.length })}`, color: "accent" }];
    present(picture, { ...wordsLit(labels), legend });
    stage.bringIntoView(labels);
  }

  /** @param {string[]} ends */
  showLadder(ends) {
    if (!this.#accepts(ends)) return;
    const [start, goal] = ends;
    const shortest = ladderBetween(ends);
    const own = this.picker?.words ?? [];
    const isOwn = own[0] === start && own.at(-1) === goal && own.length === shortest?.length;
    const ladder = isOwn ? own : shortest;
    const remarks = [
      ladder ? `${say("steps", { count: ladder.length - 1 })}.` : say("no ladder", { start, goal }),
      ...[...new Set(ends)]
        .filter((word) => !isListed(word))
        .map((word) => say("not listed", { word })),
      ...(inexact ? [say("only this page")] : []),
    ];
    if (!ladder && inexact) remarks[0] = say("no ladder here", { start, goal });
    tell(byId("ladder-status"), {
      text: remarks.join(" "),
      command: inexact ? command("path", ends) : undefined,
    });
    fill(byId("ladder"), ladder ?? [], (word, i) => wordChip(word, ladder?.[i - 1]));
    reveal(byId("ladder-answer"));
    if (!ladder || isOwn) return;
    if (!picture.isMap && (this.picker || !ladder.every((word) => picture.labelOf(word)))) {
      byId("ladder-status").firstChild?.after(` ${say("in its place")}`);
      reveal(byId("ladder-answer"));
      return present(ladderScene(ladder, stage.camera.size.width, data.ramp));
    }
    present(picture, (this.#route = ladderLit(picture, ladder)));
    stage.bringIntoView([...this.#route.labels.keys()]);
  }

  /** @param {string[]} ends the start, and perhaps a goal */
  watch(ends) {
    if (!this.#accepts(ends)) return;
    this.replay?.start(ends);
    byId("step").focus({ preventScroll: true });
    reveal(byId("replay"));
  }

  /**
   * Show the scene again, in the colours that are chosen.
   * @param {Focus} focus
   */
  recolor(focus = this.#route) {
    const by = this.#colors?.value;
    if (by) colorBy(picture, by, this.#origin);
    if (!this.replay?.isOpen)
      present(stage.scene, by === "distance" ? { ...focus, dims: false } : focus);
  }

  /** What is on the stages, with a key for all that is lit. */
  figures() {
    if (this.replay?.isOpen) return this.replay.figures();
    const { scene, focus } = stage;
    const [word, legend] = [this.word, [...(focus.legend ?? [])]];
    if (word !== undefined) legend.push({ text: word, color: "accent" });
    if (word !== undefined && focus.edges.length && !focus.legend)
      legend.push({ text: say("lit key"), kind: "picked" });
    return [{ scene: captioned(scene), focus: { ...focus, legend } }];
  }

  /**
   * A word of a ladder is marked on it. Any other is lit with its neighbours.
   * @param {Label} label
   * @returns {Focus}
   */
  #focusOn(label) {
    const { scene } = stage;
    if (this.#route.labels.has(label)) {
      return { ...this.#route, labels: wordsLit([...this.#route.labels.keys()], label).labels };
    }
    if (!scene.scrolls) return neighborsLit(scene, label);
    const grown = scene.edges.filter((edge) => edge.kind === "grown" && edge.source === label);
    return {
      ...wordsLit(
        grown.map(({ target }) => target),
        label,
      ),
      dims: false,
    };
  }

  /**
   * Clear the way for a new search, or say why there will be none.
   * @param {string[]} ends
   */
  #accepts(ends) {
    const refusal = objection(ends);
    this.clear();
    if (refusal) {
      tell(byId("ladder-status"), refusal);
      reveal(byId("ladder-answer"));
    }
    return !refusal;
  }

  #forget() {
    this.word = undefined;
    describeWord(undefined);
    this.#dropLadder();
  }

  #dropLadder() {
    this.#route = NO_FOCUS;
    for (const id of ["ladder-status", "ladder"]) document.getElementById(id)?.replaceChildren();
  }
}
