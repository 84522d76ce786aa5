import { Fault } from '../errors.js';
import type { Random } from '../random.js';
import { MS, US } from '../time.js';

export interface Glass {
  /** The controller's memory. The glass shows all its columns, and its first rows. */
  columns: number;
  rows: number;
  shownRows: number;
  /** Whether the glass is mounted a quarter turn from the memory. */
  turned: boolean;
  /** IPS glass shows true colours only with the controller's inversion on. */
  ips: boolean;
}

export const COMMAND = {
  sleepIn: 0x10,
  sleepOut: 0x11,
  inversionOff: 0x20,
  inversionOn: 0x21,
  displayOff: 0x28,
  displayOn: 0x29,
  columns: 0x2a,
  rows: 0x2b,
  write: 0x2c,
  addressMode: 0x36,
  pixelFormat: 0x3a,
};
const [FLIP_ROWS, FLIP_COLUMNS, SWAP_AXES, BGR] = [0x80, 0x40, 0x20, 0x08];

const RESET_PULSE = 10 * US;
/** After a reset or a change of sleep state, the panel takes no command for this long... */
const DEAF_TIME = 5 * MS;
/** ...and no other change of sleep state for this long. */
const SETTLE_TIME = 120 * MS;

/** An ST7789 or an ST7735, which have these commands in common. */
export class Panel {
  /** Gets each pixel's place in memory, whether its colour changed, and its time of arrival. */
  onPixel: (place: number, changed: boolean, time: number) => void = () => undefined;
  /** The last parameters of each command. */
  readonly settings = new Map<number, number[]>();
  asleep = true;
  private readonly memory: Uint16Array;
  private readonly written: Uint8Array;
  private inverted = false;
  private on = false;
  private resetSince?: number;
  private changedStateAt = Infinity;
  private command = 0;
  private parameters: number[] = [];
  private cursor = { x: 0, y: 0, left: 0, right: 0, bottom: 0, mode: 0, highByte: -1 };

  constructor(
    private readonly glass: Glass,
    random: Random,
  ) {
    this.memory = new Uint16Array(glass.columns * glass.rows);
    this.written = new Uint8Array(glass.columns * glass.shownRows);
    random.fill(this.memory);
  }

  /** Whether a lit backlight would show a picture that the firmware drew, and nothing else. */
  get presentable(): boolean {
    return this.on && !this.asleep && !this.written.includes(0);
  }

  setResetPin(high: boolean, time: number): void {
    if (!high) this.resetSince ??= time;
    if (!high || this.resetSince === undefined) return;
    if (time - this.resetSince < RESET_PULSE) throw new Fault("the panel's reset was too short");
    this.resetSince = undefined;
    this.changedStateAt = time;
    this.asleep = true;
    this.on = this.inverted = false;
    this.settings.clear();
    this.written.fill(0);
  }

  receiveCommand(command: number, time: number): void {
    const waited = time - this.changedStateAt;
    if (this.resetSince !== undefined || waited < DEAF_TIME) {
      throw new Fault('the panel got a command before it was ready');
    }
    this.command = command;
    this.parameters = [];
    // Some panels lose settings that come soon after sleep-out, so this one always does.
    if (this.asleep || waited >= SETTLE_TIME) this.settings.set(command, this.parameters);
    switch (command) {
      case COMMAND.sleepIn:
      case COMMAND.sleepOut:
        if (waited < SETTLE_TIME) throw new Fault("the panel's sleep state changed too soon");
        this.asleep = command === COMMAND.sleepIn;
        this.changedStateAt = time;
        break;
      case COMMAND.inversionOff:
      case COMMAND.inversionOn:
        this.inverted = command === COMMAND.inversionOn;
        break;
      case COMMAND.displayOff:
      case COMMAND.displayOn:
        this.on = command === COMMAND.displayOn;
        break;
      case COMMAND.write:
        this.beginWrite();
    }
  }

  receiveData(byte: number, time: number): void {
    const { cursor } = this;
    if (this.command !== COMMAND.write) {
      this.parameters.push(byte);
    } else if (cursor.highByte < 0) {
      cursor.highByte = byte;
    } else {
      this.store((cursor.highByte << 8) | byte, time);
      cursor.highByte = -1;
    }
  }

  /** What the player sees, as RGB565, row by row. */
  picture(): Uint16Array {
    const { columns, shownRows, turned, ips } = this.glass;
    const picture = new Uint16Array(columns * shownRows);
    if (this.asleep || !this.on) return picture;
    return picture.map((_, index) => {
      const [x, y] = [index % shownRows, Math.floor(index / shownRows)];
      const color = this.memory[turned ? x * columns + (columns - 1 - y) : index];
      return this.inverted === ips ? color : ~color;
    });
  }

  private beginWrite(): void {
    if (((this.settings.get(COMMAND.pixelFormat)?.[0] ?? 6) & 7) !== 5) {
      throw new Fault('the panel got pixels while it was not in 16-bit mode');
    }
    const { columns, rows } = this.glass;
    const [left, right] = this.range(COMMAND.columns, columns);
    const [top, bottom] = this.range(COMMAND.rows, rows);
    const mode = this.settings.get(COMMAND.addressMode)?.[0] ?? 0;
    const [width, height] = mode & SWAP_AXES ? [rows, columns] : [columns, rows];
    if (left > right || top > bottom || right >= width || bottom >= height) {
      throw new Fault("the panel's window is outside its memory");
    }
    this.cursor = { x: left, y: top, left, right, bottom, mode, highByte: -1 };
  }

  private range(command: number, length: number): [number, number] {
    const bytes = this.settings.get(command);
    return bytes ? [(bytes[0] << 8) | bytes[1], (bytes[2] << 8) | bytes[3]] : [0, length - 1];
  }

  private store(color: number, time: number): void {
    const { cursor } = this;
    const { x, y, mode } = cursor;
    const { columns, rows, shownRows } = this.glass;
    if (y > cursor.bottom) throw new Fault('the panel got more pixels than its window holds');
    let column = mode & SWAP_AXES ? y : x;
    let row = mode & SWAP_AXES ? x : y;
    if (mode & FLIP_COLUMNS) column = columns - 1 - column;
    if (mode & FLIP_ROWS) row = rows - 1 - row;
    if (mode & BGR) color = ((color & 0x1f) << 11) | (color & 0x7e0) | (color >> 11);
    const place = row * columns + column;
    this.onPixel(place, this.memory[place] !== color, time);
    this.memory[place] = color;
    if (row < shownRows) this.written[place] = 1;
    if (++cursor.x > cursor.right) {
      cursor.x = cursor.left;
      cursor.y++;
    }
  }
}
