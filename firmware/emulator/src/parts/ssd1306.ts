import { Fault } from '../errors.js';
import type { Random } from '../random.js';
import { MS } from '../time.js';

const [WIDTH, HEIGHT] = [128, 64];
const [COMMANDS, PIXELS] = [0x00, 0x40];
const [ADDRESSING, COLUMNS, PAGES, CONTRAST, CHARGE_PUMP, ROW_COUNT, ROW_PINS] = [
  0x20, 0x21, 0x22, 0x81, 0x8d, 0xa8, 0xda,
];
/** Commands whose lowest bit, or for the last its fourth, is their setting. */
const [MIRROR, INVERT, POWER, FLIP] = [0xa0, 0xa6, 0xae, 0xc0];
const PARAMETER_COUNTS = new Map([
  ...[ADDRESSING, CONTRAST, CHARGE_PUMP, ROW_COUNT, ROW_PINS, 0xd3, 0xd5, 0xd9, 0xdb].map(
    (code) => [code, 1] as const,
  ),
  [COLUMNS, 2],
  [PAGES, 2],
]);
/** From the command to the first light. */
const TURN_ON_TIME = 100 * MS;

/** An SSD1306 on the common 128×64 module, with its pins at the top. */
export class Ssd1306 {
  /** Gets each pixel's place in memory, whether it changed, and its time of arrival. */
  onPixel: (place: number, changed: boolean, time: number) => void = () => undefined;
  /** The last parameters of each command. */
  readonly settings = new Map<number, number[]>();
  private readonly memory = new Uint8Array((WIDTH * HEIGHT) / 8);
  private readonly written = new Uint8Array(this.memory.length);
  private litAt = Infinity;
  private kind?: number;
  private command: number[] = [];
  private cursor = { column: 0, page: 0 };

  constructor(random: Random) {
    random.fill(this.memory);
  }

  get asleep(): boolean {
    return this.litAt === Infinity;
  }

  get presentable(): boolean {
    return !this.written.includes(0);
  }

  /** From 0 to 1. Without its charge pump the module has no supply for the pixels. */
  light(now: number): number {
    if (now < this.litAt || this.setting(CHARGE_PUMP) !== 0x14) return 0;
    return (this.setting(CONTRAST) ?? 0x7f) / 0xff;
  }

  beginTransfer(): void {
    this.kind = undefined;
  }

  receive(byte: number, time: number): void {
    if (this.kind === PIXELS) return this.store(byte, time);
    if (this.kind === COMMANDS) return this.obey(byte, time);
    if (byte !== COMMANDS && byte !== PIXELS) throw new Fault('the OLED got a bad control byte');
    this.kind = byte;
  }

  /** What the player sees, as RGB565, row by row. */
  picture(): Uint16Array {
    const picture = new Uint16Array(WIDTH * HEIGHT);
    if (this.asleep) return picture;
    return picture.map((_, index) => {
      const [x, y] = [index % WIDTH, Math.floor(index / WIDTH)];
      const column = this.setting(MIRROR) ? x : WIDTH - 1 - x;
      const row = this.setting(FLIP) ? y : HEIGHT - 1 - y;
      const bit = (this.memory[(row >> 3) * WIDTH + column] >> (row & 7)) & 1;
      return bit === (this.setting(INVERT) ?? 0) ? 0 : 0xffff;
    });
  }

  private setting(code: number): number | undefined {
    return this.settings.get(code)?.[0];
  }

  private obey(byte: number, time: number): void {
    const { command, settings, cursor } = this;
    if (command.push(byte) <= (PARAMETER_COUNTS.get(command[0]) ?? 0)) return;
    const [code, ...parameters] = command.splice(0);
    if (parameters.length) settings.set(code, parameters);
    else if ((code & ~8) === FLIP) settings.set(FLIP, [code & 8]);
    else settings.set(code & ~1, [code & 1]);
    if (code === COLUMNS) cursor.column = parameters[0];
    if (code === PAGES) cursor.page = parameters[0];
    if (code === POWER) this.litAt = Infinity;
    if (code === POWER + 1) this.litAt = Math.min(this.litAt, time + TURN_ON_TIME);
  }

  private store(byte: number, time: number): void {
    const { cursor, settings } = this;
    if (
      this.setting(ADDRESSING) !== 0 ||
      this.setting(ROW_COUNT) !== HEIGHT - 1 ||
      this.setting(ROW_PINS) !== 0x12
    ) {
      throw new Fault('the OLED got pixels before it was set up for 64 rows, left to right');
    }
    const place = cursor.page * WIDTH + cursor.column;
    for (let bit = 0; bit < 8; bit++) {
      this.onPixel(8 * place + bit, ((this.memory[place] ^ byte) & (1 << bit)) !== 0, time);
    }
    [this.memory[place], this.written[place]] = [byte, 1];
    const [left, right] = settings.get(COLUMNS) ?? [0, WIDTH - 1];
    const [top, bottom] = settings.get(PAGES) ?? [0, HEIGHT / 8 - 1];
    if (cursor.column++ < right) return;
    this.cursor = { column: left, page: cursor.page < bottom ? cursor.page + 1 : top };
  }
}
