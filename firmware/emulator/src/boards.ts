// How the boards are wired, from their makers' code. Nothing here is read from the firmware's
// own board files, so that a wrong pin there fails the tests.

import type { Family } from './chip/silicon.js';
import type { Glass } from './parts/panel.js';

export const BUTTONS = ['up', 'down', 'left', 'right', 'a', 'b', 'x', 'y'] as const;
export type Button = (typeof BUTTONS)[number];

export interface Lcd {
  bus: 'spi';
  block: 0 | 1;
  pins: { sck: number; mosi: number; cs: number; dc: number; reset: number; backlight: number };
  fastestHertz: number;
  glass: Glass;
}

export interface Oled {
  bus: 'i2c';
  block: 0 | 1;
  pins: { sda: number; scl: number };
  address: number;
}

export interface Board {
  name: string;
  family: Family;
  flashBytes: number;
  width: number;
  height: number;
  display: Lcd | Oled;
  buttons: Partial<Record<Button, number>>;
  piezo?: number;
  led?: { red: number; green: number; blue: number };
  battery?: { adcChannel: number; charging: number };
}

const ST7789 = { bus: 'spi', fastestHertz: 62_500_000 } as const;
const SQUARE_GLASS = { columns: 240, rows: 320, shownRows: 240, ips: true };

export const PICOSYSTEM = {
  name: 'picosystem',
  family: 'rp2040',
  flashBytes: 16 << 20,
  width: 240,
  height: 240,
  display: {
    ...ST7789,
    block: 0,
    pins: { sck: 6, mosi: 7, cs: 5, dc: 9, reset: 4, backlight: 12 },
    glass: { ...SQUARE_GLASS, turned: false },
  },
  buttons: { up: 23, down: 20, left: 22, right: 21, a: 18, b: 19, x: 17, y: 16 },
  piezo: 11,
  led: { red: 14, green: 13, blue: 15 },
  battery: { adcChannel: 0, charging: 2 },
} satisfies Board;

export const PICO_LCD = {
  name: 'pico-lcd',
  family: 'rp2040',
  flashBytes: 2 << 20,
  width: 240,
  height: 240,
  display: {
    ...ST7789,
    block: 1,
    pins: { sck: 10, mosi: 11, cs: 9, dc: 8, reset: 12, backlight: 13 },
    glass: { ...SQUARE_GLASS, turned: true },
  },
  buttons: { up: 2, down: 18, left: 16, right: 20, a: 15, b: 17, x: 19, y: 21 },
} satisfies Board;

export const PICO2_LCD = {
  ...PICO_LCD,
  name: 'pico2-lcd',
  family: 'rp2350',
  flashBytes: 4 << 20,
} satisfies Board;

export const PICOPAD = {
  name: 'picopad',
  family: 'rp2040',
  flashBytes: 2 << 20,
  width: 320,
  height: 240,
  display: {
    ...ST7789,
    block: 0,
    pins: { sck: 18, mosi: 19, cs: 21, dc: 17, reset: 20, backlight: 16 },
    glass: { columns: 240, rows: 320, shownRows: 320, ips: true, turned: true },
  },
  buttons: { up: 4, down: 5, left: 3, right: 2, a: 7, b: 6, x: 9, y: 8 },
  piezo: 15,
} satisfies Board;

export const SPRIG = {
  name: 'sprig',
  family: 'rp2040',
  flashBytes: 2 << 20,
  width: 160,
  height: 128,
  display: {
    bus: 'spi',
    fastestHertz: 30_000_000,
    block: 0,
    pins: { sck: 18, mosi: 19, cs: 20, dc: 22, reset: 26, backlight: 17 },
    glass: { columns: 128, rows: 160, shownRows: 160, ips: false, turned: true },
  },
  buttons: { up: 5, down: 7, left: 6, right: 8, a: 15, b: 14, x: 12, y: 13 },
} satisfies Board;

/** As docs/handheld.md says to wire it. */
export const PICO_OLED = {
  name: 'pico-oled',
  family: 'rp2040',
  flashBytes: 2 << 20,
  width: 128,
  height: 64,
  display: { bus: 'i2c', block: 0, pins: { sda: 4, scl: 5 }, address: 0x3c },
  buttons: { up: 10, down: 11, left: 12, right: 13, a: 14, b: 15 },
} satisfies Board;

export const BOARDS: readonly Board[] = [
  PICOSYSTEM,
  PICO_LCD,
  PICO2_LCD,
  PICOPAD,
  SPRIG,
  PICO_OLED,
];

/** The pins that the chip may drive. Driving any other would fight a switch or the charger. */
export function outputPins(board: Board): number[] {
  const piezo = board.piezo === undefined ? [] : [board.piezo];
  return [...Object.values(board.display.pins), ...Object.values(board.led ?? {}), ...piezo];
}

/** Where in flash the saves are. On an RP2350 they leave the last sector alone. */
export function saveArea({ family, flashBytes }: Board): [start: number, end: number] {
  const end = flashBytes - (family === 'rp2350' ? 4096 : 0);
  return [end - 256 * 1024, end];
}
