// How quickly the very UF2 that users flash starts, and answers a press.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Board, type Button, PICOSYSTEM, saveArea } from './boards.js';
import { Device } from './device.js';
import { Fault } from './errors.js';
import { readSymbols, readUf2, TARGET } from './images.js';
import { Profile } from './profile.js';
import { median, Report } from './report.js';
import { parseScript, play, script } from './script.js';
import { MS, SECOND, US } from './time.js';
import type { Press } from './timeline.js';

/** Of a whole screen: 16 bits a pixel on SPI, or 9 clocks for 8 pixels on I2C at 400 kHz. */
function wireMs({ width, height, display }: Board): number {
  if (display.bus === 'i2c') return (width * height * 9) / 8 / 400;
  // The chip's SPI clock is 62.5 MHz over a whole number.
  return (width * height * 16 * Math.ceil(62_500_000 / display.fastestHertz)) / 62_500;
}

/**
 * A board whose screen takes longer to send than the PicoSystem's gets that much longer. A step is
 * allowed a quarter of the screen, but all of an OLED's, which is sent as one box round the changes.
 */
export function budgetOf(
  board: Board,
): Record<'bootMs' | 'fullBootMs' | 'wakeMs' | 'stepMs' | 'screenMs' | 'stackKib', number> {
  const extra = (share: number, usualShare = share): number =>
    Math.max(0, Math.round(share * wireMs(board) - usualShare * wireMs(PICOSYSTEM)));
  return {
    bootMs: 600,
    fullBootMs: 750,
    wakeMs: 200,
    stepMs: 16 + extra(board.display.bus === 'i2c' ? 1 : 1 / 4, 1 / 4),
    screenMs: 60 + extra(1),
    stackKib: 24,
  };
}

/** What firmware/examples/full-saves.rs wrote: the most that a save area can hold. */
const FULL_SAVES = join(TARGET, 'emulator', 'full-saves.bin');

export function latency({ time, frame }: Press): number {
  return frame ? (frame.lastPixel - time) / MS : NaN;
}

/** A player who times presses, each under the name of what it does. */
class Tester {
  private readonly device: Device;
  private readonly report = new Report();
  private readonly budget: ReturnType<typeof budgetOf>;
  private stackPeak = 0;
  private readonly timed = new Map<string, { budget: number; presses: Press[] }>();

  constructor(
    board: Board,
    private readonly profiled?: RegExp,
  ) {
    this.budget = budgetOf(board);
    this.device = new Device(board, readUf2(board));
    this.device.profile = profiled && new Profile(readSymbols(board));
  }

  boot(name?: string, budget = this.budget.bootMs): void {
    this.device.profile?.clear();
    const time = this.device.boot() / MS;
    if (!name) return;
    this.report.add(name, time, 'ms', budget);
    this.showProfile(name);
  }

  restartWith(saves: Buffer, name?: string): void {
    const { device } = this;
    this.stackPeak = Math.max(this.stackPeak, device.stackPeak);
    device.cutPower();
    device.flash.bytes.set(saves, saveArea(device.board)[0]);
    this.boot(name, this.budget.fullBootMs);
  }

  play(steps: string): void {
    play(this.device, parseScript(script(steps)));
  }

  steps(name: string, ...buttons: Button[]): void {
    buttons.forEach((button) => this.time(name, this.budget.stepMs, button));
  }

  screens(name: string, ...buttons: Button[]): void {
    buttons.forEach((button) => this.time(name, this.budget.screenMs, button));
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
    report.add('stack peak', stackPeak / 1024, 'KiB', this.budget.stackKib);
    return report;
  }

  private time(name: string, budget: number, button: Button): void {
    const { device } = this;
    // With six buttons B acts when it is let go, since holding it does something else.
    if (button === 'b' && !('x' in device.board.buttons)) return this.play('b, wait 200');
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
  const hasEight = 'x' in board.buttons;

  tester.boot('power-on to title, no saves');
  tester.steps('menu cursor', 'down', 'down', 'up', 'up');
  tester.screens('new screen: menus', 'a');
  tester.screens('new screen: Boggle', 'a');
  tester.play('wait 500');
  tester.screens('new screen: Boggle', 'a');
  tester.steps('Boggle cursor', 'right', 'down', 'left', 'left', 'right', 'up');
  tester.steps('Boggle trace', 'a', 'right', 'right', 'right', 'down', 'left', 'left', 'down', 'b');
  tester.screens('Boggle word entered', 'a');
  if (hasEight) tester.screens('new screen: Boggle', 'x', 'x', 'x');
  if (hasEight) tester.steps('menu cursor', 'down', 'up', 'up');

  tester.restartWith(Buffer.alloc(saves.length, 0xff));
  tester.play('down');
  tester.screens('new screen: menus', 'a', 'a');
  tester.play('wait 500');
  tester.screens('new screen: AcrossWords', 'a');
  tester.steps('AcrossWords cursor', 'right', 'down', 'left', 'left');
  tester.steps('AcrossWords grab', 'a');
  tester.steps('AcrossWords slide, first frame', 'right', 'down', 'left', 'up', 'b', 'b');
  if (hasEight) tester.steps('AcrossWords slide, first frame', 'y');
  if (hasEight) tester.screens('new screen: AcrossWords', 'x', 'x');

  tester.restartWith(Buffer.alloc(saves.length, 0xff));
  tester.play('down, down');
  tester.screens('new screen: journey', 'a');
  tester.steps('journey and calendar cursor', 'right', 'down', 'left', 'up');
  tester.screens('new screen: journey', 'a');

  tester.restartWith(Buffer.alloc(saves.length, 0xff));
  tester.play('down, down, down');
  tester.screens('new screen: Today', 'a');
  tester.steps('journey and calendar cursor', 'right', 'down', 'left', 'up');
  tester.screens('new screen: Today', 'a', 'a');

  tester.restartWith(saves, 'power-on to title, full saves');
  tester.screens('new screen: longest round', 'a');
  tester.steps('Boggle cursor, while solving', 'right', 'down', 'left', 'up', 'right', 'down');
  if (!hasEight) return tester.finish();
  tester.play('x, up, a, up, up, up');
  tester.screens('new screen: 256 players', 'a');
  tester.steps('scoreboard cursor', 'down', 'down', 'up');
  tester.play('b');
  tester.screens('new screen: 256 players', 'y');
  tester.steps('scoreboard cursor', 'down', 'up');
  tester.screens('new screen: profile', 'y');

  return tester.finish();
}
