import type { RP2040 } from 'rp2040js';
import type { Bus } from './bus.js';

type Core = RP2040['core'];

const [SP, LR, PC] = [13, 14, 15];
const DECLINED = 0;

/**
 * Runs the commonest Thumb instructions. rp2040js tries 80 patterns in turn for each one, which
 * would make the tests take several times as long. test/shortcut.test.ts holds the two to the same
 * results and cycles.
 */
export class Shortcut {
  readonly registers: Int32Array;

  constructor(
    private readonly core: Core,
    private readonly bus: Bus,
  ) {
    this.registers = new Int32Array(core.registers.buffer);
  }

  /** Returns the instruction's cycles, or 0 having done nothing, to leave it to rp2040js. */
  execute(): number {
    const { registers, core } = this;
    if (core.interruptsUpdated) return DECLINED;
    const address = registers[PC] & ~1;
    const opcode = this.bus.read16(address);
    registers[PC] = address + 2;
    const cycles = this.dispatch(opcode, address);
    if (cycles === DECLINED) registers[PC] = address;
    return cycles;
  }

  private dispatch(opcode: number, address: number): number {
    const { registers: r, core, bus } = this;
    const low = opcode & 7;
    const middle = r[(opcode >> 3) & 7];
    const high = (opcode >> 8) & 7;
    const five = (opcode >> 6) & 31;
    const byte = opcode & 0xff;
    switch (opcode >> 11) {
      case 0: // lsls
        if (five) core.C = ((middle >>> (32 - five)) & 1) === 1;
        r[low] = this.test(middle << five);
        return 1;
      case 1: // lsrs, where 0 means 32
        core.C = ((middle >>> (five - 1)) & 1) === 1;
        r[low] = this.test(five ? middle >>> five : 0);
        return 1;
      case 2: // asrs
        core.C = ((middle >>> (five - 1)) & 1) === 1;
        r[low] = this.test(middle >> (five || 31));
        return 1;
      case 3: {
        // adds or subs, with a register or three bits
        const operand = opcode & 0x400 ? five & 7 : r[five & 7];
        r[low] = opcode & 0x200 ? this.subtract(middle, operand) : this.add(middle, operand);
        return 1;
      }
      case 4: // movs
        r[high] = this.test(byte);
        return 1;
      case 5: // cmp
        this.subtract(r[high], byte);
        return 1;
      case 6: // adds
        r[high] = this.add(r[high], byte);
        return 1;
      case 7: // subs
        r[high] = this.subtract(r[high], byte);
        return 1;
      case 8:
        return opcode & 0x400 ? this.moveOrAdd(opcode) : this.calculate(five & 15, low, middle);
      case 9: // ldr, from a literal
        return this.load(high, ((address + 4) & ~3) + 4 * byte, 4);
      case 10:
      case 11: {
        // str, strh, strb, ldrsb, ldr, ldrh, ldrb or ldrsh, with an offset in a register
        const kind = (opcode >> 9) & 7;
        const at = (middle + r[five & 7]) | 0;
        if ((kind & 3) === 3) return DECLINED;
        const bytes = 4 >> (kind & 3);
        return kind & 4 ? this.load(low, at, bytes) : this.store(low, at, bytes);
      }
      case 12:
        return this.store(low, (middle + 4 * five) | 0, 4);
      case 13:
        return this.load(low, (middle + 4 * five) | 0, 4);
      case 14:
        return this.store(low, (middle + five) | 0, 1);
      case 15:
        return this.load(low, (middle + five) | 0, 1);
      case 16:
        return this.store(low, (middle + 2 * five) | 0, 2);
      case 17:
        return this.load(low, (middle + 2 * five) | 0, 2);
      case 18: // str, to the stack
        bus.write32(r[SP] + 4 * byte, r[high]);
        return 2;
      case 19: // ldr, from the stack
        r[high] = bus.read32(r[SP] + 4 * byte);
        return 2;
      case 22: // uxth or uxtb
        if ((opcode & 0xff80) !== 0xb280) return DECLINED;
        r[low] = middle & (opcode & 0x40 ? 0xff : 0xffff);
        return 1;
      case 26:
      case 27: {
        // b, with a condition
        const condition = (opcode >> 8) & 15;
        if (condition >= 14) return DECLINED;
        if (!core.checkCondition(condition)) return 1;
        r[PC] = address + 4 + ((opcode << 24) >> 23);
        return 2;
      }
      case 28: // b
        r[PC] = address + 4 + ((opcode << 21) >> 20);
        return 2;
      default:
        return DECLINED;
    }
  }

  private calculate(operation: number, target: number, operand: number): number {
    const { registers: r } = this;
    const value = r[target];
    switch (operation) {
      case 0: // ands
        r[target] = this.test(value & operand);
        return 1;
      case 1: // eors
        r[target] = this.test(value ^ operand);
        return 1;
      case 2: // lsls
      case 3: {
        // lsrs
        const [count, left] = [operand & 0xff, operation === 2];
        if (count === 0 || count >= 32) return DECLINED;
        this.core.C = ((value >>> (left ? 32 - count : count - 1)) & 1) === 1;
        r[target] = this.test(left ? value << count : value >>> count);
        return 1;
      }
      case 8: // tst
        this.test(value & operand);
        return 1;
      case 9: // negs
        r[target] = this.subtract(0, operand);
        return 1;
      case 10: // cmp
        this.subtract(value, operand);
        return 1;
      case 12: // orrs
        r[target] = this.test(value | operand);
        return 1;
      case 13: // muls
        r[target] = this.test(Math.imul(value, operand));
        return 1;
      case 14: // bics
        r[target] = this.test(value & ~operand);
        return 1;
      case 15: // mvns
        r[target] = this.test(~operand);
        return 1;
      default:
        return DECLINED;
    }
  }

  private moveOrAdd(opcode: number): number {
    const { registers: r } = this;
    const source = (opcode >> 3) & 15;
    const target = ((opcode >> 4) & 8) | (opcode & 7);
    if (opcode & 0x100 || source === PC || (target >= SP && target !== LR)) return DECLINED;
    r[target] = opcode & 0x200 ? r[source] : r[target] + r[source];
    return 1;
  }

  private load(target: number, address: number, bytes: number): number {
    const { bus } = this;
    this.registers[target] =
      bytes === 4 ? bus.read32(address) : bytes === 2 ? bus.read16(address) : bus.read8(address);
    return 1 + this.core.cyclesIO(address);
  }

  private store(source: number, address: number, bytes: number): number {
    const { bus } = this;
    const value = this.registers[source];
    if (bytes === 4) bus.write32(address, value);
    else if (bytes === 2) bus.write16(address, value);
    else bus.write8(address, value);
    return 1 + this.core.cyclesIO(address, true);
  }

  /** Sets the flags for a result's sign and zero. */
  private test(result: number): number {
    this.core.N = (result | 0) < 0;
    this.core.Z = result === 0;
    return result | 0;
  }

  private add(a: number, b: number): number {
    const sum = (a + b) | 0;
    this.core.C = sum >>> 0 < a >>> 0;
    this.core.V = ((a ^ sum) & (b ^ sum)) < 0;
    return this.test(sum);
  }

  private subtract(a: number, b: number): number {
    const difference = (a - b) | 0;
    this.core.C = a >>> 0 >= b >>> 0;
    this.core.V = ((a ^ b) & (a ^ difference)) < 0;
    return this.test(difference);
  }
}
