// Gives the core its time. Nothing runs until there is input, the core asks to be woken, or the day ends.

import { call } from "./core.js";
import { save } from "./saves.js";

/** The most that a search may keep input waiting, in milliseconds. */
const WORK = 8;
/** A wait shorter than this is left to the display's next frame. */
const FRAME = 17;
const SETTLING = 100;
const LONGEST_TICK = 2 ** 31 - 1;

let show = () => {};
let tickedTo = performance.now();
let frameRequest = 0;
let timer = 0;

/** Ticks whole milliseconds and carries the rest, so that the clock does not drift. */
function catchUp() {
  const millis = Math.floor(performance.now() - tickedTo);
  tickedTo += millis;
  call.tick(Math.min(millis, LONGEST_TICK));
  const now = new Date();
  call.set_today(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

function untilMidnight() {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

function requestFrame() {
  frameRequest ||= requestAnimationFrame(frame);
}

function frame() {
  frameRequest = 0;
  clearTimeout(timer);
  // Taken before the date is, so that no midnight can fall between the two.
  const leftOfToday = untilMidnight();
  catchUp();
  const until = performance.now() + WORK;
  while (call.is_busy() && performance.now() < until) call.work();
  if (call.has_changes()) save();
  show();
  // The core does not say when a new page will have been up for long enough to take input.
  const wait = call.is_busy() ? 0 : Math.min(call.wake_in(), leftOfToday, call.is_settled() ? Infinity : SETTLING);
  if (wait < FRAME) requestFrame();
  else timer = setTimeout(requestFrame, wait);
}

/**
 * Acts on the core at the present moment. What that changes is saved before this returns.
 * @template T
 * @param {() => T} act
 */
export function give(act) {
  catchUp();
  const outcome = act();
  if (call.has_changes()) save();
  requestFrame();
  return outcome;
}

/**
 * As `give`, for a hand's move, which comes once a frame. It is drawn at once, and needs no frame or timer of its own.
 * @param {() => void} act
 */
export function giveMove(act) {
  if (frameRequest) return act();
  catchUp();
  act();
  show();
  if (call.has_changes() || call.is_busy() || call.wake_in() < FRAME) requestFrame();
}

/** @param {() => void} showFrame Puts the core's state on the page. */
export function run(showFrame) {
  show = showFrame;
  frame();
  // Timers stand still while a device sleeps, and storage may have room again.
  addEventListener("focus", () => give(save));
  document.addEventListener("visibilitychange", () => give(save));
}
