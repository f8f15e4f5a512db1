// What the controls of a picture's page do.

import { fillAtlas } from "../panel/atlas.js";
import { linkCells } from "../panel/exercise.js";
import { byId, element } from "../shared/dom.js";
import { offerThemes } from "../shared/theme.js";
import { data } from "./data.js";
import { letWordsBeDragged } from "./dragging.js";
import { Explorer } from "./explorer.js";
import { beginningWith, isListed, meant } from "./graph.js";
import { preparePrinting, save } from "./saving.js";
import { describe, picture, stage } from "./view.js";

const explorer = new Explorer();
const { replay } = explorer;
const stages = () => (replay?.isOpen ? replay.panes.map((pane) => pane.stage) : [stage]);
const figures = () => explorer.figures();

function wireFinding() {
  const box = byId("find", HTMLInputElement);
  const find = (/** @type {boolean} */ finished) => {
    const [word, matches] = [meant(box.value), beginningWith(box.value, 12)];
    byId("suggestions").replaceChildren(...matches.map((value) => element("option", [], { value })));
    // While typing, a word on the way to a longer one is not added to the picture.
    const sure = picture.labelOf(word) || (isListed(word) && (finished || matches.length === 1));
    if (sure) explorer.visit(word);
    else if (finished && matches.length) explorer.visit(matches[0]);
    else if (word && !matches.length) explorer.refuse(word);
    else explorer.select(undefined);
  };
  box.oninput = () => find(false);
  byId("find-form").onsubmit = (event) => {
    event.preventDefault();
    find(true);
  };
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    box.select();
  });
}

function wireSearching() {
  const boxes = ["from", "to"].map((id) => byId(id, HTMLInputElement));
  const write = (/** @type {string[]} */ ends) =>
    boxes.forEach((box, i) => (box.value = ends[i] ?? ""));
  const ends = () => boxes.map(({ value }) => meant(value));
  byId("ladder-form").onsubmit = (event) => {
    event.preventDefault();
    explorer.showLadder(ends());
  };
  byId("watch").onclick = () => explorer.watch(ends().filter((end, i) => end || !i));
  byId("stop").onclick = () => {
    explorer.clear();
    byId("watch").focus();
  };
  byId("reset").onclick = () => {
    byId("find", HTMLInputElement).value = "";
    write(data.ends);
    explorer.reset();
  };
  write(data.ends);
  if (!data.atlas) return;
  byId("colors").onchange = () =>
    explorer.recolor({ ...stage.focus, dims: stage.focus.labels.size > 0 });
  fillAtlas(
    data.atlas,
    (words, name) => explorer.showWords(words, name),
    (pair) => {
      write(pair);
      explorer.showLadder(pair);
    },
  );
}

if (data.view === "exercise") {
  const pointAt = linkCells(() => explorer.select(explorer.word));
  stage.onClick((hit) => {
    pointAt(hit.edge);
    if (!hit.edge) explorer.click(hit);
  });
} else {
  wireFinding();
  wireSearching();
  stage.onClick((hit) => (hit.twice && hit.label ? explorer.grow() : explorer.click(hit)));
}
letWordsBeDragged(
  stage,
  () => !replay?.isOpen,
  () => explorer.select(explorer.word),
);
byId("grow").onclick = () => explorer.grow();
byId("fit").onclick = () => stages().forEach((each) => each.fit());
byId("save").onclick = () => save(figures);
byId("panel").addEventListener("click", ({ target }) => {
  const chip = /** @type {Element} */ (target).closest("button.word");
  if (chip instanceof HTMLButtonElement) explorer.visit(chip.value);
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && explorer.letGo());
preparePrinting(figures);

describe(picture);
stage.home();
offerThemes(byId("theme"), () => stages().forEach((each) => each.redraw()));
Object.assign(window, { wordgraph: { stage, explorer } }); // for the console, and for tests
requestAnimationFrame(() =>
  setTimeout(() => (document.body.dataset.ready = String(performance.now()))),
);
