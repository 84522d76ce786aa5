// rp2040js comes without the boot ROM. This stands in for the parts of it that the firmware uses.

import type { RP2040 } from 'rp2040js';
import type { Bus } from './bus.js';
import { Fault, hex } from './errors.js';
import { type Flash, PAGE, SECTOR } from './flash.js';
import { US } from './time.js';

export const ROM_END = 0x4000;

const LOOKUP_POINTER = 0x18;
const LOOKUP = 0x100;
const ROUTINES = ['IF', 'EX', 'RE', 'RP', 'FC'];
const BRANCH_TO_SELF = 0xe7fee7fe;
const BOOT2_IN_RAM = 0x20041f00;
const BOOT2_BYTES = 256;

/** The ROM waits twice, for 6,000 cycles, while it takes the flash out of its fast read mode. */
const EXIT_XIP_TIME = 110 * US;
/** A page goes to the flash at 48 cycles a byte. */
const PAGE_TRANSFER_TIME = 105 * US;

/** The CRC-32/MPEG-2 that the ROM wants at the end of the second-stage loader. */
export function boot2Checksum(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes.subarray(0, BOOT2_BYTES - 4)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  return crc >>> 0;
}

export class Rom {
  /** The routine in progress. It yields each time that it must wait for. */
  private call?: { steps: Generator<number, void>; resumeAt: number };

  constructor(
    private readonly mcu: RP2040,
    private readonly bus: Bus,
    private readonly flash: Flash,
  ) {
    mcu.bootrom.fill(BRANCH_TO_SELF);
    mcu.bootrom[LOOKUP_POINTER / 4] = LOOKUP | 1;
  }

  /** Checks the second-stage loader, copies it to RAM and jumps there. */
  boot(): void {
    const boot2 = Buffer.from(this.flash.bytes.subarray(0, BOOT2_BYTES));
    if (boot2.readUInt32LE(BOOT2_BYTES - 4) !== boot2Checksum(boot2)) {
      throw new Fault('the second-stage loader has a bad checksum');
    }
    boot2.forEach((byte, index) => this.mcu.writeUint8(BOOT2_IN_RAM + index, byte));
    const { core } = this.mcu;
    core.SP = BOOT2_IN_RAM;
    core.LR = 0;
    core.PC = BOOT2_IN_RAM;
  }

  /**
   * Carries on with the routine at the program counter. Returns the time to come back at, or
   * nothing once the routine has returned. Interrupts may be taken in between.
   */
  resume(): number | undefined {
    const { core, clock } = this.mcu;
    this.call ??= { steps: this.routine(core.PC), resumeAt: 0 };
    if (clock.nanos < this.call.resumeAt) return this.call.resumeAt;
    const step = this.call.steps.next();
    if (!step.done) return (this.call.resumeAt = step.value);
    this.call = undefined;
    core.PC = core.LR & ~1;
    return undefined;
  }

  private *routine(address: number): Generator<number, void> {
    const { core, clock } = this.mcu;
    const [r0, r1, r2] = core.registers;
    if (address === LOOKUP) {
      const code = String.fromCharCode(r1 & 0xff, r1 >>> 8);
      if (!ROUTINES.includes(code)) throw new Fault(`ROM routine ${code} is not modelled`);
      core.registers[0] = (LOOKUP + 2 * (1 + ROUTINES.indexOf(code))) | 1;
      return;
    }
    switch (ROUTINES[(address - LOOKUP) / 2 - 1]) {
      case 'IF':
        return;
      case 'EX':
        this.bus.flashMapped = false;
        yield clock.nanos + EXIT_XIP_TIME;
        return;
      case 'RE':
        for (let done = 0; done < r1; done += SECTOR) {
          this.bus.beginFlashWrite();
          yield this.flash.beginErase(r0 + done, clock.nanos);
          this.flash.finish();
        }
        return;
      case 'RP':
        for (let done = 0; done < r2; done += PAGE) {
          this.bus.beginFlashWrite();
          const page = new Uint8Array(PAGE).map((_, index) => core.readUint8(r1 + done + index));
          yield clock.nanos + PAGE_TRANSFER_TIME;
          yield this.flash.beginProgram(r0 + done, page, clock.nanos);
          this.flash.finish();
        }
        return;
      case 'FC':
        this.bus.flushCache();
        return;
      default:
        throw new Fault(`jump into the ROM at ${hex(address)}`);
    }
  }
}
