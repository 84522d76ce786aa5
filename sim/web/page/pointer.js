// A finger, a mouse or a wheel on the screen.

import { call } from "./core.js";
import { give } from "./loop.js";
import { pixelAt, screen, useDevice } from "./screen.js";

const PIXELS_A_ROW = 40;

let isDown = false;

export function isPointing() {
  return isDown;
}

function lift() {
  isDown = false;
  call.pointer_up();
}

export function listenToPointer() {
  screen.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    screen.setPointerCapture(event.pointerId);
    const comeDown = event.pointerType === "mouse" ? call.pointer_down : call.touch;
    isDown = true;
    useDevice("pointer");
    give(() => comeDown(...pixelAt(event)));
  });
  screen.addEventListener("pointermove", (event) => {
    if (event.isPrimary && screen.hasPointerCapture(event.pointerId)) {
      give(() => call.pointer_drag(...pixelAt(event)));
    }
  });
  // The first comes before `touchend`, which name.js needs. The second also ends a gesture that is broken off.
  for (const end of /** @type {const} */ (["pointerup", "lostpointercapture"])) {
    screen.addEventListener(end, (event) => event.isPrimary && event.target === screen && give(lift));
  }
  // The keys stay with the screen, and not with an element over it.
  screen.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (!(document.activeElement instanceof HTMLInputElement)) screen.focus({ preventScroll: true });
  });
  // Or Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  screen.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
  screen.addEventListener("contextmenu", (event) => event.preventDefault());

  // A touchpad scrolls by less than a row at a time.
  let unscrolled = 0;
  /** @param {WheelEvent} event */
  function scroll(event) {
    if (event.ctrlKey) return;
    event.preventDefault();
    unscrolled += event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_A_ROW : 1);
    const rows = Math.trunc(unscrolled);
    unscrolled -= rows;
    if (rows !== 0) give(() => call.scroll(rows));
  }
  screen.addEventListener("wheel", scroll, { passive: false });
}
