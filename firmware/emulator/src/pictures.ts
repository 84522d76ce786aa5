import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import type { Board } from './boards.js';
import type { Device } from './device.js';
import { SIMULATOR } from './images.js';
import { parseScript } from './script.js';

/** RGB565, row by row. */
export type Picture = Uint16Array;

/** `Layout::battery_area`, which the simulator leaves empty. Only a 240×240 board has a battery. */
const BATTERY_AREA = { left: 228, top: 2, width: 10, height: 18 };

export function writePng(path: string, { width, height }: Board, picture: Picture): void {
  const png = new PNG({ width, height });
  const widen = (value: number, top: number): number => Math.round(((value & top) * 255) / top);
  picture.forEach((color, index) => {
    png.data.set([widen(color >> 11, 31), widen(color >> 5, 63), widen(color, 31), 255], 4 * index);
  });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, PNG.sync.write(png));
}

function readPng(path: string): Picture {
  const { data } = PNG.sync.read(readFileSync(path));
  return new Uint16Array(data.length / 4).map(
    (_, index) =>
      ((data[4 * index] >> 3) << 11) |
      ((data[4 * index + 1] >> 2) << 5) |
      (data[4 * index + 2] >> 3),
  );
}

function likeBoard({ width, height, buttons }: Board): string[] {
  return ['--screen', `${width}x${height}`, '--buttons', String(Object.keys(buttons).length)];
}

/** Plays a script in the simulator, as that board from an empty save, and returns its shots by name. */
export function simulate(board: Board, text: string, ...options: string[]): Map<string, Picture> {
  const folder = mkdtempSync(join(tmpdir(), 'pocketwords-'));
  try {
    execFileSync(SIMULATOR, [...likeBoard(board), ...options, '--script', '-'], {
      cwd: folder,
      input: text,
    });
    const files = parseScript(text).flatMap((step) => (step.kind === 'shot' ? [step.file] : []));
    return new Map(files.map((file) => [file, readPng(join(folder, file))]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function inBatteryArea(board: Board, index: number): boolean {
  const { left, top, width, height } = BATTERY_AREA;
  const [x, y] = [(index % board.width) - left, Math.floor(index / board.width) - top];
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** How many of a device's pixels differ from a picture, leaving out its battery mark. */
export function differences(device: Device, expected: Picture | undefined): number {
  if (!expected) throw new Error('there is no picture to compare with');
  const hasBattery = device.board.battery !== undefined;
  const differs = (color: number, index: number): boolean =>
    color !== expected[index] && !(hasBattery && inBatteryArea(device.board, index));
  return device.panel.picture().filter(differs).length;
}
