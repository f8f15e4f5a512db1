// Painting words and lines on a canvas, in the colours of the current theme.

const theme = {};
const READABLE = 0.36; // the smallest scale at which labels can be read

function readTheme() {
  const style = getComputedStyle(document.documentElement);
  for (const name of ["paper", "ink", "muted", "edge", "accent", "mono"]) {
    theme[name] = style.getPropertyValue(`--${name}`).trim();
  }
}

/** A colour is either given as it is, or named by the theme. */
const colorOf = (color) => theme[color] ?? color;

function inkOn(color) {
  const [r, g, b] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  return 0.299 * r + 0.587 * g + 0.114 * b > 135 ? "#14181f" : "#ffffff";
}

/** A word on its pill. `look` has a colour, and may be `faded` or `ringed`. */
function paintWord(context, { id, x, y, width }, look, scale) {
  const color = colorOf(look.color);
  const box = [x - width / 2, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT];
  if (scale < READABLE / 2) { // too small for its corners to show
    context.globalAlpha = look.faded ? 0.25 : 1;
    context.fillStyle = color;
    context.fillRect(...box);
  } else {
    context.beginPath();
    context.roundRect(...box, 9);
    if (look.faded) { // opaque, so that edges do not show through
      context.fillStyle = theme.paper;
      context.fill();
      context.globalAlpha = 0.25;
    }
    context.fillStyle = color;
    context.fill();
    if (look.ringed) {
      context.lineWidth = 3;
      context.strokeStyle = theme.accent;
      context.stroke();
    }
  }
  if (scale >= READABLE) {
    context.globalAlpha = look.faded ? 0.5 : 1;
    context.fillStyle = look.faded ? theme.ink : inkOn(color);
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.font = `16px ${theme.mono}`;
    context.fillText(words[id], x, y + 1, width - 6);
  }
  context.globalAlpha = 1;
}

/**
 * From afar, name as many of the words as there is room for, as a map names its cities.
 * With `lookOf` they keep their looks and may lie close; without, they are plain and sparse.
 */
function paintLandmarks(context, candidates, lookOf, scale) {
  const zoom = 0.8 / scale;
  const named = [];
  const room = lookOf ? 1 : 2.6;
  for (const place of candidates) {
    const crowds = (other) =>
      Math.abs(other.x - place.x) < (zoom * (other.width + place.width) * (1 + room)) / 4 &&
      Math.abs(other.y - place.y) < zoom * LABEL_HEIGHT * room;
    if (named.some(crowds)) continue;
    named.push(place);
    context.save();
    context.translate(place.x, place.y);
    context.scale(zoom, zoom);
    paintWord(context, { ...place, x: 0, y: 0 }, lookOf?.(place) ?? { color: "paper" }, 1);
    context.restore();
  }
}

/** On each step, its change of letter: in the middle, or beside it if that is taken. */
function paintSigns(context, steps) {
  const taken = [];
  context.font = `14px ${theme.mono}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const rise = ([a, b]) => Math.abs(b.y - a.y);
  for (const [a, b, kind] of steps.sort((s, t) => rise(s) - rise(t))) { // a flat edge has least room
    const { sign } = moveBetween(words[a.id], words[b.id]);
    const spots = [0.5, 0.38, 0.62, 0.28, 0.72].map((t) => [a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)]);
    const isFree = ([x, y]) => taken.every(([u, v]) => Math.abs(x - u) >= 30 || Math.abs(y - v) >= 16);
    const spot = spots.find(isFree) ?? spots[0];
    if (!sign) continue;
    taken.push(spot);
    context.fillStyle = theme.paper;
    context.fillRect(spot[0] - 15, spot[1] - 8, 30, 16);
    context.fillStyle = kind === "picked" ? theme.accent : theme.muted;
    context.fillText(sign, ...spot);
  }
}

/** Hairlines between pairs of places. Thicker lines are many times slower to draw. */
function paintLines(context, pairs, opacity, scale) {
  context.globalAlpha = opacity;
  context.strokeStyle = theme.edge;
  context.lineWidth = 1 / scale / devicePixelRatio;
  context.beginPath();
  for (const [a, b] of pairs) {
    context.moveTo(a.x, a.y);
    context.lineTo(b.x, b.y);
  }
  context.stroke();
  context.globalAlpha = 1;
}
