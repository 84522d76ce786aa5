// What differs between the two chips.

import type { Flash } from '../parts/flash.js';
import type { Bus } from './bus.js';
import type { Peripheral } from './peripherals.js';

export type Family = 'rp2040' | 'rp2350';
export const [SP, PC] = [13, 15];

/** A block's address, and its bit in RESETS if it has one. */
type Place = readonly [address: number, resetBit?: number];
export type BlockName =
  | 'clocks'
  | 'resets'
  | 'pinControl'
  | 'pads'
  | 'crystal'
  | 'pllSys'
  | 'pllUsb'
  | 'uart0'
  | 'spi0'
  | 'spi1'
  | 'i2c0'
  | 'i2c1'
  | 'adc'
  | 'pwm'
  | 'timer'
  | 'watchdog'
  | 'ringOscillator'
  | 'dma';

/** Where the registers and bits are that both chips have. */
export interface RegisterMap {
  blocks: Record<BlockName, Place>;
  /** The offsets in CLOCKS of those that can be stopped, apart from the peripherals'. */
  clocks: Record<string, number>;
  dividerShift: number;
  ring: { hertz: number; randomBit: number };
  dma: { requests: [number, number]; requestShift: number; busyBit: number };
  pins: { events: number; wakeEnables: number };
}

export interface Pin {
  readonly index: number;
  readonly padValue: number;
  readonly functionSelect: number;
  readonly inputEnable: boolean;
  readonly inputValue: boolean;
  readonly outputEnable: boolean;
  readonly outputValue: boolean;
  readonly pullupEnabled: boolean;
  readonly pulldownEnabled: boolean;
  setInputValue(level: boolean): void;
}

export interface Clock {
  readonly nanos: number;
  readonly nanosToNextAlarm: number;
  tick(nanos: number): void;
  createAlarm(callback: () => void): { schedule(nanos: number): void };
}

export interface Watchdog {
  onWatchdogTrigger: () => void;
  scratchData: Uint32Array;
  reason: number;
  alarm: { enable: boolean };
  timer: { frequency: number };
}

/** The parts of rp2040js and rp2350js that are used as they come. */
export interface Mcu {
  readonly sram: Uint8Array;
  readonly gpio: readonly Pin[];
  readonly uart: readonly { onByte?: (byte: number) => void; warn(message: string): void }[];
  readonly adc: {
    readonly enabled: number;
    onADCRead: (channel: number) => void;
    completeADCRead(value: number, error: boolean): void;
  };
  logger: Record<'debug' | 'info' | 'warn' | 'error', (part: string, message: string) => void>;
}

export interface Core {
  readonly registers: Int32Array;
  /** Set by `wfi`. */
  waiting: boolean;
  /** Whether an enabled interrupt is pending, masked or not. */
  readonly hasInterrupt: boolean;
  /** Runs one instruction, and returns its cycles. */
  step(): number;
  /** Tells whether it entered a handler. */
  takeInterrupt(): boolean;
  enterException(number: number): void;
}

/** What a chip's own parts may ask of the rest. */
export interface Host {
  readonly now: number;
  /** Skips a busy wait: the processor rests until then, but for its interrupts. */
  pollAgainAt(time: number): void;
  onCacheFlush(): void;
  read(address: number): number;
  write(address: number, value: number, bytes: number): void;
}

/** A chip just out of reset, at the start of its boot ROM. */
export interface Silicon {
  map: RegisterMap;
  mcu: Mcu;
  clock: Clock;
  core: Core;
  bus: Bus;
  watchdog: Watchdog;
  /** The harness's own models of blocks that only this chip has, by address. */
  blocks: [number, Peripheral][];
  /** The package's registers, for all the rest. */
  read(address: number): number;
  write(address: number, value: number, bytes: number): void;
}

export type Foundry = (flash: Flash, host: Host) => Silicon;
