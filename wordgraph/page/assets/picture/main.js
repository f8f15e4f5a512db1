// Where a picture's page starts: it connects the controls to the explorer, and paints the first picture.

import { connectExercise } from "../panel/exercise.js";
import { connectFindBox } from "../panel/find_box.js";
import { readEnds, writeEnds } from "../panel/ladder_box.js";
import { fillMapPanel } from "../panel/map.js";
import { byId, onSubmit } from "../shared/dom.js";
import { describe } from "../shared/heading.js";
import { offerThemes } from "../shared/theme.js";
import { preparePrinting, save } from "../stage/saving.js";
import { data } from "./data.js";
import { letWordsBeDragged } from "./dragging.js";
import { Explorer } from "./explorer.js";
import { picture, stage } from "./view.js";

const explorer = new Explorer();
const { replay } = explorer;
const stages = () => (replay?.isOpen ? replay.panes.map((pane) => pane.stage) : [stage]);
const figures = () => explorer.figures();

/** What every page has. */
function connectCommonControls() {
  byId("grow").onclick = () => explorer.grow();
  byId("fit").onclick = () => (replay?.isOpen ? replay.fit() : stage.fit());
  byId("save").onclick = () => save(figures, data.credit);
  byId("panel").addEventListener("click", ({ target }) => {
    const chip = /** @type {Element} */ (target).closest("button.word");
    if (chip instanceof HTMLButtonElement) explorer.visit(chip.value);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") explorer.letGo();
  });
  letWordsBeDragged(stage, explorer);
  preparePrinting(figures, data.credit);
}

/** What every page but an exercise has. */
function connectExploring() {
  connectFindBox(explorer);
  stage.onClick((hit) => {
    if (hit.twice && hit.label) explorer.grow();
    else explorer.click(hit);
  });
  writeEnds(data.ends);
  onSubmit("ladder-form", () => explorer.showLadder(readEnds()));
  byId("watch").onclick = () => {
    const [start, goal] = readEnds();
    explorer.watch(goal ? [start, goal] : [start]);
  };
  byId("stop").onclick = () => {
    explorer.clear();
    byId("watch").focus();
  };
  byId("reset").onclick = () => {
    byId("find", HTMLInputElement).value = "";
    writeEnds(data.ends);
    explorer.reset();
  };
}

connectCommonControls();
if (data.view === "exercise") connectExercise(explorer);
else connectExploring();
if (data.atlas) {
  fillMapPanel(data.atlas, explorer);
  byId("colors").onchange = () => explorer.recolor();
}

describe(picture);
stage.home();
offerThemes(byId("theme"), () => stages().forEach((each) => each.redraw()));

// For the browser's console, and for tests and benchmarks. The timeout fires after the first frame.
Object.assign(window, { wordgraph: { stage, explorer } });
requestAnimationFrame(() => {
  setTimeout(() => (document.body.dataset.ready = String(performance.now())));
});
