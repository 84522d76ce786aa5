// Gamepads send no events for their buttons, so they are read each frame while one is connected.

import { hold } from "./buttons.js";
import { BUTTONS } from "./core.js";
import { isDialogOpen } from "./dom.js";
import { useDevice } from "./screen.js";

/** @import { Button } from "./core.js" */

/** In the standard mapping, by the letters on an Xbox pad. */
const INDEX = { a: 0, b: 1, x: 2, y: 3, up: 12, down: 13, left: 14, right: 15 };
/** How far the stick must lean. */
const LEAN = 0.55;

/**
 * @param {Gamepad} pad
 * @param {Button} button
 */
function isDown(pad, button) {
  const [x = 0, y = 0] = pad.axes;
  /** @type {Partial<Record<Button, number>>} */
  const lean = { up: -y, down: y, left: -x, right: x };
  return pad.buttons[INDEX[button]]?.pressed || (lean[button] ?? 0) > LEAN;
}

export function listenToGamepads() {
  /** @type {Button[]} */
  let held = [];
  let request = 0;
  function poll() {
    cancelAnimationFrame(request);
    const pads = document.hasFocus() ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    const before = held;
    held = BUTTONS.filter((button) => pads.some((pad) => isDown(pad, button)));
    for (const button of BUTTONS) {
      const hasChanged = held.includes(button) !== before.includes(button);
      if (!hasChanged || isDialogOpen()) continue;
      useDevice("gamepad");
      hold(button, held.includes(button));
    }
    if (pads.length > 0) request = requestAnimationFrame(poll);
  }
  addEventListener("gamepadconnected", () => {
    addEventListener("focus", poll);
    poll();
  });
}
