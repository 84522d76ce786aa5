// Every save that an import replaced, or that was found damaged. Only the player deletes one.

import { recall } from "./storage.js";

/** Then a dot and the time in milliseconds. Release 1.1.0 kept one, with no time. */
const PREFIX = "pocketwords.save.old";

/** @typedef {{ key: string, time: number, text: string }} OldSave */

/** @returns {OldSave[]} The latest first. */
export function oldSaves() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => ({ key, time: Number(key.slice(PREFIX.length + 1)), text: recall(key) ?? "" }))
      .sort((one, other) => other.time - one.time);
  } catch {
    return [];
  }
}

/**
 * Throws if storage will not take it.
 * @param {string} text
 */
export function setAside(text) {
  const saves = oldSaves();
  if (saves.some((save) => save.text === text)) return;
  // A clock that stands still, or was put back, must not give a key twice.
  const time = Math.max(Date.now(), (saves[0]?.time ?? 0) + 1);
  localStorage.setItem(`${PREFIX}.${time}`, text);
}

/** @param {OldSave} save */
export function deleteOldSave({ key }) {
  localStorage.removeItem(key);
}
