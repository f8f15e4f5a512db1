// The explorer answers what the user asks of the page: to see a word, a ladder, some words or a search.
// Each answer replaces the last, both in the picture and in the panel.

import {
  answerWith,
  answerWithLadder,
  answerWithOwnLadder,
  clearAnswer,
  noteWhatASearchIgnores,
} from "../panel/ladder_box.js";
import { LadderList } from "../panel/ladder_list.js";
import { reveal } from "../panel/parts.js";
import { describeWord, refuseWord, revealWord } from "../panel/word.js";
import { Replay } from "../replay/replay.js";
import { byId } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { LEGIBLE } from "../stage/paint.js";
import { NO_FOCUS } from "../stage/scene.js";
import { colorBy } from "./coloring.js";
import { data } from "./data.js";
import { isListed, ladderBetween, neighborsOf } from "./graph.js";
import { grow } from "./growing.js";
import { grownWordsLit, ladderLit, neighborsLit, wordsLit } from "./lighting.js";
import { whyNoSearch } from "./limits.js";
import { singleLadderScene } from "./single_ladder.js";
import { captioned, forPaper, picture, present, resetPicture, stage } from "./view.js";

/**
 * @import { Figure } from "../stage/saving.js"
 * @import { Focus, Label } from "../stage/scene.js"
 * @import { Hit } from "../stage/stage.js"
 */

export class Explorer {
  /** @type {string | undefined} The chosen word. */
  word;
  /** @type {Focus} A ladder from the Ladder box. It stays lit while its own words are looked at. */
  #route = NO_FOCUS;
  /** Only a map can be coloured in several ways. */
  #colorMenu = data.atlas && byId("colors", HTMLSelectElement);
  /** The word that a map's colours by distance count from: the last one chosen, or the greatest hub. */
  #distancesFrom = data.atlas?.hubs[0]?.[0] ?? picture.labels[0].word;
  /** Only the ladder view has a list of ladders. */
  #ladderList = data.picked && new LadderList(data.picked, () => this.clear());
  replay = data.view === "exercise" ? undefined : new Replay((hit) => this.click(hit));

  get isWatching() {
    return Boolean(this.replay?.isOpen);
  }

  /** Let go of every answer, and close the replay. */
  clear() {
    this.replay?.close();
    this.word = undefined;
    describeWord(undefined);
    this.#dropRoute();
    present(picture);
  }

