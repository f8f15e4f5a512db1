// The player's route among all the best ladders. A row holds the words equally far from the goal,
// so a step that wastes nothing goes down, and any other goes sideways or up.

import { say } from "../shared/phrases.js";
import { grouped } from "../words/lexicon.js";
import { lengthOf } from "../words/moves.js";
import { distancesFrom } from "../words/search.js";
import { RARE, SHUNNED, fitOf } from "./series.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {{x: number, y: number}} Point
 * @typedef {{source: string, target: string, kind: "picked" | "detour" | "plain"}} Edge
 */

const [ROW, COURSE, PILL, LETTER] = [60, 27, 24, 8.6]; // heights, and a letter's width
const [GAP, MARGIN, HEAD, LEAST_WIDTH] = [8, 16, 8, 240];
const [READABLE_SCALE, SMALLEST_SCALE] = [0.85, 0.66]; // beyond the last, the picture scrolls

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
const widthOf = (word) => LETTER * lengthOf(word) + 14;

/**
 * Put each row in order. Sorting by where a word's neighbours lie undoes most crossings, and the
 * player's words go in the middle, so that the route is easy to follow.
 * @param {string[][]} rows
 * @param {Edge[]} edges
 * @param {string[]} played
 */
function arrange(rows, edges, played) {
  const touching = grouped(edges, (edge) => [edge.source, edge.target]);
  const places = new Map();
  const pull = (/** @type {string} */ word) => {
    const near = (touching.get(word) ?? []).map(({ source, target }) => (source === word ? target : source));
    return near.reduce((sum, other) => sum + (places.get(other) ?? 0), 0) / (near.length || 1);
  };
  for (const row of [...rows, ...[...rows].reverse(), ...rows]) {
    const order = row.filter((word) => !played.includes(word)).sort((a, b) => pull(a) - pull(b));
    order.splice(order.length / 2, 0, ...new Set(played.filter((word) => row.includes(word))));
    order.forEach((word, i) => places.set(word, i - (order.length - 1) / 2));
    row.sort((a, b) => places.get(a) - places.get(b));
  }
}

/**
 * Each word's centre. A row that is too long for the room is laid in two courses, like bricks, on
 * both sides of the player's words.
 * @param {string[][]} rows
 * @param {string[]} played
 * @param {number} room
 */
function layOut(rows, played, room) {
  const least = Math.max(...rows.flat().map(widthOf)) + GAP;
  /** @type {Map<string, Point>} */
  const centres = new Map();
  const heights = [];
  let [width, top] = [LEAST_WIDTH, 0];
  for (const row of rows) {
    const courses = row.length * least > room / READABLE_SCALE ? 2 : 1;
    const pitch = Math.max(least / courses, Math.min(least + 30, room / row.length));
    const middle = top + ((courses - 1) * COURSE) / 2;
    const mine = row.map((word) => played.includes(word));
    let x = 0;
    const xs = row.map((_, i) => (x += mine[i] || mine[i - 1] ? Math.max(pitch, least) : pitch));
    const central = mine.includes(true) ? xs.filter((_, i) => mine[i]) : xs;
    const origin = (central[0] + central[central.length - 1]) / 2;
    row.forEach((word, i) => {
      const centre = { x: xs[i] - origin, y: mine[i] ? middle : top + (i % courses) * COURSE };
      centres.set(word, centre);
      width = Math.max(width, 2 * (Math.abs(centre.x) + MARGIN) + least);
    });
    heights.push(middle);
    top += ROW + (courses - 1) * COURSE;
  }
  return { centres, heights, width, height: top };
}

/**
 * A line from pill to pill. Within a row it is an arc, and the player's have arrowheads.
 * @param {Point} a
 * @param {Point} b
 * @param {number} down The rows that it descends: 1, 0 or -1.
 * @param {Edge["kind"]} kind
 */
function line(a, b, down, kind) {
  const side = Math.sign(a.x - b.x);
  const [leaves, arrives] = down ? [down, -down] : [side, side];
  const aside = down > 0 ? 0 : 13 * (down ? 1 : Math.sign(b.x - a.x)); // clear of the steps down
  const from = { x: a.x + aside, y: a.y + (leaves * PILL) / 2 };
  const tip = { x: b.x + (down ? aside : -aside), y: b.y + (arrives * PILL) / 2 };
  if (kind === "plain") return [shape("path", { d: `M${from.x},${from.y} ${tip.x},${tip.y}` })];
  const neck = tip.y + arrives * HEAD;
  const bends = `${from.x},${from.y + leaves * (down ? 14 : 22)} ${tip.x},${neck + arrives * 14}`;
  return [
    shape("path", { class: kind, d: `M${from.x},${from.y} C${bends} ${tip.x},${neck}` }),
    shape("polygon", { class: kind, points: `${tip.x},${tip.y} ${tip.x - 5},${neck} ${tip.x + 5},${neck}` }),
  ];
}

/**
 * @param {Game} game
 * @param {HTMLElement} frame
 */
export function drawRoute(game, frame) {
  const { ladder } = game;
  const best = new Set(distancesFrom(ladder[0], (word) => game.closer(word)).keys());
  /** @type {Edge[]} */
  const edges = [...best].flatMap((source) =>
    game.closer(source).map((target) => ({ source, target, kind: /** @type {const} */ ("plain") })),
  );
  ladder.slice(1).forEach((target, i) => {
    const onBest = best.has(ladder[i]) && game.closer(ladder[i]).includes(target);
    edges.push({ source: ladder[i], target, kind: onBest ? "picked" : "detour" });
  });

  const words = [...new Set([...best, ...ladder])];
  const byStepsLeft = grouped(words, (word) => [game.stepsLeft(word)]);
  const rows = [...byStepsLeft].sort(([a], [b]) => b - a).map(([, row]) => row);
  const room = frame.clientWidth - 2 * MARGIN;
  arrange(rows, edges, ladder);
  const { centres, heights, width, height } = layOut(rows, ladder, room);
  const centre = (/** @type {string} */ word) => centres.get(word) ?? { x: 0, y: 0 };

  const pills = words.map((word) => {
    const [{ x, y }, width, played] = [centre(word), widthOf(word), ladder.includes(word)];
    const kind = played ? (best.has(word) ? "picked" : "detour") : fitOf(word) >= RARE ? "rare" : "plain";
    const masked = !played && fitOf(word) === SHUNNED && word !== game.goal;
    return shape("g", { class: kind }, [
      shape("rect", { x: x - width / 2, y: y - PILL / 2, width, height: PILL, rx: PILL / 2 }),
      shape("text", { x, y }, [masked ? "·".repeat(lengthOf(word)) : word]),
    ]);
  });
  const scale = [-PILL, ...heights].map((y, i) =>
    shape("text", { class: "scale", x: 4 - width / 2, y }, [i ? `${rows.length - i}` : say("steps left")]),
  );
  const lines = edges.flatMap(({ source, target, kind }) =>
    line(centre(source), centre(target), game.stepsLeft(source) - game.stepsLeft(target), kind),
  );
  const size = Math.min(1, Math.max(SMALLEST_SCALE, frame.clientWidth / width));
  const viewBox = [-width / 2, -PILL - 14, width, height].join(" ");
  frame.replaceChildren(
    shape("svg", { viewBox, width: size * width, height: size * height }, [...scale, ...lines, ...pills]),
  );
  frame.scrollLeft = (size * width - frame.clientWidth) / 2;
}
