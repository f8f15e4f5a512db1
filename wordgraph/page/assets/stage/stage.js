// A scene in a window: it is painted, moved about and pointed at. What was painted is what is hit.

import { Brush } from "./brush.js";
import { Camera } from "./camera.js";
import { around, distanceToBox, distanceToLine, overlap, padded } from "./geometry.js";
import { LEGIBLE, paint } from "./paint.js";
import { readPalette } from "./palette.js";
import { NO_FOCUS } from "./scene.js";
import { paintRegions } from "./terrain.js";

/**
 * @import { Mark } from "./zoomed_out.js"
 * @import { Gesture, Pose } from "./camera.js"
 * @import { Box, Point } from "./geometry.js"
 * @import { Edge, Focus, Label, Scene } from "./scene.js"
 *
 * @typedef {{label?: Label, edge?: Edge, twice?: boolean}} Hit
 */

/** A scene that scrolls is shown no smaller: its words have 13 px, and its signs 11. */
export const COMFORTABLE = 0.8;
const GLIDE = 450; // milliseconds
const DOUBLE_CLICK = 400;
const REST = 150;
const MANY = 400; // words in view

export class Stage {
  focus = NO_FOCUS;
  /** @type {Mark[]} */
  marks = [];
  /** @type {{canvas: HTMLCanvasElement, window: Box} | undefined} */
  #still;
  #spare = document.createElement("canvas");
  #painted = 0;
  #resting = 0;

  /**
   * @param {HTMLElement} container
   * @param {Scene} scene
   */
  constructor(container, scene) {
    this.scene = scene;
    this.camera = new Camera(container);
    this.camera.network.on("beforeDrawing", (context) => this.#paint(context));
    container.addEventListener("wheel", (event) => this.#scroll(event), {
      capture: true,
      passive: false,
    });
    container.addEventListener("pointermove", (event) => {
      if (!event.buttons)
        container.style.cursor = this.hit(this.camera.pointOf(event)).label ? "pointer" : "";
    });
  }

  /** Paint all of it now. */
  redraw() {
    this.#still = undefined;
    this.camera.network.redraw();
  }

  /** Show the whole scene or, if that would be too small to read and it scrolls, its beginning. */
  home() {
    const { camera, scene } = this;
    const { bounds } = scene;
    camera.go(() => {
      const whole = camera.fitting(bounds);
      if (!scene.scrolls || whole.scale >= COMFORTABLE) return whole;
      const scale = Math.max(COMFORTABLE, camera.fitting({ ...bounds, height: 0 }, 1).scale);
      return camera.within({ ...scene.labels[0], scale }, bounds);
    });
  }

  fit() {
    const { bounds } = this.scene;
    this.camera.go(() => this.camera.fitting(bounds), GLIDE);
  }

  /**
   * Move only if some of the labels are out of sight, or too small to read.
   * @param {Label[]} labels
   * @param {number} least scale; if they do not all fit at it, the first is in the middle
   */
  bringIntoView(labels, least = 0) {
    const { camera } = this;
    const box = around(labels);
    const { x, y, width, height, scale } = camera.view;
    const inside =
      2 * Math.abs(box.x - x) + box.width <= width / scale &&
      2 * Math.abs(box.y - y) + box.height <= height / scale;
    if (inside && scale >= LEGIBLE) return;
    camera.go(() => {
      const all = camera.fitting(box, 1, Math.min(60, camera.size.width / 9));
      return all.scale >= least ? all : camera.within({ ...labels[0], scale: least }, padded(box, 30));
    }, GLIDE);
  }

