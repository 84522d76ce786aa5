// A text field that mirrors the name on the screen, because only a field raises a phone's keyboard.

import { tap } from "./buttons.js";
import { nameBeingTyped, type } from "./core.js";
import { element } from "./dom.js";
import { give } from "./loop.js";
import { screen } from "./screen.js";

const field = element("name", HTMLInputElement);
let isComposing = false;
/** A player who has put the keyboard away is not given it again at each tap. */
let hasRaisedKeyboard = false;

/** Such keyboards report no keys, and rewrite whole words, so this goes by the text. */
function copyToCore() {
  const name = nameBeingTyped();
  if (name === null) return;
  const [old, wanted] = [[...name], [...field.value.normalize()]];
  let same = 0;
  while (same < old.length && old[same] === wanted[same]) same++;
  old.slice(same).forEach(() => tap("b"));
  give(() => type(wanted.slice(same).join("")));
}

export function showName() {
  const name = nameBeingTyped();
  // Setting the text would break off the word that the keyboard is composing.
  if (!isComposing && field.value !== (name ?? "")) field.value = name ?? "";
  if (field.hidden === (name === null)) return;
  field.hidden = name === null;
  hasRaisedKeyboard = false;
  if (field.hidden) screen.focus();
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
    if (event.isComposing) return;
    if (event.key === "Enter") tap("y");
    if (event.key === "Escape") tap("x");
  });
}
