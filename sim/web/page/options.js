// The page's own menu. The game's settings are on its screen.

import { closeDialogs, openDialog } from "./dialogs.js";
import { causeOf, element, tell } from "./dom.js";
import { importSave, listOldSaves } from "./imports.js";
import { listLanguages } from "./languages.js";
import { addAndPlay, askForList, listLists, openList } from "./lists.js";
import { give } from "./loop.js";
import { openPack } from "./packs.js";
import { exportSave } from "./saves.js";
import { setLook, useDevice } from "./screen.js";
import { recall, remember } from "./storage.js";

const SIZE = "pocketwords.screen";

/**
 * @param {string} id
 * @param {() => void} act
 */
function onClick(id, act) {
  element(id, HTMLButtonElement).addEventListener("click", () => {
    closeDialogs();
    act();
  });
}

/**
 * @param {string} buttonId
 * @param {string} inputId
 * @param {(file: File) => Promise<void>} open
 */
function onFile(buttonId, inputId, open) {
  const input = element(inputId, HTMLInputElement);
  element(buttonId, HTMLButtonElement).addEventListener("click", () => {
    element("options", HTMLDialogElement).close();
    input.click();
  });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // The same file can then be chosen again.
    input.value = "";
    if (file) open(file).catch((error) => tell("file", `Cannot read ${file.name}: ${causeOf(error)}`));
  });
}

function listenToSize() {
  const size = element("size", HTMLSelectElement);
  const kept = [...size.options].find((option) => option.value === recall(SIZE));
  if (kept) kept.selected = true;
  const apply = () => {
    setLook(size.value);
    delete document.body.dataset.device;
    useDevice("pointer");
  };
  apply();
  size.addEventListener("change", () => {
    give(apply);
    remember(SIZE, size.value);
  });
}

export function listenToOptions() {
  onClick("open-options", () => {
    void listLanguages();
    listLists();
    listOldSaves();
    openDialog("options");
  });
  listenToSize();
  onClick("new-list", askForList);
  onFile("open-list", "list-file", openList);
  element("list-add", HTMLButtonElement).addEventListener("click", addAndPlay);
  onClick("export", exportSave);
  onFile("import", "save-file", importSave);
  onFile("open-pack", "pack-file", openPack);
}
