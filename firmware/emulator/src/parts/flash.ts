import type { Family, Host } from '../chip/silicon.js';
import { BadInput, Fault, hex } from '../errors.js';
import type { Random } from '../random.js';
import { MS } from '../time.js';

export const FLASH_BASE = 0x10000000;
export const SECTOR = 4096;
export const PAGE = 256;

const UF2_BLOCK = 512;
const UF2_FAMILY_FLAG = 0x2000;
/** An RP2350 with no partitions takes a program, or bytes for absolute addresses, alike. */
const UF2_FAMILIES = { rp2040: [0xe48bff56], rp2350: [0xe48bff59, 0xe48bff57] };

const [PROGRAM, READ, READ_STATUS_1, WRITE_ENABLE, ERASE] = [0x02, 0x03, 0x05, 0x06, 0x20];
const [WRITE_STATUS_1, WRITE_STATUS_2, READ_STATUS_2] = [0x01, 0x31, 0x35];
const [QUAD_READ, LEAVE_CONTINUOUS] = [0xeb, 0xff];
const [BUSY, WRITE_ENABLED, QUAD_ENABLED] = [1 << 0, 1 << 1, 1 << 1];
const STATUS_WRITE_TIME = 10 * MS;

/** An erase or a page program that the flash chip is busy with. */
interface Operation {
  offset: number;
  /** What the bytes will be once it is done. */
  result: Uint8Array;
  start: number;
  end: number;
}

/** A Winbond NOR flash chip, and its commands. It outlives power cuts and resets. */
export class Flash {
  readonly bytes: Uint8Array;
  /** The W25Q's typical times. Its worst are 400 ms and 3 ms. */
  eraseTime = 45 * MS;
  programTime = 0.4 * MS;
  /** A worn-out chip takes its time as ever, and changes nothing. */
  worn = false;
  /** The offsets of sectors that an erase leaves as they were. */
  readonly badSectors = new Set<number>();
  /** Status register 2, as a W25Q16RV may have it: quad mode, and a lock bit. */
  status2 = 0x06;
  /** Whether it knows command 31h. */
  takesStatus2 = true;
  statusWrites = 0;
  /** Whether it takes the first bits after chip select as an address. */
  continuous = false;
  erases = 0;
  programs = 0;
  /** Where the installed image, or a pack after it, ends. */
  imageEnd = 0;
  /** Erases and programs together. */
  writes = 0;
  private operation?: Operation;
  private busyUntil = 0;
  private writeEnabled = false;
  /** The bytes since chip select fell. */
  private command: number[] = [];

  constructor(size: number) {
    this.bytes = new Uint8Array(size).fill(0xff);
  }

  get activity(): 'erase' | 'program' | undefined {
    return this.operation && (this.operation.result.length === SECTOR ? 'erase' : 'program');
  }

  /**
   * Takes a UF2 as the RP2040's ROM does, which erases once for every 16 block numbers (erratum E14).
   * After `blocks` of them, the cable is pulled.
   */
  install(uf2: Buffer, family: Family, blocks = Infinity): void {
    const count = uf2.length / UF2_BLOCK;
    if (count === 0 || !Number.isInteger(count)) throw new BadInput('not whole UF2 blocks');
    const erased = new Set<number>();
    for (let start = 0; start < Math.min(blocks, count) * UF2_BLOCK; start += UF2_BLOCK) {
      const word = (index: number): number => uf2.readUInt32LE(start + 4 * index);
      const offset = word(3) - FLASH_BASE;
      const framed = word(0) === 0x0a324655 && word(1) === 0x9e5d5157 && word(127) === 0x0ab16f30;
      const ours =
        word(2) === UF2_FAMILY_FLAG && UF2_FAMILIES[family].includes(word(7)) && word(6) === count;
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

  /** Takes a byte while it is selected, and returns the one that it sends meanwhile. */
  exchange(byte: number, host: Pick<Host, 'now' | 'pollAgainAt'>): number {
    const { command } = this;
    const index = command.push(byte) - 1;
    if (host.now >= this.busyUntil) this.finish();
    if (index === 0) return 0xff;
    switch (command[0]) {
      case READ_STATUS_1:
        host.pollAgainAt(this.busyUntil);
        return (host.now < this.busyUntil ? BUSY : 0) | (this.writeEnabled ? WRITE_ENABLED : 0);
      case READ_STATUS_2:
        return this.status2;
      case READ:
        return index < 4 ? 0xff : this.bytes[addressIn(command) + index - 4];
      default:
        return 0xff;
    }
  }

  /** Chip select has risen, which is when a command takes effect. */
  deselect(now: number): void {
    const command = this.command.splice(0);
    const [code] = command;
    if (code === LEAVE_CONTINUOUS) this.continuous = false;
    if (!code || code === READ_STATUS_1) return;
    if (this.continuous) throw new Fault('the flash took a command for an address');
    if (now < this.busyUntil) throw new Fault('the flash got a command while it was busy');
    const wasEnabled = this.writeEnabled;
    this.writeEnabled = code === WRITE_ENABLE;
    if (!wasEnabled) return;
    const offset = addressIn(command);
    if (code === ERASE) {
      this.erases++;
      const result = this.badSectors.has(offset)
        ? this.bytes.slice(offset, offset + SECTOR)
        : new Uint8Array(SECTOR).fill(0xff);
      this.begin(offset, result, now, this.eraseTime);
    } else if (code === PROGRAM) {
      this.programs++;
      const page = Uint8Array.from(
        command.slice(4),
        (byte, index) => byte & this.bytes[offset + index],
      );
      this.begin(offset, page, now, this.programTime);
    } else if (code === WRITE_STATUS_1 || (code === WRITE_STATUS_2 && this.takesStatus2)) {
      // Like the W25Q16RV, it ignores a second byte after 01h.
      this.statusWrites++;
      if (code === WRITE_STATUS_2) this.status2 = command[1];
      this.busyUntil = now + STATUS_WRITE_TIME;
    }
  }

  /** A read on four wires, whose mode byte may ask for the next to need no command. */
  readQuad(code: number, mode: number): void {
    if (!(this.status2 & QUAD_ENABLED)) throw new Fault('a quad read, with quad mode off');
    this.continuous = code === QUAD_READ && (mode & 0x30) === 0x20;
  }

  /** Loses power. Each bit that was to change has done so with a chance of the time gone by. */
  cut(now: number, random: Random): void {
    [this.command, this.busyUntil, this.continuous, this.writeEnabled] = [[], 0, false, false];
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

  private finish(): void {
    if (this.operation && !this.worn) this.bytes.set(this.operation.result, this.operation.offset);
    this.operation = undefined;
  }

  private begin(offset: number, result: Uint8Array, start: number, duration: number): void {
    const where = `flash write at ${hex(offset)}`;
    if (offset % result.length !== 0) throw new Fault(`${where} is not aligned`);
    if (offset >= this.bytes.length) throw new Fault(`${where} is past the end of the chip`);
    if (offset < this.imageEnd) throw new Fault(`${where} is inside the image`);
    this.operation = { offset, result, start, end: start + duration };
    this.busyUntil = this.operation.end;
    this.writes++;
  }
}

function addressIn(command: number[]): number {
  return (command[1] << 16) | (command[2] << 8) | command[3];
}
