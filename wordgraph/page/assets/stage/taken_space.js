// Which parts of a picture are taken, so that something new can be put where it covers nothing.

import { overlap } from "./geometry.js";

/** @import { Box } from "./geometry.js" */

const SQUARES_IN_A_COLUMN = 20_000; // more than any picture has, so that each square has its own number

/** A spatial hash: each box is filed under the squares of a grid that it reaches into. */
export class TakenSpace {
  /** @type {Map<number, Box[]>} */
  #squares = new Map();
  #side;

  /** @param {number} side of a square. Asking is quickest when that is a few times a box's size. */
  constructor(side) {
    this.#side = side;
  }

  /** @param {Box} box */
  take(box) {
    for (const square of this.#squaresOf(box)) {
      const boxes = this.#squares.get(square) ?? [];
      boxes.push(box);
      this.#squares.set(square, boxes);
    }
  }

  /** @param {Box} box */
  isFree(box) {
    const collidesIn = (/** @type {number} */ square) =>
      this.#squares.get(square)?.some((other) => overlap(box, other));
    return !this.#squaresOf(box).some(collidesIn);
  }

  /** @param {Box} box */
  #squaresOf({ x, y, width, height }) {
    const side = this.#side;
    const squares = [];
    for (let column = Math.floor((x - width / 2) / side); column * side <= x + width / 2; column++) {
      for (let row = Math.floor((y - height / 2) / side); row * side <= y + height / 2; row++) {
        squares.push(column * SQUARES_IN_A_COLUMN + row);
      }
    }
    return squares;
  }
}
