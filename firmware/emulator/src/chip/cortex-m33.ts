import { conditionPassed, type CortexM33Core } from 'rp2350js';
import type { Bus } from './bus.js';
import { type Core, PC } from './silicon.js';

const FIRST_WIDE_OPCODE = 0xe800;

/** rp2350js's processor, with the instructions that it gets wrong put right after it has run them. */
export class CortexM33 implements Core {
  readonly registers: Int32Array;

  constructor(
    private readonly core: CortexM33Core,
    private readonly bus: Bus,
  ) {
    this.registers = new Int32Array(core.regs.r.buffer);
  }

  get waiting(): boolean {
    return this.core.waiting;
  }

  set waiting(waiting: boolean) {
    this.core.waiting = waiting;
  }

  get hasInterrupt(): boolean {
    const { nvicPending, nvicEnabled } = this.core.ppb();
    return ((nvicPending[0] & nvicEnabled[0]) | (nvicPending[1] & nvicEnabled[1])) !== 0;
  }

  step(): number {
    const { core, bus } = this;
    if (core.interruptsUpdated) core.checkForInterrupts();
    const address = this.registers[PC] & ~1;
    const first = bus.read16(address);
    if (first < FIRST_WIDE_OPCODE) return core.executeInstruction();
    const { regs } = core;
    const runs = regs.itState === 0 || conditionPassed(regs, regs.itState >> 4);
    const mend = runs ? this.mendFor(first, bus.read16(address + 2), address) : undefined;
    const cycles = core.executeInstruction();
    mend?.();
    return cycles;
  }

  takeInterrupt(): boolean {
    return this.core.checkForInterrupts();
  }

  enterException(number: number): void {
    this.core.exceptionEntry(number);
  }

  /** Takes the operands now, and returns what to do afterwards. */
  private mendFor(first: number, second: number, address: number): (() => void) | undefined {
    const { registers: r } = this;
    const { regs } = this.core;
    const [n, low, d, m] = [first & 15, second >> 12, (second >> 8) & 15, second & 15];
    const [source, isData] = [r[n], second < 0x8000];

    // smlal, umlal and umaal, which it adds up in floating point.
    if ((first & 0xffd0) === 0xfbc0) {
      const big = (value: number): bigint => BigInt(first & 0x20 ? value >>> 0 : value);
      const high = second & 0x60 ? big(r[d]) : big(r[d]) << 32n;
      const sum = big(source) * big(r[m]) + high + BigInt(r[low] >>> 0);
      return () => {
        r[low] = Number(BigInt.asIntN(32, sum));
        r[d] = Number(BigInt.asIntN(32, sum >> 32n));
      };
    }
    // usat, which it gives one bit too many.
    if ((first & 0xffd0) === 0xf380 && isData) {
      return () => void (r[d] = Math.min(r[d] >>> 0, 2 ** (second & 31) - 1));
    }
    // adr.w, for which it does not round the address down to a word.
    if (((first & 0xfbff) === 0xf20f || (first & 0xfbff) === 0xf2af) && isData) {
      return () => void (r[d] -= address & 2);
    }
    // sbcs.w, whose flags are wrong if the borrow overflows the operand.
    if (((first & 0xfbf0) === 0xf170 || (first & 0xfff0) === 0xeb70) && isData && !regs.C) {
      return () => {
        const operand = (source - r[d] - 1) | 0;
        regs.C = source >>> 0 > operand >>> 0;
        regs.V = source - operand - 1 !== r[d];
      };
    }
    return undefined;
  }
}
