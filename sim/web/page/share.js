// Passes on a result, with a link to its deal.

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

async function shareResult() {
  focusGame();
  const lines = result() ?? "";
  const text = `${lines}\n${HOME}?${link()}`;
  if (await showSheet(text)) return;
  try {
    await navigator.clipboard.writeText(text);
    tell("share", `Copied, with a link to the deal:\n${lines.split("\n")[0]}`);
  } catch {
    tell("share", `Select this to copy it:\n${text}`);
  }
}

export function showShare() {
  share.hidden = result() === null;
  if (share.hidden) withdraw("share");
}

export function listenToShare() {
  share.addEventListener("click", () => void shareResult());
}
