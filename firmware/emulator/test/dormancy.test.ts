// The rules for stopping the clocks, each broken on purpose.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PICOSYSTEM } from '../src/boards.js';
import { MS, SECOND } from '../src/time.js';
import { Program } from './program.js';

const [CLK_REF, CLK_SYS, CLK_ADC] = [0x40008030, 0x4000803c, 0x40008060];
const CRYSTAL = { control: 0x40024000, status: 0x40024004, dormant: 0x40024008 };
const PLL_SYS = {
  status: 0x40028000,
  power: 0x40028004,
  feedback: 0x40028008,
  dividers: 0x4002800c,
};
const RING = 0x40060000;
const RING_OFF = 0xd1e << 12;
const A = PICOSYSTEM.buttons.a;
const WAKE_ENABLE = 0x40014160 + 4 * (A >> 3);

function onCrystal(): Program {
  return new Program()
    .write(0x4000f000, -1)
    .write(CRYSTAL.control, 0xfab << 12)
    .await(CRYSTAL.status, 1 << 31)
    .write(CLK_REF, 2);
}

/** With A pulled up, and its falling edge set to wake the chip. */
function ready(): Program {
  return onCrystal()
    .write(0x4001c004 + 4 * A, 0x48)
    .write(WAKE_ENABLE, 4 << (4 * (A & 7)));
}

function powerPll(program: Program): Program {
  return program
    .write(PLL_SYS.feedback, 125)
    .write(PLL_SYS.dividers, 0x62000)
    .write(PLL_SYS.power, 0);
}

function dormant(program: Program): Program {
  return program.write(CRYSTAL.dormant, 0x636f6d61);
}

test('a dormant chip runs nothing until an enabled edge, and its crystal has started', () => {
  const MARK = 0x20010000;
  const device = dormant(ready().write(RING, RING_OFF).write(MARK, 1)).write(MARK, 2).start();
  const mark = (): number => device.chip.bus.read32(MARK);
  device.run(SECOND);
  device.tap('b');
  assert.equal(mark(), 1);
  device.tap('a', MS, 3 * MS);
  assert.equal(mark(), 1);
  device.run(MS);
  assert.equal(mark(), 2);
});

test('going dormant with anything left running, or with no way to wake, fails', () => {
  const quiet = (): Program => ready().write(RING, RING_OFF);
  dormant(ready()).fails(/still runs: the ring oscillator/);
  dormant(powerPll(quiet())).fails(/still runs: PLL_SYS/);
  dormant(quiet().write(CLK_ADC, (1 << 11) | (3 << 5))).fails(/still runs: clk_adc/);
  dormant(quiet().write(0x4004c000, 1)).fails(/still runs: the ADC/);
  dormant(quiet().write(WAKE_ENABLE, 0)).fails(/no pin to wake it/);
  const led = PICOSYSTEM.led.red;
  const lit = quiet()
    .write(0x40014004 + 8 * led, 4)
    .write(0x40050098, 1000)
    .write(0x4005008c, 1);
  dormant(lit).fails(/a light or the piezo on/);
});

test('a clock must leave its source before that stops, and wait for it to start', () => {
  const onPll = (): Program =>
    powerPll(onCrystal())
      .await(PLL_SYS.status, 1 << 31)
      .write(CLK_SYS, 1);
  onPll()
    .write(CLK_SYS, 0)
    .write(PLL_SYS.power, 0x2d)
    .start()
    .run(100 * MS);
  onPll()
    .write(PLL_SYS.power, 0x2d)
    .fails(/clk_sys runs from a source that is stopped/);
  powerPll(onCrystal())
    .write(CLK_SYS, 1)
    .fails(/clk_sys runs from/);
  new Program().write(RING, RING_OFF).fails(/clk_sys runs from/);
  onCrystal()
    .write(CLK_ADC, 1 << 11)
    .fails(/clk_adc runs from/);
  onCrystal()
    .write(RING, RING_OFF)
    .write(0x40058000, 1 << 31)
    .fails(/without the ring oscillator/);
});
