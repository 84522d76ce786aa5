// Paints the core's shapes (core/src/view/window/tables.rs) at the canvas's own resolution, where they have changed.

import { numbers } from "./core.js";

/** An arrowhead that points up, on a square from -1 to 1. */
const ARROW = new Path2D("M0 -1L.8 .85L0 .35L-.8 .85Z");

/** @typedef {ReturnType<typeof markOf>} Mark */

/** @type {Map<string, Mark>} Those on the canvas, by their rows of the table. */
let painted = new Map();
/** What the context was last given, which it is slow to parse again. */
let pen = { colour: "", size: 0 };

export function boxOf(field = "") {
  const [x = 0, y = 0, width = 0, height = 0] = numbers(field);
  return { x, y, width, height };
}

const ROW = /^(\w+)\t(\S+)\t(\S+) (\S+) (\S+) (\S+)\t(.*?)\t(\d+)\t(.*)/s;

/**
 * A list that scrolls has only new rows in every frame, so this makes few objects.
 * @param {string} row
 */
function markOf(row) {
  const fields = ROW.exec(row) ?? [];
  const { 1: form = "", 2: colour = "", 7: clip = "", 9: text = "" } = fields;
  const x = Number(fields[3]);
  const y = Number(fields[4]);
  const width = Number(fields[5]);
  const height = Number(fields[6]);
  const measure = Number(fields[8]);
  // Its ink may reach this far outside its frame.
  const reach = form === "panel" ? 1 : Math.max(measure, 12);
  return { form, colour, x, y, width, height, clip, measure, text, reach };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Mark} mark
 */
function fill(context, { form, colour, x, y, width, height, measure, text }) {
  if (colour !== pen.colour) context.fillStyle = pen.colour = colour;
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
    if (measure !== pen.size) context.font = `bold ${(pen.size = measure)}px Inter, system-ui, sans-serif`;
    context.textAlign = /** @type {CanvasTextAlign} */ (form);
    const along = form === "left" ? 0 : form === "right" ? 1 : 0.5;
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
  rows[0] = `panel\t${ground}\t-1 -1 9999 9999\t\t0\t`;
  rows.pop();
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  /** @param {Mark} mark One that has come or gone. */
  const cover = (mark) => {
    left = Math.min(left, mark.x - mark.reach);
    top = Math.min(top, mark.y - mark.reach);
    right = Math.max(right, mark.x + mark.width + mark.reach);
    bottom = Math.max(bottom, mark.y + mark.height + mark.reach);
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
  pen = { colour: "", size: 0 };
  painted.forEach((mark) => {
    const { x, y, width, height, reach } = mark;
    if (x + width + reach < left || x - reach > right || y + height + reach < top || y - reach > bottom) return;
    if (mark.clip !== clip) {
      if (clip) context.restore();
      clip = mark.clip;
      pen = { colour: "", size: 0 };
      if (clip) clipTo(boxOf(clip));
    }
    fill(context, mark);
  });
  if (clip) context.restore();
  context.restore();
  return ground;
}
