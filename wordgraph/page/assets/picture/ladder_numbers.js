// A number for each ladder of the ladder view, where every path from the first label to the last is one.
//
// There may be more ladders than can be listed, or even held in a Number. So they are ranked and unranked
// by counting: if 5 ladders go on through a word's first step, those through its second start at rank 5.

import { grouped } from "../shared/grouping.js";

/** Ladders are paths of label numbers. The picked one is number 0, and the others follow from a to ö. */
export class LadderNumbers {
  #leaving;
  #arriving;
  #picked;
  /** @type {bigint[]} From each label, the number of ways to the goal. */
  #ways = [];

  /**
   * @param {[source: number, target: number][]} steps each to a later label, from a to ö
   * @param {number[]} picked
   */
  constructor(steps, picked) {
    this.#leaving = grouped(steps, ([source]) => [source]);
    this.#arriving = grouped(steps, ([, target]) => [target]);
    this.#picked = picked;
    this.goal = picked[picked.length - 1];
    this.#ways[this.goal] = 1n;
    for (let label = this.goal - 1; label >= 0; label--) {
      this.#ways[label] = this.#waysThrough(this.after(label));
    }
    this.count = this.#ways[0];
  }

  /**
   * The labels that a step leads to, from a to ö.
   * @param {number} label
   */
  after(label) {
    return (this.#leaving.get(label) ?? []).map(([, target]) => target);
  }

  /** @param {bigint} number */
  path(number) {
    if (number === 0n) return this.#picked;
    // The picked ladder has moved to the front, past those that come before it from a to ö.
    return this.#unrank(number <= this.#rank(this.#picked) ? number - 1n : number);
  }

  /** @param {number[]} path */
  numberOf(path) {
    const rank = this.#rank(path);
    const pickedRank = this.#rank(this.#picked);
    if (rank === pickedRank) return 0n;
    return rank < pickedRank ? rank + 1n : rank;
  }

  /**
   * A whole ladder that has this part in it, and keeps to another ladder where it can.
   * @param {number[]} part a label, or the two of a step
   * @param {number[]} kept
   */
  completed(part, kept) {
    const choose = (/** @type {number[]} */ labels) => labels.find((at) => kept.includes(at)) ?? labels[0];
    const path = [...part];
    while (path[0] !== 0) path.unshift(choose(this.#before(path[0])));
    while (path.at(-1) !== this.goal) path.push(choose(this.after(path[path.length - 1])));
    return path;
  }

  /**
   * How many ladders come before this one from a to ö.
   * @param {number[]} path
   */
  #rank(path) {
    let rank = 0n;
    for (let i = 1; i < path.length; i++) {
      const choices = this.after(path[i - 1]);
      rank += this.#waysThrough(choices.slice(0, choices.indexOf(path[i])));
    }
    return rank;
  }

  /**
   * The ladder that has so many before it.
   * @param {bigint} rank
   */
  #unrank(rank) {
    const path = [0];
    let toSkip = rank;
    while (path.at(-1) !== this.goal) {
      const choices = this.after(path[path.length - 1]);
      let choice = 0;
      while (toSkip >= this.#ways[choices[choice]]) {
        toSkip -= this.#ways[choices[choice]];
        choice++;
      }
      path.push(choices[choice]);
    }
    return path;
  }

  /** @param {number[]} labels */
  #waysThrough(labels) {
    return labels.reduce((sum, label) => sum + this.#ways[label], 0n);
  }

  /** @param {number} label */
  #before(label) {
    return (this.#arriving.get(label) ?? []).map(([source]) => source);
  }
}
