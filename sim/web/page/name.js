// A text field that mirrors the name on the screen, because only a field raises a phone's keyboard.

import { tap } from "./buttons.js";
import { call, textOf, type } from "./core.js";
import { element } from "./dom.js";
import { give } from "./loop.js";
import { isHandheld, screen } from "./screen.js";

const field = element("name", HTMLInputElement);
let isComposing = false;
/** A player who has put the keyboard away is not given it again at each tap. */
let hasRaisedKeyboard = false;

/** Such keyboards report no keys, and rewrite whole words, so this goes by the text. */
function copyToCore() {
  const name = textOf(call.name_being_typed());
  if (name === null) return;
  const [old, wanted] = [[...name], [...field.value.normalize()]];
  let same = 0;
  while (same < old.length && old[same] === wanted[same]) same++;
  old.slice(same).forEach(() => tap("b"));
  give(() => type(wanted.slice(same).join("")));
}

export function showName() {
  const name = textOf(call.name_being_typed());
  // Setting the text would break off the word that the keyboard is composing.
  if (!isComposing && field.value !== (name ?? "")) field.value = name ?? "";
  if (field.hidden === (name === null)) return;
  field.hidden = name === null;
  hasRaisedKeyboard = false;
  if (field.hidden) screen.focus();
  // A window shows its own keys only to a gamepad.
  else if (!isHandheld && document.body.dataset.device !== "gamepad") field.focus();
}

/** iOS shows its keyboard only for a field that takes the focus inside a touch, so this cannot wait for a frame. */
function raiseKeyboard() {
  showName();
  if (field.hidden || hasRaisedKeyboard) return;
  hasRaisedKeyboard = true;
  field.focus();
}

export function listenToName() {
  addEventListener("touchend", raiseKeyboard);
  field.addEventListener("compositionstart", () => (isComposing = true));
  field.addEventListener("compositionend", () => give(() => (isComposing = false)));
  field.addEventListener("input", copyToCore);
  field.addEventListener("keydown", (event) => {
    const isDone = event.key === "Enter" || (event.key === "Tab" && !event.shiftKey);
    const isLeaving = event.key === "Escape" || (event.key === "Backspace" && field.value === "");
    if (event.isComposing || event.repeat || !(isDone || isLeaving)) return;
    event.preventDefault();
    tap(isDone ? "y" : "x");
  });
}
