// Ways round the game, as steps for a script.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { saveArea } from './boards.js';
import type { Device } from './device.js';
import { TARGET } from './images.js';

/** Row and column. */
export type Cell = [number, number];

export interface Word {
  word: string;
  path: Cell[];
}

/** What stands for X, or else for Y, with six buttons. */
export const HOLD_B = '+b, wait 600, -b, wait 100';

/** From the home screen of a first run, whose cursor is on the Journey. */
export const TO_PLAY = 'down, left, a';
export const TO_SETTINGS = 'up, a, up, up, a';

/** From the options of a way to play to the board of deal 7. */
export const DEAL_7 = 'up, up, a, down, down, a, down, left, a, wait 1000';
/** The same with no clock, so that a screen does not depend on the time. */
export const UNTIMED_7 = `down, left, left, up, ${DEAL_7}`;
export const BOGGLE_7 = `${TO_PLAY}, y, ${UNTIMED_7}`;
export const ACROSS_7 = `${TO_PLAY}, up, y, ${DEAL_7}`;

/** From the home screen to the game in hand, if it is one of Play's. */
export const GO_ON = 'a, a, wait 300';

/** The presses that take the cursor to a cell. */
export function walk([row, column]: Cell, from: Cell = [0, 0]): string[] {
  const along = (count: number, back: string, on: string): string[] =>
    Array<string>(Math.abs(count)).fill(count < 0 ? back : on);
  return [...along(row - from[0], 'up', 'down'), ...along(column - from[1], 'left', 'right')];
}

/** The presses that spell a word, short of the one that enters it. */
export function trace(path: Cell[], from?: Cell): string {
  const steps = path.slice(1).flatMap((cell, index) => {
    const keys = walk(cell, path[index]);
    return [...keys.map((key) => `+${key}`), 'wait 30', ...keys.map((key) => `-${key}`), 'wait 70'];
  });
  return [...walk(path[0], from), 'a', ...steps].join();
}

/** A word that would score in the game that the device saved last, or no cells if it has none in hand. */
export function nextWord({ board, flash }: Device): Word {
  const program = join(TARGET, 'emulator', 'next-word');
  const input = flash.bytes.subarray(...saveArea(board));
  return JSON.parse(execFileSync(program, { input, encoding: 'utf8' })) as Word;
}
