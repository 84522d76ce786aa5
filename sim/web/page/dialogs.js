// Dialogs. While one is open the game is paused, and gets no input.

import { suspend } from "./buttons.js";
import { button, element, focusGame, isDialogOpen } from "./dom.js";
import { exportSave, hasUnsavedGames } from "./saves.js";

const dialogs = document.querySelectorAll("dialog");
for (const dialog of dialogs) dialog.addEventListener("close", () => isDialogOpen() || focusGame());

export function closeDialogs() {
  for (const dialog of dialogs) dialog.close();
}

/** @param {string} id */
export function openDialog(id) {
  suspend();
  element(id, HTMLDialogElement).showModal();
}

/**
 * A button for a dialog. That closes first, so that what the button does can be seen.
 * @param {string} label
 * @param {() => unknown} act
 * @param {string | null} ariaLabel For a label that says too little without its row.
 */
export function closingButton(label, act, ariaLabel = null) {
  const made = button(label, () => {
    closeDialogs();
    act();
  });
  return Object.assign(made, { ariaLabel });
}

/**
 * @param {string} question
 * @param {string} yes The label of the button that acts. The other is Cancel.
 * @param {() => unknown} act
 */
export function ask(question, yes, act) {
  element("question-text", HTMLElement).textContent = question;
  Object.assign(element("yes", HTMLButtonElement), { textContent: yes, onclick: act });
  openDialog("question");
}

/** The game is taken back by a reload, which reads the save as the other tab has left it. */
export function showOtherTab() {
  const dialog = element("other-tab", HTMLDialogElement);
  element("unsaved", HTMLElement).hidden = !hasUnsavedGames();
  element("export-unsaved", HTMLButtonElement).addEventListener("click", exportSave);
  element("play-here", HTMLButtonElement).addEventListener("click", () => location.reload());
  closeDialogs();
  // Not every browser heeds `closedby`.
  dialog.addEventListener("close", () => dialog.showModal());
  openDialog("other-tab");
}
