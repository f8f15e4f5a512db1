// The picture. vis-network does the camera, the dragging, and the edges that stand out.
// It takes seconds to load thousands of nodes and edges, so the bulk is painted straight onto its
// canvas: always the faint edges, and in a large picture also the words that nothing points at.

const ADDED = "#d3d0e3"; // the colour of words that were not in the first picture
const MAX_VIS_NODES = 1000;
const MAX_VIS_EDGES = 1500;
const MAX_MOVING_LINES = 5000; // more than this are left out while the camera moves

class Stage {
  places = new Places();
  /** What is picked out: `looks` by word, and `edges` that replace the picture's own. */
  focus = null;
  grownEdges = [];
  /** vis redraws after every change to its data. Painting waits until all are made. */
  settled = false;
  nodes = new vis.DataSet();
  edges = new vis.DataSet();

  constructor(container) {
    this.container = container;
    const ctxRenderer = ({ ctx, id }) => ({
      drawNode: () => this.settled && !this.isFaded(id) && this.paint(ctx, this.places.get(id)),
      nodeDimensions: { width: labelWidth(id), height: LABEL_HEIGHT },
    });
    this.network = new vis.Network(container, { nodes: this.nodes, edges: this.edges }, {
      physics: false,
      layout: { improvedLayout: false, randomSeed: 1 },
      nodes: { shape: "custom", ctxRenderer },
      edges: { smooth: false, chosen: false, arrowStrikethrough: false },
      interaction: { keyboard: { enabled: true, bindToWindow: false, autoFocus: false } },
    });
    this.network.on("beforeDrawing", (context) => this.settled && this.paintBelow(context));
    this.network.on("afterDrawing", (context) => this.settled && this.paintAbove(context));
    this.network.on("zoom", () => this.keepMoving());
    this.network.on("dragging", ({ nodes }) => {
      this.keepMoving();
      for (const [id, { x, y }] of Object.entries(nodes.length ? this.network.getPositions(nodes) : {})) {
        this.places.put(Number(id), x, y, this.places.get(Number(id)).color);
      }
    });
    this.reset();
  }

  reset() {
    // On an upright screen, ladders run downwards.
    const upright = data.view === "ladders" && this.container.clientHeight > this.container.clientWidth;
    const step = labelWidth(data.nodes[0].id) + 64;
    this.places = new Places();
    for (const { id, x, y, color } of data.nodes) {
      this.places.put(id, ...(upright ? [(y * step) / 100, (x * 70) / step] : [x, y]), color);
    }
    this.drawn = new Set(this.places.keys());
    this.middle = this.places.bounds();
    this.grownEdges = [];
    this.settled = false;
    this.edges.clear();
    this.nodes.clear();
    this.fit();
    this.show(null);
  }

  /** Show a word that is not in the picture yet, near another or else at its side. */
  reveal(id, beside) {
    if (this.places.has(id)) return false;
    const side = { x: this.middle.x + this.middle.width / 2, y: this.middle.y };
    this.places.putBeside(id, this.places.get(beside) ?? side, this.middle, ADDED);
    return true;
  }

  show(focus) {
    this.focus = focus;
    this.settled = false;
    const key = ({ from, to }) => (data.directed || from < to ? `${from} ${to}` : `${to} ${from}`);
    const wanted = new Map();
    const own = focus?.alone ? [] : [...data.edges, ...this.grownEdges];
    for (const edge of own) wanted.set(key(edge), { ...edge, faded: Boolean(focus) });
    for (const edge of focus?.edges ?? []) {
      wanted.delete(key(edge)); // so that it comes last, and is among those that vis gets
      wanted.set(key(edge), edge);
    }
    const strong = [...wanted.values()];
    this.steps = strong.filter(({ kind, faded }) => (kind === "step" || kind === "picked") && !faded);
    this.overflow = strong.splice(0, Math.max(0, strong.length - MAX_VIS_EDGES));
    const few = this.places.size <= MAX_VIS_NODES;
    const staged = new Set(few ? this.places.keys() : strong.flatMap(({ from, to }) => [from, to]));
    const edges = strong.map((edge) => this.visEdge(edge));
    replace(this.edges, edges, () =>
      replace(this.nodes, [...staged].map((id) => ({ id, x: this.places.get(id).x, y: this.places.get(id).y }))));
    this.staged = staged;
    this.byDegree = null;
    this.settled = true;
    this.network.redraw();
  }

  visEdge({ from, to, kind, faded }) {
    const accented = kind === "picked" || kind === "lit" || kind === "new";
    const color = accented && !faded ? theme.accent : theme.edge;
    const arrow = data.directed || kind === "pointer" || kind === "new";
    const twoWay = data.directed && links[to].includes(from) && links[from].includes(to);
    return {
      id: [from, to, kind, faded, color].join(), // a new look is a new edge
      from,
      to,
      width: kind === "picked" ? 4 : accented ? 2.5 : 1.5,
      color: { color, opacity: faded ? 0.22 : 0.9, inherit: false },
      arrows: { to: { enabled: arrow, scaleFactor: 0.65 } },
      smooth: twoWay && { type: "curvedCW", roundness: 0.1 },
    };
  }

