// The puzzle that is open: what the player can do with it, and keeping screen and storage in step.

import { byId } from "../shared/dom.js";
import { say } from "../shared/phrases.js";
import { normalize } from "../words/spelling.js";
import { described, roomAfter, scrollToTyped, showBoard, showTyped, spoken } from "./board.js";
import { dayOf, today } from "./calendar.js";
import { Game } from "./game.js";
import { takeHint } from "./hints.js";
import { rememberChoice, showInMenu, whatComesAfter } from "./menu.js";
import { scoreOf, showComparison, showResult } from "./result.js";
import { data, shown } from "./series.js";
import { isSaving, load, saveTry } from "./storage.js";
import { ignoreDoubleTap } from "./taps.js";
import { bestWin, numberOf } from "./tries.js";
import { Typing } from "./typing.js";

export class Player {
  index = 0;
  game = new Game(data.puzzles[0]);
  typing = new Typing(() => this.#typed());
  /** @type {import("./hints.js").Hint | undefined} */
  #hintOnShow;
  #askedToConfirm = false;
  /** What was stored for this puzzle when this tab last read or wrote it, as JSON. */
  #lastSeen = "";

  get #puzzle() {
    return data.puzzles[this.index];
  }

  get #stored() {
    return load(this.#puzzle).tries;
  }

  /**
   * Open a puzzle where the player left it.
   * @param {number} index
   */
  open(index) {
    this.index = index;
    this.game = new Game(this.#puzzle, this.#stored);
    this.#lastSeen = JSON.stringify(this.#stored);
    this.#arrive(this.#greeting());
  }

  /** What there is to tell a player who has just opened the puzzle. */
  #greeting() {
    const { takenOut, last } = this.game;
    if (takenOut) return say("taken out", { word: shown(takenOut), last: shown(last) });
    const seriesHasEnded = today() >= data.puzzles.length && this.index === data.puzzles.length - 1;
    return seriesHasEnded ? say("series over", { day: dayOf(this.index) }) : (byId("rule").textContent ?? "");
  }

  /** Take over what another tab has done with this puzzle. Returns whether it has done anything. */
  catchUp() {
    const isBehind = JSON.stringify(this.#stored) !== this.#lastSeen;
    if (isBehind) this.open(this.index);
    return isBehind;
  }

  /** Play the typed word, or say why it cannot be played. */
  enter() {
    const { game, typing } = this;
    const word = normalize(typing.word);
    const refusal = game.refusal(word);
    if (refusal) {
      typing.markRefused(game.last);
      this.#tell(refusal, "refused");
      showTyped(game, typing.word, true);
    } else {
      game.step(word);
      this.#moved(spoken(described(game, game.last)), { played: true });
    }
  }

  /** Take back the typed letters if there are any, and otherwise the last step. */
  undo() {
    if (this.typing.word) {
      this.#arrive("");
    } else if (this.game.steps) {
      this.game.undo();
      this.#moved(spoken(say("undone", { word: this.game.last })));
    }
    if (!this.game.steps) this.focus(); // as the button has just been disabled
  }

  hint() {
    const hint = takeHint(this.game, this.#hintOnShow);
    if (!this.#save()) return;
    this.#tell(hint.text);
    this.#hintOnShow = hint;
    this.#show({ hinted: hint.place });
  }

  /** The first press asks, and the second gives up. */
  giveUp() {
    ignoreDoubleTap();
    if (this.#askedToConfirm) {
      this.game.gaveUp = true;
      this.#moved("");
    } else {
      this.#tell(say("sure?"), "refused");
      this.#askedToConfirm = true;
    }
  }

  /** Begin a new try, or go back to one that is under way. */
  playAgain() {
    const latest = this.#stored;
    if (latest && new Game(this.#puzzle, latest).over) {
      saveTry(this.#puzzle, new Game(this.#puzzle, { try: numberOf(latest) + 1 }).progress);
    }
    this.open(this.index);
  }

  /** Show the best win in place of the latest try, which stays stored. */
  showBest() {
    this.game = new Game(this.#puzzle, bestWin(this.#puzzle, this.#stored));
    this.#arrive("");
  }

  /** Put the focus where the next thing happens. */
  focus() {
    const next = this.game.over ? byId("verdict") : this.typing.field;
    next.focus({ preventScroll: true });
  }

  /** Keep what matters in sight when the window changes its shape, as when a phone is turned. */
  fitWindow() {
    if (this.game.over) showComparison(this.game);
    else scrollToTyped();
  }

  /** Store the try and return true, unless another tab has come first. Then its game is shown. */
  #save() {
    if (this.catchUp()) return false;
    saveTry(this.#puzzle, this.game.progress);
    rememberChoice(this.index); // to play on after midnight is to choose the earlier puzzle
    this.#lastSeen = JSON.stringify(this.#stored);
    return true;
  }

  /**
   * The player has gone to another word, or has finished.
   * @param {Node | string} message
   * @param {import("./board.js").News} [news]
   */
  #moved(message, news) {
    if (this.#save()) this.#arrive(message, news);
    if (this.game.over) {
      ignoreDoubleTap();
      byId("verdict").focus();
    }
  }

  /**
   * Show the game with nothing typed.
   * @param {Node | string} message
   * @param {import("./board.js").News} [news]
   */
  #arrive(message, news) {
    this.typing.clear();
    this.typing.room = roomAfter(this.game.last);
    this.#hintOnShow = undefined;
    this.#tell(this.game.over ? "" : message);
    this.#show(news);
  }

  #typed() {
    if (byId("status").className === "refused") this.#tell("");
    this.#showTyping();
  }

  /**
   * Put a message under the board. It takes the place of the question about giving up.
   * @param {Node | string} message
   * @param {"" | "refused"} className
   */
  #tell(message, className = "") {
    byId("status").className = className;
    byId("status").replaceChildren(message);
    this.#askedToConfirm = false;
  }

  /** @param {import("./board.js").News} [news] */
  #show(news) {
    const { game } = this;
    document.body.classList.toggle("over", game.over);
    byId("controls").hidden = game.over;
    byId("result").hidden = !game.over;
    showInMenu(this.index);
    this.#showHeading();
    showBoard(game, news);
    if (game.over) {
      byId("afterword").textContent = whatComesAfter(this.index);
      byId("copied").textContent = "";
      showResult(game, this.index);
    } else {
      this.#showTyping();
    }
  }

  /** The lines above the board. */
  #showHeading() {
    const { game } = this;
    const { level, clue, obscure } = this.#puzzle;
    byId("not-saved").hidden = isSaving();
    byId("clue").textContent = clue;
    byId("score").textContent = `${say(level)} · ${scoreOf(game)}`;
    byId("needs-rare").textContent = say("needs rare", { count: obscure.length });
    byId("needs-rare").hidden = game.over || !obscure.length;

    const best = bestWin(this.#puzzle, this.#stored);
    const isAnotherTry = best !== undefined && numberOf(best) !== game.try;
    byId("best").hidden = !isAnotherTry;
    byId("best").textContent = say("your best", { score: scoreOf(new Game(this.#puzzle, best)) });
  }

  #showTyping() {
    const { game, typing } = this;
    typing.field.ariaLabel = say("word after", { word: game.last, goal: game.goal });
    byId("undo", HTMLButtonElement).disabled = !game.steps && !typing.word;
    showTyped(game, typing.word);
  }
}
