// A scene in a window: it is painted, moved about and pointed at. A click finds what was last painted there.

import { paintRegions } from "./background.js";
import { Brush } from "./brush.js";
import { Camera, MARGIN } from "./camera.js";
import { around, contains, distanceToBox, distanceToLine, intersection, padded } from "./geometry.js";
import { LEGIBLE, paint, whatIsLeftOut } from "./paint.js";
import { readPalette } from "./palette.js";
import { NO_FOCUS } from "./scene.js";
import { paintScrollBars } from "./scroll_bars.js";

/**
 * @import { Box, Point } from "./geometry.js"
 * @import { Edge, Label, Mark, Scene } from "./scene.js"
 *
 * @typedef {{label?: Label, edge?: Edge, twice?: boolean}} Hit What was pointed at, if anything.
 */

/** A scene that scrolls is shown no smaller: its words have 13 px, and its signs 11. */
export const COMFORTABLE = 0.8;

/** In milliseconds. The camera is at rest when it has not moved for that long. */
const TIMES = { glide: 450, doubleClick: 400, rest: 150 };
/** How many pixels from a word or an edge a pointer may be, and still mean it. */
const REACH = { hover: 5, click: 6, finger: 12 };
/** With more words than this in view, painting is too slow to keep up. Four edges count as a word. */
const MANY = 400;
const LINE_HEIGHT = 30; // for wheels that count in lines, not pixels

export class Stage {
  focus = NO_FOCUS;
  /** @type {Mark[]} */
  marks = [];
  /** A copy of the last painting, which stands in for a large scene while the camera moves. */
  #snapshot = document.createElement("canvas");
  /** @type {Box | undefined} The part of the scene that the snapshot shows, if it is up to date. */
  #snapshotWindow;
  #lastPainted = 0;
  #restTimer = 0;

