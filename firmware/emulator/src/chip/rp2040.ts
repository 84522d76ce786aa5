import { Simulator } from 'rp2040js';
import { bootromB1 } from 'rp2350js/bootroms';
import { Fault } from '../errors.js';
import { Bus } from './bus.js';
import { Peripheral } from './peripherals.js';
import { Shortcut } from './shortcut.js';
import type { Core, Foundry, RegisterMap, Watchdog } from './silicon.js';
import { Ssi } from './ssi.js';

const MAP: RegisterMap = {
  blocks: {
    clocks: [0x40008000],
    resets: [0x4000c000],
    pinControl: [0x40014000, 5],
    pads: [0x4001c000, 8],
    crystal: [0x40024000],
    pllSys: [0x40028000, 12],
    pllUsb: [0x4002c000, 13],
    uart0: [0x40034000, 22],
    spi0: [0x4003c000, 16],
    spi1: [0x40040000, 17],
    i2c0: [0x40044000, 3],
    i2c1: [0x40048000, 4],
    adc: [0x4004c000, 0],
    pwm: [0x40050000, 14],
    timer: [0x40054000, 21],
    watchdog: [0x40058000],
    ringOscillator: [0x40060000],
    dma: [0x50000000, 2],
  },
  clocks: { clk_usb: 0x54, clk_adc: 0x60, clk_rtc: 0x6c },
  dividerShift: 8,
  ring: { hertz: 6_500_000, randomBit: 0x1c },
  dma: { requests: [16, 18], requestShift: 15, busyBit: 24 },
  pins: { events: 0xf0, wakeEnables: 0x160 },
};
const CACHE_FLUSH = 0x04;
const FLASH_SELECT_CONTROL = 0x0c;

/** rp2040js, with the B1 boot ROM that rp2350js carries. */
export const rp2040: Foundry = (flash, host) => {
  const { rp2040: mcu, clock } = new Simulator();
  const { core } = mcu;
  mcu.bootrom.set(bootromB1);
  core.reset();
  mcu.onBreak = () => {
    throw new Fault('breakpoint or undefined instruction');
  };
  // BOOTSEL is not held.
  mcu.qspi[1].padValue = 0x5a;
  mcu.qspi[1].setInputValue(true);

  const bus = new Bus(mcu, flash, host);
  bus.serve(core);
  const shortcut = new Shortcut(core, bus);
  const ssi = new Ssi(flash, bus, host, () => !core.PM && core.enabledInterrupts !== 0);
  const cacheControl = new Peripheral((offset) => {
    if (offset !== CACHE_FLUSH) return;
    bus.flushCache();
    host.onCacheFlush();
  });
  const flashPins = new Peripheral((offset, value) => {
    if (offset === FLASH_SELECT_CONTROL) ssi.overrideSelect((value >> 8) & 3);
  });

  return {
    map: MAP,
    mcu,
    clock,
    core: new CortexM0(core, shortcut),
    bus,
    watchdog: mcu.peripherals[0x40058] as unknown as Watchdog,
    blocks: [
      [0x14000000, cacheControl],
      [0x18000000, ssi],
      [0x40018000, flashPins],
      [0x40064000, new Peripheral()], // The regulator, and the cause of the last reset.
    ],
    read: (address) => mcu.readUint32(address),
    write: (address, value) => mcu.writeUint32((address & ~3) >>> 0, value),
  };
};

class CortexM0 implements Core {
  readonly registers: Int32Array;

  constructor(
    private readonly core: Simulator['rp2040']['core'],
    private readonly shortcut: Shortcut,
  ) {
    this.registers = shortcut.registers;
  }

  get waiting(): boolean {
    return this.core.waiting;
  }

  set waiting(waiting: boolean) {
    this.core.waiting = waiting;
  }

  get hasInterrupt(): boolean {
    return (this.core.pendingInterrupts & this.core.enabledInterrupts) !== 0;
  }

  step(): number {
    return this.shortcut.execute() || this.core.executeInstruction();
  }

  takeInterrupt(): boolean {
    return this.core.checkForInterrupts();
  }

  enterException(number: number): void {
    this.core.exceptionEntry(number);
  }
}
