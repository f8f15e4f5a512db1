// The picture after a game: the player's route and the key among the other best ladders, as SVG.
// It is never scaled down. On a narrow screen it has fewer of the other ladders, and says so.

import { byId } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { lengthOf } from "../words/moves.js";
import { chooseRows, columnsOf, wordsOnBestLadders } from "./route_layout.js";
import { Fit, fitOf } from "./series.js";
import { ROUTE_FONT, widthInEms } from "./text_width.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {{x: number, y: number}} Point
 * @typedef {import("./route_layout.js").Step & {kind: "picked" | "detour" | "answer" | "plain"}} Line
 */

// All in pixels. A pill is the rounded box around a word.
const ROW_HEIGHT = 60;
const PILL_HEIGHT = 24;
const PILL_PADDING = 12;
const FONT_SIZE = 14; // as in game.css
const LEAST_GAP = 6;
const MOST_GAP = 40;
const MARGIN = 18; // holds the numbers of the scale
const HEADROOM = 42; // holds the scale's heading
const LEAST_WIDTH = 240;
const ARROWHEAD = 8;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, children = []) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} word */
const widthOf = (word) => FONT_SIZE * widthInEms(word, ROUTE_FONT) + PILL_PADDING;

/**
 * The lines in the order to paint them: the steps of best ladders, and the player's on top.
 * @param {Game} game
 * @param {Set<string>} best The drawn words that are on best ladders.
 * @returns {Line[]}
 */
function linesOf(game, best) {
  const { key } = game.puzzle;
  /** @type {Line[]} */
  const lines = [];
  const played = new Set(game.ladder.slice(1).map((target, step) => `${game.ladder[step]} ${target}`));
  for (const source of best) {
    for (const target of game.closer(source)) {
      if (!best.has(target) || played.has(`${source} ${target}`)) continue;
      lines.push({ source, target, kind: key.includes(source) && key.includes(target) ? "answer" : "plain" });
    }
  }
  game.ladder.slice(1).forEach((target, step) => {
    const source = game.ladder[step];
    const isOnBest = best.has(source) && game.closer(source).includes(target);
    lines.push({ source, target, kind: isOnBest ? "picked" : "detour" });
  });
  return lines;
}

/**
 * Where a line leaves one pill and reaches another, and in which direction: 1 is down, and -1 up.
 * Steps up and sideways are moved off the middle, to keep clear of the steps down.
 * @param {Point} a
 * @param {Point} b
 */
function courseBetween(a, b) {
  const aside = 13;
  const edge = (/** @type {Point} */ centre, /** @type {number} */ dx, /** @type {number} */ side) => ({
    x: centre.x + dx,
    y: centre.y + (side * PILL_HEIGHT) / 2,
    side,
  });
  if (b.y > a.y) return { from: edge(a, 0, 1), to: edge(b, 0, -1) };
  if (b.y < a.y) return { from: edge(a, aside, -1), to: edge(b, aside, 1) };
  // Within a row, a step to the right arches over the words, and one to the left under them.
  if (b.x > a.x) return { from: edge(a, aside, -1), to: edge(b, -aside, -1) };
  return { from: edge(a, -aside, 1), to: edge(b, aside, 1) };
}

/**
 * A straight line for a best ladder's step, and a curved arrow for the player's.
 * @param {Point} a
 * @param {Point} b
 * @param {Line["kind"]} kind
 */
function paintLine(a, b, kind) {
  const { from, to } = courseBetween(a, b);
  if (kind === "plain" || kind === "answer") {
    return [shape("path", { class: kind, d: `M${from.x},${from.y} ${to.x},${to.y}` })];
  }
  const neck = to.y + to.side * ARROWHEAD;
  const firstBend = from.y + from.side * (a.y === b.y ? 22 : 14);
  const secondBend = neck + to.side * 14;
  const curve = `M${from.x},${from.y} C${from.x},${firstBend} ${to.x},${secondBend} ${to.x},${neck}`;
  return [
    shape("path", { class: kind, d: curve }),
    shape("polygon", { class: kind, points: `${to.x},${to.y} ${to.x - 5},${neck} ${to.x + 5},${neck}` }),
  ];
}

