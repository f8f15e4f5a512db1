// What the controls do.

function setTheme(dark) {
  document.documentElement.classList.toggle("dark", dark);
  $("theme").setAttribute("aria-pressed", dark);
  $("theme").textContent = dark ? "Light" : "Dark";
  readTheme();
}

setTheme(matchMedia("(prefers-color-scheme: dark)").matches);
fillLegend(data.legend);
const stage = new Stage($("graph"));
const replay = new Replay(stage);
const hint = $("word-status").textContent;
let selected;

const wordChip = (id, previous) => element("button", spelled(id, previous), { onclick: () => visit(id, previous) });
const neighborsOf = (id) => links[id].filter((other) => !unlisted.has(other) || stage.places.has(other));

/** Light a word and its neighbours, and list them. Without a word, light nothing. */
function select(id) {
  selected = id;
  const neighbors = id === undefined ? [] : neighborsOf(id);
  const shown = neighbors.filter((other) => stage.places.has(other));
  const hidden = neighbors.length - shown.length;
  const hadFocus = $("word-section").contains(document.activeElement);
  $("word").textContent = words[id] ?? "Word";
  $("word").classList.toggle("chosen", id !== undefined);
  $("word-status").textContent = id === undefined ? hint : [
    counted(neighbors.length, "neighbour"),
    hidden ? `, ${hidden} not drawn yet.` : ".",
    unlisted.has(id) ? " It is not in the list." : "",
  ].join("");
  fillChips($("neighbors"), neighbors, (other) => wordChip(other, id));
  $("grow").hidden = !hidden;
  if (hadFocus) $("neighbors").firstChild?.focus(); // the button that had it is gone
  if (replay.search) return;
  const looks = new Map([[id, { color: "accent" }], ...shown.map((other) => [other, { ringed: true }])]);
  stage.show(id === undefined ? null : { looks, edges: shown.map((to) => ({ from: id, to, kind: "lit" })) });
}

/** Go to a word, and bring it into the picture if it is not there. */
function visit(id, from = links[id].find((other) => stage.places.has(other))) {
  if (!stage.drawn.has(id)) replay.close();
  stage.reveal(id, from);
  select(id);
  stage.bringIntoView([id, ...links[id].filter((other) => stage.places.has(other))]);
}

function grow(id) {
  replay.close();
  stage.reveal(id);
  for (const other of neighborsOf(id)) {
    if (stage.reveal(other, id)) stage.grownEdges.push({ from: id, to: other, kind: "plain" });
  }
  visit(id);
}

function find(text, finished) {
  const typed = tidy(text);
  const matches = typed ? words.filter((word, id) => !unlisted.has(id) && tidy(word).startsWith(typed)) : [];
  $("suggestions").replaceChildren(...matches.slice(0, 12).map((value) => element("option", [], { value })));
  const id = idOf(text) ?? (finished ? ids.get(matches[0]) : undefined);
  // While typing, a word on the way to a longer one is not added to the picture.
  if (id !== undefined && (finished || matches.length === 1 || stage.places.has(id))) return visit(id);
  select(undefined);
  if (typed && !matches.length) $("word-status").textContent = `${text.trim()} is not among this page's words.`;
}

/** The ids of the two ends. If one will not do, the panel says so and there are none. */
function ends(goalNeeded) {
  $("ladder").replaceChildren();
  const texts = [$("from").value.trim(), $("to").value.trim()].filter((text, i) => text || !i || goalNeeded);
  const found = texts.map((text) => (text ? endOf(text) : undefined));
  const bad = texts[found.indexOf(undefined)];
  const lengths = new Set([...texts, ...data.ends].map((text) => [...tidy(text)].length));
  let problem = "";
  if (bad !== undefined) problem = bad ? `${bad} is not among this page's words.` : "Type a word in each box.";
  else if (data.moves && !data.moves.includes("resize") && lengths.size > 1) {
    problem = data.ends.length
      ? `This page has only words of ${[...data.ends[0]].length} letters.`
      : "No ladder: the words differ in length.";
  }
  $("ladder-status").textContent = problem;
  return problem ? null : found;
}

