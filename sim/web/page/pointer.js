// A finger, a mouse or a wheel on the screen.

import { point } from "./core.js";
import { give, giveMove } from "./loop.js";
import { pixelAt, screen, useDevice } from "./screen.js";
import { glide, isGliding, scrollBy, scrollsAt } from "./scroll.js";

const PIXELS_A_ROW = 40;
/** A finger that taps moves less than this many pixels. */
const SLOP = 8;
/** One that has rested for this many milliseconds throws nothing. */
const REST = 80;

let isDown = false;
/** @type {{ y: number, time: number, speed: number, isTap: boolean } | null} While it is on what scrolls. */
let swipe = null;

/** Whether a hand is still moving the screen. */
export function isPointing() {
  return isDown || isGliding();
}

/** @param {{ clientX: number, clientY: number }} place */
export function tapAt(place) {
  give(() => point("down", pixelAt(place)));
  give(() => point("up"));
}

/** @param {PointerEvent} event */
function comeDown(event) {
  if (event.button !== 0 || !event.isPrimary) return;
  screen.setPointerCapture(event.pointerId);
  useDevice("pointer");
  // A touch that stops a list chooses nothing.
  swipe = scrollsAt(event) ? { y: event.clientY, time: event.timeStamp, speed: 0, isTap: !isGliding() } : null;
  isDown = true;
  glide(0);
  if (!swipe) give(() => point(event.pointerType === "mouse" ? "down" : "touch", pixelAt(event)));
}

/** @param {PointerEvent} event */
function move(event) {
  if (!event.isPrimary || !isDown) return;
  if (!swipe) return giveMove(() => point("drag", pixelAt(event)));
  const [{ clientY: y, timeStamp: time }, way] = [event, swipe.y - event.clientY];
  if (swipe.isTap && Math.abs(way) < SLOP) return;
  swipe = { y, time, speed: (swipe.speed + (2 * way) / Math.max(time - swipe.time, 8)) / 3, isTap: false };
  scrollBy(way, giveMove);
}

/** @param {PointerEvent} event */
function lift(event) {
  if (!event.isPrimary || event.target !== screen || !isDown) return;
  isDown = false;
  if (swipe?.isTap && event.type === "pointerup") return tapAt(event);
  if (swipe && event.timeStamp - swipe.time < REST) glide(swipe.speed);
  give(() => point("up"));
}

export function listenToPointer() {
  screen.addEventListener("pointerdown", comeDown);
  screen.addEventListener("pointermove", move);
  // The first comes before `touchend`, which name.js needs. The second also ends a gesture that is broken off.
  screen.addEventListener("pointerup", lift);
  screen.addEventListener("lostpointercapture", lift);
  // The keys stay with the screen, and not with an element over it.
  screen.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (!(document.activeElement instanceof HTMLInputElement)) screen.focus({ preventScroll: true });
  });
  // Or Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  screen.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
  screen.addEventListener("contextmenu", (event) => event.preventDefault());

  // A touchpad turns by less than a row at a time.
  let rows = 0;
  /** @param {WheelEvent} event */
  function turn(event) {
    if (event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_ROW);
    if (scrollsAt()) return scrollBy(pixels);
    rows = (rows % 1) + pixels / PIXELS_A_ROW;
    if (Math.abs(rows) >= 1) give(() => point("wheel", { x: 0, y: Math.trunc(rows) }));
  }
  screen.addEventListener("wheel", turn, { passive: false });
}
