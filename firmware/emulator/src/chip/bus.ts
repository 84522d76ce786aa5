import { Cache } from './cache.js';
import { Fault, hex } from '../errors.js';
import { type Flash, FLASH_BASE } from '../parts/flash.js';

const RAM_BASE = 0x20000000;

/** Whatever answers the addresses that are neither flash nor RAM. */
export interface Registers {
  read(address: number): number;
  /** A narrow write comes repeated across the word. */
  write(address: number, value: number, bytes: number): void;
}

/** The methods through which either package's processor reaches memory. */
type Port = Record<'readUint8' | 'readUint16' | 'readUint32', (address: number) => number> &
  Record<'writeUint8' | 'writeUint16' | 'writeUint32', (address: number, value: number) => void>;

/** The processor's view of memory, with the stalls and faults that the packages leave out. */
export class Bus {
  readonly cache = new Cache();
  /** Cycles lost to cache misses since the owner last took them. */
  stalled = 0;
  /** What a miss costs, or 0 while flash cannot be read as memory. */
  missCycles = 0;
  /** The flash's count of writes when the cache was last flushed. */
  private flushedAt: number;

  private readonly ramBytes: number;
  private readonly rom16: Uint16Array;
  private readonly ram8: Uint8Array;
  private readonly ram16: Uint16Array;
  private readonly ram32: Int32Array;
  private readonly flash8: Uint8Array;
  private readonly flash16: Uint16Array;
  private readonly flash32: Int32Array;

  constructor(
    { sram, bootrom }: { sram: Uint8Array; bootrom: Uint32Array },
    private readonly flash: Flash,
    private readonly registers: Registers,
  ) {
    this.flushedAt = flash.writes;
    this.ramBytes = sram.length;
    this.rom16 = new Uint16Array(bootrom.buffer);
    this.ram8 = sram;
    this.ram16 = new Uint16Array(sram.buffer);
    this.ram32 = new Int32Array(sram.buffer);
    this.flash8 = flash.bytes;
    this.flash16 = new Uint16Array(flash.bytes.buffer);
    this.flash32 = new Int32Array(flash.bytes.buffer);
  }

  serve(core: Port): void {
    core.readUint8 = (address) => this.read8(address | 0);
    core.readUint16 = (address) => this.read16(address | 0);
    core.readUint32 = (address) => this.read32(address | 0) >>> 0;
    core.writeUint8 = (address, value) => this.write8(address | 0, value | 0);
    core.writeUint16 = (address, value) => this.write16(address | 0, value | 0);
    core.writeUint32 = (address, value) => this.write32(address | 0, value | 0);
  }

  // Addresses and values are signed 32-bit numbers here, which V8 keeps in registers.

  read8(address: number): number {
    if (this.inRam(address)) return this.ram8[address - RAM_BASE];
    return inFlash(address) ? this.flash8[this.fetch(address)] : this.readOther(address) & 0xff;
  }

  read16(address: number): number {
    if (address & 1) throw unaligned(address);
    if (inFlash(address)) return this.flash16[this.fetch(address) >> 1];
    if (this.inRam(address)) return this.ram16[(address - RAM_BASE) >> 1];
    return this.inRom(address) ? this.rom16[address >> 1] : this.readOther(address) & 0xffff;
  }

  read32(address: number): number {
    if (address & 3) throw unaligned(address);
    if (this.inRam(address)) return this.ram32[(address - RAM_BASE) >> 2];
    return inFlash(address) ? this.flash32[this.fetch(address) >> 2] : this.readOther(address);
  }

  write8(address: number, value: number): void {
    if (this.inRam(address)) this.ram8[address - RAM_BASE] = value;
    else this.writeOther(address, (value & 0xff) * 0x1010101, 1);
  }

  write16(address: number, value: number): void {
    if (address & 1) throw unaligned(address);
    if (this.inRam(address)) this.ram16[(address - RAM_BASE) >> 1] = value;
    else this.writeOther(address, (value & 0xffff) * 0x10001, 2);
  }

  write32(address: number, value: number): void {
    if (address & 3) throw unaligned(address);
    if (this.inRam(address)) this.ram32[(address - RAM_BASE) >> 2] = value;
    else this.writeOther(address, value, 4);
  }

  flushCache(): void {
    this.cache.flush();
    this.flushedAt = this.flash.writes;
  }

  /** Without a cost for a miss, flash cannot be read. */
  mapFlash(missCycles = 0): void {
    this.missCycles = missCycles;
  }

  inRom(address: number): boolean {
    return address >>> 1 < this.rom16.length;
  }

  private inRam(address: number): boolean {
    return address >= RAM_BASE && address - RAM_BASE < this.ramBytes;
  }

  /** Charges for a read of flash, and returns its offset. */
  private fetch(address: number): number {
    const offset = address - FLASH_BASE;
    if (!this.missCycles || this.flushedAt !== this.flash.writes || offset >= this.flash8.length) {
      throw this.badFetch(address);
    }
    if (this.cache.misses(offset)) this.stalled += this.missCycles;
    return offset;
  }

  private badFetch(address: number): Fault {
    const read = `flash read at ${hex(address)}`;
    if (!this.missCycles) return new Fault(`${read} while it is being written`);
    if (this.flushedAt === this.flash.writes)
      return new Fault(`${read} is past the end of the chip`);
    return new Fault(`${read}, but the cache was not flushed after a write`);
  }

  private readOther(address: number): number {
    if (this.inRom(address)) {
      const half = (address >> 2) << 1;
      return (this.rom16[half] | (this.rom16[half + 1] << 16)) >> (8 * (address & 3));
    }
    return this.registers.read((address & ~3) >>> 0) >> (8 * (address & 3));
  }

  private writeOther(address: number, word: number, bytes: number): void {
    this.registers.write(address >>> 0, word >>> 0, bytes);
  }
}

function inFlash(address: number): boolean {
  return address >> 24 === 0x10;
}

function unaligned(address: number): Fault {
  return new Fault(`unaligned access at ${hex(address)}`);
}
