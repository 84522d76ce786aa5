// Keeps the PC's save file in localStorage, whose writes are whole and done when they return.
// Like the PC programs, it merges before each write, so that the results of two tabs add up.

import { call, checkSave, fileToWrite, merge, switchOn } from "./core.js";
import { tell, withdraw } from "./dom.js";

/** @import { Bytes } from "./module.js" */

const SAVE = "pocketwords.save";
/** The last save that was damaged, or that an import replaced. */
const SET_ASIDE = "pocketwords.save.old";

const TROUBLE = {
  blocked: "This browser blocks storage, so your games will be gone when the page closes.",
  full: "This browser's storage is full, so your latest games are not saved.",
  "scoreboard full": "With those of another tab there are too many players, so this tab cannot save. Remove one.",
};

/** @type {keyof typeof TROUBLE | null} */
let trouble = null;

/** @param {string} key */
function get(key) {
  const text = localStorage.getItem(key);
  if (text === null) return null;
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    // The core will find it damaged, and it will be set aside.
    return new TextEncoder().encode(text);
  }
}

/**
 * @param {string} key
 * @param {Bytes} file
 */
function put(key, file) {
  localStorage.setItem(key, btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join("")));
}

/** @param {unknown} error */
function troubleOf(error) {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

/** @param {keyof typeof TROUBLE | null} now Told once, and not at every move. */
function report(now) {
  if (now === trouble) return;
  trouble = now;
  if (now) tell("storage", TROUBLE[now], { Export: exportSave });
  else withdraw("storage");
}

/** @param {string} key */
function getIfAllowed(key) {
  try {
    return get(key);
  } catch {
    return null;
  }
}

/** Starts the core from what is stored. */
export function load() {
  if (switchOn(getIfAllowed(SAVE)) === "newer") {
    tell("save", "A newer version wrote part of your save. That part is left as it is.");
  }
  sync();
}

/** Takes in what other tabs have saved, and saves what has changed here. */
export function sync() {
  try {
    const stored = get(SAVE);
    const finding = merge(stored);
    const file = fileToWrite();
    if (finding === "scoreboard full") return report(finding);
    if (stored && finding === "damaged") {
      put(SET_ASIDE, stored);
      tell("save", "Your save was damaged. What could be read is kept, and Options has the old one.");
    }
    if (file) put(SAVE, file);
    call.mark_written();
    report(null);
  } catch (error) {
    // The core keeps the changes for the next try, and stops reporting them as new.
    fileToWrite();
    report(troubleOf(error));
  }
}

/**
 * @param {string} name
 * @param {Bytes | null} file
 */
function download(name, file) {
  if (!file) return tell("save", "There is nothing to export until you have played.");
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** The file has whatever storage would not take, too. */
export function exportSave() {
  sync();
  download("pocketwords.save", fileToWrite() ?? getIfAllowed(SAVE));
}

export function hasOldSave() {
  return getIfAllowed(SET_ASIDE) !== null;
}

export function exportOldSave() {
  download("pocketwords-old.save", getIfAllowed(SET_ASIDE));
}

/** @param {Bytes} file */
function replaceSave(file) {
  try {
    const stored = get(SAVE);
    if (stored) put(SET_ASIDE, stored);
    put(SAVE, file);
    location.reload();
  } catch (error) {
    tell("save", `Nothing was imported, because this browser's storage is ${troubleOf(error)}.`);
  }
}

/** @param {File} chosen */
export async function importSave(chosen) {
  const file = new Uint8Array(await chosen.slice(0, call.max_save_len() + 1).arrayBuffer());
  const finding = checkSave(file);
  if (finding === "not a save") {
    tell("save", `${chosen.name} is not a Pocketwords save.`);
  } else if (finding === "damaged") {
    tell("save", `${chosen.name} is damaged, and was not imported. The PC programs mend a save when they open it.`);
  } else {
    const question = `Start again from ${chosen.name}? Your save here will be set aside, under Options.`;
    tell("save", question, { Import: () => replaceSave(file) }, "Cancel");
  }
}
