// Gives the core its time. Nothing runs unless there is input, or the core has asked to be woken.

import { call, setToday } from "./core.js";
import { sync } from "./saves.js";

/** The most that a search may keep input waiting, in milliseconds. */
const WORK = 8;
/** A wait shorter than this is left to the display's next frame. */
const FRAME = 17;
const LONGEST_TICK = 2 ** 31 - 1;

let show = () => {};
let tickedTo = 0;
let frameRequest = 0;
let timer = 0;

/** Ticks whole milliseconds and carries the rest, so that the clock does not drift. */
function catchUp() {
  const millis = Math.floor(performance.now() - tickedTo);
  tickedTo += millis;
  call.tick(Math.min(millis, LONGEST_TICK));
  setToday(new Date());
}

function requestFrame() {
  frameRequest ||= requestAnimationFrame(frame);
}

function frame() {
  frameRequest = 0;
  clearTimeout(timer);
  catchUp();
  const until = performance.now() + WORK;
  while (call.is_busy() && performance.now() < until) call.work();
  if (call.has_changes()) sync();
  show();
  const wait = call.is_busy() ? 0 : call.wake_in();
  if (wait < FRAME) requestFrame();
  else if (wait < Infinity) timer = setTimeout(requestFrame, wait);
}

/**
 * Acts on the core at the present moment. What that changes is saved before this returns.
 * @template T
 * @param {() => T} act
 */
export function give(act) {
  catchUp();
  const outcome = act();
  if (call.has_changes()) sync();
  requestFrame();
  return outcome;
}

/** @param {() => void} showFrame Puts the core's state on the page. */
export function run(showFrame) {
  show = showFrame;
  tickedTo = performance.now();
  frame();
  addEventListener("focus", () => give(sync));
}
