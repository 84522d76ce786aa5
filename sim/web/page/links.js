// Opens the game that the page's address names, once the pack that it was dealt from is there.

import { openLink } from "./core.js";
import { element, tell, withdraw } from "./dom.js";
import { chooseWords, languages } from "./languages.js";
import { takeLinkedList } from "./lists.js";
import { give } from "./loop.js";
import { hasPack, listenToPacks } from "./packs.js";

export const HOME = location.origin + location.pathname;
/** No pack's name is longer, so a link cannot put a message of its own on the page. */
const LONGEST_NAME = 16;

/** A reload then carries on with the game, and does not deal it again. */
function forgetLink() {
  history.replaceState(history.state, "", HOME);
}

/** @param {string | null} name */
function askForPack(name) {
  const pack = name ? `the pack “${name.slice(0, LONGEST_NAME)}”` : "a pack that you do not have";
  const open = () => {
    // The wait goes on if the player chooses no file.
    askForPack(name);
    element("pack-file", HTMLInputElement).click();
  };
  const text = `This game was dealt from ${pack}. It starts when you have opened that very pack.`;
  tell("link", text, { "Open the pack…": open, Cancel: forgetLink }, "Cancel");
}

/** @returns What the link waits for, if it does. */
function openIfReady() {
  const query = new URLSearchParams(location.search);
  // Other sites add fields of their own to a plain link.
  if (!["game", "deal", "day"].some((field) => query.has(field))) return null;
  // The core says what is wrong with an id that is no number.
  const id = Number(query.get("pack")?.match(/^\d+$/)?.[0] ?? 0);
  if (!hasPack(id)) return { id, name: query.get("packname") };
  withdraw("link");
  const problem = give(() => openLink(location.search));
  if (problem) tell("link", `Cannot open that deal: ${problem}.`);
  else forgetLink();
  return null;
}

export async function followLink() {
  const awaited = (await takeLinkedList()) && openIfReady();
  if (!awaited) return;
  const language = (await languages()).find(({ id }) => id === awaited.id);
  listenToPacks((id) => {
    // A player who has chosen other words than the link's language has left the link.
    if (language && id !== language.id) forgetLink();
    if (openIfReady()) askForPack(awaited.name);
  });
  if (language) await chooseWords(language);
  else askForPack(awaited.name);
}
