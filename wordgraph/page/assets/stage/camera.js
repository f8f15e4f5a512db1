// Where the picture is seen from. This is the only file that uses vis-network, the library that pyvis
// brings. That owns the canvas, and turns dragging, pinching, the wheel and the keys into movement.
// It is given no nodes or edges, as it takes seconds to load thousands.

import { between, clamped } from "./geometry.js";

/**
 * @import { View } from "./brush.js"
 * @import { Box, Point } from "./geometry.js"
 *
 * @typedef {Point & {scale: number}} Pose The picture's point in the middle of the window, and the zoom.
 * @typedef {{pointer: {canvas: Point}, event: {srcEvent: PointerEvent}}} Gesture
 *
 * @typedef {object} Network The part of vis.Network that is used.
 * @property {(event: string, listener: (detail: never) => void) => void} on
 * @property {(options: {position: Point, scale: number}) => void} moveTo
 * @property {() => Point} getViewPosition
 * @property {() => number} getScale
 * @property {(width: string, height: string) => void} setSize
 * @property {(options: object) => void} setOptions
 * @property {() => void} redraw
 */

/** @type {{Network: new (container: HTMLElement, data: object, options: object) => Network}} */
const vis = Reflect.get(window, "vis");
const OPTIONS = {
  physics: false,
  autoResize: false,
  interaction: { keyboard: { enabled: true, bindToWindow: false, autoFocus: false } },
};

/** The pixels that are left between a picture and each side of its window. */
export const MARGIN = 14;
const LEAST_SCALE = 1e-5; // for a window with no room at all

/**
 * Call `frame` with a share that eases from 0 to 1, or just with 1 for those who want no motion.
 * @param {number} duration in milliseconds
 * @param {(share: number) => void} frame
 * @returns {() => void} which stops it
 */
export function animate(duration, frame) {
  const still = !duration || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const began = performance.now();
  let request = 0;
  const next = () => {
    const time = still ? 1 : Math.min(1, (performance.now() - began) / duration);
    frame(time * time * (3 - 2 * time)); // smoothstep: slow, then fast, then slow
    if (time < 1) request = requestAnimationFrame(next);
  };
  next();
  return () => cancelAnimationFrame(request);
}

export class Camera {
  /** @type {(() => Pose) | undefined} Where to be when the window changes, until the user moves. */
  #destination;
  #stopGliding = () => {};
  #network;

  /** @param {HTMLElement} container */
  constructor(container) {
    this.container = container;
    this.#network = new vis.Network(container, {}, OPTIONS);
    this.size = { width: container.clientWidth, height: container.clientHeight };
    const userMoves = () => {
      this.#destination = undefined;
      this.#stopGliding();
    };
    for (const event of ["zoom", "dragging"]) this.#network.on(event, userMoves);
    container.addEventListener("keydown", userMoves);
    new ResizeObserver(() => this.measure()).observe(container);
  }

  /** @returns {View} */
  get view() {
    return { ...this.#network.getViewPosition(), ...this.size, scale: this.#network.getScale() };
  }

  /** @param {(context: CanvasRenderingContext2D) => void} paint gets a blank canvas for each frame. */
  onFrame(paint) {
    this.#network.on("beforeDrawing", paint);
  }

  /** Paint a frame now. */
  redraw() {
    this.#network.redraw();
  }

  /** @param {(point: Point, event: PointerEvent) => void} listener gets the picture's point. */
  onClick(listener) {
    this.#network.on("click", (/** @type {Gesture} */ { pointer, event }) =>
      listener(pointer.canvas, event.srcEvent),
    );
  }

  /** @param {boolean} allowed Whether dragging moves the view. */
  allowPanning(allowed) {
    this.#network.setOptions({ interaction: { dragView: allowed } });
  }

  /** Keep up with the container's size. vis-network would change the scale with it. */
  measure() {
    const { clientWidth: width, clientHeight: height } = this.container;
    const isHidden = width === 0 || height === 0;
    const isUnchanged = width === this.size.width && height === this.size.height;
    if (isHidden || isUnchanged) return;
    const before = this.view;
    this.size = { width, height };
    this.#network.setSize("100%", "100%");
    this.place(this.#destination?.() ?? before);
    this.#network.redraw();
  }

  /** @param {Pose} pose */
  place({ x, y, scale }) {
    this.#network.moveTo({ position: { x, y }, scale });
  }

  /**
   * Glide to a pose. It is given as a function, which is asked again when the window's size changes.
   * @param {() => Pose} destination
   * @param {number} duration in milliseconds
   */
  go(destination, duration = 0) {
    this.#stopGliding();
    this.measure();
    this.#destination = destination;
    const from = this.view;
    this.#stopGliding = animate(duration, (share) => {
      const to = destination();
      // It is the width of what is seen that changes evenly, and that is one over the scale.
      const scale = 1 / ((1 - share) / from.scale + share / to.scale);
      this.place({ ...between(from, to, share), scale });
    });
  }

  /**
   * The pose that shows all of a box.
   * @param {Box} box
   * @param {number} largest scale
   * @param {number} margin in pixels
   * @returns {Pose}
   */
  fitting({ x, y, width, height }, largest = 1.4, margin = MARGIN) {
    const across = (this.size.width - 2 * margin) / width;
    const down = (this.size.height - 2 * margin) / height;
    return { x, y, scale: clamped(Math.min(across, down), LEAST_SCALE, largest) };
  }

  /**
   * The pose nearest to this one that does not look past the edges of a box.
   * @param {Pose} pose
   * @param {Box} box
   * @returns {Pose}
   */
  within({ x, y, scale }, box) {
    // How far from the box's middle the camera may go: half of what does not fit in the window.
    const across = Math.max(0, box.width - (this.size.width - 2 * MARGIN) / scale) / 2;
    const down = Math.max(0, box.height - (this.size.height - 2 * MARGIN) / scale) / 2;
    return {
      x: clamped(x, box.x - across, box.x + across),
      y: clamped(y, box.y - down, box.y + down),
      scale,
    };
  }

  /**
   * The picture's point under the pointer.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.container.getBoundingClientRect();
    const { x, y, width, height, scale } = this.view;
    return { x: x + (clientX - left - width / 2) / scale, y: y + (clientY - top - height / 2) / scale };
  }
}
