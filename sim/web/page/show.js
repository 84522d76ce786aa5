// Puts the core's state on the page, once a frame.

import { showActions, showControls } from "./controls.js";
import { call } from "./core.js";
import { isTravelling, showHistory } from "./history.js";
import { showName } from "./name.js";
import { protectProgress } from "./persist.js";
import { isPointing } from "./pointer.js";
import { announce, read } from "./reader.js";
import { paint, screen } from "./screen.js";
import { showShare } from "./share.js";
import { playTunes } from "./sound.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let isToBeTold = false;

export function show() {
  if (stillness.matches) call.end_motion();
  if (paint()) {
    read();
    if (!isPointing()) showActions();
    isToBeTold = true;
  }
  // Tiles that are on their way spell nothing.
  if (isToBeTold && !call.is_moving() && !isPointing()) {
    isToBeTold = false;
    showActions();
    announce(showControls());
  }
  showHistory();
  showName();
  showShare();
  playTunes();
  protectProgress();
  const isBusy = String(!call.is_settled() || isTravelling);
  if (screen.getAttribute("aria-busy") !== isBusy) screen.setAttribute("aria-busy", isBusy);
}
