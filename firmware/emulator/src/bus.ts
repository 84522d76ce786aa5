import type { RP2040 } from 'rp2040js';
import { Cache } from './cache.js';
import { Fault, hex } from './errors.js';
import { type Flash, FLASH_BASE } from './flash.js';

const RAM_BASE = 0x20000000;
const RAM_END = RAM_BASE + 264 * 1024;
const FLASH_WINDOW_END = 0x14000000;

/** Whatever answers the addresses that are neither flash nor RAM. */
export interface Registers {
  read(address: number): number;
  write(address: number, value: number): void;
}

/** The processor's view of memory, with the stalls and faults that rp2040js leaves out. */
export class Bus {
  readonly cache = new Cache();
  /** Cycles lost to cache misses since the owner last took them. */
  stalled = 0;
  /** Whether flash can be read as memory. It cannot before boot2, or while it is written. */
  flashMapped = false;
  private cacheStale = false;

  private readonly ram8: Uint8Array;
  private readonly ram16: Uint16Array;
  private readonly ram32: Int32Array;
  private readonly flash8: Uint8Array;
  private readonly flash16: Uint16Array;
  private readonly flash32: Int32Array;

  constructor(
    { core, sram }: RP2040,
    flash: Flash,
    private readonly registers: Registers,
  ) {
    this.ram8 = sram;
    this.ram16 = new Uint16Array(sram.buffer);
    this.ram32 = new Int32Array(sram.buffer);
    this.flash8 = flash.bytes;
    this.flash16 = new Uint16Array(flash.bytes.buffer);
    this.flash32 = new Int32Array(flash.bytes.buffer);

    core.readUint8 = (address) => this.read8(address | 0);
    core.readUint16 = (address) => this.read16(address | 0);
    core.readUint32 = (address) => this.read32(address | 0) >>> 0;
    core.writeUint8 = (address, value) => this.write8(address | 0, value | 0);
    core.writeUint16 = (address, value) => this.write16(address | 0, value | 0);
    core.writeUint32 = (address, value) => this.write32(address | 0, value | 0);
  }

  // Addresses and values are signed 32-bit numbers here, which V8 keeps in registers.

  read8(address: number): number {
    if (inRam(address)) return this.ram8[address - RAM_BASE];
    return inFlash(address) ? this.flash8[this.fetch(address)] : this.readOther(address) & 0xff;
  }

  read16(address: number): number {
    if (address & 1) throw unaligned(address);
    if (inFlash(address)) return this.flash16[this.fetch(address) >> 1];
    return inRam(address)
      ? this.ram16[(address - RAM_BASE) >> 1]
      : this.readOther(address) & 0xffff;
  }

  read32(address: number): number {
    if (address & 3) throw unaligned(address);
    if (inRam(address)) return this.ram32[(address - RAM_BASE) >> 2];
    return inFlash(address) ? this.flash32[this.fetch(address) >> 2] : this.readOther(address);
  }

  write8(address: number, value: number): void {
    if (inRam(address)) this.ram8[address - RAM_BASE] = value;
    else this.writeOther(address, (value & 0xff) * 0x1010101);
  }

  write16(address: number, value: number): void {
    if (address & 1) throw unaligned(address);
    if (inRam(address)) this.ram16[(address - RAM_BASE) >> 1] = value;
    else this.writeOther(address, (value & 0xffff) * 0x10001);
  }

  write32(address: number, value: number): void {
    if (address & 3) throw unaligned(address);
    if (inRam(address)) this.ram32[(address - RAM_BASE) >> 2] = value;
    else this.writeOther(address, value);
  }

  beginFlashWrite(): void {
    if (this.flashMapped) throw new Fault('flash written without leaving execute-in-place mode');
    this.cacheStale = true;
  }

  flushCache(): void {
    this.cache.flush();
    this.cacheStale = false;
  }

  mapFlash(): void {
    if (this.cacheStale) throw new Fault('the cache was not flushed after a flash write');
    this.flashMapped = true;
  }

  /** Charges for a read of flash, and returns its offset. */
  private fetch(address: number): number {
    const offset = address - FLASH_BASE;
    if (!this.flashMapped || offset >= this.flash8.length) throw this.badFetch(address);
    this.stalled += this.cache.stall(offset);
    return offset;
  }

  private badFetch(address: number): Fault {
    const cause = this.flashMapped ? 'is past the end of the chip' : 'while it is being written';
    return new Fault(`flash read at ${hex(address)} ${cause}`);
  }

  private readOther(address: number): number {
    return this.registers.read((address & ~3) >>> 0) >> (8 * (address & 3));
  }

  /** A narrow write to a register comes repeated across the word. */
  private writeOther(address: number, word: number): void {
    if (address >>> 0 < FLASH_WINDOW_END) throw new Fault(`write to read-only ${hex(address)}`);
    this.registers.write((address & ~3) >>> 0, word >>> 0);
  }
}

function inRam(address: number): boolean {
  return address >= RAM_BASE && address < RAM_END;
}

function inFlash(address: number): boolean {
  return address >> 24 === 0x10;
}

function unaligned(address: number): Fault {
  return new Fault(`unaligned access at ${hex(address)}`);
}
