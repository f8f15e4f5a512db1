// The replay on a page of words, where the viewer chooses the two ends and the methods.

import { data } from "../picture/data.js";
import { problemOf } from "../picture/graph.js";
import { stage } from "../picture/view.js";
import { byId } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { Stage } from "../stage/stage.js";
import { Pane } from "./pane.js";
import { Player } from "./player.js";
import { Run, planOf } from "./run.js";

/**
 * @import { Hit } from "../stage/stage.js"
 * @import { Method } from "../words/search.js"
 */

const READABLE_SCALE = 18 / 16; // words of 18 px, at which a turn's dozen children are all in sight
const NEEDS_A_GOAL = ["bidirectional", "astar"];

export class Replay extends Player {
  /** @type {string[]} */
  #ends = [];
  /** @type {Stage | undefined} It is made when it is first needed. */
  #second;
  #menus = ["method", "rival"].map((id) => byId(id, HTMLSelectElement));

  /** @param {(hit: Hit) => void} clicked is told of clicks on the second stage. */
  constructor(clicked) {
    super();
    this.clicked = clicked;
    for (const menu of this.#menus) menu.onchange = () => this.start(this.#ends);
  }

  /** @param {string[]} ends the start, and perhaps a goal */
  start(ends) {
    const [start, goal] = ends;
    this.#ends = ends;
    const heading = {
      title: say(goal === undefined ? "searching" : "searching for", { start, goal }),
      summary: data.carried.exact ? "" : say("only this page"),
    };
    this.open(heading, this.#chosenMethods(goal !== undefined), (method, suffix) => {
      const run = new Run(planOf(method, problemOf(ends)));
      return new Pane(suffix ? this.#secondStage() : stage, run, { suffix, scale: READABLE_SCALE });
    });
  }

  /**
   * What the menus say, once they have been rid of the methods that cannot be run.
   * @param {boolean} hasGoal
   */
  #chosenMethods(hasGoal) {
    for (const menu of this.#menus) {
      for (const option of menu.options) option.disabled = !hasGoal && NEEDS_A_GOAL.includes(option.value);
      if (menu.selectedOptions[0].disabled) menu.selectedIndex = 0;
    }
    return /** @type {Method[]} */ (this.#menus.map(({ value }) => value).filter(Boolean));
  }

  #secondStage() {
    if (!this.#second) {
      this.#second = new Stage(byId("graph-2"), stage.scene);
      this.#second.onClick(this.clicked);
    }
    return this.#second;
  }
}
