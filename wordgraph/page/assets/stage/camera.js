// Where the picture is seen from. pyvis's vis-network owns the canvas, and turns dragging, pinching,
// the wheel and the keys into movement. It gets no nodes, as it takes seconds to load thousands.

import { between } from "./geometry.js";

/**
 * @import { View } from "./brush.js"
 * @import { Box, Point } from "./geometry.js"
 *
 * @typedef {Point & {scale: number}} Pose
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
const MARGIN = 14;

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
    frame(time * time * (3 - 2 * time));
    if (time < 1) request = requestAnimationFrame(next);
  };
  next();
  return () => cancelAnimationFrame(request);
}

export class Camera {
  /** @type {(() => Pose) | undefined} Where to be when the window changes, until the user moves. */
  #wish;
  #stop = () => {};

  /** @param {HTMLElement} container */
  constructor(container) {
    this.container = container;
    this.network = new vis.Network(
      container,
      {},
      {
        physics: false,
        autoResize: false,
        interaction: { keyboard: { enabled: true, bindToWindow: false, autoFocus: false } },
      },
    );
    this.size = { width: container.clientWidth, height: container.clientHeight };
    const letGo = () => {
      this.#wish = undefined;
      this.#stop();
    };
    for (const event of ["zoom", "dragging"]) this.network.on(event, letGo);
    container.addEventListener("keydown", letGo);
    new ResizeObserver(() => this.measure()).observe(container);
  }

  /** @returns {View} */
  get view() {
    return { ...this.network.getViewPosition(), ...this.size, scale: this.network.getScale() };
  }

  /** Keep up with the container's size. vis-network would change the scale with it. */
  measure() {
    const { clientWidth: width, clientHeight: height } = this.container;
    if (!width || !height || (width === this.size.width && height === this.size.height)) return;
    const before = this.view;
    this.size = { width, height };
    this.network.setSize("100%", "100%");
    this.place(this.#wish?.() ?? before);
    this.network.redraw();
  }

  /** @param {Pose} pose */
  place({ x, y, scale }) {
    this.network.moveTo({ position: { x, y }, scale });
  }

  /**
   * @param {() => Pose} wish
   * @param {number} duration in milliseconds
   */
  go(wish, duration = 0) {
    this.#stop();
    this.measure();
    this.#wish = wish;
    const from = this.view;
    this.#stop = animate(duration, (share) => {
      const to = wish();
      this.place({
        ...between(from, to, share),
        scale: 1 / ((1 - share) / from.scale + share / to.scale),
      });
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
    const [across, down] = [this.size.width - 2 * margin, this.size.height - 2 * margin];
    return { x, y, scale: Math.max(1e-5, Math.min(largest, across / width, down / height)) };
  }

  /**
   * The pose nearest to this one that does not look past the edges of a box.
   * @param {Pose} pose
   * @param {Box} box
   * @returns {Pose}
   */
  within({ x, y, scale }, box) {
    /** @type {(at: number, middle: number, length: number, room: number) => number} */
    const held = (at, middle, length, room) => {
      const play = Math.max(0, (length - (room - 2 * MARGIN) / scale) / 2);
      return Math.max(middle - play, Math.min(middle + play, at));
    };
    const { width, height } = this.size;
    return { x: held(x, box.x, box.width, width), y: held(y, box.y, box.height, height), scale };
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
