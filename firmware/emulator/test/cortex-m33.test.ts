// The instructions that rp2350js gets wrong, against results worked out from Arm's manual.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PICO2_LCD } from '../src/boards.js';
import { MS } from '../src/time.js';
import { Program } from './program.js';

/** Runs code with these values from r0 up, and returns what those registers then hold. */
function run(values: number[], ...code: number[]): number[] {
  const program = new Program();
  values.forEach((value, register) => program.load(register, value));
  const device = program.emit(...code).start(PICO2_LCD);
  device.run(MS);
  return values.map((_, register) => device.chip.core.registers[register] >>> 0);
}

test('long multiplies keep their low bits', () => {
  const [umlal, umaal, smlal] = [
    [0xfbe2, 0x0103],
    [0xfbe2, 0x0163],
    [0xfbc2, 0x0103],
  ];
  assert.deepEqual(run([2, 1, -1, -1], ...umlal).slice(0, 2), [3, 0xffffffff]);
  assert.deepEqual(run([2, 1, -1, -1], ...umaal).slice(0, 2), [4, 0xfffffffe]);
  assert.deepEqual(run([2, 0, -1, 5], ...smlal).slice(0, 2), [0xfffffffd, 0xffffffff]);
  // cmp r0, r0; it ne
  assert.deepEqual(run([2, 1, -1, -1], 0x4280, 0xbf18, ...umlal).slice(0, 2), [2, 1]);
});

test('usat saturates at its width', () => {
  const to8Bits = (value: number): number => run([0, value], 0xf381, 0x0008)[0];
  assert.deepEqual([-5, 200, 300, 9999].map(to8Bits), [0, 200, 255, 255]);
});

test('adr.w counts from a whole word', () => {
  assert.equal(run([0], 0xbf00, 0xf20f, 0x0000)[0] % 4, 0);
});

test('sbcs.w borrows when it takes away all ones and a borrow', () => {
  // cmp r0, r1, to borrow; sbcs r2, r1, #-1; adcs r0, r0, to read the carry
  assert.deepEqual(run([0, 1, 0], 0x4288, 0xf171, 0x32ff, 0x4140), [0, 1, 1]);
});
