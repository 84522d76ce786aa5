// A finger, a mouse or a wheel on the screen.

import { call } from "./core.js";
import { give } from "./loop.js";
import { canvas, pixelAt } from "./screen.js";

const PIXELS_A_ROW = 40;

export function listenToPointer() {
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    const comeDown = event.pointerType === "mouse" ? call.pointer_down : call.touch;
    give(() => comeDown(...pixelAt(event)));
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.isPrimary && canvas.hasPointerCapture(event.pointerId)) {
      give(() => call.pointer_drag(...pixelAt(event)));
    }
  });
  // The first comes before `touchend`, which name.js needs. The second also ends a gesture that is broken off.
  for (const end of /** @type {const} */ (["pointerup", "lostpointercapture"])) {
    canvas.addEventListener(end, (event) => event.isPrimary && give(call.pointer_up));
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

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
  canvas.addEventListener("wheel", scroll, { passive: false });
}
