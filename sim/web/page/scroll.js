// The part of a window's screen that scrolls: with a finger, on after it, and for a screen reader.

import { call, numbers, tableOf } from "./core.js";
import { element } from "./dom.js";
import { give } from "./loop.js";
import { boxOf } from "./marks.js";
import { pixelAt, size } from "./screen.js";

/** A list that is thrown slows to 1/e of its speed in this many milliseconds, as a phone's own do. */
const SLOWING = 325;
/** In pixels a millisecond. */
const SLOWEST = 0.05;

const buttons = ["scroll-up", "scroll-down"].map((id) => element(id, HTMLButtonElement));
let spareUnits = 0;
let request = 0;

function room() {
  const [[area, ways] = []] = tableOf(call.scroll_room());
  return { ...boxOf(area), ways: numbers(ways) };
}

/** @param {PointerEvent} [event] With none, anywhere. */
export function scrollsAt(event) {
  const { x, y, width, height, ways } = room();
  const at = event ? pixelAt(event) : { x, y };
  return ways.some(Boolean) && at.x >= x && at.x < x + width && at.y >= y && at.y < y + height;
}

/**
 * @param {number} pixels Downwards.
 * @param {(act: () => void) => void} hand
 */
export function scrollBy(pixels, hand = give) {
  spareUnits = (spareUnits % 1) + pixels / size.scale;
  hand(() => call.scroll_by(Math.trunc(spareUnits)));
}

export function isGliding() {
  return request !== 0;
}

/** @param {number} speed In place of any that it had. */
export function glide(speed, since = performance.now(), visit = call.visit()) {
  cancelAnimationFrame(request);
  const goesOn = Math.abs(speed) > SLOWEST && room().ways[Number(speed > 0)] && visit === call.visit();
  request = 0;
  if (!goesOn) return;
  request = requestAnimationFrame((now) => {
    const slower = speed * Math.exp(Math.min(since - now, 0) / SLOWING);
    scrollBy((speed - slower) * SLOWING);
    glide(slower, now, visit);
  });
}

export function showScroll() {
  const { height, ways } = room();
  buttons.forEach((button, at) => {
    button.hidden = !ways[at];
    button.onclick = () => scrollBy((at - 0.5) * height * size.scale);
  });
}
