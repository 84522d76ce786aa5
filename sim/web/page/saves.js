// Keeps the PC's save file in localStorage, while this tab has the turn.

import { call, receive, switchOn } from "./core.js";
import { tell, withdraw } from "./dom.js";
import { setAside } from "./old-saves.js";
import { decode, encode, recall, troubleOf } from "./storage.js";
import { endTurn, hasTurn, loseTurn } from "./turn.js";

const SAVE = "pocketwords.save";

const TROUBLE = {
  blocked: "This browser blocks storage, so your games will be gone when the page closes.",
  full: "This browser's storage is full, so your latest games are not saved.",
};

/** @type {string | null} What this tab last read or wrote. */
let stored = null;
/** @type {string | null} The save as it stands, whether or not storage would take it. */
let latest = null;
/** @type {string | null} A damaged save that must be set aside before it is written over. */
let damaged = null;
/** @type {keyof typeof TROUBLE | null} */
let trouble = null;

/** @param {keyof typeof TROUBLE | null} now Told once, and not at every move. */
function report(now) {
  if (now === trouble) return;
  trouble = now;
  if (now) tell("storage", TROUBLE[now], { Export: exportSave });
  else withdraw("storage");
}

export function hasUnsavedGames() {
  return trouble !== null && latest !== stored;
}

/** Starts the core from what is stored. */
export function load() {
  latest = stored = recall(SAVE);
  const finding = switchOn(decode(stored ?? ""));
  if (finding === "newer") tell("save", "A newer version wrote part of your save. That part is left as it is.");
  if (finding === "damaged") damaged = stored;
  save();
}

function write() {
  const found = localStorage.getItem(SAVE);
  // A tab that was frozen, or that has no locks, learns only here that another has played.
  if (found !== null && found !== stored) return loseTurn();
  if (damaged !== null) {
    setAside(damaged);
    damaged = null;
    tell("save", "Your save was damaged. What could be read is kept, and Options has the old one.");
  }
  if (latest !== null && latest !== found) localStorage.setItem(SAVE, latest);
  stored = latest;
  report(null);
}

export function save() {
  const file = receive(call.changed_save());
  if (file) latest = encode(file);
  try {
    if (hasTurn()) write();
  } catch (error) {
    report(troubleOf(error));
  }
}

/**
 * @param {string} name
 * @param {string} text A save, as it is stored.
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([decode(text)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function exportSave() {
  if (latest === null) tell("save", "There is nothing to export until you have played.");
  else download("pocketwords.save", latest);
}

/**
 * Starts again from another save, and sets this one aside.
 * @param {string} text
 */
export function replaceSave(text) {
  save();
  if (!hasTurn()) return;
  try {
    for (const old of [damaged, latest]) if (old !== null) setAside(old);
    localStorage.setItem(SAVE, text);
  } catch (error) {
    return tell("save", `Your save is as it was, because this browser's storage is ${troubleOf(error)}.`);
  }
  endTurn();
  // The screen was about the other save.
  history.replaceState({ depth: history.state?.depth ?? 1 }, "");
  location.reload();
}
