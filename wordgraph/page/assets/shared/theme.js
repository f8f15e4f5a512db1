// Light and dark. The theme follows the system's, and has a button.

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
  const choose = (/** @type {boolean} */ dark) => {
    classList.toggle("dark", dark);
    button.textContent = say(dark ? "light" : "dark");
    changed?.();
  };
  button.onclick = () => {
    const dark = !classList.contains("dark");
    choose(dark);
    if (remember) store(dark ? "dark" : "light");
  };
  system.onchange = () => {
    const isPrinting = matchMedia("print").matches; // a browser turns to light while it prints
    if (!isPrinting) choose(system.matches);
  };
  const chosenBefore = remember ? stored() : null;
  choose(chosenBefore ? chosenBefore === "dark" : system.matches);
}

function stored() {
  try {
    return localStorage.getItem(STORED_AS);
  } catch {
    return null; // the browser blocks storage
  }
}

/** @param {"dark" | "light"} theme */
function store(theme) {
  try {
    localStorage.setItem(STORED_AS, theme);
  } catch {
    // The browser blocks storage, so the choice lasts only as long as the page is open.
  }
}
