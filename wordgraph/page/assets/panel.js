// Filling the side panel and the legend. Words only ever enter the document as text.

const MAX_CHIPS = 300;
const $ = (id) => document.getElementById(id);
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

function element(tag, children = [], properties = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A word, with the letter marked that is new since `previous`. */
function spelled(id, previous) {
  const { at } = previous === undefined ? {} : moveBetween(words[previous], words[id]);
  return [...words[id]].map((letter, i) => (i === at ? element("b", [letter]) : letter));
}

function fillChips(container, items, makeChip) {
  const more = items.length - MAX_CHIPS;
  container.replaceChildren(...items.slice(0, MAX_CHIPS).map(makeChip));
  if (more > 0) container.append(element("span", [`+${more} more`], { className: "more" }));
}

/** Each entry is a label with a colour, or with a kind of edge. */
function fillLegend(entries) {
  $("legend").replaceChildren(...entries.map(([label, color]) => {
    const swatch = element("i");
    if (["plain", "faint", "picked"].includes(color)) swatch.className = color;
    else swatch.style.background = color.startsWith("#") ? color : `var(--${color})`;
    return element("li", [swatch, label]);
  }));
}

/** In an exercise, light the matrix cells and list entries of an edge, or of none. */
function lightCells(from, to) {
  for (const cell of document.querySelectorAll("#exercise [data-to]")) {
    const [row, column] = [Number(cell.dataset.from), Number(cell.dataset.to)];
    const mirrored = !data.directed && row === to && column === from;
    cell.classList.toggle("lit", (row === from && column === to) || mirrored);
  }
}
