import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RP2040 } from 'rp2040js';
import { Bus } from '../src/chip/bus.js';
import { Flash } from '../src/parts/flash.js';
import { Random } from '../src/random.js';
import { Shortcut } from '../src/chip/shortcut.js';

const CODE = 0x20001000;
const EDGES = [
  0, 1, 4, 31, 32, 0x7fffffff, 0x80000000, 0xffffffff, 0x20002000, 0x40000000, 0xd0000000,
];

/** A core that can run one instruction from a given state, and tell all that it did. */
function machine(): { shortcut: Shortcut; mcu: RP2040; outcome: (run: () => number) => string } {
  const mcu = new RP2040();
  let written: number[] = [];
  const bus = new Bus(mcu, new Flash(4096), {
    read: (address) => address ^ 0x5a5a5a5a,
    write: (address, value) => void written.push(address, value),
  });
  bus.serve(mcu.core);
  new Random(1).fill(mcu.sram);
  const outcome = (run: () => number): string => {
    written = [];
    try {
      return [run(), mcu.core.APSR, ...mcu.core.registers, ...written].join();
    } catch (error) {
      return String(error);
    }
  };
  return { shortcut: new Shortcut(mcu.core, bus), mcu, outcome };
}

test('every opcode that the shortcut takes does what it does in rp2040js', () => {
  const [ours, theirs] = [machine(), machine()];
  const random = new Random(2);
  let taken = 0;
  for (let trial = 0; trial < 4 * 0x10000; trial++) {
    const opcode = trial & 0xffff;
    const values = Array.from({ length: 15 }, () =>
      random.bits() & 3 ? random.pick(EDGES) : random.bits(),
    );
    const flags = random.bits();
    for (const { mcu } of [ours, theirs]) {
      mcu.core.registers.set(values);
      mcu.core.APSR = flags;
      mcu.core.SP = 0x20003000;
      mcu.core.PC = CODE + (flags & 2);
      mcu.writeUint16(mcu.core.PC, opcode);
    }
    const result = ours.outcome(() => ours.shortcut.execute());
    if (result.startsWith('0,')) continue;
    taken++;
    const expected = theirs.outcome(() => theirs.mcu.core.executeInstruction());
    assert.equal(result, expected, `opcode ${opcode.toString(16)} with ${values.join()}`);
  }
  assert.ok(taken > 150_000, `${taken} taken`);
  assert.deepEqual(ours.mcu.sram, theirs.mcu.sram);
});