function showLadder(start, goal) {
  replay.close();
  select(undefined);
  const search = new Search(start, goal).run();
  const remarks = [start, goal].filter((id) => unlisted.has(id)).map((id) => ` ${words[id]} is not in the list.`);
  if (data.cut) remarks.push(" Only this page's words were searched.");
  const ladder = search.found ? search.pathTo(goal) : [];
  const outcome = search.found ? `${counted(ladder.length - 1, "step")}.` : `No ladder from ${words[start]} to ${words[goal]}.`;
  $("ladder-status").textContent = outcome + remarks.join("");
  if (!search.found) return;
  // Missing words are laid out from a word that is already there, in both directions.
  const anchor = Math.max(0, ladder.findIndex((id) => stage.places.has(id)));
  for (let i = anchor; i < ladder.length; i++) stage.reveal(ladder[i], ladder[i - 1]);
  for (let i = anchor - 1; i >= 0; i--) stage.reveal(ladder[i], ladder[i + 1]);
  fillChips($("ladder"), ladder, (id, i) => wordChip(id, ladder[i - 1]));
  stage.show({ looks: new Map([start, goal, ...ladder].map((id) => [id, { ringed: true }])), edges: ladderEdges(ladder) });
  stage.bringIntoView(ladder);
}

function savePng() {
  const picture = $("graph").querySelector("canvas");
  const canvas = element("canvas", [], { width: picture.width, height: picture.height });
  const context = canvas.getContext("2d");
  context.fillStyle = theme.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0);
  const download = `${document.title.replace(/[^\p{L}\p{N}]+/gu, "-")}.png`;
  element("a", [], { href: canvas.toDataURL(), download }).click();
}

let pointedAt = "";
/** In an exercise, an edge and its cells light up together, whichever is pointed at. */
function pointAt(from, to) {
  if (pointedAt === `${from} ${to}`) return;
  pointedAt = `${from} ${to}`;
  lightCells(from, to);
  if (replay.search) return;
  if (from === undefined) return select(selected);
  const looks = new Map([[from, { ringed: true }], [to, { ringed: true }]]);
  stage.show({ looks, edges: [{ from, to, kind: "lit" }] });
}

function pointAtEdge({ offsetX: x, offsetY: y }) {
  const onWord = stage.wordAt(stage.network.DOMtoCanvas({ x, y })) !== undefined;
  const id = onWord ? undefined : stage.network.getEdgeAt({ x, y });
  const edge = id === undefined ? {} : stage.edges.get(id);
  pointAt(edge.from, edge.to);
}

if (data.view === "exercise") {
  $("graph").onpointermove = $("graph").onpointerup = (event) => event.buttons || pointAtEdge(event);
  for (const cell of document.querySelectorAll("#exercise [data-to]")) {
    cell.onpointerenter = cell.onfocus = () => pointAt(Number(cell.dataset.from), Number(cell.dataset.to));
    cell.onpointerleave = cell.onblur = () => pointAt();
  }
}

stage.network.on("click", ({ pointer }) => select(stage.wordAt(pointer.canvas)));
stage.network.on("doubleClick", ({ pointer }) => {
  const id = stage.wordAt(pointer.canvas);
  if (id !== undefined) grow(id);
});
stage.network.on("resize", () => stage.focus || stage.fit());
$("find").oninput = () => find($("find").value, false);
$("find-form").onsubmit = (event) => {
  event.preventDefault();
  find($("find").value, true);
};
$("ladder-form").onsubmit = (event) => {
  event.preventDefault();
  const found = ends(true);
  if (found) showLadder(...found);
};
$("watch").onclick = () => {
  const found = ends(false);
  if (!found) return;
  select(undefined);
  replay.start(...found);
  $("step").focus({ preventScroll: true });
  document.querySelector("aside").scrollTop = 0;
  $("graph").scrollIntoView({ block: "start" });
};
$("grow").onclick = () => grow(selected);
$("step").onclick = () => replay.goTo(replay.search.turns + 1);
$("back").onclick = () => replay.goTo(replay.search.turns - 1);
$("play").onclick = () => (replay.timer ? replay.pause() : replay.play());
$("stop").onclick = () => {
  replay.close();
  select(undefined);
  $("watch").focus();
};
$("fit").onclick = () => stage.fit();
$("reset").onclick = () => {
  replay.close();
  stage.reset();
  select(undefined);
};
$("save").onclick = savePng;
$("theme").onclick = () => {
  setTheme(!document.documentElement.classList.contains("dark"));
  stage.show(stage.focus);
};
document.onkeydown = (event) => {
  if (event.key === "Escape") select(undefined);
  if (event.key === "/" && event.target.tagName !== "INPUT") {
    event.preventDefault();
    $("find").focus();
  }
};

[$("from").value = "", $("to").value = ""] = data.ends;
window.wordgraph = { stage, words }; // for the console, and for tests
requestAnimationFrame(() => setTimeout(() => (document.body.dataset.ready = performance.now())));