  /**
   * The word that is painted at a point, or else the nearest word or edge within reach.
   * @param {Point} point
   * @param {number} reach in pixels
   * @returns {Hit}
   */
  hit(point, reach = 5) {
    let nearest = reach / this.camera.view.scale;
    /** @type {Hit} */
    let hit = {};
    for (const mark of this.marks) {
      const away = distanceToBox(point, mark);
      if (away < nearest) [nearest, hit] = [away, { label: mark.label }];
    }
    if (!nearest || this.scene.mesh.length) return hit;
    for (const edge of this.scene.edges) {
      if (edge.sign && !distanceToBox(point, edge.sign)) return { edge };
      const away = distanceToLine(point, [...edge.points, ...edge.head.slice(0, 1)]);
      if (away < nearest && !hit.label) [nearest, hit] = [away, { edge }];
    }
    return hit;
  }

  /**
   * A second click on a word is told from the clicks' own times, which a slow painting does not move.
   * @param {(hit: Hit) => void} listener
   */
  onClick(listener) {
    /** @type {{label?: Label, time: number}} */
    let last = { time: 0 };
    this.camera.network.on("click", (/** @type {Gesture} */ { pointer, event: { srcEvent } }) => {
      const hit = this.hit(pointer.canvas, srcEvent.pointerType === "touch" ? 12 : 6);
      const twice = hit.label === last.label && srcEvent.timeStamp - last.time < DOUBLE_CLICK;
      last = { label: hit.label, time: srcEvent.timeStamp };
      listener({ ...hit, twice });
    });
  }

  /**
   * While the camera moves over much, the last picture is moved with it, as a web map's tiles are.
   * @param {CanvasRenderingContext2D} context
   */
  #paint(context) {
    const { scene, focus } = this;
    const brush = new Brush(context, this.camera.view, readPalette());
    const still = this.#still;
    clearTimeout(this.#resting);
    if (still && performance.now() - this.#painted < REST) {
      const { x, y, width, height } = still.window;
      if (scene.isMap) paintRegions(brush, scene);
      context.drawImage(still.canvas, x - width / 2, y - height / 2, width, height);
      this.#resting = setTimeout(() => this.redraw(), REST);
    } else {
      this.marks = paint(brush, scene, focus);
      this.#still = undefined;
      if (this.marks.length + scene.edges.length / 4 > MANY) {
        const { width, height } = context.canvas;
        const canvas = Object.assign(this.#spare, { width, height });
        canvas.getContext("2d")?.drawImage(context.canvas, 0, 0);
        this.#still = { canvas, window: brush.window };
      }
    }
    if (scene.scrolls) paintScrollBars(brush, scene);
    this.#painted = performance.now();
  }

  /**
   * In a scene that goes on below the window the wheel scrolls, and zooms with Ctrl.
   * @param {WheelEvent} event
   */
  #scroll(event) {
    const { camera, scene } = this;
    if (!scene.scrolls || event.ctrlKey || event.metaKey) return;
    const [{ bounds }, { x, y, scale }] = [scene, camera.view];
    if (camera.fitting(bounds).scale >= COMFORTABLE) return;
    event.preventDefault();
    event.stopPropagation();
    const pace = (event.deltaMode ? 30 : 1) / scale;
    /** @type {Pose} */
    const pose = { x: x + event.deltaX * pace, y: y + event.deltaY * pace, scale };
    camera.go(() => camera.within(pose, bounds));
  }
}

/**
 * Show how much of the scene is in the window, along each side where it goes on.
 * @param {Brush} brush
 * @param {Scene} scene
 */
function paintScrollBars(brush, { bounds }) {
  const { window, pixel } = brush;
  if (!overlap(window, bounds)) return;
  for (const [along, length, other, breadth] of /** @type {const} */ ([
    ["y", "height", "x", "width"],
    ["x", "width", "y", "height"],
  ])) {
    const all = around([window, bounds]);
    const share = window[length] / all[length];
    if (share > 0.99) continue;
    const middle = window[along] + (window[along] - all[along]) * share;
    const side = window[other] + window[breadth] / 2 - 4 * pixel;
    const ends = [-1, 1].map((way) => ({
      x: side,
      y: side,
      [along]: middle + (way * share * window[length]) / 2,
    }));
    brush.lines([ends], "muted", 4 * pixel, 0.55);
  }
}
