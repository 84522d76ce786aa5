import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { type Board, BOARDS, PICOSYSTEM, saveArea } from '../src/boards.js';
import { Device } from '../src/device.js';
import { readUf2, TARGET } from '../src/images.js';
import { differences, type Picture, simulate, writePng } from '../src/pictures.js';
import { parseScript, play, type PlayOptions, script } from '../src/script.js';

type Body = (board: Board, note: (text: string) => void) => void;

export function testOn(boards: readonly Board[], name: string, body: Body): void {
  for (const board of boards) {
    test(`${board.name}: ${name}`, (context) => body(board, (text) => context.diagnostic(text)));
  }
}

/** The short suite. */
export function testOnEachBoard(name: string, body: Body): void {
  testOn(BOARDS, name, body);
}

/** The full suite, on the board that has every optional part. */
export function testOnOneBoard(name: string, body: Body): void {
  testOn([PICOSYSTEM], name, body);
}

/** A device at its home screen. */
export function booted(board: Board, prepare?: (device: Device) => void): Device {
  const device = new Device(board, readUf2(board));
  prepare?.(device);
  device.boot();
  return device;
}

/** Fills the save area as another firmware might have, so that saving needs erases. */
export function litter({ board, flash, random }: Device): void {
  random.fill(flash.bytes.subarray(...saveArea(board)));
}

export function press(device: Device, steps: string, options?: PlayOptions): void {
  play(device, parseScript(script(steps)), options);
}

/** The simulator's screen after these steps, at 240×240 with eight buttons. */
export function simulated(...steps: string[]): Picture | undefined {
  return simulate(PICOSYSTEM, script(...steps, 'shot end.png')).get('end.png');
}

export function assertShows(device: Device, expected: Picture | undefined, name = 'screen'): void {
  const count = differences(device, expected);
  if (!count || !expected) return;
  const stem = join(TARGET, 'emulator', `${device.board.name}-${name.replace(/\.png$/, '')}`);
  writePng(`${stem}-panel.png`, device.board, device.panel.picture());
  writePng(`${stem}-expected.png`, device.board, expected);
  assert.fail(`${count} pixels differ: see ${stem}-panel.png and -expected.png`);
}
