import { Fault } from '../errors.js';
import { SECOND } from '../time.js';
import { Peripheral } from './peripherals.js';
import type { Host } from './silicon.js';

const [TARGET, DATA, HIGH_COUNT, LOW_COUNT, EVENTS, CLEAR_EVENTS, ENABLE, STATUS, HOLD] = [
  0x04, 0x10, 0x1c, 0x20, 0x34, 0x40, 0x6c, 0x70, 0x7c,
];
const [ABORTED, STOPPED, NOT_FULL, STOP] = [1 << 6, 1 << 9, 1 << 1, 1 << 9];
const FIFO_DEPTH = 16;
/** What the block adds to each period, with its default spike filter. */
const EXTRA_CYCLES = 15;

/** An I2C block that only writes, with time on the wire. */
export class I2c extends Peripheral {
  /** Tells whether anything answers to an address. */
  onStart: (address: number) => boolean = () => false;
  /** Gets each byte, and the time at which it will have been sent. */
  onByte: (byte: number, sentAt: number) => void = () => undefined;
  private idleAt = 0;
  private isOpen = false;
  private events = 0;

  constructor(
    private readonly host: Host,
    private readonly systemHertz: () => number,
  ) {
    super();
  }

  get busy(): boolean {
    return this.isOpen || this.host.now < this.idleAt;
  }

  get hertz(): number {
    return this.systemHertz() / (this.read(HIGH_COUNT) + this.read(LOW_COUNT) + EXTRA_CYCLES);
  }

  /** Eight bits and the answer. */
  private get byteTime(): number {
    return (9 * SECOND) / this.hertz;
  }

  private get roomAt(): number {
    return this.idleAt - FIFO_DEPTH * this.byteTime;
  }

  override read(offset: number): number {
    if (offset === STATUS) return this.reached(this.roomAt) ? NOT_FULL : 0;
    if (offset === EVENTS) return this.reached(this.idleAt) ? this.events : 0;
    if (offset === CLEAR_EVENTS) this.events = 0;
    return super.read(offset);
  }

  override write(offset: number, value: number): void {
    if (offset === DATA) return this.send(value);
    if (![TARGET, HIGH_COUNT, LOW_COUNT, ENABLE, HOLD].includes(offset)) {
      throw new Fault(`I2C register ${offset} is not modelled`);
    }
    if (offset !== ENABLE && this.read(ENABLE)) throw new Fault('I2C set up while it was enabled');
    super.write(offset, value);
  }

  private reached(time: number): boolean {
    this.host.pollAgainAt(time);
    return this.host.now >= time;
  }

  private send(value: number): void {
    if (!this.read(ENABLE)) throw new Fault('I2C written before it was enabled');
    if (this.host.now < this.roomAt) throw new Fault('I2C written while its FIFO was full');
    if (this.events & ABORTED) return;
    this.idleAt = Math.max(this.host.now, this.idleAt) + this.byteTime;
    if (!this.isOpen) {
      // That was the address. A start and a stop take about a clock each.
      if (!this.onStart(this.read(TARGET))) return void (this.events = ABORTED | STOPPED);
      this.idleAt += this.byteTime + (2 * SECOND) / this.hertz;
    }
    this.isOpen = !(value & STOP);
    if (!this.isOpen) this.events |= STOPPED;
    this.onByte(value & 0xff, this.idleAt);
  }
}
