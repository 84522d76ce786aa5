// Keys to buttons and typing, as in the simulator's window.

import { hold } from "./buttons.js";
import { call, type } from "./core.js";
import { element, focusGame, isDialogOpen, tell } from "./dom.js";
import { give } from "./loop.js";
import { screen, useDevice } from "./screen.js";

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
  const isOnScreen = event.target instanceof Node && screen.contains(event.target);
  // A click on a dialog's text can leave the focus on the body.
  const hasFocus = isOnScreen || (event.target === document.body && !isDialogOpen());
  return hasFocus && !isShortcut && !isLeaving;
}

/** @param {string} text Far more than a board's letters is some other thing. */
function paste(text) {
  if (call.takes_board() && !isDialogOpen()) give(() => type(text.slice(0, 200)));
}

export function listenToKeys() {
  addEventListener("paste", (event) => paste(event.clipboardData?.getData("text") ?? ""));
  element("paste", HTMLButtonElement).addEventListener("click", async () => {
    focusGame();
    try {
      paste(await navigator.clipboard.readText());
    } catch {
      tell("paste", "This browser would not let the page read the clipboard.");
    }
  });
  /** @type {Set<string>} */
  const held = new Set();
  addEventListener("keydown", (event) => {
    if (!isForTheGame(event)) return;
    const button = KEYS.get(event.key);
    // Any other key that has a name, such as F5, is the browser's.
    if (!button && [...event.key].length > 1) return;
    event.preventDefault();
    if (event.repeat) return;
    useDevice("keys");
    if (!button) return give(() => type(event.key));
    held.add(event.key);
    hold(button, true);
  });
  addEventListener("keyup", (event) => {
    const button = KEYS.get(event.key);
    if (button && held.delete(event.key)) hold(button, false);
  });
}
