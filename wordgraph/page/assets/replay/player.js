// The controls that one search, or two side by side, are played with: the buttons, sliders and keys.

import { byId } from "../shared/dom.js";
import { describe } from "../shared/heading.js";
import { say } from "../shared/phrases.js";
import { legendOf } from "./looks.js";

/**
 * @import { Pane } from "./pane.js"
 * @import { Run } from "./run.js"
 */

const GLIDE = 300; // milliseconds
const SHORTEST_WAIT = 120; // between two paintings, in milliseconds
/** The most seconds that the walk back along a ladder takes, and the playing of a path. */
const MOST_SECONDS = { walk: 4, path: 20 };

/** A presenter's remote control sends Page Down and Page Up. */
const FRAMES_BY_KEY = new Map([
  [" ", 1],
  ["PageDown", 1],
  ["PageUp", -1],
  ["ArrowRight", 1],
  ["ArrowLeft", -1],
  ["ArrowDown", 1],
  ["ArrowUp", -1],
]);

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
    document.addEventListener("keydown", (event) => this.#press(event), { capture: true });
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

  /**
   * The keys step whichever control has the focus, unless one is typing. Shift lets them through.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const frames = FRAMES_BY_KEY.get(event.key);
    const isModified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    const isTyped = event.target instanceof HTMLInputElement && event.target.type !== "range";
    if (!this.isOpen || frames === undefined || isModified || isTyped) return;
    event.preventDefault();
    event.stopPropagation();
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
    const paces = runs.filter((run) => run.over).map(paceAfterTheSearch);
    const speed = 2 ** byId("speed", HTMLInputElement).valueAsNumber;
    const framesASecond = paces.length > 0 ? Math.min(...paces) : speed;
    const wait = Math.max(1000 / framesASecond, SHORTEST_WAIT);
    const next = frame + Math.round((framesASecond * wait) / 1000);
    const stops = runs.flatMap((run) => [run.turns, run.walkEnds, run.frames]).filter((stop) => stop > frame);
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

/**
 * In frames a second. The walk and the path are slow enough to follow, whatever the speed of the search.
 * @param {Run} run
 */
function paceAfterTheSearch({ frame, turns, walkEnds }) {
  return Math.max(2, (walkEnds - turns) / (frame < walkEnds ? MOST_SECONDS.walk : MOST_SECONDS.path));
}
