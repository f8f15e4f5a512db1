// The main stage, with the heading and the legend that must stay true to it.

import { byId, element } from "../shared/dom.js";
import { NO_FOCUS } from "../stage/scene.js";
import { COMFORTABLE, Stage } from "../stage/stage.js";
import { data, sceneOf } from "./data.js";
import { aboutGrown } from "./growing.js";

/** @import { Focus, Key, Scene } from "../stage/scene.js" */

const container = byId("graph");

/** The picture's first drawing if it can be read as wide as it is, and else the one that is larger. */
function freshPicture() {
  const scenes = data.drawings.map(sceneOf);
  if (scenes.length === 1) return scenes[0];
  const [wide, tall] = scenes.map(({ bounds }) => ({
    across: (container.clientWidth - 28) / bounds.width,
    down: (container.clientHeight - 28) / bounds.height,
  }));
  const fits = (/** @type {typeof wide} */ { across, down }) => Math.min(across, down) >= COMFORTABLE;
  const keep = fits(wide) || (!fits(tall) && wide.across >= Math.min(COMFORTABLE, tall.across));
  return scenes[keep ? 0 : 1];
}

/** The picture that the page was made for, with what has been grown on it. */
export let picture = freshPicture();
export const stage = new Stage(container, picture);

export function resetPicture() {
  picture = freshPicture();
}

/**
 * Put a scene on the stage.
 * @param {Scene} scene
 * @param {Focus} focus
 */
export function present(scene, focus = NO_FOCUS) {
  const changed = scene !== stage.scene;
  Object.assign(stage, { scene, focus });
  describe(captioned(scene), focus);
  if (changed) stage.home();
  stage.redraw();
}

/**
 * A scene whose summary and legend count its grown words too.
 * @param {Scene} scene
 * @returns {Scene}
 */
export function captioned(scene) {
  const { note, legend } = aboutGrown(scene);
  const summary = [scene.summary, note].filter(Boolean).join(" · ");
  return Object.assign(Object.create(scene), { summary, legend: [...scene.legend, ...legend] });
}

/**
 * @param {Pick<Scene, "title" | "summary" | "legend">} scene
 * @param {Focus} focus
 */
export function describe({ title, summary, legend }, focus = NO_FOCUS) {
  byId("title").textContent = title;
  byId("summary").textContent = summary;
  byId("legend").replaceChildren(...[...legend, ...(focus.legend ?? [])].map(keyItem));
}

/** @param {Partial<Key>} key */
export function swatch({ color, kind }) {
  const made = element("i", [], { className: `swatch ${kind ?? ""}` });
  if (color) made.style.background = color.startsWith("#") ? color : `var(--${color})`;
  return made;
}

/** @param {Key} key */
const keyItem = (key) => element("li", [swatch(key), key.text]);
