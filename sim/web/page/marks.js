// Paints the core's shapes (core/src/view/window/tables.rs) at the canvas's own resolution, where they have changed.

import { numbers } from "./core.js";

/** An arrowhead that points up, on a square from -1 to 1. */
const ARROW = new Path2D("M0 -1L.8 .85L0 .35L-.8 .85Z");

/** @typedef {ReturnType<typeof markOf>} Mark */

/** @type {Map<string, Mark>} Those on the canvas, by their rows of the table. */
let painted = new Map();

export function boxOf(field = "") {
  const [x = 0, y = 0, width = 0, height = 0] = numbers(field);
  return { x, y, width, height };
}

/** @param {string} row */
function markOf(row) {
  const [form = "", colour = "", frame, clip = "", size, ...words] = row.split("\t");
  const { x, y, width, height } = boxOf(frame);
  const measure = Number(size);
  // Its ink may reach this far outside its frame.
  const reach = form === "panel" ? 1 : Math.max(measure, 12);
  const [left, top, right, bottom] = [x - reach, y - reach, x + width + reach, y + height + reach];
  return { form, colour, x, y, width, height, clip, measure, text: words.join(" "), left, top, right, bottom };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Mark} mark
 */
function fill(context, { form, colour, x, y, width, height, measure, text }) {
  context.fillStyle = colour;
  if (form === "panel" && measure === 0) {
    context.fillRect(x, y, width, height);
  } else if (form === "panel") {
    context.beginPath();
    context.roundRect(x, y, width, height, measure);
    context.fill();
  } else if (form === "arrow") {
    const [path, place] = [new Path2D(), new DOMMatrix().translate(x + width / 2, y + height / 2)];
    path.addPath(ARROW, place.rotate(45 * measure).scale(width / 2));
    context.fill(path);
  } else if (form === "rise" || form === "fall") {
    const [from, to] = form === "fall" ? [x, x + width] : [x + width, x];
    context.fill(new Path2D(`M${from - measure} ${y}h${2 * measure}l${to - from} ${height}h${-2 * measure}z`));
  } else {
    context.font = `bold ${measure}px Inter, system-ui, sans-serif`;
    context.textAlign = /** @type {CanvasTextAlign} */ (form);
    const along = ["left", "center", "right"].indexOf(form) / 2;
    // Inter's capitals are 0.727 em high.
    context.fillText(text, x + along * width, y + height / 2 + 0.364 * measure, width + 2);
  }
}

export function forgetMarks() {
  painted.clear();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} table
 * @returns The colour of the ground.
 */
export function paintMarks(context, table) {
  const rows = table.split("\n");
  const ground = rows[0] ?? "";
  rows[0] = `panel\t${ground}\t-1 -1 9999 9999\t\t0`;
  rows.pop();
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  /** @param {Mark} mark One that has come or gone. */
  const cover = (mark) => {
    left = Math.min(left, mark.left);
    top = Math.min(top, mark.top);
    right = Math.max(right, mark.right);
    bottom = Math.max(bottom, mark.bottom);
    return mark;
  };
  const gone = painted;
  painted = new Map();
  rows.forEach((row) => {
    painted.set(row, gone.get(row) ?? painted.get(row) ?? cover(markOf(row)));
    gone.delete(row);
  });
  gone.forEach(cover);
  if (left === Infinity) return ground;

  const { a: across, d: down } = context.getTransform();
  /** Along whole pixels of the canvas, so that no seam shows. */
  const clipTo = ({ x, y, width, height } = boxOf()) => {
    const [fromX, fromY] = [Math.round(x * across), Math.round(y * down)];
    context.save();
    context.beginPath();
    context.rect(fromX / across, fromY / down, Math.round(width * across) / across, Math.round(height * down) / down);
    context.clip();
  };
  clipTo({ x: left, y: top, width: right - left, height: bottom - top });
  let clip = "";
  painted.forEach((mark) => {
    if (mark.right < left || mark.left > right || mark.bottom < top || mark.top > bottom) return;
    if (mark.clip !== clip) {
      if (clip) context.restore();
      clip = mark.clip;
      if (clip) clipTo(boxOf(clip));
    }
    fill(context, mark);
  });
  if (clip) context.restore();
  context.restore();
  return ground;
}
