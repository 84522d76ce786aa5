import { Random } from './random.js';

export const MISS_CYCLES = 56;

const LINE_BITS = 3;
const SETS = 1024;
const EMPTY = -1;

/** The RP2040's flash cache: 16 KiB in two ways of 8-byte lines. */
export class Cache {
  private readonly lines = new Int32Array(2 * SETS).fill(EMPTY);
  private readonly random = new Random(0);

  /** The cycles that a read at this flash offset stalls for. */
  stall(offset: number): number {
    const line = offset >>> LINE_BITS;
    const first = (line & (SETS - 1)) << 1;
    const { lines } = this;
    if (lines[first] === line || lines[first + 1] === line) return 0;
    // Evicting at random assumes no more of the hardware than its size.
    const way =
      lines[first] === EMPTY ? 0 : lines[first + 1] === EMPTY ? 1 : this.random.bits() & 1;
    lines[first + way] = line;
    return MISS_CYCLES;
  }

  flush(): void {
    this.lines.fill(EMPTY);
  }
}
