// The WebAssembly module's exports (sim/web/src), with text and bytes in place of addresses.

import { fetchPacked, instantiate } from "./module.js";

/** @import { Bytes } from "./module.js" */

/** In the order of the core's `Button::ALL`. */
export const BUTTONS = /** @type {const} */ (["up", "down", "left", "right", "a", "b", "x", "y"]);
const POINTERS = /** @type {const} */ (["down", "touch", "drag", "up", "wheel"]);
const FINDINGS = /** @type {const} */ (["sound", "newer", "damaged", "not a save"]);

/** @typedef {(typeof BUTTONS)[number]} Button */
/** @typedef {{ id: number, name: string }} Pack */

// prettier-ignore
const EXPORTS = /** @type {const} */ ([
  "set_definitions", "set_touch", "hold", "type_char", "point", "suspend", "tick", "wake_in", "is_busy", "is_settled",
  "is_moving", "end_motion", "work", "depth", "visit", "back", "takes_board", "name_being_typed", "take_tune",
  "set_handheld", "set_window", "draw", "scroll_room", "scroll_by", "controls", "actions", "text",
  "switch_on", "check_save", "max_save_len", "has_changes", "has_progress", "changed_save",
  "set_today", "open_link", "result", "bookmark", "go_to", "offer_set",
  "offer_pack", "withdraw_pack", "packs", "choose_pack", "pack_in_use", "awaited_language", "language_named",
]);

const { call, withSent, receive } = await instantiate(await fetchPacked("game.wasm.lzma"), EXPORTS);
const decoder = new TextDecoder();
export { call, decoder, receive, withSent };

/** @param {number} length What a call gave, whose answer is text or nothing. */
export function textOf(length) {
  const bytes = receive(length);
  return bytes && decoder.decode(bytes);
}

/** @param {number} length The same, for a line for each row, with tabs between its fields. */
export function tableOf(length) {
  const lines = (textOf(length) ?? "").split("\n").slice(0, -1);
  return lines.map((line) => line.split("\t"));
}

export function numbers(field = "") {
  return field.split(" ").map(Number);
}

/** @param {Bytes} file Empty if there is none. */
export function switchOn(file) {
  return FINDINGS[withSent(file, () => call.switch_on(...crypto.getRandomValues(new BigUint64Array(1))))];
}

/** @param {Bytes} file */
export function checkSave(file) {
  return FINDINGS[withSent(file, call.check_save)];
}

/** @param {string} text */
export function type(text) {
  for (const character of text.normalize()) call.type_char(character.codePointAt(0) ?? 0);
}

/** @param {(typeof POINTERS)[number]} kind A wheel turns by `y` rows. */
export function point(kind, { x, y } = { x: 0, y: 0 }) {
  call.point(POINTERS.indexOf(kind), x, y);
}

/**
 * @param {string} query
 * @returns What is wrong with it, if anything is.
 */
export function openLink(query) {
  return textOf(withSent(query, call.open_link));
}

/** @param {string} text */
export function offerSet(text) {
  return Boolean(withSent(text, call.offer_set));
}

/**
 * @param {Bytes} bytes
 * @returns {Pack | string} The pack, or what is wrong with the bytes.
 */
export function offerPack(bytes) {
  return textOf(withSent(bytes, call.offer_pack)) ?? /** @type {Pack} */ (offeredPacks().at(-1));
}

/** @returns {Pack[]} */
export function offeredPacks() {
  const lines = (textOf(call.packs()) ?? "").matchAll(/^(\d+) (.*)$/gm);
  return Array.from(lines, ([, id, name = ""]) => ({ id: Number(id), name }));
}

/** Its id, or 0 for the built-in words. */
export function packInUse() {
  // WebAssembly gives every integer as signed.
  return call.pack_in_use() >>> 0;
}
