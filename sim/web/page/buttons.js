// The eight buttons, whatever holds them down, and the ones drawn on the page.

import { BUTTONS, call } from "./core.js";
import { give } from "./loop.js";

/** @import { Button } from "./core.js" */

/** @param {Button} button */
function drawn(button) {
  return document.querySelector(`[data-buttons="${button}"]`);
}

/**
 * @param {Button} button
 * @param {boolean} isDown
 */
export function hold(button, isDown) {
  drawn(button)?.classList.toggle("down", isDown);
  give(() => call.hold(BUTTONS.indexOf(button), Number(isDown)));
}

/** @param {Button[]} buttons Pressed together. */
export function tap(...buttons) {
  for (const isDown of [true, false]) buttons.forEach((button) => hold(button, isDown));
}

/** The player has turned away: a timed round pauses, and every button counts as up. */
export function suspend() {
  BUTTONS.forEach((button) => drawn(button)?.classList.remove("down"));
  give(call.suspend);
}

export function listenToButtons() {
  for (const key of document.querySelectorAll("button")) {
    const buttons = BUTTONS.filter((button) => key.dataset.buttons?.split(" ").includes(button));
    if (buttons.length === 0) continue;
    key.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      key.setPointerCapture(event.pointerId);
      buttons.forEach((button) => hold(button, true));
    });
    key.addEventListener("lostpointercapture", () => buttons.forEach((button) => hold(button, false)));
    // A screen reader clicks with no pointer.
    key.addEventListener("click", (event) => event.detail === 0 && tap(...buttons));
    // The focus stays where it is, and a long press is a held button.
    key.addEventListener("mousedown", (event) => event.preventDefault());
    key.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  addEventListener("blur", suspend);
  document.addEventListener("visibilitychange", () => document.hidden && suspend());
}
