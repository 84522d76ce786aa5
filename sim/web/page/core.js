// The WebAssembly module's exports (sim/web/src), with text and bytes in place of addresses.

import { fetchPacked, instantiate } from "./module.js";

/** @import { Bytes } from "./module.js" */

/** In the order of the core's `Button::ALL`. */
export const BUTTONS = /** @type {const} */ (["up", "down", "left", "right", "a", "b", "x", "y"]);
const FINDINGS = /** @type {const} */ (["sound", "newer", "damaged", "not a save", "scoreboard full"]);

/** @typedef {(typeof BUTTONS)[number]} Button */
/** @typedef {(typeof FINDINGS)[number]} Finding */
/** @typedef {{ hertz: number, millis: number }} Note */

// prettier-ignore
const EXPORTS = /** @type {const} */ ([
  "set_definitions", "set_screen", "press", "release", "type_char", "pointer_down", "pointer_drag", "pointer_up",
  "touch", "scroll", "suspend", "tick", "wake_in", "is_busy", "work", "draw", "text", "name_being_typed", "take_tune",
  "switch_on", "check_save", "max_save_len", "has_changes", "merge", "file_to_write", "mark_written",
  "set_today", "open_link", "result", "link", "offer_pack", "choose_last_pack",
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
  return findingOf(call.switch_on(...crypto.getRandomValues(new BigUint64Array(2))));
}

/** @param {Bytes} file */
export function checkSave(file) {
  send(file);
  return findingOf(call.check_save());
}

/** @param {Bytes | null} file */
export function merge(file) {
  send(file);
  return findingOf(call.merge());
}

export function fileToWrite() {
  return receive(call.file_to_write());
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

/** The screen's pixels as RGBA, if any has changed. */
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

/** The result on the screen as a line to share, if there is one. */
export function result() {
  return textOf(call.result());
}

/** The query that leads to that result's deal. */
export function link() {
  return textOf(call.link());
}

/**
 * @param {Bytes} bytes
 * @returns What is wrong with them, if anything is.
 */
export function offerPack(bytes) {
  send(bytes);
  return textOf(call.offer_pack());
}

/** @returns Its name. */
export function chooseLastPack() {
  return textOf(call.choose_last_pack()) ?? "";
}
