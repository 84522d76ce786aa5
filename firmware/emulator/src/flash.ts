import { BadInput, Fault, hex } from './errors.js';
import type { Random } from './random.js';
import { MS } from './time.js';

export const FLASH_BASE = 0x10000000;
export const SECTOR = 4096;
export const PAGE = 256;

const UF2_BLOCK = 512;
const UF2_FAMILY_FLAG = 0x2000;
const UF2_RP2040 = 0xe48bff56;

/** An erase or a page program that the flash chip is busy with. */
interface Operation {
  offset: number;
  /** What the bytes will be once it is done. */
  result: Uint8Array;
  start: number;
  end: number;
}

/** A NOR flash chip. It outlives power cuts and resets. */
export class Flash {
  readonly bytes: Uint8Array;
  /** The W25Q's typical times. Its worst are 400 ms and 3 ms. */
  eraseTime = 45 * MS;
  programTime = 0.4 * MS;
  /** A worn-out chip takes its time as ever, and changes nothing. */
  worn = false;
  erases = 0;
  programs = 0;
  /** Where the installed image ends. */
  imageEnd = 0;
  private operation?: Operation;

  constructor(size: number) {
    this.bytes = new Uint8Array(size).fill(0xff);
  }

  get activity(): 'erase' | 'program' | undefined {
    return this.operation && (this.operation.result.length === SECTOR ? 'erase' : 'program');
  }

  /** Takes a UF2 as the boot ROM does, which erases once for every 16 block numbers (erratum E14). */
  install(uf2: Buffer): void {
    const count = uf2.length / UF2_BLOCK;
    if (count === 0 || !Number.isInteger(count)) throw new BadInput('not whole UF2 blocks');
    const erased = new Set<number>();
    this.imageEnd = 0;
    for (let start = 0; start < uf2.length; start += UF2_BLOCK) {
      const word = (index: number): number => uf2.readUInt32LE(start + 4 * index);
      const offset = word(3) - FLASH_BASE;
      const framed = word(0) === 0x0a324655 && word(1) === 0x9e5d5157 && word(127) === 0x0ab16f30;
      const ours = word(2) === UF2_FAMILY_FLAG && word(7) === UF2_RP2040 && word(6) === count;
      const onePage = word(4) === PAGE && offset % PAGE === 0;
      if (!framed || !ours || !onePage || offset < 0 || offset >= this.bytes.length) {
        throw new BadInput(`the boot ROM would not take UF2 block ${start / UF2_BLOCK}`);
      }
      const group = Math.floor(word(5) / (SECTOR / PAGE));
      if (!erased.has(group)) {
        erased.add(group);
        const sector = offset - (offset % SECTOR);
        this.bytes.fill(0xff, sector, sector + SECTOR);
      }
      for (let index = 0; index < PAGE; index++)
        this.bytes[offset + index] &= uf2[start + 32 + index];
      this.imageEnd = Math.max(this.imageEnd, offset + PAGE);
    }
  }

  /** Starts to erase a sector, and returns when that will be done. */
  beginErase(offset: number, now: number): number {
    this.erases++;
    return this.begin(offset, new Uint8Array(SECTOR).fill(0xff), now, this.eraseTime);
  }

  /** Starts to program a page, and returns when that will be done. */
  beginProgram(offset: number, data: Uint8Array, now: number): number {
    this.programs++;
    const result = data.map((byte, index) => byte & this.bytes[offset + index]);
    return this.begin(offset, result, now, this.programTime);
  }

  finish(): void {
    if (this.operation && !this.worn) this.bytes.set(this.operation.result, this.operation.offset);
    this.operation = undefined;
  }

  /** Loses power. Each bit that was to change has done so with a chance of the time gone by. */
  cut(now: number, random: Random): void {
    if (!this.operation) return;
    const { offset, result, start, end } = this.operation;
    const progress = (now - start) / (end - start);
    result.forEach((byte, index) => {
      let unfinished = 0;
      for (let bit = 0; bit < 8; bit++) if (random.fraction() >= progress) unfinished |= 1 << bit;
      result[index] = (byte & ~unfinished) | (this.bytes[offset + index] & unfinished);
    });
    this.finish();
  }

  private begin(offset: number, result: Uint8Array, start: number, duration: number): number {
    const where = `flash write at ${hex(offset)}`;
    if (offset % result.length !== 0) throw new Fault(`${where} is not aligned`);
    if (offset >= this.bytes.length) throw new Fault(`${where} is past the end of the chip`);
    if (offset < this.imageEnd) throw new Fault(`${where} is inside the image`);
    this.operation = { offset, result, start, end: start + duration };
    return this.operation.end;
  }
}
