// Light and dark. The theme follows the system's, and has a button.

import { say } from "./phrases.js";

/**
 * @param {HTMLElement} button
 * @param {() => void} [changed] is called now, and at each change.
 */
export function offerThemes(button, changed) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { classList } = document.documentElement;
  const choose = (/** @type {boolean} */ dark) => {
    classList.toggle("dark", dark);
    button.textContent = say(dark ? "light" : "dark");
    changed?.();
  };
  button.onclick = () => choose(!classList.contains("dark"));
  system.onchange = () => {
    const isPrinting = matchMedia("print").matches; // a browser turns to light while it prints
    if (!isPrinting) choose(system.matches);
  };
  choose(system.matches);
}
