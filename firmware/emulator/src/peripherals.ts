// Peripherals that rp2040js lacks, or models too kindly or too slowly.

import { BasePeripheral, type RP2040 } from 'rp2040js';
import { Fault } from './errors.js';
import type { Random } from './random.js';
import { SECOND } from './time.js';

export const PIN_FUNCTION = { spi: 1, pwm: 4 };

/** The bit in RESETS of each block that the firmware has a use for, by its address. */
const RESET_BITS = new Map([
  [0x40014, 5], // IO_BANK0
  [0x4001c, 8], // PADS_BANK0
  [0x40028, 12], // PLL_SYS
  [0x4002c, 13], // PLL_USB
  [0x40034, 22], // UART0
  [0x4003c, 16], // SPI0
  [0x40040, 17], // SPI1
  [0x4004c, 0], // ADC
  [0x40050, 14], // PWM
  [0x40054, 21], // TIMER
  [0x50000, 2], // DMA
]);
const ALL_RESETS = 0x1ffffff;

/** Holds every block in reset until the firmware lets it go. */
export class Resets extends BasePeripheral {
  private held = ALL_RESETS;

  holds(block: number): boolean {
    const bit = RESET_BITS.get(block);
    return bit !== undefined && ((this.held >> bit) & 1) === 1;
  }

  override readUint32(offset: number): number {
    return offset === 0 ? this.held : ~this.held & ALL_RESETS;
  }

  override writeUint32(offset: number, value: number): void {
    if (offset === 0) this.held = value;
  }
}

/** The ring oscillator, for its random bit. */
export class RingOscillator extends BasePeripheral {
  constructor(
    mcu: RP2040,
    private readonly random: Random,
  ) {
    super(mcu, 'ROSC');
  }

  override readUint32(offset: number): number {
    return offset === 0x1c ? this.random.bits() >>> 31 : super.readUint32(offset);
  }

  override writeUint32(offset: number, value: number): void {
    if (offset !== 0) super.writeUint32(offset, value);
  }
}

/** The crystal, which is not called stable until its start-up delay has passed. */
export class Crystal extends BasePeripheral {
  private delay = 0xc4;
  private stableAt = Infinity;

  override readUint32(offset: number): number {
    if (offset !== 0x04) return super.readUint32(offset);
    return this.rp2040.clock.nanos >= this.stableAt ? 0x80001000 : 0;
  }

  override writeUint32(offset: number, value: number): void {
    const { clock, xoscFreq } = this.rp2040;
    if (offset === 0x0c) this.delay = value & 0x3fff;
    else if (offset !== 0) super.writeUint32(offset, value);
    else if (value >>> 12 === 0xfab) {
      this.stableAt = clock.nanos + (this.delay * 256 * SECOND) / xoscFreq;
    }
  }
}

const SLICE_WORDS = 5;
const [CSR, DIV, CC, TOP] = [0, 1, 3, 4];

/** PWM as a duty and a pitch for each pin. Playing out every edge would slow idle time. */
export class Pwm extends BasePeripheral {
  private readonly words = Uint32Array.from({ length: 8 * SLICE_WORDS }, (_, index) =>
    index % SLICE_WORDS === DIV ? 0x10 : index % SLICE_WORDS === TOP ? 0xffff : 0,
  );

  /** The share of the time that a pin is high. */
  duty(pin: number): number {
    const gpio = this.rp2040.gpio[pin];
    if (gpio.functionSelect !== PIN_FUNCTION.pwm)
      return Number(gpio.outputEnable && gpio.outputValue);
    const slice = this.slice(pin);
    const compare = (slice[CC] >>> (16 * (pin & 1))) & 0xffff;
    return slice[CSR] & 1 ? Math.min(1, compare / (slice[TOP] + 1)) : 0;
  }

  hertz(pin: number): number {
    const slice = this.slice(pin);
    return this.rp2040.clkSys / (slice[DIV] / 16) / (slice[TOP] + 1);
  }

  override readUint32(offset: number): number {
    return this.words[offset / 4] ?? super.readUint32(offset);
  }

  override writeUint32(offset: number, value: number): void {
    const index = offset / 4;
    if (index >= this.words.length || (index % SLICE_WORDS === CSR && value > 1)) {
      throw new Fault('only free-running PWM is modelled');
    }
    this.words[index] = value;
  }

  private slice(pin: number): Uint32Array {
    return this.words.subarray(((pin >> 1) & 7) * SLICE_WORDS);
  }
}
