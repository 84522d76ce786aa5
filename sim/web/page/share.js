// Passes on a result or a list, with a link.

import { link, result } from "./core.js";
import { element, focusGame, tell, withdraw } from "./dom.js";
import { HOME } from "./links.js";

const share = element("share", HTMLButtonElement);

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

export function showShare() {
  if (share.hidden === (result() === null)) return;
  share.hidden = !share.hidden;
  if (share.hidden) withdraw("share");
}

export function listenToShare() {
  share.addEventListener("click", () => void passOn(result() ?? "", `?${link()}`));
}
