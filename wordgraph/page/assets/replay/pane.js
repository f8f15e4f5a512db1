// One search on a stage. The camera follows the current word, at whatever zoom the viewer has chosen.

import { animate } from "../stage/camera.js";
import { around, between, padded } from "../stage/geometry.js";
import { account } from "./account.js";
import { sceneOf, treesOf } from "./tree.js";

/**
 * @import { Label } from "../stage/scene.js"
 * @import { Stage } from "../stage/stage.js"
 * @import { Side } from "../words/search.js"
 * @import { Run } from "./run.js"
 * @import { Trees } from "./tree.js"
 */

const PROJECTED = 18 / 16; // the first scale, for words of 18 px
const MOST_GLIDING = 1500; // words

export class Pane {
  /** @type {Trees} */
  trees = { start: new Map(), goal: new Map() };
  /** @type {string | undefined} A word that has been looked up. */
  marked;
  stop = () => {};

  /**
   * @param {Stage} stage
   * @param {Run} run
   * @param {string} suffix of the ids of its texts
   */
  constructor(stage, run, suffix) {
    this.stage = stage;
    this.run = run;
    this.suffix = suffix;
    this.show(0, PROJECTED);
  }

  /**
   * Show the run as it is now. The words glide to their new places, so that the eye can follow.
   * @param {number} duration in milliseconds
   * @param {number} scale
   */
  show(duration, scale = this.stage.camera.view.scale) {
    const { run, stage, trees: before } = this;
    const trees = (this.trees = treesOf(run));
    this.stop();
    account(run, this.suffix);
    const pose = this.#poseAt(scale);
    const moves = /** @type {Side[]} */ (["start", "goal"]).flatMap((side) =>
      [...trees[side]].map(([word, label]) => {
        const from = before[side].get(word) ?? label;
        return { label, from: { x: from.x, y: from.y }, to: { x: label.x, y: label.y } };
      }),
    );
    stage.camera.go(pose, duration);
    this.stop = animate(moves.length > MOST_GLIDING ? 0 : duration, (share) => {
      for (const { label, from, to } of moves) Object.assign(label, between(from, to, share));
      stage.scene = sceneOf(run, trees);
      this.#light();
    });
  }

  /**
   * Point out a word, and go to it if the search has seen it.
   * @param {string | undefined} word
   */
  mark(word) {
    this.marked = word;
    this.#light();
    const labels = this.#labelsOf(word);
    if (labels.length)
      this.stage.camera.go(() => ({ ...labels[0], scale: this.stage.camera.view.scale }));
  }

  /** @param {string | undefined} word */
  #labelsOf(word) {
    return Object.values(this.trees).flatMap((tree) => tree.get(word ?? "") ?? []);
  }

  #light() {
    const { current, walked, problem } = this.run;
    const stops = [current, ...walked].flatMap(({ side, word }) => this.trees[side].get(word) ?? []);
    const ringed = [...stops, ...this.#labelsOf(problem.goal), ...this.#labelsOf(this.marked)];
    this.stage.focus = { labels: new Map(ringed.map((label) => [label, "ringed"])), edges: [] };
    this.stage.redraw();
  }

  /**
   * The current word, with its children or as much of the ladder as there is room for.
   * @param {number} scale
   */
  #poseAt(scale) {
    const { current, walked, ladder, turn } = this.run;
    const { camera } = this.stage;
    const tree = this.trees[current.side];
    const here = { .../** @type {Label} */ (tree.get(current.word)) };
    const others = walked.length && ladder ? ladder.flatMap((word) => this.#labelsOf(word)) : [];
    if (others.length) {
      const box = padded(around(others), 10);
      return () => camera.within({ ...here, scale }, box);
    }
    const { x } = around([here, tree.get(turn?.children[0] ?? "") ?? here]);
    return () => {
      const reach = Math.max(0, (camera.size.width / scale - here.width) / 2 - 8);
      return { x: Math.max(here.x - reach, Math.min(here.x + reach, x)), y: here.y, scale };
    };
  }
}
