// How wide a text is. Its characters cannot tell: the six of स्त्री take less room than the two of MW.

import { element } from "../shared/dom.js";

const MEASURED_AT = 100; // pixels, as a browser may round the widths of small text
const ruler = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));
const style = getComputedStyle(document.body);

export const TILE_FONT = style.fontFamily;
export const ROUTE_FONT = style.getPropertyValue("--mono");

/**
 * The width of a text in bold, in units of its font size.
 * @param {string} text
 * @param {string} fontFamily
 */
export function widthInEms(text, fontFamily) {
  ruler.font = `bold ${MEASURED_AT}px ${fontFamily}`;
  return ruler.measureText(text).width / MEASURED_AT;
}
