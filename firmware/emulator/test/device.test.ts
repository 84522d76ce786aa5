// What the handheld does that the simulator does not: light, sound, the battery and entropy.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PICO_LCD, PICO_OLED, PICOSYSTEM, SPRIG } from '../src/boards.js';
import { Device } from '../src/device.js';
import { OledDisplay } from '../src/displays.js';
import { readUf2 } from '../src/images.js';
import { BOGGLE_7, TO_PLAY, TO_SETTINGS } from '../src/moves.js';
import { differences, inBatteryArea, simulate } from '../src/pictures.js';
import { script } from '../src/script.js';
import { MS, SECOND } from '../src/time.js';
import { assertShows, booted, press, testOnOneBoard } from './common.js';

testOnOneBoard('brightness follows the setting, and outlasts the power', (board) => {
  const device = booted(board);
  press(device, `${TO_SETTINGS}, down, down, down`);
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
  assert.deepEqual(booted(SPRIG).panel.settings.get(0xc0), [0xa2, 0x02, 0x84]);
});

test('the deal changes with the ring oscillator, and with the timing of presses', () => {
  const deal = (seed: number, pause: number): Device => {
    const device = new Device(PICO_LCD, readUf2(PICO_LCD), seed);
    device.boot();
    press(device, `wait ${pause}, ${TO_PLAY}, a, wait 1000`);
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
    press(device, 'a, wait 200');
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

  press(device, 'x, up, up, a, a, b, b');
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
      .filter((_, index) => inBatteryArea(PICOSYSTEM, index))
      .join();
  });
  assert.equal(new Set(marks).size, states.length);
});

test('quad mode is set once if it is off, and a flash that cannot set it is read serially', () => {
  const start = (takesStatus2: boolean): Device => {
    const device = booted(PICO_LCD, ({ flash }) =>
      Object.assign(flash, { status2: 0x04, takesStatus2 }),
    );
    press(device, 'a, wait 2000');
    assert.ok(device.flash.programs > 0);
    return device;
  };
  const { flash, chip } = start(true);
  assert.deepEqual([flash.statusWrites, flash.status2, chip.bus.missCycles], [1, 0x06, 56]);
  assert.ok(start(false).chip.bus.missCycles > 300);
});

testOnOneBoard(
  'a button that stays down does not keep it awake, and the battery is read after',
  (board) => {
    const device = booted(board);
    const mark = (): string =>
      device.panel
        .picture()
        .filter((_, index) => inBatteryArea(board, index))
        .join();
    const before = mark();
    device.set('b', true);
    device.run(182 * SECOND);
    assert.ok(device.chip.dormant);
    device.battery.volts = 3.4;
    press(device, 'a, wait 1500');
    assert.ok(device.backlight > 0);
    assert.notEqual(mark(), before);
  },
);

test('an OLED with a loose wire crashes nothing, and is drawn afresh once it answers', () => {
  const device = booted(PICO_OLED);
  const { display } = device;
  assert.ok(display instanceof OledDisplay);
  display.answers = false;
  press(device, 'down, wait 5000');
  display.answers = true;
  device.run(SECOND);
  assertShows(device, simulate(PICO_OLED, script('down, shot end.png')).get('end.png'));
});
