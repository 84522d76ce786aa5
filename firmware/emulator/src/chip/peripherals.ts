// Peripherals that the packages lack, or model too kindly or too slowly.

import { Fault } from '../errors.js';
import type { Pin } from './silicon.js';

export const PIN_FUNCTION = { spi: 1, i2c: 3, pwm: 4 };
/** The RP2350's pads start cut off from their pins. */
const ISOLATED = 1 << 8;

export function isConnected(pin: Pin, pinFunction = pin.functionSelect): boolean {
  return pin.functionSelect === pinFunction && !(pin.padValue & ISOLATED);
}

/** A block of registers that keep what is written to them. */
export class Peripheral {
  private readonly values: number[] = [];

  constructor(private readonly onWrite?: (offset: number, value: number) => void) {}

  read(offset: number): number {
    return this.values[offset >> 2] ?? 0;
  }

  write(offset: number, value: number): void {
    this.values[offset >> 2] = value;
    this.onWrite?.(offset, value);
  }
}

const RESETS_DONE = 8;

/** Holds every block in reset until it is let go. */
export class Resets extends Peripheral {
  constructor() {
    super();
    this.write(0, 0xffffffff);
  }

  holds(bit: number | undefined): boolean {
    return bit !== undefined && ((super.read(0) >> bit) & 1) === 1;
  }

  override read(offset: number): number {
    return offset === RESETS_DONE ? ~super.read(0) : super.read(offset);
  }
}

const FALLING_EDGE = 1 << 2;

/** The falling edges that have been latched, and those of them that end dormancy. */
export class WakeEvents {
  readonly latched = [0, 0, 0, 0];
  readonly enabled = [0, 0, 0, 0];

  get areArmed(): boolean {
    return this.enabled.some((events) => events & (0x11111111 * FALLING_EDGE));
  }

  get haveCome(): boolean {
    return this.enabled.some((events, bank) => events & this.latched[bank]);
  }

  fall(pin: number): void {
    this.latched[pin >> 3] |= FALLING_EDGE << (4 * (pin & 7));
  }
}

const SLICE_BYTES = 20;
const [CSR, DIV, CC, TOP] = [0, 4, 12, 16];

/** PWM as a duty and a pitch for each pin. Playing out every edge would slow idle time. */
export class Pwm extends Peripheral {
  constructor(
    private readonly gpio: readonly Pin[],
    private readonly systemHertz: () => number,
  ) {
    super();
    for (let slice = 0; slice < 12; slice++) {
      this.write(slice * SLICE_BYTES + DIV, 0x10);
      this.write(slice * SLICE_BYTES + TOP, 0xffff);
    }
  }

  /** The share of the time that a pin is high. */
  duty(pin: number): number {
    const gpio = this.gpio[pin];
    if (!isConnected(gpio, PIN_FUNCTION.pwm)) return Number(gpio.outputEnable && gpio.outputValue);
    const compare = (this.of(pin, CC) >>> (16 * (pin & 1))) & 0xffff;
    return this.of(pin, CSR) & 1 ? Math.min(1, compare / (this.of(pin, TOP) + 1)) : 0;
  }

  hertz(pin: number): number {
    return this.systemHertz() / (this.of(pin, DIV) / 16) / (this.of(pin, TOP) + 1);
  }

  override write(offset: number, value: number): void {
    if (offset % SLICE_BYTES === CSR && value > 1)
      throw new Fault('only free-running PWM is modelled');
    super.write(offset, value);
  }

  private of(pin: number, register: number): number {
    return this.read(((pin >> 1) & 7) * SLICE_BYTES + register);
  }
}