  /** Back to the picture as it was made. */
  reset() {
    resetPicture();
    this.#ladderList?.pick(0n);
    if (this.#colorMenu) this.#colorMenu.selectedIndex = 0;
    this.clear();
    stage.home();
  }

  /** Let go of the word, and if there is none, of the rest. A replay stays. */
  letGo() {
    if (this.isWatching || this.word !== undefined) this.select(undefined);
    else this.clear();
  }

  /**
   * Choose the word that was clicked, and in the ladder view a ladder through it or through an arrow.
   * @param {Hit} hit
   */
  click({ label, edge }) {
    const clicked = edge ? [edge.source, edge.target] : label && [label];
    const pickedALadder = clicked !== undefined && this.#pickLadderThrough(clicked);
    this.select(label?.word, label);
    if (pickedALadder) reveal(byId("ladders-section"));
    else if (label) revealWord();
  }

  /**
   * Light a word and its neighbours, and list them. Without a word, light none.
   * @param {string | undefined} word
   * @param {Label} [label] which one, if the word has several
   */
  select(word, label = this.#labelOf(word)) {
    this.word = word;
    if (this.replay?.isOpen) {
      describeWord(word);
      for (const pane of this.replay.panes) pane.mark(word);
      return;
    }
    const leavesRoute = label && !this.#route.labels.has(label) && stage.scene === picture;
    if (leavesRoute) this.#dropRoute();
    if (word !== undefined && isListed(word)) this.#distancesFrom = word;
    describeWord(word, (other) => stage.scene.labelOf(other) !== undefined);
    this.#show(label ? this.#focusOn(label) : this.#route);
  }

  /** Light the chosen word again, after a word has moved or something else was lit. */
  refresh() {
    this.select(this.word);
  }

  /**
   * Go to a word, and bring it into the picture if it is not there.
   * @param {string} word
   */
  visit(word) {
    if (!isListed(word) && !this.#labelOf(word) && !picture.labelOf(word)) return this.refuse(word);
    if (!this.isWatching && !this.#onRoute(word)) this.#putOnStage(word);
    this.select(word);
    revealWord();
    if (!this.isWatching) stage.centreOn([...stage.focus.labels.keys()]);
  }

  /** @param {string} word that the page does not have */
  refuse(word) {
    if (this.isWatching) this.select(undefined);
    else this.clear();
    refuseWord(word);
  }

  /** Draw the chosen word's other neighbours. */
  grow() {
    const label = this.#chosenLabel;
    if (!label || this.isWatching) return;
    const neighbors = neighborsOf(label.word);
    grow(stage.scene, neighbors, label);
    this.select(label.word, label);
    const theirLabels = stage.scene.labels.filter(({ word }) => neighbors.includes(word));
    stage.bringIntoView([label, ...theirLabels], LEGIBLE);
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

  /**
   * Find a ladder, and show it in the picture if that can hold it. Otherwise it takes the picture's place.
   * @param {string[]} ends
   */
  showLadder(ends) {
    if (!this.#prepareSearch(ends)) return;
    if (this.#ladderList && ends.every((end, i) => end === data.ends[i])) {
      this.#ladderList.pick(0n);
      answerWithOwnLadder(this.#ladderList.words);
      present(picture);
      return;
    }
    const ladder = ladderBetween(ends);
    if (!ladder) {
      answerWithLadder(ends, null);
    } else if (this.#canLight(ladder)) {
      answerWithLadder(ends, ladder);
      this.#route = ladderLit(picture, ladder);
      present(picture, this.#route);
      stage.bringIntoView([...this.#route.labels.keys()]);
    } else {
      answerWithLadder(ends, ladder, say("in its place"));
      present(singleLadderScene(ladder, stage.camera.size.width, data.ramp));
    }
  }

  /** @param {string[]} ends the start, and perhaps a goal */
  watch(ends) {
    if (!this.#prepareSearch(ends)) return;
    this.replay?.start(ends);
    noteWhatASearchIgnores();
    byId("step").focus({ preventScroll: true });
  }

  /** Show a map in the colours that have just been chosen. What is lit stays lit. */
  recolor() {
    this.#show({ ...stage.focus, dims: stage.focus.labels.size > 0 });
  }

  /**
   * What is on the stages, with a key for all that is lit.
   * @returns {Figure[]}
   */
  figures() {
    if (this.replay?.isOpen) return this.replay.figures();
    const { scene, focus } = stage;
    const legend = [...(focus.legend ?? [])];
    if (this.word !== undefined) {
      legend.push({ text: this.word, color: "accent" });
      const edgesLackAKey = focus.edges.length > 0 && !focus.legend;
      if (edgesLackAKey) legend.push({ text: say("lit key"), kind: "picked" });
    }
    const picked = scene === picture ? this.#ladderList?.words : undefined;
    const ladder = picked ?? [...this.#route.labels.keys()].map(({ word }) => word);
    return [forPaper({ scene: captioned(scene), focus: { ...focus, legend }, ladder })];
  }

  get #chosenLabel() {
    return this.word === undefined ? undefined : stage.scene.labelOf(this.word);
  }

  /**
   * A word's label on the stage. An unlisted end of the route has one that the scene lacks.
   * @param {string | undefined} word
   */
  #labelOf(word) {
    return word === undefined ? undefined : (stage.scene.labelOf(word) ?? this.#onRoute(word));
  }

  /** @param {string} word */
  #onRoute(word) {
    return [...this.#route.labels.keys()].find((label) => label.word === word);
  }

  /**
   * Go back to the picture if only that has the word. If none has it, it is grown.
   * @param {string} word
   */
  #putOnStage(word) {
    if (!stage.scene.labelOf(word) && picture.labelOf(word)) this.clear();
    const chosen = this.#chosenLabel;
    const isNextToChosen = chosen && neighborsOf(chosen.word).includes(word);
    grow(stage.scene, [word], isNextToChosen ? chosen : undefined);
    const label = picture.labelOf(word);
    if (label) this.#pickLadderThrough([label]);
  }

  /**
   * @param {Label[]} labels
   * @returns {boolean} whether the ladder view is on the stage, and has a ladder through them
   */
  #pickLadderThrough(labels) {
    if (!this.#ladderList || stage.scene !== picture) return false;
    return this.#ladderList.pickThrough(labels);
  }

  /**
   * A map has room for any ladder. The ladder view has none, as a second route would confuse it.
   * @param {string[]} ladder
   */
  #canLight(ladder) {
    if (picture.isMap) return true;
    return !this.#ladderList && ladder.every((word) => picture.labelOf(word));
  }

  /**
   * A word of a ladder is marked on that ladder. Any other is lit with its neighbours.
   * @param {Label} label
   * @returns {Focus}
   */
  #focusOn(label) {
    const stops = [...this.#route.labels.keys()];
    if (stops.includes(label)) return { ...this.#route, labels: wordsLit(stops, label).labels };
    if (stage.scene.scrolls) return grownWordsLit(stage.scene, label);
    return neighborsLit(stage.scene, label);
  }

  /**
   * Present the scene in the chosen colours. Colours by distance are the answer, so they never fade.
   * @param {Focus} focus
   */
  #show(focus) {
    const coloring = this.#colorMenu?.value;
    if (coloring) colorBy(picture, coloring, this.#distancesFrom);
    if (!this.isWatching) present(stage.scene, coloring === "distance" ? { ...focus, dims: false } : focus);
  }

  /**
   * Clear the way for a new search, or say why there will be none.
   * @param {string[]} ends
   * @returns {boolean} whether to go on
   */
  #prepareSearch(ends) {
    this.clear();
    const refusal = whyNoSearch(ends);
    if (refusal) answerWith(refusal);
    return !refusal;
  }

  #dropRoute() {
    this.#route = NO_FOCUS;
    clearAnswer();
  }
}
