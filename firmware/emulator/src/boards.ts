// How the boards are wired, from their makers' code. Nothing here is read from the firmware's
// own board files, so that a wrong pin there fails the tests.

export const BUTTONS = ['up', 'down', 'left', 'right', 'a', 'b', 'x', 'y'] as const;
export type Button = (typeof BUTTONS)[number];

export interface Board {
  name: string;
  flashBytes: number;
  spi: 0 | 1;
  lcd: { sck: number; mosi: number; cs: number; dc: number; reset: number; backlight: number };
  /** Whether the glass is mounted a quarter turn from the controller's memory. */
  turned: boolean;
  buttons: Record<Button, number>;
  piezo?: number;
  led?: { red: number; green: number; blue: number };
  battery?: { adcChannel: number; charging: number };
}

export const PICOSYSTEM = {
  name: 'picosystem',
  flashBytes: 16 << 20,
  spi: 0,
  lcd: { sck: 6, mosi: 7, cs: 5, dc: 9, reset: 4, backlight: 12 },
  turned: false,
  buttons: { up: 23, down: 20, left: 22, right: 21, a: 18, b: 19, x: 17, y: 16 },
  piezo: 11,
  led: { red: 14, green: 13, blue: 15 },
  battery: { adcChannel: 0, charging: 2 },
} satisfies Board;

export const PICO_LCD = {
  name: 'pico-lcd',
  flashBytes: 2 << 20,
  spi: 1,
  lcd: { sck: 10, mosi: 11, cs: 9, dc: 8, reset: 12, backlight: 13 },
  turned: true,
  buttons: { up: 2, down: 18, left: 16, right: 20, a: 15, b: 17, x: 19, y: 21 },
} satisfies Board;

export const BOARDS: readonly Board[] = [PICOSYSTEM, PICO_LCD];

/** The pins that the chip may drive. Driving any other would fight a switch or the charger. */
export function outputPins(board: Board): number[] {
  const piezo = board.piezo === undefined ? [] : [board.piezo];
  return [...Object.values(board.lcd), ...Object.values(board.led ?? {}), ...piezo];
}
