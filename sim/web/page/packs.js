// The packs that the player has, as the core is given them and as they are kept for later visits.

import { call, offeredPacks, offerPack, packInUse } from "./core.js";
import { causeOf, tell } from "./dom.js";
import { give } from "./loop.js";
import { cachedPacks, deletePack, storedPacks, storePack } from "./pack-store.js";

/** @import { Pack } from "./core.js" */
/** @import { Bytes } from "./module.js" */

/** Far more than any pack takes. A film chosen by mistake is not read whole. */
const MOST_BYTES = 64 << 20;

/** @type {(id: number) => void} */
let onChosen = () => {};

/** @param {typeof onChosen} listener Called whenever the page has changed the words. */
export function listenToPacks(listener) {
  onChosen = listener;
}

/** @param {number} id The built-in words, 0, are always there. */
export function hasPack(id) {
  return id === 0 || offeredPacks().some((pack) => pack.id === id);
}

/** @param {Bytes} bytes */
function offerKept(bytes) {
  const pack = offerPack(bytes);
  if (typeof pack !== "string") return pack;
  tell("pack", `Open your pack again: ${pack}.`);
  return null;
}

export async function offerKeptPacks() {
  for (const { bytes, forget } of await cachedPacks()) {
    const pack = offerKept(bytes);
    if (pack && (await storePack(pack.id, bytes))) await forget();
  }
  (await storedPacks()).forEach(offerKept);
}

/**
 * Throws if the bytes are no sound pack.
 * @param {Bytes} bytes
 */
export async function addPack(bytes) {
  const pack = give(() => offerPack(bytes));
  if (typeof pack === "string") throw new Error(pack);
  const isKept = await storePack(pack.id, bytes);
  if (!isKept) tell("keeping", `This browser would not keep ${pack.name}, so it lasts until the page closes.`);
  return { ...pack, isKept };
}

/** @param {number} id */
export function choosePack(id) {
  give(() => call.choose_pack(id));
  onChosen(id);
}

/** @param {Pack} pack */
export async function removePack({ id, name }) {
  // Or the next visit would fetch it again.
  if (id === packInUse()) give(() => call.choose_pack(0));
  give(() => call.withdraw_pack(id));
  await deletePack(id).catch((error) => tell("keeping", `Cannot remove ${name}: ${causeOf(error)}`));
}

/** @param {File} file */
export async function openPack(file) {
  const { id, name, isKept } = await addPack(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  const older = offeredPacks().filter((pack) => pack.name === name && pack.id !== id);
  if (isKept) {
    await Promise.all(older.map(removePack));
    tell("pack", `The words are now those of ${name}. Change them under Options.`);
  }
  choosePack(id);
}
