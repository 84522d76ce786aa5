// The screen's text, for screen readers: all of it to browse, and what is new to hear at once.

import { call, textOf } from "./core.js";
import { create, element } from "./dom.js";

/** @import { Control } from "./controls.js" */

const reading = element("reading", HTMLElement);
const announcement = element("announcement", HTMLElement);

/** @type {string[]} */
let shown = [];
/** @type {{ lines: string[], tiles: Control[], cursor?: string }} */
let told = { lines: [], tiles: [] };

/**
 * A running clock is no news.
 * @param {string} line
 */
function gist(line) {
  return line.replace(/\d+:\d\d/g, "");
}

export function read() {
  shown = (textOf(call.text()) ?? "").trimEnd().split("\n");
  // Lines that have not changed keep their elements, and so a reader's place.
  shown.forEach((line, at) => {
    const paragraph = reading.children[at] ?? reading.appendChild(create("p", line));
    if (paragraph.textContent !== line) paragraph.textContent = line;
  });
  [...reading.children].slice(shown.length).forEach((paragraph) => paragraph.remove());
}

/**
 * The row or the column that has turned, if nothing else has changed.
 * @param {Control[]} tiles
 */
function turnedLine(tiles) {
  const changed = tiles.filter(({ letter }, at) => letter !== told.tiles[at]?.letter);
  for (const [axis, kind] of ["Row", "Column"].entries()) {
    const index = changed[0]?.tile[axis] ?? 0;
    const isOn = (/** @type {Control} */ { tile }) => tile[axis] === index;
    const letters = tiles.filter(isOn).map(({ letter }) => letter);
    if (changed.length > 1 && changed.every(isOn)) return `${kind} ${index + 1}: ${letters.join(" ")}`;
  }
  return undefined;
}

/** @param {Control[]} controls Those of a screen that is at rest. */
export function announce(controls) {
  const tiles = controls.filter(({ tile }) => tile.length > 0);
  const [turned, cursor] = [turnedLine(tiles), tiles.find(({ isCurrent }) => isCurrent)?.name];
  const known = new Set(told.lines.flatMap((line) => [gist(line), gist(line).replace(/^> /, "")]));
  const isTold = (/** @type {string} */ line) => known.has(gist(line)) || (turned && /^(\Su? ){3,4}\Su?$/.test(line));
  const news = [turned, ...shown.filter((line) => !isTold(line)), cursor !== told.cursor && cursor].filter(Boolean);
  if (news.length > 0) announcement.textContent = news.join(". ");
  told = { lines: shown, tiles, cursor };
}
