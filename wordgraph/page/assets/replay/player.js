// The controls that one search, or two side by side, are played with: the buttons, sliders and keys.

import { byId } from "../shared/dom.js";
import { describe } from "../shared/heading.js";
import { say } from "../shared/phrases.js";
import { legendOf } from "./looks.js";

/** @import { Pane } from "./pane.js" */

const GLIDE = 300; // milliseconds
const SHORTEST_WAIT = 120; // between two paintings, in milliseconds
const WALK_TIME = 4; // the most seconds that the walk back along a ladder takes

/** A presenter's remote control sends Page Down and Page Up. */
const FRAMES_BY_KEY = new Map([
  [" ", 1],
  ["PageDown", 1],
  ["PageUp", -1],
  ["ArrowRight", 1],
  ["ArrowLeft", -1],
]);
/** The parts of a page that have their own use for a key, and keep it while they have the focus. */
const USES_ARROWS = "input, select, .graph";
const USES_SPACE = "button, select, summary, input:not([type=range])";

export class Player {
  /** @type {Pane[]} Empty while it is closed. */
  panes = [];
  #heading = { title: "", summary: "" };
  #showsAll = false;
  #timer = 0;
  #position = byId("position", HTMLInputElement);

  constructor() {
    byId("step").onclick = () => this.#goByHand(this.frame + 1);
    byId("back").onclick = () => this.#goByHand(this.frame - 1);
    byId("play").onclick = () => (this.#timer ? this.#pause() : this.#play());
    this.#position.oninput = () => this.#goByHand(this.#position.valueAsNumber, 0);
    document.addEventListener("keydown", (event) => this.#press(event));
    addEventListener("resize", () => this.repaint());
  }

  get isOpen() {
    return this.panes.length > 0;
  }

  get frame() {
    return Math.max(...this.panes.map(({ run }) => run.frame));
  }

  get #lastFrame() {
    return Math.max(...this.panes.map(({ run }) => run.frames));
  }

  /**
   * Begin anew, from the first frame.
   * @template Choice
   * @param {{title: string, summary: string}} heading
   * @param {Choice[]} choices one or two
   * @param {(choice: Choice, suffix: string) => Pane} paneOf is called when there is room for the pane.
   */
  open(heading, choices, paneOf) {
    this.close();
    this.#heading = heading;
    document.body.dataset.searches = String(choices.length);
    this.panes = choices.map((choice, i) => paneOf(choice, i === 0 ? "" : "-2"));
    this.#position.max = String(this.#lastFrame);
    this.#updateControls();
  }

  close() {
    this.#pause();
    for (const pane of this.panes) pane.stop();
    this.panes = [];
    this.#setShowsAll(false);
    delete document.body.dataset.searches;
  }

  /** Show the whole trees or, if they are shown, go back to following the search at a readable size. */
  fit() {
    this.#setShowsAll(!this.#showsAll);
    for (const pane of this.panes) pane.show(0, pane.readableScale);
    this.#updateControls();
  }

  repaint() {
    for (const pane of this.panes) pane.show(0);
  }

  figures() {
    return this.panes.map((pane) => pane.figure(this.#heading.title));
  }

  /** @param {boolean} showsAll */
  #setShowsAll(showsAll) {
    this.#showsAll = showsAll;
    for (const pane of this.panes) pane.showsAll = showsAll;
    document.body.classList.toggle("overview", showsAll);
    byId("fit").textContent = say(showsAll ? "follow" : "fit");
    byId("fit").title = say(showsAll ? "follow help" : "fit help");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const frames = FRAMES_BY_KEY.get(event.key);
    if (!this.isOpen || frames === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    const focused = /** @type {Element} */ (event.target);
    if (event.key.startsWith("Arrow") && focused.closest(USES_ARROWS)) return;
    if (event.key === " " && focused.closest(USES_SPACE)) return;
    event.preventDefault();
    this.#goByHand(this.frame + frames);
  }

  /**
   * @param {number} frame
   * @param {number} duration
   */
  #goByHand(frame, duration = GLIDE) {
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
      pane.run.goTo(Math.max(0, frame));
      if (pane.run.frame !== before) pane.show(duration);
    }
    this.#updateControls();
  }

  /** A button with nothing to do keeps the focus, so that one press too many does no harm. */
  #updateControls() {
    const isAtEnd = this.frame === this.#lastFrame;
    this.#position.valueAsNumber = this.frame;
    byId("back").setAttribute("aria-disabled", String(this.frame === 0));
    for (const id of ["step", "play"]) byId(id).setAttribute("aria-disabled", String(isAtEnd));
    if (isAtEnd) this.#pause();
    const ownKeys = this.panes.map(({ stage }) => stage.scene.legend).find((keys) => keys.length > 0);
    const legend = [...legendOf(this.panes.map(({ run }) => run)), ...(ownKeys ?? [])];
    describe({ ...this.#heading, legend });
  }

  /** Take the next frames, and ask to be called again. However fast it goes, no last turn is skipped. */
  #play() {
    const { frame } = this;
    const runs = this.panes.map(({ run }) => run).filter((run) => frame < run.frames);
    if (runs.length === 0) return;
    const walking = runs.filter((run) => run.over);
    const framesASecond =
      walking.length > 0
        ? Math.min(...walking.map((run) => Math.max(2, (run.frames - run.turns) / WALK_TIME)))
        : 2 ** byId("speed", HTMLInputElement).valueAsNumber;
    const wait = Math.max(1000 / framesASecond, SHORTEST_WAIT);
    const next = frame + Math.round((framesASecond * wait) / 1000);
    const stops = runs.map((run) => (run.over ? run.frames : run.turns));
    byId("play").textContent = say("pause");
    this.#timer = setTimeout(() => this.#play(), wait);
    this.#goTo(Math.min(next, ...stops), wait > GLIDE ? GLIDE : 0);
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    byId("play").textContent = say("play");
  }
}
