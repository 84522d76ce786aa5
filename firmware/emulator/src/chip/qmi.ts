import type { Flash } from '../parts/flash.js';
import type { Bus } from './bus.js';
import { Peripheral } from './peripherals.js';
import type { Host } from './silicon.js';

const [CONTROL, SEND, RECEIVE, TIMING, FORMAT] = [0x00, 0x04, 0x08, 0x0c, 0x10];
const [DIRECT, SELECTED, SEND_EMPTY, RECEIVE_EMPTY] = [1 << 0, 1 << 2, 1 << 11, 1 << 16];
const SETTINGS = 0xffc000cd;
const [TWO_BYTES, NO_REPLY] = [1 << 18, 1 << 20];

/** The RP2350's interface to its flash. */
export class Qmi extends Peripheral {
  /** The ROM queues a command before it enables the interface. */
  private readonly waiting: number[] = [];
  private readonly received: number[] = [];

  constructor(
    private readonly flash: Flash,
    private readonly bus: Bus,
    private readonly host: Host,
  ) {
    super();
    // Out of reset it reads serially, at a quarter of the system's clock.
    super.write(TIMING, 0x40000004);
    super.write(FORMAT, 0x00001000);
    bus.mapFlash(this.missCycles());
  }

  override read(offset: number): number {
    if (offset === RECEIVE) return this.received.shift() ?? 0;
    if (offset !== CONTROL) return super.read(offset);
    const { length } = this.received;
    return (super.read(CONTROL) & SETTINGS) | SEND_EMPTY | (length ? length << 18 : RECEIVE_EMPTY);
  }

  override write(offset: number, value: number): void {
    if (offset === SEND) this.waiting.push(value);
    else super.write(offset, value);
    const control = super.read(CONTROL);
    if (control & DIRECT) for (const word of this.waiting.splice(0)) this.send(word);
    if (!(control & SELECTED)) this.flash.deselect(this.host.now);
    this.bus.mapFlash(control & DIRECT ? undefined : this.missCycles());
  }

  private send(value: number): void {
    const exchange = (byte: number): number =>
      super.read(CONTROL) & SELECTED ? this.flash.exchange(byte & 0xff, this.host) : 0xff;
    const reply = exchange(value) | (value & TWO_BYTES ? exchange(value >> 8) << 8 : 0);
    if (!(value & NO_REPLY)) this.received.push(reply);
  }

  /** A command, an address, a mode, a wait and a cache line, each on one, two or four wires. */
  private missCycles(): number {
    const format = this.read(FORMAT);
    const bits = [
      8 * ((format >> 12) & 1),
      24,
      4 * ((format >> 14) & 3),
      4 * ((format >> 16) & 7),
      64,
    ];
    const clocks = bits.reduce(
      (sum, count, phase) => sum + (count >> ((format >> (2 * phase)) & 3)),
      0,
    );
    return clocks * (this.read(TIMING) & 0xff);
  }
}
