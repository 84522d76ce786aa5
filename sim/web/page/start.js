// Switches the handheld on. What the first screen does not need comes after it.

import { listenToButtons } from "./buttons.js";
import { call, setDefinitions } from "./core.js";
import { causeOf, tell } from "./dom.js";
import { showOtherTab } from "./dialogs.js";
import { listenToGamepads } from "./gamepad.js";
import { listenToKeys } from "./keyboard.js";
import { offerBrowsersLanguage } from "./languages.js";
import { followLink } from "./links.js";
import { give, run } from "./loop.js";
import { fetchBytes } from "./module.js";
import { listenToName, showName } from "./name.js";
import { keepOffline } from "./offline.js";
import { listenToOptions } from "./options.js";
import { offerKeptPacks } from "./packs.js";
import { protectProgress } from "./persist.js";
import { listenToPointer } from "./pointer.js";
import { read } from "./reader.js";
import { load } from "./saves.js";
import { canvas, paint } from "./screen.js";
import { listenToShare, showShare } from "./share.js";
import { playTunes } from "./sound.js";
import { takeTurn } from "./turn.js";

async function fetchDefinitions() {
  try {
    const bytes = await fetchBytes("definitions.bin");
    give(() => setDefinitions(bytes));
  } catch (error) {
    tell("definitions", `The words' meanings did not load (${causeOf(error)}).`, {
      Retry: () => void fetchDefinitions(),
    });
  }
}

await takeTurn(showOtherTab);
load();
await offerKeptPacks();
listenToOptions();
listenToButtons();
listenToKeys();
listenToPointer();
listenToGamepads();
listenToName();
listenToShare();
run(() => {
  if (paint()) read();
  canvas.ariaBusy = String(!call.is_settled());
  showName();
  showShare();
  playTunes();
  protectProgress();
});
void offerBrowsersLanguage();
void followLink();
canvas.focus({ preventScroll: true });
void fetchDefinitions().then(keepOffline);
