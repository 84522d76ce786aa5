// Packs are too large for localStorage, so they are kept in a cache, under their names.

import { chooseLastPack, offerPack } from "./core.js";
import { tell } from "./dom.js";
import { give } from "./loop.js";

const CACHE = "pocketwords packs";
/** Far more than any pack takes. A film chosen by mistake is not read whole. */
const MOST_BYTES = 64 << 20;

/** @param {Blob} file */
async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
}

async function keptPacks() {
  try {
    const responses = await (await caches.open(CACHE)).matchAll();
    return await Promise.all(responses.map(async (response) => bytesOf(await response.blob())));
  } catch {
    // Where packs cannot be kept, the player is told on opening one.
    return [];
  }
}

export async function offerKeptPacks() {
  for (const bytes of await keptPacks()) {
    const problem = offerPack(bytes);
    if (problem) tell("pack", `Open your pack again: ${problem}.`);
  }
}

/** @param {File} file */
export async function openPack(file) {
  const bytes = await bytesOf(file);
  const problem = give(() => offerPack(bytes));
  if (problem) return tell("pack", `${file.name}: ${problem}.`);
  const name = give(chooseLastPack);
  try {
    await (await caches.open(CACHE)).put(`/pack?${new URLSearchParams({ name })}`, new Response(bytes));
    tell("pack", `The words are now those of ${name}. Change them in the game's Settings.`);
  } catch {
    tell("pack", `This browser would not keep ${name}, so open it again next time.`);
  }
}
