// The breadth-first search, shown a turn at a time.

const WAITING = "#fad65c";
const DONE = "#427ac4";
const REPLAY_LEGEND = [
  ["just left the queue", "accent"],
  ["in the queue", WAITING],
  ["done", DONE],
  ["arrows point to parents", "plain"],
];

class Replay {
  search = null;
  revealed = []; // words that are in the picture only for the replay

  constructor(stage) {
    this.stage = stage;
  }

  start(start, goal) {
    this.close();
    this.search = new Search(start, goal);
    $("replay").hidden = false;
    fillLegend(REPLAY_LEGEND);
    this.show();
  }

  close() {
    if (!this.search) return;
    this.pause();
    this.search = null;
    this.show();
    $("replay").hidden = true;
    fillLegend(data.legend);
  }

  goTo(turn) {
    if (turn < this.search.turns) this.search = new Search(this.search.start, this.search.goal);
    this.search.run(turn);
    if (this.search.over) this.pause();
    this.show();
  }

  play() {
    const speed = 2 ** Number($("speed").value); // turns a second
    $("play").textContent = "Pause";
    this.timer = setTimeout(() => this.play(), Math.max(1000 / speed, 120));
    this.goTo(this.search.turns + Math.ceil(speed / 8));
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    $("play").textContent = "Play";
  }

  show() {
    const { stage, search } = this;
    const gone = this.revealed.filter((id) => !search?.parents.has(id));
    this.revealed = this.revealed.filter((id) => search?.parents.has(id));
    for (const id of gone) stage.places.remove(id);
    if (!search) return stage.show(null);
    for (const [id, parent] of search.parents) if (stage.reveal(id, parent)) this.revealed.push(id);

    const ladder = search.found ? search.pathTo(search.goal) : [];
    const current = search.last?.word;
    const looks = new Map([current ?? search.start, ...ladder].map((id) => [id, null])); // named first
    search.order.forEach((id, i) => {
      const color = id === current ? "accent" : i < search.turns ? DONE : WAITING;
      looks.set(id, { color, ringed: ladder.includes(id) });
    });
    const edges = search.order.slice(1).map((id) => {
      const parent = search.parents.get(id);
      return { from: id, to: parent, kind: parent === current && !search.found ? "new" : "pointer", faded: search.found };
    });
    stage.show({ looks, edges: [...edges, ...ladderEdges(ladder)], alone: true });
    if (search.order.some((id) => !stage.inView(stage.places.get(id), -20))) stage.fit();
    this.describe(ladder);
  }

  describe(ladder) {
    const { last, queue, order, parents, turns, over } = this.search;
    const named = (list) => list.map((id) => words[id]).join(", ") || "none";
    let text = `${words[order[0]]} is put in the queue.`;
    if (last) {
      text = `Turn ${turns}: ${words[last.word]} leaves the queue. New children: ${named(last.children)}.`;
      text += ` Seen before (dumbarn): ${named(last.skipped)}.`;
    }
    if (ladder.length) {
      text += ` Found in ${counted(ladder.length - 1, "step")}: ${ladder.map((id) => words[id]).join(" → ")}.`;
    } else if (over) {
      text += ` The queue is empty${this.search.goal === undefined ? "" : ", so there is no ladder"}.`;
    }
    $("turn").textContent = text;
    $("queue-count").textContent = `(${queue.length})`;
    $("seen-count").textContent = `(${order.length})`;
    fillChips($("queue"), queue, (id) => element("span", [words[id]]));
    fillChips($("seen"), [...order].reverse(), (id) => {
      const parent = parents.get(id);
      return element("span", [words[id], element("small", [parent === null ? "" : `→${words[parent]}`])]);
    });
    $("back").disabled = turns === 0;
    $("step").disabled = $("play").disabled = over;
  }
}

const ladderEdges = (ladder) => ladder.slice(1).map((to, i) => ({ from: ladder[i], to, kind: "picked" }));
