// How quickly the very UF2 that users flash starts, and answers a press.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Board, Button } from './boards.js';
import { Device } from './device.js';
import { Fault } from './errors.js';
import { readSymbols, readUf2, TARGET } from './images.js';
import { Profile } from './profile.js';
import { median, Report } from './report.js';
import { parseScript, play, script } from './script.js';
import { MS, SECOND, US } from './time.js';
import type { Press } from './timeline.js';

export const BUDGET = { bootMs: 600, stepMs: 16, screenMs: 60, stackKib: 24 };

/** What firmware/examples/full-saves.rs wrote: the most that a save area can hold. */
const FULL_SAVES = join(TARGET, 'emulator', 'full-saves.bin');

export function latency({ time, frame }: Press): number {
  return frame ? (frame.lastPixel - time) / MS : NaN;
}

/** A player who times presses, each under the name of what it does. */
class Tester {
  private readonly device: Device;
  private readonly report = new Report();
  private stackPeak = 0;
  private readonly timed = new Map<string, { budget: number; presses: Press[] }>();

  constructor(
    board: Board,
    private readonly profiled?: RegExp,
  ) {
    this.device = new Device(board, readUf2(board));
    this.device.profile = profiled && new Profile(readSymbols(board));
  }

  boot(name?: string): void {
    this.device.profile?.clear();
    const time = this.device.boot() / MS;
    if (!name) return;
    this.report.add(name, time, 'ms', BUDGET.bootMs);
    this.showProfile(name);
  }

  restartWith(saves: Buffer, name?: string): void {
    const { device } = this;
    this.stackPeak = Math.max(this.stackPeak, device.stackPeak);
    device.cutPower();
    device.flash.bytes.set(saves, device.board.flashBytes - saves.length);
    this.boot(name);
  }

  play(steps: string): void {
    play(this.device, parseScript(script(steps)));
  }

  steps(name: string, ...buttons: Button[]): void {
    buttons.forEach((button) => this.time(name, BUDGET.stepMs, button));
  }

  screens(name: string, ...buttons: Button[]): void {
    buttons.forEach((button) => this.time(name, BUDGET.screenMs, button));
  }

  finish(): Report {
    const { report } = this;
    for (const [name, { budget, presses }] of this.timed) {
      const times = presses.map(latency);
      const pixels = Math.max(...presses.map((press) => press.frame?.sent ?? 0));
      const note = `median ${median(times).toFixed(1)} of ${times.length}, up to ${pixels} pixels`;
      report.add(name, Math.max(...times), 'ms', budget, note);
    }
    const stackPeak = Math.max(this.stackPeak, this.device.stackPeak);
    report.add('stack peak', stackPeak / 1024, 'KiB', BUDGET.stackKib);
    return report;
  }

  private time(name: string, budget: number, button: Button): void {
    const { device } = this;
    // The worst moment to press is just after the firmware has looked.
    const { samples } = device.timeline;
    device.runUntil(() => device.timeline.samples > samples, SECOND, 'a sample', 10 * US);
    device.profile?.clear();
    device.set(button, true);
    const [press] = device.timeline.presses.slice(-1);
    const answered = (): boolean => press.frame !== undefined && press.frame.whole;
    device.runUntil(answered, SECOND, `an answer to ${button} in "${name}"`, 100 * US);
    if (press.duringErase) throw new Fault(`an erase held up "${name}"`);
    this.showProfile(
      name,
      ` (${button}, ${latency(press).toFixed(1)} ms, ${press.frame?.sent} pixels)`,
    );
    device.run(30 * MS);
    device.set(button, false);
    device.run(200 * MS);
    this.timed.set(name, { budget, presses: [...(this.timed.get(name)?.presses ?? []), press] });
  }

  private showProfile(name: string, detail = ''): void {
    if (this.profiled?.test(name))
      console.log(`${name}${detail}\n${this.device.profile?.report()}\n`);
  }
}

/** With a pattern, also prints a profile of each press whose name matches it. */
export function benchResponses(board: Board, profiled?: RegExp): Report {
  const tester = new Tester(board, profiled);
  const saves = readFileSync(FULL_SAVES);

  tester.boot('power-on to title, no saves');
  tester.steps('menu cursor', 'down', 'down', 'up', 'up');
  tester.screens('new screen: menus', 'a');
  tester.screens('new screen: Boggle', 'a');
  tester.play('wait 500');
  tester.screens('new screen: Boggle', 'a');
  tester.steps('Boggle cursor', 'right', 'down', 'left', 'left', 'right', 'up');
  tester.steps('Boggle trace', 'a', 'right', 'right', 'right', 'down', 'left', 'left', 'down', 'b');
  tester.screens('Boggle word entered', 'a');
  tester.screens('new screen: Boggle', 'x', 'x', 'x');
  tester.steps('menu cursor', 'down', 'up', 'up');

  tester.restartWith(Buffer.alloc(saves.length, 0xff));
  tester.play('down');
  tester.screens('new screen: menus', 'a', 'a');
  tester.play('wait 500');
  tester.screens('new screen: AcrossWords', 'a');
  tester.steps('AcrossWords cursor', 'right', 'down', 'left', 'left');
  tester.steps('AcrossWords grab', 'a');
  tester.steps('AcrossWords slide, first frame', 'right', 'down', 'left', 'up', 'b', 'b', 'y');
  tester.screens('new screen: AcrossWords', 'x', 'x');

  tester.restartWith(saves, 'power-on to title, full saves');
  tester.screens('new screen: longest round', 'a');
  tester.steps('Boggle cursor, while solving', 'right', 'down', 'left', 'up', 'right', 'down');
  tester.play('x, up, a, up, up, up');
  tester.screens('new screen: 256 players', 'a');
  tester.steps('scoreboard cursor', 'down', 'down', 'up');

  return tester.finish();
}