/**
 * The classes of a word's pill. The legend has an entry for each.
 * @param {Game} game
 * @param {string} word
 * @param {Set<string>} best
 */
function classesOf(game, word, best) {
  const classes = game.puzzle.key.includes(word) ? ["answer"] : [];
  const isEnd = word === game.start || word === game.goal;
  if (game.ladder.includes(word)) classes.push(best.has(word) ? "picked" : "detour");
  else if (!isEnd && fitOf(word) === Fit.SHUNNED) classes.push("masked");
  else if (!isEnd && fitOf(word) === Fit.RARE) classes.push("rare");
  return classes;
}

/**
 * @param {string} word
 * @param {Point} centre
 * @param {string[]} classes
 */
function paintWord(word, { x, y }, classes) {
  const width = widthOf(word);
  const text = classes.includes("masked") ? "·".repeat(lengthOf(word)) : word;
  const radius = PILL_HEIGHT / 2;
  return shape("g", { class: classes.join(" ") }, [
    shape("rect", { x: x - width / 2, y: y - radius, width, height: PILL_HEIGHT, rx: radius }),
    shape("text", { x, y }, [text]),
  ]);
}

/**
 * The steps that are left from each row, along the left edge.
 * @param {number} rowCount
 * @param {number} x
 */
function paintScale(rowCount, x) {
  const labels = [shape("text", { class: "scale", x, y: 10 - HEADROOM }, [say("steps left")])];
  for (let row = 0; row < rowCount; row++) {
    labels.push(shape("text", { class: "scale", x, y: row * ROW_HEIGHT }, [String(rowCount - 1 - row)]));
  }
  return labels;
}

/**
 * Show the legend's entries for what the picture has, and no others.
 * @param {HTMLElement} frame
 */
function showLegend(frame) {
  for (const entry of byId("legend").querySelectorAll("li")) {
    entry.hidden = !frame.querySelector(entry.dataset.explains ?? "");
  }
}

/** @param {Game} game */
export function drawRoute(game) {
  const frame = byId("route");
  const room = frame.clientWidth - 2 * MARGIN;
  const allBest = wordsOnBestLadders(game);
  const pillWidth = Math.max(...[...allBest, ...game.ladder].map(widthOf));
  const rows = chooseRows(game, allBest, Math.floor(room / (pillWidth + LEAST_GAP)));
  const best = new Set(rows.flat().filter((word) => allBest.has(word)));
  const lines = linesOf(game, best);

  const columns = columnsOf(rows, lines, game.ladder);
  const columnCount = Math.max(...rows.map((row) => row.length));
  const columnWidth = Math.min(pillWidth + MOST_GAP, Math.max(pillWidth + LEAST_GAP, room / columnCount));
  const centreOf = (/** @type {string} */ word) => ({
    x: (columns.get(word) ?? 0) * columnWidth,
    y: (rows.length - 1 - game.stepsLeft(word)) * ROW_HEIGHT,
  });

  const width = Math.max(LEAST_WIDTH, columnCount * columnWidth + 2 * MARGIN);
  const height = HEADROOM + (rows.length - 1) * ROW_HEIGHT + PILL_HEIGHT;
  const parts = [
    ...paintScale(rows.length, 2 - width / 2),
    ...lines.flatMap(({ source, target, kind }) => paintLine(centreOf(source), centreOf(target), kind)),
    ...rows.flat().map((word) => paintWord(word, centreOf(word), classesOf(game, word, best))),
  ];
  const viewBox = `${-width / 2} ${-HEADROOM} ${width} ${height}`;
  frame.replaceChildren(shape("svg", { viewBox, width, height }, parts));
  frame.scrollLeft = (width - frame.clientWidth) / 2;

  const leftOut = allBest.size - best.size;
  byId("left-out").textContent = leftOut ? say("left out", { count: leftOut }) : "";
  showLegend(frame);
}
