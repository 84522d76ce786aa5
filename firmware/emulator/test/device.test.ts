// What the handheld does that the simulator does not: sleep, light, sound, entropy and crashes.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { PICO_LCD, PICOSYSTEM } from '../src/boards.js';
import { Device } from '../src/device.js';
import { readSymbols, readUf2, TARGET } from '../src/images.js';
import { differences, inBatteryArea, writePng } from '../src/pictures.js';
import { MS, SECOND, US } from '../src/time.js';
import {
  ACROSS_7,
  assertShows,
  BOGGLE_7,
  booted,
  press,
  simulated,
  testOnEachBoard,
} from './common.js';

const SPARE_RAM = 0x20030000;
const HARD_FAULT = 3;

testOnEachBoard('it dims, sleeps, and wakes with a press that does nothing else', (board) => {
  const device = new Device(board, readUf2(board));
  // The chip's microseconds wrap round on the way.
  device.boot(2 ** 32 * US - 30 * SECOND);
  press(device, 'down');
  const bright = device.backlight;
  const [start, idleBefore] = [device.now, device.chip.idleTime];
  device.run(59 * SECOND);
  assert.equal(device.backlight, bright);
  assert.ok(
    (device.chip.idleTime - idleBefore) / (device.now - start) > 0.99,
    'it waits for interrupts',
  );
  device.run(2 * SECOND);
  assert.ok(device.backlight > 0 && device.backlight < bright / 2);
  device.run(120 * SECOND);
  assert.deepEqual([device.backlight, device.panel.asleep], [0, true]);

  press(device, 'a, wait 200');
  assert.equal(device.backlight, bright);
  assertShows(device, simulated('down'));
  press(device, 'a');
  assertShows(device, simulated('down, a'));
});

testOnEachBoard('brightness follows the setting, and outlasts the power', (board) => {
  const device = booted(board);
  press(device, 'up, a, down, down');
  const percents = [1, 2, 3, 4].map(() => {
    press(device, 'right');
    return Math.round(100 * device.backlight);
  });
  assert.deepEqual(percents, [100, 8, 20, 40]);
  device.cutPower();
  device.boot();
  assert.equal(Math.round(100 * device.backlight), 40);
});

test("each panel gets its maker's voltages", () => {
  const voltages = [PICOSYSTEM, PICO_LCD].map((board) => {
    const { settings } = booted(board).panel;
    assert.equal(settings.get(0xe0)?.length, 14);
    return [settings.get(0xb7), settings.get(0xbb)].flat();
  });
  assert.deepEqual(voltages, [
    [0x14, 0x25],
    [0x35, 0x19],
  ]);
});

test('the deal changes with the ring oscillator, and with the timing of presses', () => {
  const deal = (seed: number, pause: number): Device => {
    const device = new Device(PICO_LCD, readUf2(PICO_LCD), seed);
    device.boot();
    press(device, `wait ${pause}, a, a, wait 500, a`);
    return device;
  };
  const first = deal(1, 0).panel.picture();
  assert.equal(differences(deal(1, 0), first), 0);
  assert.ok(differences(deal(2, 0), first) > 1000);
  assert.ok(differences(deal(1, 1), first) > 1000);
});

test('the PicoSystem sounds and flashes a refusal, unless it is muted', () => {
  const device = booted(PICOSYSTEM);
  const refuse = (): Device['outputs'] => {
    press(device, 'a');
    const before = device.outputs.length;
    press(device, 'a, wait 300');
    return device.outputs.slice(before);
  };
  press(device, BOGGLE_7);
  const cue = refuse();
  assert.ok(
    cue.some(({ hertz, led: [red, green, blue] }) => hertz === 784 && red > 0 && !green && !blue),
  );
  const last = cue[cue.length - 1];
  assert.deepEqual([last.hertz, last.led], [0, [0, 0, 0]]);
  assert.ok(Math.abs(last.time - cue[0].time - 180 * MS) < 10 * MS);
  assert.ok(cue.every(({ backlight }) => backlight === last.backlight));

  press(device, 'x, up, up, a, up, a, b, b');
  assert.deepEqual(refuse(), []);
});

test("the PicoSystem's battery mark follows the cell and the charger", () => {
  const device = booted(PICOSYSTEM);
  const states = [
    { volts: 4.1, charging: false },
    { volts: 3.7, charging: false },
    { volts: 3.4, charging: false },
    { volts: 3.4, charging: true },
  ];
  const marks = states.map((battery) => {
    device.battery = battery;
    device.run(2 * SECOND);
    return device.panel
      .picture()
      .filter((_, index) => inBatteryArea(index))
      .join();
  });
  assert.equal(new Set(marks).size, states.length);
});

testOnEachBoard(
  'a panic, a fault or a hang shows a message and restarts, with the game kept',
  (board) => {
    const game = `${ACROSS_7}, a, right, a, left, wait 200`;
    const device = booted(board);
    press(device, game);
    device.mayReset = true;
    const crashes: Record<string, (mcu: Device['chip']['mcu']) => void> = {
      panic(mcu) {
        // A `core::panic::Location`: the file's name and length, the line and the column.
        [SPARE_RAM + 16, 7, 42, 1].forEach((word, index) =>
          mcu.writeUint32(SPARE_RAM + 4 * index, word),
        );
        Buffer.from('test.rs').forEach((byte, index) =>
          mcu.writeUint8(SPARE_RAM + 16 + index, byte),
        );
        mcu.core.registers[0] = SPARE_RAM;
        mcu.core.PC = readSymbols(board).addressOf(/option.*unwrap_failed/);
      },
      fault: (mcu) => mcu.core.exceptionEntry(HARD_FAULT),
      hang(mcu) {
        mcu.writeUint32(SPARE_RAM, 0xe7fdbf30); // wfi, for ever
        mcu.core.PC = SPARE_RAM;
      },
    };
    const messages = Object.entries(crashes).map(([name, crash], index) => {
      device.runUntil(() => device.chip.asleep, SECOND, 'a pause', 100 * US);
      crash(device.chip.mcu);
      device.runUntil(() => device.resets > index, 4 * SECOND, 'a reset');
      if (name === 'panic') assert.match(device.chip.crashNote, /"test +" line 42/);
      device.run(SECOND);
      const message = device.panel.picture();
      writePng(join(TARGET, 'emulator', `${board.name}-${name}.png`), message);
      assert.ok(device.backlight > 0);
      assert.deepEqual(new Set(message), new Set([0x0000, 0xffff]), 'white text on black');
      device.run(2 * SECOND);
      press(device, 'a');
      assertShows(device, simulated(game));
      return message.join();
    });
    assert.equal(new Set(messages).size, 3);
    assert.equal(device.resets, 3);
  },
);
