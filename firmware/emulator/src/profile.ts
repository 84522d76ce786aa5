import { FLASH_BASE } from './parts/flash.js';
import type { Symbols } from './symbols.js';

const CODE_BYTES = 1 << 19;
const SHOWN = 16;

/** Counts the cycles of every instruction in flash, to show where the time goes. */
export class Profile {
  private readonly cycles = new Float64Array(CODE_BYTES / 2);
  private readonly stalls = new Float64Array(CODE_BYTES / 2);

  constructor(private readonly symbols: Symbols) {}

  count(address: number, cycles: number, stalled: number): void {
    const index = (address - FLASH_BASE) >>> 1;
    if (index >= this.cycles.length) return;
    this.cycles[index] += cycles;
    this.stalls[index] += stalled;
  }

  clear(): void {
    this.cycles.fill(0);
    this.stalls.fill(0);
  }

  /** The hottest functions since the last `clear`, a line each. */
  report(): string {
    const sum = (counts: Float64Array, address: number, size: number): number => {
      const start = (address - FLASH_BASE) >>> 1;
      return counts.subarray(start, start + size / 2).reduce((total, count) => total + count, 0);
    };
    const total = sum(this.cycles, FLASH_BASE, CODE_BYTES);
    const percent = (share: number): string => `${(100 * share).toFixed(1).padStart(5)}%`;
    const distinct = new Map(this.symbols.functions.map((symbol) => [symbol.address, symbol]));
    const lines = [...distinct.values()]
      .map(({ name, address, size }) => ({
        name,
        cycles: sum(this.cycles, address, size),
        stalls: sum(this.stalls, address, size),
      }))
      .filter(({ cycles }) => cycles > total / 500)
      .sort((a, b) => b.cycles - a.cycles)
      .slice(0, SHOWN)
      .map(({ name, cycles, stalls }) => {
        const figures = `${String(cycles).padStart(11)} ${percent(cycles / total)}`;
        return `${figures}  ${percent(stalls / cycles)}  ${name}`;
      });
    return ['     cycles  share  misses  function', ...lines].join('\n');
  }
}
