// A browser may clear a site's storage when it is short of room, and Safari does after a week without a visit.

import { call } from "./core.js";
import { tell, withdraw } from "./dom.js";
import { install, isInstalled } from "./install.js";
import { exportSave } from "./saves.js";
import { isFirstTime } from "./storage.js";

/** The first result or two are not spoilt by a warning. Each game takes about three screens. */
const SCREENS_IN_PEACE = 8;

/** @type {Promise<boolean | undefined> | undefined} */
let isSafe;

/** Without HTTPS there is no way to ask. */
async function persist() {
  return navigator.storage?.persist?.().catch(() => false);
}

function offerWaysToKeep() {
  const risk = "This browser may clear your progress if you stay away.";
  // Only iOS has the property. An app on its Home Screen does not see the browser's storage.
  if ("standalone" in navigator) {
    const way = "Export it, choose Share → Add to Home Screen, and import it there.";
    tell("persist", `${risk} ${way}`, { Export: exportSave }, "Not now");
  } else if (install) {
    tell("persist", `${risk} Install the game, or export a copy.`, { Install: install, Export: exportSave }, "Not now");
  } else {
    tell("persist", `${risk} Export a copy to keep it safe.`, { Export: exportSave }, "Not now");
  }
}

/** Firefox puts the question to the player, so it waits until there is something to lose. */
export function protectProgress() {
  if (!isSafe && !call.has_progress()) return;
  isSafe ??= persist();
  // In a game, a message would move the board under the finger.
  if (call.depth() === 1 || (call.visit() > SCREENS_IN_PEACE && call.result(0) >= 0)) {
    void isSafe.then((isSo) => isSo || isInstalled() || (isFirstTime("persist") && offerWaysToKeep()));
  } else {
    withdraw("persist");
  }
}

addEventListener("appinstalled", persist);
