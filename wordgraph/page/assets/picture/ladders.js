// The ladders of a scene in which every path from the first label to the last is one.

import { grouped } from "../words/lexicon.js";

/**
 * Ladders are paths of label numbers. The picked one is number 0, and the others follow from a to ö.
 * There may be more than can be listed, or held in a Number, so they are counted instead.
 */
export class Ladders {
  /**
   * @param {[source: number, target: number][]} steps each to a later label, from a to ö
   * @param {number[]} picked
   */
  constructor(steps, picked) {
    this.leaving = grouped(steps, ([source]) => [source]);
    this.arriving = grouped(steps, ([, target]) => [target]);
    this.picked = picked;
    /** @type {bigint[]} From each label, the number of ways to the goal. */
    this.ways = [];
    for (let at = picked[picked.length - 1]; at >= 0; at--) {
      this.ways[at] = this.#after(at).reduce((sum, next) => sum + this.ways[next], 0n) || 1n;
    }
    this.count = this.ways[0];
  }

  /** @param {bigint} number */
  path(number) {
    if (number === 0n) return this.picked;
    let rank = number <= this.#rank(this.picked) ? number - 1n : number;
    const path = [0];
    for (let onwards = this.#after(0); onwards.length; onwards = this.#after(path[path.length - 1])) {
      let choice = 0;
      while (rank >= this.ways[onwards[choice]]) rank -= this.ways[onwards[choice++]];
      path.push(onwards[choice]);
    }
    return path;
  }

  /**
   * The number of a ladder through a label or a step, which keeps to another ladder where it can.
   * @param {number[]} through
   * @param {number[]} kept
   */
  through(through, kept) {
    const path = [...through];
    const choose = (/** @type {number[]} */ choices) =>
      choices.find((at) => kept.includes(at)) ?? choices[0];
    while (this.#before(path[0]).length) path.unshift(choose(this.#before(path[0])));
    while (this.#after(path[path.length - 1]).length)
      path.push(choose(this.#after(path[path.length - 1])));
    const [rank, picked] = [this.#rank(path), this.#rank(this.picked)];
    return rank === picked ? 0n : rank < picked ? rank + 1n : rank;
  }

  /**
   * How many ladders come before this one from a to ö.
   * @param {number[]} path
   */
  #rank(path) {
    let rank = 0n;
    for (let i = 1; i < path.length; i++) {
      const onwards = this.#after(path[i - 1]);
      for (const earlier of onwards.slice(0, onwards.indexOf(path[i]))) rank += this.ways[earlier];
    }
    return rank;
  }

  /** @param {number} label */
  #after(label) {
    return (this.leaving.get(label) ?? []).map(([, target]) => target);
  }

  /** @param {number} label */
  #before(label) {
    return (this.arriving.get(label) ?? []).map(([source]) => source);
  }
}
