// Puts the core's state on the page, once a frame.

import { showActions, showControls } from "./controls.js";
import { call } from "./core.js";
import { isTravelling, showHistory } from "./history.js";
import { showName } from "./name.js";
import { protectProgress } from "./persist.js";
import { isPointing } from "./pointer.js";
import { announce, read } from "./reader.js";
import { paint, screen } from "./screen.js";
import { showScroll } from "./scroll.js";
import { answerShare, showShare } from "./share.js";
import { playTunes } from "./sound.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let isStale = false;

export function show() {
  if (stillness.matches) call.end_motion();
  answerShare();
  isStale = paint() || isStale;
  playTunes();
  showHistory();
  if (!isPointing()) showName();
  // While a hand moves the screen, a frame is only its picture.
  if (isStale && !isPointing()) {
    read();
    showActions();
    showShare();
    // Tiles that are on their way spell nothing.
    if (!call.is_moving()) {
      isStale = false;
      announce(showControls());
      showScroll();
      protectProgress();
    }
  }
  const isBusy = String(isStale || !call.is_settled() || isTravelling);
  if (screen.getAttribute("aria-busy") !== isBusy) screen.setAttribute("aria-busy", isBusy);
}
