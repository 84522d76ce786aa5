import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { type Board, BOARDS } from '../src/boards.js';
import { Device } from '../src/device.js';
import { readUf2, TARGET } from '../src/images.js';
import { differences, type Picture, simulate, writePng } from '../src/pictures.js';
import { parseScript, play, type PlayOptions, script } from '../src/script.js';

export const SAVE_AREA_BYTES = 256 * 1024;

/** From the title of an empty save to the board of deal 7. */
export const BOGGLE_7 = 'a, y, up, up, a, down, down, a, y, wait 1000, a, wait 200';
export const ACROSS_7 = 'down, a, down, down, down, a, down, down, a, y, wait 1000, a';

export function testOnEachBoard(
  name: string,
  body: (board: Board, note: (text: string) => void) => void,
): void {
  for (const board of BOARDS) {
    test(`${board.name}: ${name}`, (context) => body(board, (text) => context.diagnostic(text)));
  }
}

/** A device at its title screen. */
export function booted(board: Board, prepare?: (device: Device) => void): Device {
  const device = new Device(board, readUf2(board));
  prepare?.(device);
  device.boot();
  return device;
}

/** Fills the save area as another firmware might have, so that saving needs erases. */
export function litter({ flash, random }: Device): void {
  random.fill(flash.bytes.subarray(-SAVE_AREA_BYTES));
}

export function press(device: Device, steps: string, options?: PlayOptions): void {
  play(device, parseScript(script(steps)), options);
}

/** The simulator's screen after these steps. */
export function simulated(...steps: string[]): Picture | undefined {
  return simulate(script(...steps, 'shot end.png')).get('end.png');
}

export function assertShows(device: Device, expected: Picture | undefined, name = 'screen'): void {
  const count = differences(device, expected);
  if (!count || !expected) return;
  const stem = join(TARGET, 'emulator', `${device.board.name}-${name.replace(/\.png$/, '')}`);
  writePng(`${stem}-panel.png`, device.panel.picture());
  writePng(`${stem}-expected.png`, expected);
  assert.fail(`${count} pixels differ: see ${stem}-panel.png and -expected.png`);
}
