// The browser's history has an entry for each open page, so that Back closes one. An entry also has a bookmark of
// the screen, for a reload.

import { call, receive, withSent } from "./core.js";
import { give } from "./loop.js";

/** While the browser is on its way to the entry that the page asked for. */
export let isTravelling = false;
/** Of the screen whose bookmark the entry has. */
let visit = -1;

/** @returns {{ depth: number, bookmark?: Uint8Array }} */
function entry() {
  return history.state ?? { depth: 1 };
}

export function showHistory() {
  if (isTravelling || visit === call.visit()) return;
  const depth = call.depth();
  if (entry().depth > depth) {
    isTravelling = true;
    return history.go(depth - entry().depth);
  }
  while (entry().depth < depth) history.pushState({ depth: entry().depth + 1 }, "");
  history.replaceState({ depth, bookmark: receive(call.bookmark()) }, "");
  visit = call.visit();
}

export function listenToHistory() {
  give(() => withSent(entry().bookmark ?? new Uint8Array(), call.go_to));
  addEventListener("popstate", () => {
    give(() => {
      for (let pages = isTravelling ? 0 : call.depth() - entry().depth; pages > 0; pages--) call.back();
    });
    [isTravelling, visit] = [false, -1];
  });
}
