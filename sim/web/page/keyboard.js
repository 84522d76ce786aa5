// Keys to buttons and typing, as in the simulator's window.

import { hold } from "./buttons.js";
import { type } from "./core.js";
import { isDialogOpen } from "./dom.js";
import { give } from "./loop.js";
import { canvas } from "./screen.js";

/** @type {Map<string, import("./core.js").Button>} */
const KEYS = new Map([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["Enter", "a"],
  ["Backspace", "b"],
  ["Escape", "x"],
  ["Tab", "y"],
]);

/** @param {KeyboardEvent} event */
function isForTheGame(event) {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const isLeaving = event.key === "Tab" && event.shiftKey;
  // A click on a dialog's text can leave the focus on the body.
  const hasFocus = event.target === canvas || (event.target === document.body && !isDialogOpen());
  return hasFocus && !isShortcut && !isLeaving;
}

export function listenToKeys() {
  /** @type {Set<string>} */
  const held = new Set();
  addEventListener("keydown", (event) => {
    if (!isForTheGame(event)) return;
    const button = KEYS.get(event.key);
    // Any other key that has a name, such as F5, is the browser's.
    if (!button && [...event.key].length > 1) return;
    event.preventDefault();
    if (event.repeat) return;
    if (!button) return give(() => type(event.key));
    held.add(event.key);
    hold(button, true);
  });
  addEventListener("keyup", (event) => {
    const button = KEYS.get(event.key);
    if (button && held.delete(event.key)) hold(button, false);
  });
}
