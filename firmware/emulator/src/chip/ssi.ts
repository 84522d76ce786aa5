import { Fault } from '../errors.js';
import type { Flash } from '../parts/flash.js';
import type { Bus } from './bus.js';
import { Peripheral } from './peripherals.js';
import type { Host } from './silicon.js';

const [CONTROL, ENABLE, DIVIDER, RECEIVED, STATUS, DATA, FORMAT] = [
  0x00, 0x08, 0x14, 0x24, 0x28, 0x60, 0xf4,
];
const [NOT_FULL, EMPTY, HAS_RECEIVED] = [1 << 1, 1 << 2, 1 << 3];
const FORCED_LOW = 2;

/** CONTROL and FORMAT for each way of reading, and the clocks that it takes to fill a cache line. */
const SERIAL_READS = { control: 0x001f0300, format: 0x03000218, clocks: 8 + 24 + 64 };
const QUAD_READS = { control: 0x005f0300, format: 0xa0002022, clocks: 8 + 4 + 16 };
/** FORMAT for the one quad read that has a command. */
const QUAD_START = 0x00002221;

/** The RP2040's interface to its flash. */
export class Ssi extends Peripheral {
  private received: number[] = [];
  private quadStart: number[] = [];
  private override = 0;

  constructor(
    private readonly flash: Flash,
    private readonly bus: Bus,
    private readonly host: Host,
    private readonly canBeInterrupted: () => boolean,
  ) {
    super();
  }

  /** The ROM works chip select by hand. Otherwise it is low while there are bytes to send. */
  overrideSelect(override: number): void {
    if (override !== FORCED_LOW) this.flash.deselect(this.host.now);
    this.override = override;
  }

  override read(offset: number): number {
    if (offset === DATA) return this.received.shift() ?? 0;
    if (offset === RECEIVED) return this.received.length;
    if (offset !== STATUS) return super.read(offset);
    if (!this.override) this.flash.deselect(this.host.now);
    return NOT_FULL | EMPTY | (this.received.length ? HAS_RECEIVED : 0);
  }

  override write(offset: number, value: number): void {
    if (offset === DATA) return this.send(value);
    if (offset !== ENABLE && this.read(ENABLE) && [CONTROL, DIVIDER, FORMAT].includes(offset)) {
      throw new Fault("the flash's interface was set up while it was enabled");
    }
    super.write(offset, value);
    if (offset !== ENABLE) return;
    [this.received, this.quadStart] = [[], []];
    const mode = this.flash.continuous ? QUAD_READS : SERIAL_READS;
    const reads = value && this.read(CONTROL) === mode.control && this.read(FORMAT) === mode.format;
    this.bus.mapFlash(reads ? mode.clocks * this.read(DIVIDER) : undefined);
  }

  private send(value: number): void {
    const { flash, host } = this;
    if (!this.override && this.canBeInterrupted()) {
      throw new Fault('a command to the flash could be cut short: interrupts are on');
    }
    if (
      this.read(CONTROL) === QUAD_READS.control &&
      (this.read(FORMAT) & 0xffffff) === QUAD_START
    ) {
      if (this.quadStart.push(value) === 2) flash.readQuad(this.quadStart[0], value & 0xff);
      return;
    }
    this.received.push(this.override > FORCED_LOW ? 0xff : flash.exchange(value & 0xff, host));
  }
}
