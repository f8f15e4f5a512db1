// Light and dark. The theme follows the system's until the reader chooses one with its button.

import { say } from "./phrases.js";

const STORED_AS = "wordgraph.theme";

/**
 * @param {HTMLElement} button
 * @param {() => void} [changed] is called now, and at each change.
 * @param {{remember?: boolean}} options Whether a choice made with the button lasts to the next visit.
 */
export function offerThemes(button, changed, { remember = false } = {}) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { classList } = document.documentElement;
  /** "dark" or "light", once the reader has chosen. From then on the system has no say. */
  let chosen = remember ? stored() : null;
  const show = () => {
    const dark = chosen ? chosen === "dark" : system.matches;
    classList.toggle("dark", dark);
    button.textContent = say(dark ? "light" : "dark");
    changed?.();
  };
  button.onclick = () => {
    chosen = classList.contains("dark") ? "light" : "dark";
    if (remember) store(chosen);
    show();
  };
  system.onchange = () => {
    const isPrinting = matchMedia("print").matches; // a browser turns to light while it prints
    if (!isPrinting) show();
  };
  show();
}

function stored() {
  try {
    return localStorage.getItem(STORED_AS);
  } catch {
    return null; // the browser blocks storage
  }
}

/** @param {string} theme */
function store(theme) {
  try {
    localStorage.setItem(STORED_AS, theme);
  } catch {
    // The browser blocks storage, so the choice lasts only as long as the page is open.
  }
}
