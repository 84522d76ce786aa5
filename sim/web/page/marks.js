// Paints the core's shapes (sim/web/src/screen.rs) at the canvas's own resolution.

import { numbers, rowsOf } from "./core.js";

/** Text whose width is within this share of the core's measure is fitted to it exactly. */
const GIVE = 0.1;
/** An arrowhead that points up, on a square from -1 to 1. */
const ARROW = new Path2D("M0 -1L.8 .85L0 .35L-.8 .85Z");

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** @param {string} field */
export function boxOf(field) {
  const [x = 0, y = 0, width = 0, height = 0] = numbers(field);
  return { x, y, width, height };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box That of its capitals.
 * @param {number} em
 * @param {string} text
 */
function write(context, { x, y, width, height }, em, text) {
  context.font = `bold ${em}px Inter, system-ui, sans-serif`;
  // Inter's capitals are 0.727 em high.
  context.translate(x + width / 2, y + height / 2 + 0.364 * em);
  if (text.length > 1) {
    // The core measures in whole units, and takes a letter that it lacks for a box.
    const stretch = width / context.measureText(text).width;
    if (stretch < 1 + GIVE) context.scale(stretch, 1);
  }
  context.fillText(text, 0, 0);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} form
 * @param {Box} box
 * @param {number} measure
 */
function fill(context, form, { x, y, width, height }, measure) {
  context.beginPath();
  if (form === "arrow") {
    context.translate(x + width / 2, y + height / 2);
    context.rotate((measure * Math.PI) / 4);
    context.scale(width / 2, width / 2);
    return context.fill(ARROW);
  }
  if (form === "panel") {
    context.roundRect(x, y, width, height, measure);
  } else {
    const [from, to] = form === "fall" ? [x, x + width] : [x + width, x];
    context.lineTo(from - measure, y);
    context.lineTo(from + measure, y);
    context.lineTo(to + measure, y + height);
    context.lineTo(to - measure, y + height);
  }
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} table
 * @returns The colour of the ground.
 */
export function paintMarks(context, table) {
  const [[ground = ""] = [], ...marks] = rowsOf(table);
  Object.assign(context, { fillStyle: ground, textAlign: "center", direction: "ltr" });
  context.fillRect(0, 0, 1e4, 1e4);
  for (const [form = "", colour = "", frame = "", clip, measure, ...text] of marks) {
    context.save();
    context.fillStyle = colour;
    if (clip) {
      const { x, y, width, height } = boxOf(clip);
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
    }
    if (form === "text") write(context, boxOf(frame), Number(measure), text.join(" "));
    else fill(context, form, boxOf(frame), Number(measure));
    context.restore();
  }
  return ground;
}
