// Just enough of an assembler to misbehave with.

import type { Chip } from '../src/chip.js';
import { boot2Checksum } from '../src/rom.js';

const ORIGIN = 0x20000000;
const STACK_TOP = 0x20040000;

/** Straight-line Thumb code that runs from RAM and then sleeps. */
export class Program {
  private readonly code: number[] = [];

  write(address: number, value: number): this {
    return this.load(0, address).load(1, value).emit(0x6001); // str r1, [r0]
  }

  read(address: number): this {
    return this.load(0, address).emit(0x6801); // ldr r1, [r0]
  }

  call(address: number): this {
    return this.load(4, address | 1).emit(0x47a0); // blx r4
  }

  /** Looks a routine up in the ROM's table, and calls it. */
  rom(name: string, ...parameters: number[]): this {
    this.load(1, Buffer.from(name).readUInt16LE());
    this.load(0, 0x18).emit(0x8804, 0x47a0, 0x4604); // ldrh r4, [r0]; blx r4; mov r4, r0
    parameters.forEach((value, register) => this.load(register, value));
    return this.emit(0x47a0);
  }

  /** What boot2 does at its end. */
  mapFlash(): this {
    return this.write(0x18000000, 31 << 16).write(0x18000008, 1);
  }

  useStack(bytes: number): this {
    return this.emit(0xb080 | (bytes / 4), 0xb000 | (bytes / 4)); // sub sp; add sp
  }

  start({ mcu, bus }: Chip): void {
    const code = [...this.code, 0xbf30, 0xe7fd]; // wfi, for ever
    code.forEach((halfword, index) => mcu.writeUint16(ORIGIN + 2 * index, halfword));
    mcu.core.PC = ORIGIN;
    mcu.core.SP = STACK_TOP;
    bus.mapFlash();
  }

  private load(register: number, value: number): this {
    if (this.code.length % 2) this.emit(0xbf00); // nop
    // ldr from the word that follows, and branch over it.
    return this.emit(0x4800 | (register << 8), 0xe001, value & 0xffff, value >>> 16);
  }

  private emit(...halfwords: number[]): this {
    this.code.push(...halfwords);
    return this;
  }
}

/** A UF2 of two pages: an empty loader with a good checksum, and the stack's top. */
export function uf2Of(): Buffer {
  const pages = [Buffer.alloc(256), Buffer.alloc(256, 0xff)];
  pages[0].writeUInt32LE(boot2Checksum(pages[0]), 252);
  pages[1].writeUInt32LE(STACK_TOP);
  return Buffer.concat(
    pages.map((page, index) => {
      const block = Buffer.alloc(512);
      const address = 0x10000000 + 256 * index;
      const header = [0x0a324655, 0x9e5d5157, 0x2000, address, 256, index, 2, 0xe48bff56];
      header.forEach((word, place) => block.writeUInt32LE(word, 4 * place));
      page.copy(block, 32);
      block.writeUInt32LE(0x0ab16f30, 508);
      return block;
    }),
  );
}
