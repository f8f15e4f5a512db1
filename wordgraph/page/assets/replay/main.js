// Where a page from `draw_search` starts: it plays the searches that were recorded for it.

import { byId, embedded } from "../shared/dom.js";
import { offerThemes } from "../shared/theme.js";
import { preparePrinting, save } from "../stage/saving.js";
import { Scene } from "../stage/scene.js";
import { Stage } from "../stage/stage.js";
import { Board } from "./board.js";
import { Pane } from "./pane.js";
import { Player } from "./player.js";
import { recordedPlan } from "./recorded.js";
import { Run } from "./run.js";

/** @import { PageData, SearchData } from "./recorded.js" */

/** @type {PageData} */
const data = embedded("data");
const player = new Player();
const menus = ["method", "rival"].map((id) => byId(id, HTMLSelectElement));
/** @type {Map<string, Stage>} By the suffix of their ids. */
const stages = new Map();

/** The states are written in 16 px on a phone, 22 px on a projector, and larger on a larger screen. */
const readableScale = () => Math.max(16, Math.min(innerWidth / 58, innerHeight / 32)) / 16;

/**
 * @param {SearchData} search
 * @param {string} suffix
 */
function paneOf(search, suffix) {
  const board = data.board ? new Board(byId(`board${suffix}`), data.board, search) : undefined;
  const stage = stages.get(suffix) ?? new Stage(byId(`graph${suffix}`), new Scene([]));
  stages.set(suffix, stage);
  return new Pane(stage, new Run(recordedPlan(search)), { suffix, scale: readableScale(), board });
}

function playChosen() {
  const chosen = menus.flatMap(({ value }) => data.searches.filter(({ method }) => method === value));
  player.open({ title: data.title, summary: "" }, chosen, paneOf);
}

for (const menu of menus) menu.onchange = playChosen;
menus[1].value = data.searches[1]?.method ?? "";
playChosen();

byId("fit").onclick = () => player.fit();
byId("save").onclick = () => save(() => player.figures(), "");
preparePrinting(() => player.figures(), "");
offerThemes(byId("theme"), () => player.repaint());

// For the browser's console, and for tests.
Object.assign(window, { wordgraph: { stage: stages.get(""), player } });
document.body.dataset.ready = String(performance.now());
