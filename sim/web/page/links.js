// Opens the deal that the page's address names, and copies a result with a link to its deal.

import { link, openLink, result } from "./core.js";
import { element, tell, withdraw } from "./dom.js";
import { give } from "./loop.js";
import { canvas } from "./screen.js";

const share = element("share", HTMLButtonElement);
const home = location.origin + location.pathname;

export function followLink() {
  // Other sites add fields of their own to a plain link.
  const query = new URLSearchParams(location.search);
  if (!["game", "deal", "day"].some((field) => query.has(field))) return;
  give(() => {
    const problem = openLink(location.search);
    if (problem) tell("link", `Cannot open that deal: ${problem}.`);
    // A reload then carries on with the game, and does not deal it again.
    else history.replaceState(null, "", home);
  });
}

async function copyResult() {
  canvas.focus();
  const line = result();
  const text = `${line}\n${home}?${link()}`;
  try {
    await navigator.clipboard.writeText(text);
    tell("share", `Copied, with a link to the deal:\n${line}`);
  } catch {
    tell("share", `Select this to copy it:\n${text}`);
  }
}

export function showShare() {
  share.hidden = result() === null;
  if (share.hidden) withdraw("share");
}

export function listenToShare() {
  share.addEventListener("click", () => void copyResult());
}