  /**
   * @param {HTMLElement} container
   * @param {Scene} scene
   */
  constructor(container, scene) {
    this.scene = scene;
    this.camera = new Camera(container);
    this.camera.onFrame((context) => this.#paint(context));
    container.addEventListener("wheel", (event) => this.#scroll(event), { capture: true, passive: false });
    container.addEventListener("pointermove", (event) => {
      if (event.buttons) return;
      const { label } = this.hit(this.camera.pointOf(event));
      container.style.cursor = label ? "pointer" : "";
    });
  }

  /** Paint all of it now. */
  redraw() {
    this.#snapshotWindow = undefined;
    this.camera.redraw();
  }

  /** Show the whole scene or, if that would be too small to read and it scrolls, its beginning. */
  home() {
    const { bounds } = this.scene;
    this.camera.go(() => this.#homePose(bounds));
  }

  /**
   * The part of the scene that is in the window, if one has zoomed in from the first view.
   * @returns {Box | undefined}
   */
  get closeUp() {
    const { bounds } = this.scene;
    const isZoomedIn = this.camera.view.scale > 1.01 * this.#homePose(bounds).scale;
    return isZoomedIn ? intersection(this.#window, padded(bounds, MARGIN)) : undefined;
  }

  /** Show the whole scene, however small that makes it. */
  fit() {
    const { bounds } = this.scene;
    this.camera.go(() => this.camera.fitting(bounds), TIMES.glide);
  }

  /**
   * Move only if some of the labels are out of sight, or too small to read.
   * @param {Label[]} labels
   * @param {number} leastScale If they do not all fit at this, the first is put in the middle.
   */
  bringIntoView(labels, leastScale = 0) {
    const { camera } = this;
    const box = around(labels);
    if (contains(this.#window, box) && camera.view.scale >= LEGIBLE) return;
    camera.go(() => {
      const margin = Math.min(60, camera.size.width / 9);
      const all = camera.fitting(box, 1, margin);
      if (all.scale >= leastScale) return all;
      return camera.within({ ...labels[0], scale: leastScale }, padded(box, 30));
    }, TIMES.glide);
  }

  /**
   * Put the first label in the middle, large enough to read, with as many of the others as then fit.
   * Nothing moves if the whole scene can be read already.
   * @param {Label[]} labels
   */
  centreOn(labels) {
    const { camera } = this;
    if (contains(this.#window, this.scene.bounds) && camera.view.scale >= COMFORTABLE) return;
    const [{ x, y }] = labels;
    const mirrored = labels.map((label) => ({ ...label, x: 2 * x - label.x, y: 2 * y - label.y }));
    const box = around([...labels, ...mirrored]); // whose middle is that of the first label
    camera.go(() => ({ x, y, scale: Math.max(COMFORTABLE, camera.fitting(box, 1).scale) }), TIMES.glide);
  }

  /**
   * What is painted at a point: a word, or else an edge's sign. Failing that it is the nearest word
   * within reach, or the nearest edge. In a mesh, only words can be pointed at.
   * @param {Point} point
   * @param {number} reach in pixels
   * @returns {Hit}
   */
  hit(point, reach = REACH.hover) {
    const limit = reach / this.camera.view.scale;
    const isUnder = (/** @type {Box | undefined} */ box) => box && distanceToBox(point, box) === 0;
    const edges = this.scene.mesh.length ? [] : this.scene.edges;

    const mark = nearest(this.marks, (each) => distanceToBox(point, each), limit);
    const signed = edges.find(({ sign }) => isUnder(sign));
    if (signed && !isUnder(mark)) return { edge: signed };
    if (mark) return { label: mark.label };
    const distanceTo = (/** @type {Edge} */ { points, head }) =>
      distanceToLine(point, [...points, ...head.slice(0, 1)]);
    return { edge: nearest(edges, distanceTo, limit) };
  }

  /**
   * A double click is told by the clicks' own times, so a slow painting between them does not spoil it.
   * @param {(hit: Hit) => void} listener
   */
  onClick(listener) {
    /** @type {{label?: Label, time: number}} */
    let last = { time: 0 };
    this.camera.onClick((point, event) => {
      const hit = this.hit(point, event.pointerType === "touch" ? REACH.finger : REACH.click);
      const twice = hit.label === last.label && event.timeStamp - last.time < TIMES.doubleClick;
      last = { label: hit.label, time: event.timeStamp };
      listener({ ...hit, twice });
    });
  }

  /** The part of the picture that the camera sees. */
  get #window() {
    const { x, y, width, height, scale } = this.camera.view;
    return { x, y, width: width / scale, height: height / scale };
  }

  /** @param {Box} bounds of the scene */
  #homePose(bounds) {
    const { camera, scene } = this;
    const whole = camera.fitting(bounds);
    if (!scene.scrolls || whole.scale >= COMFORTABLE) return whole;
    const fullWidth = camera.fitting({ ...bounds, height: 0 }, 1);
    const scale = Math.max(COMFORTABLE, fullWidth.scale);
    return camera.within({ ...scene.labels[0], scale }, bounds);
  }

  /** @param {CanvasRenderingContext2D} context */
  #paint(context) {
    const brush = new Brush(context, this.camera.view, readPalette());
    const isMoving = performance.now() - this.#lastPainted < TIMES.rest;
    clearTimeout(this.#restTimer);
    if (isMoving && this.#snapshotWindow) this.#paintSnapshot(brush, this.#snapshotWindow);
    else this.#paintAfresh(brush);
    if (this.scene.scrolls) paintScrollBars(brush, this.scene.bounds);
    this.#lastPainted = performance.now();
  }

  /** @param {Brush} brush */
  #paintAfresh(brush) {
    const painted = paint(brush, this.scene, this.focus);
    this.marks = painted.marks;
    this.camera.container.dataset.leftOut = whatIsLeftOut(painted); // which the style sheet shows
    this.#snapshotWindow = undefined;
    if (this.marks.length + this.scene.edges.length / 4 <= MANY) return;
    const { canvas } = brush.context;
    this.#snapshot.width = canvas.width;
    this.#snapshot.height = canvas.height;
    this.#snapshot.getContext("2d")?.drawImage(canvas, 0, 0);
    this.#snapshotWindow = brush.window;
  }

  /**
   * Move the last painting with the camera, as a web map moves its tiles, until the camera is at rest.
   * @param {Brush} brush
   * @param {Box} window
   */
  #paintSnapshot(brush, { x, y, width, height }) {
    if (this.scene.isMap) paintRegions(brush, this.scene, { coasts: false });
    brush.context.drawImage(this.#snapshot, x - width / 2, y - height / 2, width, height);
    this.#restTimer = setTimeout(() => this.redraw(), TIMES.rest);
  }

  /**
   * In a scene that goes on below the window the wheel scrolls, and zooms only with Ctrl.
   * @param {WheelEvent} event
   */
  #scroll(event) {
    const { camera, scene } = this;
    if (!scene.scrolls || event.ctrlKey || event.metaKey) return;
    const { bounds } = scene;
    if (camera.fitting(bounds).scale >= COMFORTABLE) return;
    event.preventDefault();
    event.stopPropagation();
    const { x, y, scale } = camera.view;
    const pace = (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT) / scale;
    const pose = { x: x + event.deltaX * pace, y: y + event.deltaY * pace, scale };
    camera.go(() => camera.within(pose, bounds));
  }
}

/**
 * The first of the nearest items, if any is nearer than the limit.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} distanceTo
 * @param {number} limit
 */
function nearest(items, distanceTo, limit) {
  let found;
  let least = limit;
  for (const item of items) {
    const distance = distanceTo(item);
    if (distance < least) {
      found = item;
      least = distance;
    }
  }
  return found;
}
