// Just enough of an assembler to misbehave with.

import assert from 'node:assert/strict';
import { type Board, PICOSYSTEM } from '../src/boards.js';
import { PC, SP } from '../src/chip/silicon.js';
import { Device } from '../src/device.js';
import { MS } from '../src/time.js';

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

  /** Looks a routine up in the RP2040 ROM's table, and calls it. */
  rom(name: string, ...parameters: number[]): this {
    this.load(1, Buffer.from(name).readUInt16LE());
    // ldrh r4, [r0, #4]; ldrh r0, [r0]; blx r4; mov r4, r0
    this.load(0, 0x14).emit(0x8884, 0x8800, 0x47a0, 0x4604);
    parameters.forEach((value, register) => this.load(register, value));
    return this.emit(0x47a0);
  }

  /** Spins until these bits of a register are all set. */
  await(address: number, bits: number): this {
    // ldr r1, [r0]; ands r1, r2; cmp r1, r2; bne
    return this.load(0, address).load(2, bits).emit(0x6801, 0x4011, 0x4291, 0xd1fb);
  }

  useStack(bytes: number): this {
    return this.emit(0xb080 | (bytes / 4), 0xb000 | (bytes / 4)); // sub sp; add sp
  }

  /** A device that starts this in place of its boot ROM, with a page of image in flash. */
  start(board: Board = PICOSYSTEM): Device {
    const device = new Device(board, uf2Of(board.family === 'rp2040' ? 0xe48bff56 : 0xe48bff59));
    device.powerOn();
    const { bus, core } = device.chip;
    const code = [...this.code, 0xbf30, 0xe7fd]; // wfi, for ever
    code.forEach((halfword, index) => bus.write16(ORIGIN + 2 * index, halfword));
    core.registers[PC] = ORIGIN;
    core.registers[SP] = STACK_TOP;
    bus.mapFlash(56);
    return device;
  }

  fails(message: RegExp, board?: Board): void {
    assert.throws(() => this.start(board).run(100 * MS), message);
  }

  load(register: number, value: number): this {
    if (this.code.length % 2) this.emit(0xbf00); // nop
    // ldr from the word that follows, and branch over it.
    return this.emit(0x4800 | (register << 8), 0xe001, value & 0xffff, value >>> 16);
  }

  emit(...halfwords: number[]): this {
    this.code.push(...halfwords);
    return this;
  }
}

/** A UF2 of two pages: an empty loader, and the stack's top. */
export function uf2Of(family = 0xe48bff56): Buffer {
  const pages = [Buffer.alloc(256), Buffer.alloc(256, 0xff)];
  pages[1].writeUInt32LE(STACK_TOP);
  return Buffer.concat(
    pages.map((page, index) => {
      const block = Buffer.alloc(512);
      const address = 0x10000000 + 256 * index;
      const header = [0x0a324655, 0x9e5d5157, 0x2000, address, 256, index, 2, family];
      header.forEach((word, place) => block.writeUInt32LE(word, 4 * place));
      page.copy(block, 32);
      block.writeUInt32LE(0x0ab16f30, 508);
      return block;
    }),
  );
}
