// How quickly the very UF2 that users flash starts, and answers a press.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Board, type Button, PICOSYSTEM, saveArea } from './boards.js';
import { Device } from './device.js';
import { Fault } from './errors.js';
import { readSymbols, readUf2, TARGET } from './images.js';
import { type Cell, DEAL_7, HOLD_B, nextWord, TO_PLAY, trace, UNTIMED_7 } from './moves.js';
import { Profile } from './profile.js';
import { median, Report } from './report.js';
import { parseScript, play, script } from './script.js';
import { MS, SECOND, US } from './time.js';
import type { Press } from './timeline.js';

/** The step by which the game moves things. */
const FRAME = 16 * MS;

type Timed = 'boot' | 'fullBoot' | 'wake' | 'step' | 'screen' | 'tile' | 'motion' | 'next' | 'deal';
type Budget = Record<`${Timed}Ms` | 'stackKib', number>;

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
export function budgetOf(board: Board): Budget {
  const extra = (share: number, usualShare = share): number =>
    Math.max(0, Math.round(share * wireMs(board) - usualShare * wireMs(PICOSYSTEM)));
  const stepExtra = extra(board.display.bus === 'i2c' ? 1 : 1 / 4, 1 / 4);
  return {
    bootMs: 600,
    fullBootMs: 750,
    wakeMs: 200,
    stepMs: 16 + stepExtra,
    screenMs: 60 + extra(1),
    // 60 frames a second, and 30.
    tileMs: 16.6 + stepExtra,
    motionMs: 33.3 + extra(1),
    nextMs: 100 + extra(1),
    dealMs: 300,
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
  readonly budget: Budget;
  private stackPeak = 0;
  private pixelsAtRest = 0;
  private readonly worst = new Map<string, { budget: number; millis: number }>();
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

  /** With no saves, unless it is given some. */
  restart(saves?: Buffer, name?: string): void {
    const { device } = this;
    this.stackPeak = Math.max(this.stackPeak, device.stackPeak);
    device.cutPower();
    device.flash.bytes.fill(0xff, ...saveArea(device.board));
    if (saves) device.flash.bytes.set(saves, saveArea(device.board)[0]);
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

  /** Spells a word that will score, and gives its last cell. */
  spell(from?: Cell): Cell {
    const { path } = nextWord(this.device);
    if (!path.length) throw new Fault('there is no word to play');
    this.play(`${trace(path, from)}, wait 100`);
    return path[path.length - 1];
  }

  /** Presses, and takes the mean time between frames of the motion that follows, which is over within `millis`. */
  motion(name: string, budget: number, button: Button, millis: number): void {
    const { device } = this;
    const { frames, passes } = device.timeline;
    const [start, before] = [device.now, frames.length];
    device.profile?.clear();
    device.tap(button, 30 * MS, (millis + 30) * MS);
    this.showProfile(name);
    const [first, last] = [frames[before], frames[frames.length - 1]];
    // A pass that finds nothing changed sends no pixels, but has still kept the screen up to date.
    const moving = passes.filter(
      (time) => time >= start && time >= first.start && time <= last.start,
    );
    const shown = new Set(
      moving.map((time) => Math.floor((time - first.start + 1.5 * MS) / FRAME)),
    );
    this.note(name, budget, (Math.max(...shown) * FRAME) / (shown.size - 1) / MS);

    const drawn = frames.length;
    device.run(300 * MS);
    for (const frame of frames.slice(drawn)) this.pixelsAtRest += frame.sent;
  }

  /** Presses, and takes the time until the screen is as it will stay. */
  wait(name: string, budget: number, button: Button): void {
    const { device } = this;
    const start = device.now;
    device.profile?.clear();
    device.tap(button, 30 * MS, 900 * MS);
    this.showProfile(name);
    const [last] = device.timeline.frames.slice(-1);
    this.note(name, budget, last.start > start ? (last.lastPixel - start) / MS : NaN);
  }

  finish(): Report {
    const { report } = this;
    for (const [name, { budget, presses }] of this.timed) {
      const times = presses.map(latency);
      const pixels = Math.max(...presses.map((press) => press.frame?.sent ?? 0));
      const note = `median ${median(times).toFixed(1)} of ${times.length}, up to ${pixels} pixels`;
      report.add(name, Math.max(...times), 'ms', budget, note);
    }
    for (const [name, { budget, millis }] of this.worst) report.add(name, millis, 'ms', budget);
    report.add('drawn once motion has ended', this.pixelsAtRest, 'px', 0);
    const stackPeak = Math.max(this.stackPeak, this.device.stackPeak);
    report.add('stack peak', stackPeak / 1024, 'KiB', this.budget.stackKib);
    return report;
  }

  private note(name: string, budget: number, millis: number): void {
    this.worst.set(name, { budget, millis: Math.max(millis, this.worst.get(name)?.millis ?? 0) });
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

function answerPresses(tester: Tester, hasEight: boolean): void {
  tester.steps('menu cursor', 'down', 'down', 'up', 'left');
  tester.screens('new screen: menus', 'a');
  tester.steps('menu cursor', 'down', 'right', 'up', 'left');
  tester.play('wait 1000');
  tester.screens('new screen: Boggle', 'a');
  tester.steps('Boggle cursor', 'right', 'down', 'left', 'left', 'right', 'up');
  tester.steps('Boggle trace', 'a', 'right', 'right', 'right', 'down', 'left', 'left', 'down', 'b');
  tester.screens('Boggle word entered', 'a');
  if (hasEight) tester.screens('new screen: Boggle', 'x', 'x', 'x');
  if (hasEight) tester.steps('menu cursor', 'down', 'up', 'up');

  tester.restart();
  tester.play(`${TO_PLAY}, up, wait 1000`);
  tester.screens('new screen: AcrossWords', 'a');
  tester.restart();
  tester.play(`${TO_PLAY}, up, ${hasEight ? 'y' : HOLD_B}, ${DEAL_7}`);
  tester.steps('AcrossWords cursor', 'right', 'down', 'left', 'left');
  tester.steps('AcrossWords grab', 'a');
  tester.steps('AcrossWords slide, first frame', 'right', 'down', 'left', 'up', 'b', 'b');
  if (hasEight) tester.steps('AcrossWords slide, first frame', 'y');
  if (hasEight) tester.screens('new screen: AcrossWords', 'x', 'x');

  tester.restart();
  if (hasEight) tester.screens('new screen: journey', 'y');
  else tester.play(HOLD_B);
  tester.steps('journey and calendar cursor', 'right', 'down', 'left', 'up');
  tester.screens('new screen: journey', 'a');

  tester.restart();
  tester.play('left');
  tester.screens('new screen: Today', 'a');
  tester.steps('journey and calendar cursor', 'right', 'down', 'left', 'up');
  tester.screens('new screen: Today', 'a');
  tester.wait("the day's board is up", tester.budget.dealMs, 'a');

  tester.restart();
  tester.play('up, left');
  tester.screens('new screen: Wordbook', 'a');
  tester.steps('menu cursor', 'down', 'up');
  tester.wait("a hunt's board is up", tester.budget.dealMs, 'a');
}

function move(tester: Tester, hasEight: boolean): void {
  const { tileMs, motionMs, nextMs } = tester.budget;
  const [menu, options] = hasEight ? ['x', 'y'] : [HOLD_B, HOLD_B];
  tester.restart();
  tester.play(`${TO_PLAY}, ${options}, ${UNTIMED_7}, a, wait 200`);
  tester.motion('a frame: a tile joins a word', tileMs, 'right', 100);
  tester.motion('a frame: a word is refused', motionMs, 'a', 260);
  tester.spell([0, 1]);
  tester.motion('a frame: a word scores', motionMs, 'a', 960);
  tester.play(`${menu}, down, down, down, a, wait 500`);
  tester.motion('a frame: stars land', motionMs, 'a', 960);
  tester.play('b, a, wait 1000, a, wait 200');
  tester.play(`${menu}, down, down, down, a, wait 500, a, wait 850`);
  tester.wait('from a summary to the next board', nextMs, 'a');

  tester.restart();
  tester.play(`${TO_PLAY}, up, ${options}, ${DEAL_7}, a`);
  for (const button of ['right', 'right'] as const)
    tester.motion('a frame: a line slides', tileMs, button, 450);

  tester.restart();
  tester.play('down, a, wait 1000');
  tester.steps('Tower cursor', 'right', 'down', 'left', 'up');
  tester.spell();
  tester.motion("a frame: the Tower's tiles fall", motionMs, 'a', 290);
}

function withFullSaves(tester: Tester, hasEight: boolean): void {
  tester.restart(readFileSync(FULL_SAVES), 'power-on to home, full saves');
  tester.screens('new screen: longest round', 'a', 'a');
  tester.steps('Boggle cursor, while solving', 'right', 'down', 'left', 'up', 'right', 'down');
  if (!hasEight) return;
  tester.play('x, up, a, down, right, a');
  tester.screens('new screen: 256 players', 'a');
  tester.steps('scoreboard cursor', 'up', 'up', 'down');
  tester.play('b, down');
  tester.screens('new screen: 256 players', 'a', 'y');
  tester.steps('scoreboard cursor', 'up', 'down');
  tester.screens("new screen: a player's card", 'a');
}

/** With a pattern, also prints a profile of each press whose name matches it. */
export function benchResponses(board: Board, profiled?: RegExp): Report {
  const tester = new Tester(board, profiled);
  tester.boot('power-on to home, no saves');
  // Motion is slow to emulate, so it is timed on the usual screen and on the slowest.
  const hasMotion = board === PICOSYSTEM || board.display.bus === 'i2c';
  for (const part of [answerPresses, ...(hasMotion ? [move] : []), withFullSaves])
    part(tester, 'x' in board.buttons);
  return tester.finish();
}
