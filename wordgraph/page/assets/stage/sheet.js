// The whole scene on white with its title, legend and credit, for saving and for printing.

import { element } from "../shared/dom.js";
import { Brush } from "./brush.js";
import { padded } from "./geometry.js";
import { paint } from "./paint.js";
import { paperPalette } from "./palette.js";

/**
 * @import { Focus, Key, Scene } from "./scene.js"
 */

const PRINT_WIDTH = 2480; // A4 at 300 dots to the inch
const LONGEST_SIDE = 8000; // browsers refuse much larger canvases
const TEXT_WIDTH = 900; // the title and the legend are set as if the sheet were this wide
const [MARGIN, LINE, HEADING] = [24, 22, 84];
const FONT = "system-ui, sans-serif";

/**
 * @param {Scene} scene
 * @param {Focus} focus
 * @param {string} credit
 * @param {number} room The longest side, in the picture's pixels. What is larger is seen from afar.
 */
export function sheetOf(scene, focus, credit, room = LONGEST_SIDE) {
  const bounds = padded(scene.bounds, 30);
  const scale = Math.min(1, room / Math.max(bounds.width, bounds.height));
  const height = bounds.height * scale;
  const view = { ...bounds, width: Math.max(bounds.width * scale, height / 2.5, 600), height, scale };
  const dots = Math.min(Math.max(1, PRINT_WIDTH / view.width), LONGEST_SIDE / height);
  const canvas = element("canvas", [], { width: Math.round(view.width * dots) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const palette = paperPalette();
  const unit = canvas.width / TEXT_WIDTH;

  context.font = `13px ${FONT}`;
  const keys = setInLines(context, [...scene.legend, ...(focus.legend ?? [])]);
  const lines = (keys.at(-1)?.line ?? -1) + 1;
  const below = HEADING + (height * dots) / unit;
  canvas.height = Math.ceil((below + (lines + 1) * LINE + MARGIN) * unit);
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);

  context.translate(canvas.width / 2, HEADING * unit + (height * dots) / 2);
  context.scale(dots * scale, dots * scale);
  context.translate(-view.x, -view.y);
  paint(new Brush(context, view, palette), scene, focus);

  context.setTransform(unit, 0, 0, unit, 0, 0);
  const brush = new Brush(context, { ...view, scale: 1 }, palette);
  /** @type {(text: string, x: number, y: number, font: string, color?: string) => void} */
  const write = (text, x, y, font, color = palette.muted) => {
    Object.assign(context, { font: `${font} ${FONT}`, fillStyle: color, textAlign: "left" });
    context.fillText(text, x, y, TEXT_WIDTH - MARGIN - x);
  };
  write(scene.title, MARGIN, MARGIN + 12, "bold 22px", palette.ink);
  write(scene.summary, MARGIN, MARGIN + 38, "14px");
  for (const { key, x, line } of keys) {
    const y = below + (line + 0.5) * LINE;
    if (key.kind)
      brush.edges(
        [
          {
            points: [
              { x, y },
              { x: x + 22, y },
            ],
            head: [],
          },
        ],
        key.kind,
      );
    else brush.pill({ x: x + 11, y, width: 22, height: 13 }, key.color ?? "paper");
    write(key.text, x + 28, y, "13px");
  }
  write(credit, MARGIN, below + (lines + 0.7) * LINE, "10px");
  return canvas;
}

/**
 * Each key with its line, and its place on it.
 * @param {CanvasRenderingContext2D} context
 * @param {Key[]} legend
 */
function setInLines(context, legend) {
  let [end, line] = [MARGIN, 0];
  return legend.map((key) => {
    const width = context.measureText(key.text).width + 46;
    if (end > MARGIN && end + width > TEXT_WIDTH - MARGIN) [end, line] = [MARGIN, line + 1];
    end += width;
    return { key, x: end - width, line };
  });
}
