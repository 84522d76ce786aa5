// The simulator's scripts, as far as a handheld can play them: buttons, waits and shots.

import { readFileSync } from 'node:fs';
import { BUTTONS, type Button } from './boards.js';
import type { Device } from './device.js';
import { BadInput } from './errors.js';
import { MS, US } from './time.js';

const HOLD = 50 * MS;
const REST = 100 * MS;
const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;
const PC_STEPS = ['type', 'mouse', 'choose', 'text'];

export type Step = { line: number } & (
  | { kind: 'contact'; button: Button; down: boolean }
  | { kind: 'wait'; duration: number }
  | { kind: 'shot'; file: string }
);

export function readScript(path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new BadInput(`cannot read ${path}: ${(error as Error).message}`);
  }
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const isLittleEndian = bytes[0] === 0xff || bytes[1] === 0;
  return new TextDecoder(isBigEndian ? 'utf-16be' : isLittleEndian ? 'utf-16le' : 'utf-8').decode(
    bytes,
  );
}

export function parseScript(text: string, name = 'script'): Step[] {
  return text.split(/\r\n|\r|\n/).flatMap((source, index): Step[] => {
    const line = index + 1;
    const content = source.replace(/#.*/, '').replace(/^[\s,;"'“”‘’]+|[\s,;"'“”‘’]+$/g, '');
    if (!content) return [];
    const [, word, rest] = /^([^\s,;"]*)[\s,;"]*(.*)$/s.exec(content) ?? [];
    const verb = word.toLowerCase();
    const where = `${name}, line ${line}: ${JSON.stringify(content.slice(0, 40))}`;
    if (PC_STEPS.includes(verb)) throw new BadInput(`${where} needs a PC`);
    if (verb === 'shot' && /\.png$/i.test(rest)) return [{ line, kind: 'shot', file: rest }];
    if (verb === 'wait' && /^\d+$/.test(rest) && Number(rest) <= LONGEST_WAIT_MS) {
      return [{ line, kind: 'wait', duration: Number(rest) * MS }];
    }
    const button = BUTTONS.find((known) => known === verb.replace(/^[+-]/, ''));
    if (!button || rest) throw new BadInput(`${where} is not a button, wait MS or shot FILE.png`);
    if (verb !== button) return [{ line, kind: 'contact', button, down: verb[0] === '+' }];
    return [
      { line, kind: 'contact', button, down: true },
      { line, kind: 'wait', duration: HOLD },
      { line, kind: 'contact', button, down: false },
      { line, kind: 'wait', duration: REST },
    ];
  });
}

/** A script from steps written on one line, with commas between them. */
export function script(...steps: string[]): string {
  return steps
    .join(',')
    .split(/\s*,\s*/)
    .join('\n');
}

export interface PlayOptions {
  /** How long each contact chatters for when it closes or opens. */
  bounce?: number;
  onShot?: (file: string) => void;
}

export function play(
  device: Device,
  steps: Step[],
  { bounce = 0, onShot }: PlayOptions = {},
): void {
  const chattering = new Map<Button, { down: boolean; until: number }>();
  const wait = (duration: number): void => {
    const end = device.now + duration;
    while (chattering.size && device.now < end) {
      device.run(device.random.fraction() * 700 * US);
      for (const [button, { down, until }] of chattering) {
        const settled = device.now >= until;
        device.set(button, settled ? down : device.random.fraction() < 0.5);
        if (settled) chattering.delete(button);
      }
    }
    device.run(end - device.now);
  };
  for (const step of steps) {
    if (step.kind === 'wait') wait(step.duration);
    else if (step.kind === 'shot') onShot?.(step.file);
    else {
      device.set(step.button, step.down, `line ${step.line}`);
      if (bounce) chattering.set(step.button, { down: step.down, until: device.now + bounce });
    }
  }
}
