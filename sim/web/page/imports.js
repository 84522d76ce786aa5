// Changes the save for a file, or for one that was set aside.

import { call, checkSave } from "./core.js";
import { ask, closingButton } from "./dialogs.js";
import { create, element, tell } from "./dom.js";
import { deleteOldSave, oldSaves } from "./old-saves.js";
import { download, replaceSave } from "./saves.js";
import { encode } from "./storage.js";

/** @import { OldSave } from "./old-saves.js" */

const KEPT = "Your save here will be set aside, under Options.";

/** @param {File} chosen */
export async function importSave(chosen) {
  const file = new Uint8Array(await chosen.slice(0, call.max_save_len() + 1).arrayBuffer());
  const finding = checkSave(file);
  if (finding === "not a save") {
    tell("save", `${chosen.name} is not a Pocketwords save.`);
  } else if (finding === "damaged") {
    tell("save", `${chosen.name} is damaged, and was not imported. The PC programs mend a save when they open it.`);
  } else {
    ask(`Start again from ${chosen.name}? ${KEPT}`, "Import", () => replaceSave(encode(file)));
  }
}

/** @param {OldSave} save */
function row(save) {
  const date = new Date(save.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const when = save.time === 0 ? "earlier" : date;
  const name = `the save set aside ${when}`;
  const actions = {
    Restore: () => ask(`Go back to ${name}? ${KEPT}`, "Restore", () => replaceSave(save.text)),
    Export: () => download("pocketwords-old.save", save.text),
    Delete: () => ask(`Delete ${name}, for good?`, "Delete", () => deleteOldSave(save)),
  };
  const buttons = Object.entries(actions).map(([label, act]) => closingButton(label, act, `${label} ${name}`));
  return create("li", create("span", `Set aside ${when}`), ...buttons);
}

export function listOldSaves() {
  element("set-aside", HTMLElement).replaceChildren(...oldSaves().map(row));
}
