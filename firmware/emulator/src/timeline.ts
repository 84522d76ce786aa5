import type { Button } from './boards.js';
import { Fault } from './errors.js';
import type { Flash } from './parts/flash.js';

/** The pixels sent in one pass of the firmware's loop, which begins by feeding the watchdog. */
export interface Frame {
  start: number;
  lastPixel: number;
  sent: number;
  changed: number;
  /** Whether its pass has ended. */
  whole: boolean;
}

export interface Press {
  button: Button;
  time: number;
  /** Where in its script it is. */
  label: string;
  /** The first frame begun after the firmware saw the contact, if one came before the next press. */
  frame?: Frame;
  /** Whether an erase held it up. */
  duringErase: boolean;
}

/** Watches from outside the firmware for frames, and for which of them answers each press. */
export class Timeline {
  readonly frames: Frame[] = [];
  readonly presses: Press[] = [];
  /** When each pass of the loop began. */
  readonly passes: number[] = [];
  samples = 0;
  private frame?: Frame;
  private pass = { number: 1, start: 0, lit: false };
  private readonly lastChangedIn = new Uint32Array(240 * 320);
  private unsampled: Press[] = [];
  private unhandled: Press[] = [];
  private unanswered: Press[] = [];

  constructor(private readonly flash: Flash) {}

  press(button: Button, time: number, label = ''): void {
    const press = { button, time, label, duringErase: this.flash.activity === 'erase' };
    this.presses.push(press);
    this.unsampled.push(press);
    // An earlier press that has had its pass and drawn nothing must not claim this one's frame.
    if (this.unanswered.some((earlier) => earlier.time < time)) this.unanswered = [];
  }

  /** The firmware has read the buttons. */
  sample(): void {
    this.samples++;
    if (this.unsampled.length) this.unhandled.push(...this.unsampled.splice(0));
    if (this.flash.activity !== 'erase') return;
    for (const press of this.unhandled) press.duringErase = true;
  }

  beginPass(start: number, lit: boolean): void {
    if (this.frame) this.frame.whole = true;
    this.frame = undefined;
    this.passes.push(start);
    this.pass = { number: this.pass.number + 1, start, lit };
    this.unanswered.push(...this.unhandled.splice(0));
  }

  pixel(place: number, changed: boolean, time: number): void {
    const { pass } = this;
    if (!this.frame) {
      this.frame = { start: pass.start, lastPixel: time, sent: 0, changed: 0, whole: false };
      this.frames.push(this.frame);
      for (const press of this.unanswered.splice(0)) press.frame = this.frame;
    }
    this.frame.lastPixel = time;
    this.frame.sent++;
    if (!changed) return;
    if (pass.lit && this.lastChangedIn[place] === pass.number) {
      throw new Fault('a pixel changed twice in one frame, which flickers');
    }
    this.lastChangedIn[place] = pass.number;
    this.frame.changed++;
  }
}
