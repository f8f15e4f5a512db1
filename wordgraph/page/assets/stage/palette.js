// The style sheet's colours, for painting on a canvas.

const NAMES = ["paper", "ink", "muted", "edge", "accent", "sea", "coast", "grown", "unreached", "mono"];

/** @typedef {Record<string, string>} Palette */

/**
 * The colours of the theme that is on the screen, and as `mono` the font of the words.
 * @returns {Palette}
 */
export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
}

/**
 * The light theme on white, whichever is on the screen.
 * @returns {Palette}
 */
export function paperPalette() {
  const { classList } = document.documentElement;
  const dark = classList.contains("dark");
  classList.remove("dark");
  const palette = readPalette();
  classList.toggle("dark", dark);
  return { ...palette, paper: "#ffffff", sea: "#ffffff" };
}

/**
 * Red, green and blue, from 0 to 255.
 * @param {string} color as #rrggbb
 */
const channels = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

/**
 * The colour of text that can be read on this one.
 * @param {string} color
 */
export function inkOn(color) {
  const [red, green, blue] = channels(color);
  const brightness = 0.299 * red + 0.587 * green + 0.114 * blue; // luma, from 0 to 255
  return brightness > 135 ? "#14181f" : "#ffffff";
}

/**
 * The colour that lies a share of the way from one to the other.
 * @param {string} from
 * @param {string} to
 * @param {number} share
 */
export function mixed(from, to, share) {
  const other = channels(to);
  const blend = channels(from).map((value, i) => Math.round(value + share * (other[i] - value)));
  return `#${blend.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
