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

export const BUDGET = { bootMs: 600, stepMs: 16, screenMs: 60, stackKib: 16 };

/** What firmware/examples/full-saves.rs wrote: the most that a save area can hold. */
const FULL_SAVES = join(TARGET, 'emulator', 'full-saves.bin');

export function latency({ time, frame }: Press): number {
  return frame ? (frame.lastPixel - time) / MS : NaN;
}

/** A player who times presses, each under the name of what it does. */
class Tester {
  readonly device: Device;
  private readonly timed = new Map<string, { budget: number; presses: Press[] }>();

  constructor(
    board: Board,
    private readonly profiled?: RegExp,
  ) {
    this.device = new Device(board, readUf2(board));
    this.device.profile = profiled && new Profile(readSymbols(board));
  }

  boot(name: string, report: Report): void {
    this.device.profile?.clear();
    report.add(name, this.device.boot() / MS, 'ms', BUDGET.bootMs);
    this.showProfile(name);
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

  addTo(report: Report): void {
    for (const [name, { budget, presses }] of this.timed) {
      const times = presses.map(latency);
      const pixels = Math.max(...presses.map((press) => press.frame?.sent ?? 0));
      const note = `median ${median(times).toFixed(1)} of ${times.length}, up to ${pixels} pixels`;
      report.add(name, Math.max(...times), 'ms', budget, note);
    }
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
  const report = new Report();
  const tester = new Tester(board, profiled);
  const { device } = tester;

  tester.boot('power-on to title, no saves', report);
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
  tester.screens('new screen: menus', 'a');
  tester.play('down, down');
  tester.screens('new screen: menus', 'a');
  tester.play('a, wait 500');
  tester.screens('new screen: AcrossWords', 'a');
  tester.steps('AcrossWords cursor', 'right', 'down', 'left', 'left');
  tester.steps('AcrossWords grab', 'a');
  tester.steps('AcrossWords slide, first frame', 'right', 'down', 'left', 'up', 'b', 'b', 'y');
  tester.screens('new screen: AcrossWords', 'x', 'x');
  const stack = device.stackPeak;

  device.cutPower();
  const saves = readFileSync(FULL_SAVES);
  device.flash.bytes.set(saves, board.flashBytes - saves.length);
  tester.boot('power-on to title, full saves', report);
  tester.screens('new screen: longest round', 'a');
  tester.steps('Boggle cursor, while solving', 'right', 'down');
  tester.play('x, up, a, down, down, down');
  tester.screens('new screen: 256 players', 'a');
  tester.screens('scoreboard cursor', 'down', 'up', 'up');

  tester.addTo(report);
  report.add('stack peak', Math.max(stack, device.stackPeak) / 1024, 'KiB', BUDGET.stackKib);
  return report;
}
