// Sorting items into groups by their keys.

/**
 * The items under each of their keys. An item may have several keys, or none.
 * @template Key, Item
 * @param {Iterable<Item>} items
 * @param {(item: Item) => Key[]} keysOf
 * @returns {Map<Key, Item[]>}
 */
export function grouped(items, keysOf) {
  const groups = new Map();
  for (const item of items) {
    for (const key of keysOf(item)) {
      if (groups.has(key)) groups.get(key).push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}