  isFaded(id) {
    return Boolean(this.focus) && !this.focus.looks.has(id);
  }

  lookOf({ id, color }) {
    return { color, faded: this.isFaded(id), ...this.focus?.looks.get(id) };
  }

  paint(context, place) {
    paintWord(context, place, this.lookOf(place), this.network.getScale());
  }

  paintBelow(context) {
    const scale = this.network.getScale();
    const pairs = [];
    for (const [id, place] of this.focus?.alone || data.view === "exercise" ? [] : this.places) {
      for (const other of links[id]) {
        const implied = data.view === "ladders" && this.drawn.has(id) && this.drawn.has(other);
        if (other > id && !implied && this.places.has(other)) pairs.push([place, this.places.get(other)]);
      }
    }
    // The more lines there are to a pixel, the fainter each must be.
    const opacity = Math.min(0.8, 16 * Math.sqrt(scale / (pairs.length + 1))) / (data.view === "whole" ? 1 : 3.5);
    if (!this.moving || pairs.length < MAX_MOVING_LINES) {
      paintLines(context, pairs, this.focus ? opacity / 2.5 : opacity, scale);
    }
    const plain = this.overflow.map(({ from, to }) => [this.places.get(from), this.places.get(to)]);
    paintLines(context, plain, this.focus ? 0.2 : 0.7, scale);
    for (const place of this.places.values()) { // below the edges that are lit
      if (this.isFaded(place.id) && this.inView(place)) this.paint(context, place);
    }
  }

  paintAbove(context) {
    const scale = this.network.getScale();
    for (const place of this.places.values()) {
      const painted = this.staged.has(place.id) || this.isFaded(place.id);
      if (!painted && this.inView(place)) this.paint(context, place);
    }
    if (scale < READABLE) {
      this.byDegree ??= [...this.places.keys()].sort((a, b) => links[b].length - links[a].length);
      const named = this.focus ? [...this.focus.looks.keys()] : [...data.ends.map(idOf), ...this.byDegree];
      const plain = data.view === "whole" && !this.focus;
      const margin = ({ width }) => (plain ? -width / 2 / scale : width); // a mere sample is shown whole
      const inView = named.map((id) => this.places.get(id)).filter((place) => this.inView(place, margin(place)));
      paintLandmarks(context, inView, plain ? null : (place) => this.lookOf(place), scale);
    } else {
      const steps = this.steps.map(({ from, to, kind }) => [this.places.get(from), this.places.get(to), kind]);
      paintSigns(context, steps.filter(([a, b]) => this.inView(a) || this.inView(b)));
    }
  }

  /** Whether a place is on the canvas, or at most `margin` outside it. */
  inView({ x, y, width }, margin = width) {
    const at = this.network.canvasToDOM({ x, y });
    const { width: right, height: bottom } = this.size;
    const slack = margin * this.network.getScale();
    return at.x > -slack && at.y > -slack && at.x < right + slack && at.y < bottom + slack;
  }

  get size() {
    const { width, height } = (this.canvas ??= this.container.querySelector("canvas"));
    return { width: width / devicePixelRatio, height: height / devicePixelRatio };
  }

  keepMoving() {
    clearTimeout(this.moving);
    this.moving = setTimeout(() => {
      this.moving = null;
      this.network.redraw();
    }, 150);
  }

  wordAt(point) {
    const slack = 4 / this.network.getScale();
    return (this.places.touching(point.x, point.y, 0, 0) ?? this.places.touching(point.x, point.y, slack, slack))?.id;
  }

  /** Fit some words, or all, into the window. */
  fit(shown, largest = 1.4) {
    const { x, y, width, height } = this.places.bounds(shown);
    const { clientWidth, clientHeight } = this.container;
    const scale = Math.min(largest, (clientWidth - 32) / width, (clientHeight - 32) / height);
    this.network.moveTo({ position: { x, y }, scale: Math.max(scale, 1e-5) });
  }

  /** Move the camera only if some of the words are out of sight or too small to read. */
  bringIntoView(shown) {
    const hidden = shown.some((id) => !this.inView(this.places.get(id), -20));
    if (hidden || this.network.getScale() < READABLE) this.fit(shown, 1);
  }
}

/** Make a DataSet hold these items. `between` runs after the removals and before the additions. */
function replace(dataSet, items, between) {
  const kept = new Set(items.map(({ id }) => id));
  dataSet.remove(dataSet.getIds().filter((id) => !kept.has(id)));
  between?.();
  dataSet.add(items.filter(({ id }) => !dataSet.get(id)));
}
