// Switches the game on. What the first screen does not need comes after it.

import { listenToButtons } from "./buttons.js";
import { listenToControls } from "./controls.js";
import { call, withSent } from "./core.js";
import { causeOf, focusGame, tell } from "./dom.js";
import { showOtherTab } from "./dialogs.js";
import { listenToGamepads } from "./gamepad.js";
import { listenToHistory } from "./history.js";
import { listenToKeys } from "./keyboard.js";
import { offerLanguage } from "./languages.js";
import { followLink } from "./links.js";
import { offerKeptLists } from "./lists.js";
import { give, run } from "./loop.js";
import { fetchBytes } from "./module.js";
import { listenToName } from "./name.js";
import { keepOffline } from "./offline.js";
import { listenToOptions } from "./options.js";
import { offerKeptPacks } from "./packs.js";
import { listenToPointer } from "./pointer.js";
import { load } from "./saves.js";
import { listenToScreen } from "./screen.js";
import { listenToShare } from "./share.js";
import { show } from "./show.js";
import { takeTurn } from "./turn.js";

async function fetchDefinitions() {
  try {
    const bytes = await fetchBytes("definitions.bin");
    give(() => withSent(bytes, call.set_definitions));
  } catch (error) {
    tell("definitions", `The words' meanings did not load (${causeOf(error)}).`, { Retry: fetchDefinitions });
  }
}

await takeTurn(showOtherTab);
load();
offerKeptLists();
await offerKeptPacks();
listenToOptions();
listenToButtons();
listenToKeys();
listenToPointer();
listenToGamepads();
listenToName();
listenToShare();
listenToControls();
listenToScreen();
listenToHistory();
run(show);
void offerLanguage();
void followLink();
focusGame();
void fetchDefinitions().then(keepOffline);
