// The page's own menu. The game's settings are on its screen.

import { suspend } from "./buttons.js";
import { causeOf, element, tell } from "./dom.js";
import { give } from "./loop.js";
import { openPack } from "./packs.js";
import { exportOldSave, exportSave, hasOldSave, importSave } from "./saves.js";
import { canvas, setSize } from "./screen.js";

const SIZE = "pocketwords.screen";
const dialog = element("options", HTMLDialogElement);

/**
 * @param {string} id
 * @param {() => void} act
 */
function onClick(id, act) {
  element(id, HTMLButtonElement).addEventListener("click", () => {
    dialog.close();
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
  onClick(buttonId, () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // The same file can then be chosen again.
    input.value = "";
    if (file) open(file).catch((error) => tell("file", `Cannot read ${file.name}: ${causeOf(error)}`));
  });
}

function listenToSize() {
  const size = element("size", HTMLSelectElement);
  try {
    const kept = [...size.options].find((option) => option.value === localStorage.getItem(SIZE));
    if (kept) kept.selected = true;
  } catch {
    // saves.js tells the player of blocked storage.
  }
  setSize(size.value);
  size.addEventListener("change", () => {
    give(() => setSize(size.value));
    try {
      localStorage.setItem(SIZE, size.value);
    } catch {
      // The choice lasts until the page closes.
    }
  });
}

export function listenToOptions() {
  onClick("open-options", () => {
    suspend();
    element("export-old", HTMLButtonElement).hidden = !hasOldSave();
    dialog.showModal();
  });
  dialog.addEventListener("close", () => canvas.focus());
  listenToSize();
  onClick("export", exportSave);
  onClick("export-old", exportOldSave);
  onFile("import", "save-file", importSave);
  onFile("open-pack", "pack-file", openPack);
}
