// Passes on a result or a list, with a link.

import { call, textOf } from "./core.js";
import { element, focusGame, tell, withdraw } from "./dom.js";
import { HOME } from "./links.js";
import { isHandheld } from "./screen.js";

const share = element("share", HTMLButtonElement);
let hasResult = false;

/**
 * A desktop's sheet lacks most of the places that people paste to, so only a phone's is used.
 * @param {string} text It holds the link, since some apps drop the text that comes with a `url`.
 * @returns Whether the player was shown the sheet.
 */
async function showSheet(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The player closed it, or it is up already.
    return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

/**
 * @param {string} lines
 * @param {string} query Of the link that goes with them.
 */
export async function passOn(lines, query) {
  focusGame();
  const text = `${lines}\n${HOME}${query}`;
  if (await showSheet(text)) return;
  try {
    await navigator.clipboard.writeText(text);
    tell("share", `Copied, with a link:\n${lines.split("\n")[0]}`);
  } catch {
    tell("share", `Select this to copy it:\n${text}`);
  }
}

/** @param {boolean} isChosen Only if the player has just chosen the game's own Share. */
function shareResult(isChosen) {
  const [, lines, query] = textOf(call.result(Number(isChosen)))?.match(/(.*)\n(.*)/s) ?? [];
  if (lines) void passOn(lines, `?${query}`);
}

/** In a window that leads here. On a handheld it shows a QR code, so the page has a button of its own. */
export function answerShare() {
  if (!isHandheld) shareResult(true);
}

export function showShare() {
  const hadResult = hasResult;
  hasResult = call.result(0) >= 0;
  share.hidden = !hasResult || !isHandheld;
  if (hadResult && !hasResult) withdraw("share");
}

export function listenToShare() {
  share.addEventListener("click", () => shareResult(false));
  // A browser shares and copies only inside such an event.
  for (const event of ["pointerdown", "pointerup", "keydown", "click"]) addEventListener(event, answerShare);
}
