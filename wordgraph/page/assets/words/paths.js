// Distances and paths in any graph that is given by a function from a word to its neighbours.

/**
 * @typedef {(word: string) => string[]} Neighbors
 * @typedef {Map<string, string | null>} Parents Where a search came to each word from. The root has null.
 */

/**
 * Follow the parents back to the root, and return the path from there.
 * @param {string} word
 * @param {Parents} parents
 */
export function pathTo(word, parents) {
  const path = [word];
  for (let at = parents.get(word); typeof at === "string"; at = parents.get(at)) path.push(at);
  return path.reverse();
}

/**
 * The fewest steps to each word that can be reached, by breadth-first search.
 * @param {string} start
 * @param {Neighbors} neighbors
 */
export function distancesFrom(start, neighbors) {
  const distances = new Map([[start, 0]]);
  // A loop over a Map also visits what is added on the way, so the Map is its own queue.
  for (const [word, steps] of distances) {
    for (const child of neighbors(word)) {
      if (!distances.has(child)) distances.set(child, steps + 1);
    }
  }
  return distances;
}
