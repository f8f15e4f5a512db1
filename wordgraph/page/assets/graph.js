// The graph that the page carries, and the search over it. A word's id is its place in `words`.

const data = JSON.parse(document.getElementById("data").textContent);
const { words, links } = data;
const ids = new Map(words.map((word, id) => [word, id]));
// Ends that are not in the list. No ladder may pass through one.
const unlisted = new Set((data.unlisted ?? []).map((word) => ids.get(word)));

const tidy = (text) => text.trim().toLowerCase().normalize("NFC");
const idOf = (text) => ids.get(text.trim()) ?? ids.get(tidy(text));

/** The move between two words, as `move_between` defines it, with the position it touches. */
function moveBetween(first, second) {
  const a = [...first], b = [...second];
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const sameFrom = (i, j) => a.slice(i).join("") === b.slice(j).join("");
  if (first === second) return { at };
  if (a.length === b.length && sameFrom(at + 1, at + 1)) {
    return { move: "change", at, sign: `${a[at]}→${b[at]}` };
  }
  if (b.length > a.length && sameFrom(at, at + 1)) return { move: "resize", at, sign: `+${b[at]}` };
  if (a.length > b.length && sameFrom(at + 1, at)) return { move: "resize", sign: `−${a[at]}` };
  return a.sort().join("") === b.sort().join("") ? { move: "anagram", sign: "⇄" } : {};
}

/** A word's neighbours in the order in which the lab makes them: position by position. */
function childrenOf(id) {
  const position = (other) => moveBetween(words[id], words[other]).at ?? words[id].length;
  return data.moves ? [...links[id]].sort((a, b) => position(a) - position(b)) : links[id];
}

/** The id for an end of a ladder. As on the command line, it need not be listed. */
function endOf(text) {
  const word = tidy(text);
  if (idOf(text) !== undefined || !data.moves || !/^\p{L}[\p{L}\p{M}]{0,99}$/u.test(word)) {
    return idOf(text);
  }
  const id = words.length;
  const isStep = (other) => data.moves.includes(moveBetween(word, words[other]).move);
  links.push([...words.keys()].filter(isStep));
  for (const other of links[id]) links[other].push(id);
  words.push(word);
  ids.set(word, id);
  unlisted.add(id);
  return id;
}

/** Breadth-first search, a turn at a time. Without a goal it goes on until the queue is empty. */
class Search {
  constructor(start, goal) {
    Object.assign(this, { start, goal });
    this.parents = new Map([[start, null]]);
    this.order = [start]; // the queue is what follows the first `turns` of these
    this.turns = 0;
  }

  get found() { return this.parents.has(this.goal); }
  get over() { return this.found || this.turns === this.order.length; }
  get queue() { return this.order.slice(this.turns); }

  step() {
    const word = this.order[this.turns++];
    this.last = { word, children: [], skipped: [] };
    for (const child of childrenOf(word)) {
      if (this.parents.has(child)) {
        this.last.skipped.push(child);
      } else if (child === this.goal || !unlisted.has(child)) {
        this.parents.set(child, word);
        this.order.push(child);
        this.last.children.push(child);
      }
    }
  }

  run(turns = Infinity) {
    while (!this.over && this.turns < turns) this.step();
    return this;
  }

  pathTo(id) {
    const path = [];
    for (; id !== null; id = this.parents.get(id)) path.push(id);
    return path.reverse();
  }
}
