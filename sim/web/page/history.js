// The browser's history has an entry for each open page, so that Back closes one. An entry also names the game on
// the screen, for a reload.

import { call, gameOnScreen, resume } from "./core.js";
import { give } from "./loop.js";

/** While the browser is on its way to the entry that the page asked for. */
export let isTravelling = false;

/** @returns {{ depth: number, game: string | null }} */
function entry() {
  return history.state ?? { depth: 1, game: null };
}

export function showHistory() {
  if (isTravelling) return;
  const [depth, game] = [call.depth(), gameOnScreen()];
  if (entry().depth > depth) {
    isTravelling = true;
    return history.go(depth - entry().depth);
  }
  while (entry().depth < depth) history.pushState({ depth: entry().depth + 1, game }, "");
  if (entry().game !== game) history.replaceState({ depth, game }, "");
}

export function listenToHistory() {
  const { game } = entry();
  if (game) give(() => resume(game));
  addEventListener("popstate", () => {
    give(() => {
      for (let pages = isTravelling ? 0 : call.depth() - entry().depth; pages > 0; pages--) call.back();
    });
    isTravelling = false;
  });
}
