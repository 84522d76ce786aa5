// The cues' tunes, on a square wave like the handheld's piezo.

import { call, tableOf } from "./core.js";

const VOLUME = 0.04;
/** An audio context costs CPU while it runs, so it stops after this many milliseconds of quiet. */
const LINGER = 2000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {OscillatorNode | undefined} */
let melody;
let timer = 0;

/** A browser lets sound start only once the player has done something. */
function wake() {
  if (navigator.userActivation?.hasBeenActive === false) return undefined;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  clearTimeout(timer);
  timer = setTimeout(() => void audio?.suspend(), LINGER);
  return audio;
}

/** @param {number[][]} notes Hertz and milliseconds. */
function play(notes) {
  const context = wake();
  if (!context) return;
  const piezo = new OscillatorNode(context, { type: "square" });
  const volume = new GainNode(context, { gain: 0 });
  piezo.connect(volume).connect(context.destination);
  let time = context.currentTime + 0.01;
  piezo.start(time);
  for (const [hertz = 0, millis = 0] of notes) {
    piezo.frequency.setValueAtTime(hertz, time);
    volume.gain.setValueAtTime(hertz === 0 ? 0 : VOLUME, time);
    time += millis / 1000;
  }
  piezo.stop(time);
  // A tune takes the place of the last one, but a click cuts nothing short.
  if (notes.length > 1) {
    melody?.stop();
    melody = piezo;
  }
}

export function playTunes() {
  for (let notes; (notes = tableOf(call.take_tune())).length > 0;) {
    play(notes.map((note) => note.map(Number)));
  }
}

// Safari starts a context only from inside such an event.
addEventListener("pointerup", () => audio && wake());
addEventListener("keydown", () => audio && wake());
