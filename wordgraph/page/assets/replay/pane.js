// One search on a stage. The camera follows the current word, unless the whole tree is asked for.

import { say } from "../shared/phrases.js";
import { animate } from "../stage/camera.js";
import { around, between, clamped, padded } from "../stage/geometry.js";
import { NO_FOCUS } from "../stage/scene.js";
import { ROOM_ON_PAPER } from "../stage/sheet.js";
import { account, scoreOf } from "./account.js";
import { legendOf } from "./looks.js";
import { overviewOf } from "./overview.js";
import { SIDES } from "./run.js";
import { sceneOf, treesOf } from "./tree.js";

/**
 * @import { Pose } from "../stage/camera.js"
 * @import { Figure } from "../stage/saving.js"
 * @import { Label } from "../stage/scene.js"
 * @import { Stage } from "../stage/stage.js"
 * @import { Board } from "./board.js"
 * @import { Run } from "./run.js"
 * @import { Trees } from "./tree.js"
 */

const MOST_GLIDING = 1500; // words; more of them jump to their new places

export class Pane {
  /** Whether the whole tree is shown, folded to fit. */
  showsAll = false;
  /** @type {Trees} */
  #trees = { start: new Map(), goal: new Map() };
  /** @type {string | undefined} A word that has been looked up. */
  #marked;
  #stopGliding = () => {};

  /**
   * @param {Stage} stage
   * @param {Run} run
   * @param {{suffix: string, scale: number, board?: Board}} options The suffix is that of the ids of
   *   its texts, and the scale is one at which its words can be read.
   */
  constructor(stage, run, { suffix, scale, board }) {
    this.stage = stage;
    this.run = run;
    this.suffix = suffix;
    this.readableScale = scale;
    this.board = board;
    this.show(0, scale);
  }

  /**
   * Show the run as it is now.
   * @param {number} duration of the words' glide to their new places, in milliseconds
   * @param {number} scale The viewer's own zoom is kept, unless another is given.
   */
  show(duration, scale = this.stage.camera.view.scale) {
    this.stop();
    account(this.run, this.suffix);
    this.board?.show(this.run, duration);
    if (!this.stage.camera.container.offsetParent) return; // the board has taken the tree's place
    this.stage.camera.measure();
    if (this.showsAll) this.#showAll();
    else this.#follow(duration, scale);
  }

  stop() {
    this.#stopGliding();
  }

  /**
   * Point out a word, and go to it if the search has seen it.
   * @param {string | undefined} word
   */
  mark(word) {
    const { camera, scene } = this.stage;
    this.#marked = word;
    camera.measure(); // the side panel has come or gone
    this.#ringWords();
    const label = scene.labelOf(word ?? "");
    const { scale } = camera.view;
    if (label && !this.showsAll) camera.go(() => ({ ...label, scale }));
  }

  /**
   * The whole tree under a heading of its own, for saving and printing. Its legend has only its own colours.
   * @param {string} title
   * @returns {Figure}
   */
  figure(title) {
    const { run } = this;
    const method = say(`method ${run.method}`);
    const scene = overviewOf(run, ROOM_ON_PAPER);
    scene.title = title;
    scene.summary = `${method} · ${scoreOf(run)}`;
    const colors = new Set(scene.labels.map(({ color }) => color));
    scene.legend = [...legendOf([run]).filter(({ color }) => !color || colors.has(color)), ...scene.legend];
    return { scene, focus: NO_FOCUS, name: `${title} ${method}${this.suffix}` };
  }

  #showAll() {
    const { camera } = this.stage;
    const [width, height] = [camera.size.width, camera.size.height].map((side) => side / this.readableScale);
    const scene = overviewOf(this.run, { width, height });
    const { bounds } = scene;
    this.#trees = { start: new Map(), goal: new Map() };
    this.stage.scene = scene;
    camera.go(() => camera.fitting(bounds, this.readableScale));
    this.#ringWords();
  }

  /**
   * @param {number} duration
   * @param {number} scale
   */
  #follow(duration, scale) {
    const { run, stage } = this;
    const before = this.#trees;
    const trees = treesOf(run);
    this.#trees = trees;
    const glides = SIDES.flatMap((side) =>
      [...trees[side]].map(([word, label]) => ({
        label,
        from: { ...(before[side].get(word) ?? label) },
        to: { ...label },
      })),
    );
    stage.camera.go(this.#poseAt(scale), duration);
    this.#stopGliding = animate(glides.length > MOST_GLIDING ? 0 : duration, (share) => {
      for (const { label, from, to } of glides) Object.assign(label, between(from, to, share));
      stage.scene = sceneOf(run, trees);
      this.#ringWords();
    });
  }

  /** Ring the goal, and the word that has been looked up. */
  #ringWords() {
    const goals = SIDES.flatMap((side) => this.#trees[side].get(this.run.plan.goal ?? "") ?? []);
    const ringed = [...goals, ...this.stage.scene.labels.filter(({ word }) => word === this.#marked)];
    this.stage.focus = { labels: new Map(ringed.map((label) => [label, "ringed"])), edges: [] };
    this.stage.redraw();
  }

  /**
   * The current word with its children, and as much more of the tree as there is room for.
   * @param {number} scale
   * @returns {() => Pose}
   */
  #poseAt(scale) {
    const { current, turn, walked } = this.run;
    const { camera } = this.stage;
    const tree = this.#trees[current.side];
    const here = { .../** @type {Label} */ (tree.get(current.word)) };
    const child = walked.length === 0 && turn?.children.length ? tree.get(turn.children[0]) : undefined;
    const { x } = around([here, child ?? here]);
    const whole = padded(around(SIDES.flatMap((side) => [...this.#trees[side].values()])), 6);
    return () => {
      // In a narrow window the children must give way, or the word itself would be out of sight.
      const reach = Math.max(0, (camera.size.width / scale - here.width) / 2 - 8);
      return camera.within({ x: clamped(x, here.x - reach, here.x + reach), y: here.y, scale }, whole);
    };
  }
}
