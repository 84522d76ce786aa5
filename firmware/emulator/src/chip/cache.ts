import { Random } from '../random.js';

const LINE_BITS = 3;
const SETS = 1024;
const EMPTY = -1;

/** Either chip's flash cache: 16 KiB in two ways of 8-byte lines. */
export class Cache {
  private readonly lines = new Int32Array(2 * SETS).fill(EMPTY);
  private readonly random = new Random(0);

  /** Reads at this flash offset, and tells whether that missed. */
  misses(offset: number): boolean {
    const line = offset >>> LINE_BITS;
    const first = (line & (SETS - 1)) << 1;
    const { lines } = this;
    if (lines[first] === line || lines[first + 1] === line) return false;
    // Evicting at random assumes no more of the hardware than its size.
    const way =
      lines[first] === EMPTY ? 0 : lines[first + 1] === EMPTY ? 1 : this.random.bits() & 1;
    lines[first + way] = line;
    return true;
  }

  flush(): void {
    this.lines.fill(EMPTY);
  }
}
