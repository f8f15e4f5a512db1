// Watching one search, or two side by side: the controls that they share.

import { data } from "../picture/data.js";
import { problemOf } from "../picture/graph.js";
import { describe, stage } from "../picture/view.js";
import { byId } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { Stage } from "../stage/stage.js";
import { scoreOf } from "./account.js";
import { Pane } from "./pane.js";
import { Run } from "./run.js";
import { legendOf } from "./tree.js";

/**
 * @import { Hit } from "../stage/stage.js"
 * @import { Method } from "../words/search.js"
 */

const GLIDE = 300; // milliseconds
const FASTEST = 120;

export class Replay {
  /** @type {Pane[]} Empty while it is closed. */
  panes = [];
  /** @type {string[]} */
  #ends = [];
  #timer = 0;
  /** @type {Stage | undefined} */
  #second;
  #choices = ["method", "rival"].map((id) => byId(id, HTMLSelectElement));
  #position = byId("position", HTMLInputElement);

  /** @param {(hit: Hit) => void} clicked is told of clicks on the second stage. */
  constructor(clicked) {
    this.clicked = clicked;
    for (const choice of this.#choices) choice.onchange = () => this.start(this.#ends);
    byId("step").onclick = () => this.#byHand(this.frame + 1);
    byId("back").onclick = () => this.#byHand(this.frame - 1);
    byId("play").onclick = () => (this.#timer ? this.#pause() : this.#play());
    this.#position.oninput = () => this.#byHand(this.#position.valueAsNumber, 0);
  }

  get isOpen() {
    return this.panes.length > 0;
  }

  get frame() {
    return Math.max(...this.panes.map(({ run }) => run.frame));
  }

  /** @param {string[]} ends the start, and perhaps a goal */
  start(ends) {
    this.close();
    this.#ends = ends;
    for (const choice of this.#choices) {
      for (const option of choice.options)
        option.disabled = option.hasAttribute("data-aims") && ends.length < 2;
      if (choice.selectedOptions[0].disabled) choice.selectedIndex = 0;
    }
    const methods = this.#choices.flatMap(({ value }) =>
      value ? [/** @type {Method} */ (value)] : [],
    );
    const runs = methods.map((method) => new Run(method, problemOf(ends)));
    const title = say(ends.length > 1 ? "searching for" : "searching", {
      start: ends[0],
      goal: ends[1],
    });
    const note = data.carried.exact ? "" : say("only this page");
    this.heading = { title, summary: note || say("tree summary"), legend: legendOf(runs) };
    describe(this.heading);
    document.body.dataset.searches = String(runs.length);
    this.#position.max = String(Math.max(...runs.map(({ frames }) => frames)));
    this.panes = runs.map((run, i) => new Pane(i ? this.#secondStage() : stage, run, i ? "-2" : ""));
    this.#enable();
  }

  close() {
    this.#pause();
    for (const pane of this.panes) pane.stop();
    this.panes = [];
    delete document.body.dataset.searches;
  }

  /** Each pane's scene under a heading of its own, for saving. */
  figures() {
    return this.panes.map(({ stage: { scene, focus }, run }) => {
      const summary = `${say(`method ${run.method}`)} · ${scoreOf(run)}`;
      return { scene: Object.assign(scene, this.heading, { summary, legend: legendOf([run]) }), focus };
    });
  }

  #secondStage() {
    if (!this.#second) {
      this.#second = new Stage(byId("graph-2"), stage.scene);
      this.#second.onClick(this.clicked);
    }
    return this.#second;
  }

  /**
   * @param {number} frame
   * @param {number} duration
   */
  #byHand(frame, duration = GLIDE) {
    this.#pause();
    this.#goTo(frame, duration);
  }

  /**
   * @param {number} frame
   * @param {number} duration
   */
  #goTo(frame, duration) {
    for (const pane of this.panes) {
      const before = pane.run.frame;
      pane.run.goTo(frame);
      if (pane.run.frame !== before) pane.show(duration);
    }
    this.#enable();
  }

  #enable() {
    const [back, step, play] = ["back", "step", "play"].map((id) => byId(id, HTMLButtonElement));
    const focused = document.activeElement;
    this.#position.valueAsNumber = this.frame;
    back.disabled = this.frame === 0;
    step.disabled = play.disabled = this.frame === Number(this.#position.max);
    if (step.disabled) this.#pause();
    if (focused instanceof HTMLButtonElement && focused.disabled) (step.disabled ? back : step).focus();
  }

  /** However fast the turns go, a search stops at its last, and a walk takes a few seconds. */
  #play() {
    const { frame } = this;
    const runs = this.panes.map(({ run }) => run).filter((run) => frame < run.frames);
    const chosen = 2 ** byId("speed", HTMLInputElement).valueAsNumber; // frames a second
    const walks = runs
      .filter(({ over }) => over)
      .map(({ frames, turns }) => Math.max(2, (frames - turns) / 4));
    const speed = walks.length ? Math.min(...walks) : chosen;
    const wait = Math.max(1000 / speed, FASTEST);
    const stops = runs.map(({ over, turns, frames }) => (over ? frames : turns));
    byId("play").textContent = say("pause");
    this.#timer = setTimeout(() => this.#play(), wait);
    this.#goTo(Math.min(frame + Math.round((speed * wait) / 1000), ...stops), wait > GLIDE ? GLIDE : 0);
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    byId("play").textContent = say("play");
  }
}
