// Where the shown words are, and where there is room for another.

const LABEL_HEIGHT = 26;
const GAP = 8;
const CELL = 160; // of the grid that finds the words near a point

// These are the measures that the layouts assume, less the gap. CJK letters are twice as wide.
const columnsOf = (word) => [...word].length + (word.match(/[\u1100-\u115f\u2e80-\uffe6]/g)?.length ?? 0);
const labelWidth = (id) => 10 * columnsOf(words[id]) + 16;

class Places extends Map {
  grid = new Map();

  put(id, x, y, color) {
    this.remove(id);
    const place = { id, x, y, color, width: labelWidth(id) };
    this.set(id, place);
    for (const cell of this.cellsOf(place)) cell.add(place);
  }

  remove(id) {
    if (this.has(id)) for (const cell of this.cellsOf(this.get(id))) cell.delete(this.get(id));
    this.delete(id);
  }

  *cellsOf({ x, y, width }) {
    const span = (middle, size) => [middle - size / 2 - GAP, middle + size / 2 + GAP].map((at) => Math.floor(at / CELL));
    const [[left, right], [top, bottom]] = [span(x, width), span(y, LABEL_HEIGHT)];
    for (let column = left; column <= right; column++) {
      for (let row = top; row <= bottom; row++) {
        const key = column * 1e7 + row;
        if (!this.grid.has(key)) this.grid.set(key, new Set());
        yield this.grid.get(key);
      }
    }
  }

  /** A shown word that a box of this size would touch. */
  touching(x, y, width, height) {
    for (const cell of this.cellsOf({ x, y, width })) {
      for (const other of cell) {
        const across = Math.abs(other.x - x) < (other.width + width) / 2;
        if (across && Math.abs(other.y - y) < (LABEL_HEIGHT + height) / 2) return other;
      }
    }
    return undefined;
  }

  /** Put a word on the nearest free spot to `beside`, if possible on the side away from `middle`. */
  putBeside(id, beside, middle, color) {
    const width = labelWidth(id) + GAP;
    const outwards = Math.atan2(beside.y - middle.y, beside.x - middle.x);
    for (let radius = width + 40; ; radius += 20 + radius / 10) {
      for (let arc = 0; arc < radius * Math.min(Math.PI, radius / 110); arc += 14 + radius / 30) {
        for (const angle of [outwards + arc / radius, outwards - arc / radius]) {
          const x = beside.x + radius * Math.cos(angle), y = beside.y + radius * Math.sin(angle);
          if (!this.touching(x, y, width, LABEL_HEIGHT + GAP)) return this.put(id, x, y, color);
        }
      }
    }
  }

  /** The box around some words. */
  bounds(shown = this.keys()) {
    let left = Infinity, right = -Infinity, top = Infinity, bottom = -Infinity;
    for (const id of shown) {
      const { x, y, width } = this.get(id);
      left = Math.min(left, x - width / 2);
      right = Math.max(right, x + width / 2);
      top = Math.min(top, y - LABEL_HEIGHT / 2);
      bottom = Math.max(bottom, y + LABEL_HEIGHT / 2);
    }
    return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
  }
}
