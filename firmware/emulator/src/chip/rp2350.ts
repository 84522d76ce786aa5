import { RP2350 } from 'rp2350js';
import { Fault } from '../errors.js';
import { FLASH_BASE } from '../parts/flash.js';
import { Bus } from './bus.js';
import { CortexM33 } from './cortex-m33.js';
import { Peripheral } from './peripherals.js';
import { Qmi } from './qmi.js';
import type { Foundry, RegisterMap, Watchdog } from './silicon.js';

const MAP: RegisterMap = {
  blocks: {
    clocks: [0x40010000],
    resets: [0x40020000],
    pinControl: [0x40028000, 6],
    pads: [0x40038000, 9],
    crystal: [0x40048000],
    pllSys: [0x40050000, 14],
    pllUsb: [0x40058000, 15],
    uart0: [0x40070000, 26],
    spi0: [0x40080000, 18],
    spi1: [0x40088000, 19],
    i2c0: [0x40090000, 4],
    i2c1: [0x40098000, 5],
    adc: [0x400a0000, 0],
    pwm: [0x400a8000, 16],
    timer: [0x400b0000, 23],
    watchdog: [0x400d8000],
    ringOscillator: [0x400e8000],
    dma: [0x50000000, 2],
  },
  clocks: { clk_hstx: 0x54, clk_usb: 0x60, clk_adc: 0x6c },
  dividerShift: 16,
  ring: { hertz: 11_000_000, randomBit: 0x20 },
  dma: { requests: [24, 26], requestShift: 17, busyBit: 26 },
  pins: { events: 0x230, wakeEnables: 0x2d8 },
};
/** Cut off from its pin, with its input disabled. */
const PAD_AT_RESET = 0x116;
/** The cache is flushed by a write for each line. The last 16 KiB of that window name them all. */
const CACHE_MAINTENANCE = 0x1bffc000;

/** rp2350js, on one Arm core, with the A2 boot ROM. */
export const rp2350: Foundry = (flash, host) => {
  const mcu = new RP2350({ coreArch: 'arm' });
  const core = mcu.armCore0;
  core.onBreak = () => {
    throw new Fault('breakpoint or undefined instruction');
  };
  for (const pin of mcu.gpio) pin.padValue = PAD_AT_RESET;
  const watchdog = mcu.watchdog as unknown as Watchdog;
  // rp2350js gives it the RP2040's erratum.
  watchdog.timer.frequency = 1_000_000;

  const read = mcu.readUint32.bind(mcu);
  const writeWord = mcu.writeUint32.bind(mcu);
  const bus = new Bus(mcu, flash, host);
  bus.serve(mcu);
  const maintenance = new Peripheral((offset) => {
    if (offset === 0) bus.flushCache();
  });

  return {
    map: MAP,
    mcu,
    clock: mcu.clock,
    core: new CortexM33(core, bus),
    bus,
    watchdog,
    blocks: [
      [CACHE_MAINTENANCE, maintenance],
      [0x40030000, new Peripheral()], // The flash's pins.
      [0x400d0000, new Qmi(flash, bus, host)],
      [0x40108000, new Peripheral()], // The tick generators.
    ],
    // The ROM looks for an image through the windows that bypass the cache.
    read: (address) =>
      address >>> 28 === 1
        ? bus.read32(FLASH_BASE + (address % flash.bytes.length))
        : read(address),
    write(address, value, bytes) {
      const word = (address & ~3) >>> 0;
      // The ROM keeps variables in these two memories, where a narrow write is not repeated.
      const isMemory = word >>> 10 === 0x400e0000 >>> 10 || word >>> 12 === 0x50100;
      if (bytes === 4 || !isMemory) return writeWord(word, value);
      const mask = (2 ** (8 * bytes) - 1) << (8 * (address & 3));
      writeWord(word, ((read(word) & ~mask) | (value & mask)) >>> 0);
    },
  };
};
