// The WebAssembly module's exports (sim/web/src), with text and bytes in place of addresses.

import { fetchPacked, instantiate } from "./module.js";

/** @import { Bytes } from "./module.js" */

/** In the order of the core's `Button::ALL`. */
export const BUTTONS = /** @type {const} */ (["up", "down", "left", "right", "a", "b", "x", "y"]);
const FINDINGS = /** @type {const} */ (["sound", "newer", "damaged", "not a save"]);

/** @typedef {(typeof BUTTONS)[number]} Button */
/** @typedef {(typeof FINDINGS)[number]} Finding */
/** @typedef {{ id: number, name: string }} Pack */
/** @typedef {{ hertz: number, millis: number }} Note */

// prettier-ignore
const EXPORTS = /** @type {const} */ ([
  "set_definitions", "set_touch", "press", "release", "type_char", "pointer_down", "pointer_drag", "pointer_up",
  "touch", "scroll", "suspend", "tick", "wake_in", "is_busy", "is_settled", "is_moving", "end_motion", "work",
  "depth", "back", "takes_board", "name_being_typed", "take_tune",
  "set_handheld", "set_window", "draw", "controls", "actions", "text",
  "switch_on", "check_save", "max_save_len", "has_changes", "has_progress", "changed_save",
  "set_today", "open_link", "result", "link", "game_on_screen", "resume", "read_list", "offer_set",
  "offer_pack", "withdraw_pack", "packs", "choose_pack", "pack_in_use",
]);

const { call, send, receive } = await instantiate(await fetchPacked("game.wasm.lzma"), EXPORTS);
export { call };

/** @param {number} length */
function textOf(length) {
  const bytes = receive(length);
  return bytes && new TextDecoder().decode(bytes);
}

/** @param {number} index */
function findingOf(index) {
  return /** @type {Finding} */ (FINDINGS[index]);
}

/** @param {Bytes | null} file */
export function switchOn(file) {
  send(file);
  return findingOf(call.switch_on(...crypto.getRandomValues(new BigUint64Array(1))));
}

/** @param {Bytes} file */
export function checkSave(file) {
  send(file);
  return findingOf(call.check_save());
}

/** The whole save file, if it has changed since the last call. */
export function changedSave() {
  return receive(call.changed_save());
}

/** @param {Bytes} bytes */
export function setDefinitions(bytes) {
  send(bytes);
  call.set_definitions();
}

/** @param {string} text */
export function type(text) {
  for (const character of text.normalize()) call.type_char(character.codePointAt(0) ?? 0);
}

/** @param {string} table A line for each row, with tabs between its fields. */
export function rowsOf(table) {
  const lines = table.split("\n").slice(0, -1);
  return lines.map((line) => line.split("\t"));
}

/** @param {string} field */
export function numbers(field) {
  return field.split(" ").map(Number);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} isLight
 * @param {boolean} hasKeys
 * @returns Its width and its height in units, and the pixels to a unit.
 */
export function setWindow(width, height, isLight, hasKeys) {
  return (textOf(call.set_window(width, height, Number(isLight), Number(hasKeys))) ?? "").split("\t").map(Number);
}

export function controls() {
  return rowsOf(textOf(call.controls()) ?? "");
}

export function actions() {
  return rowsOf(textOf(call.actions()) ?? "");
}

export function gameOnScreen() {
  return textOf(call.game_on_screen());
}

/** @param {string} query Of a game that may still be in hand. */
export function resume(query) {
  send(new TextEncoder().encode(query));
  call.resume();
}

/**
 * @param {string} list A spelling list.
 * @returns Its lines as a set has them, or `!` and what is wrong.
 */
export function readList(list) {
  send(new TextEncoder().encode(list.normalize()));
  return textOf(call.read_list()) ?? "";
}

/** @param {string} text */
export function offerSet(text) {
  send(new TextEncoder().encode(text));
  return Boolean(call.offer_set());
}

/** If the screen has changed: its pixels as RGBA, or a window's table of marks. */
export function draw() {
  return receive(call.draw());
}

export function screenText() {
  return textOf(call.text()) ?? "";
}

export function nameBeingTyped() {
  return textOf(call.name_being_typed());
}

/** @returns {Note[] | null} */
export function takeTune() {
  const bytes = receive(call.take_tune());
  if (!bytes) return null;
  const view = new DataView(bytes.buffer);
  return Array.from({ length: bytes.length / 8 }, (_, at) => ({
    hertz: view.getUint32(8 * at, true),
    millis: view.getUint32(8 * at + 4, true),
  }));
}

/** @param {Date} now Its day in the player's own time zone. */
export function setToday(now) {
  call.set_today(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/**
 * @param {string} query
 * @returns What is wrong with it, if anything is.
 */
export function openLink(query) {
  send(new TextEncoder().encode(query));
  return textOf(call.open_link());
}

/** The result on the screen as text to share, if there is one. */
export function result() {
  return textOf(call.result());
}

/** The query that leads to that result's deal. */
export function link() {
  return textOf(call.link());
}

/**
 * @param {Bytes} bytes
 * @returns {Pack | string} The pack, or what is wrong with the bytes.
 */
export function offerPack(bytes) {
  send(bytes);
  return textOf(call.offer_pack()) ?? /** @type {Pack} */ (offeredPacks().at(-1));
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
