import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PICOSYSTEM } from '../src/boards.js';
import { Flash } from '../src/parts/flash.js';
import { COMMAND, Panel } from '../src/parts/panel.js';
import { Ssd1306 } from '../src/parts/ssd1306.js';
import { Random } from '../src/random.js';
import { MS, US } from '../src/time.js';
import { Timeline } from '../src/timeline.js';

const RED = 0xf800;
const { glass } = PICOSYSTEM.display;

/** A panel just out of reset, and a hand to send it commands. */
class Bench {
  readonly panel: Panel;
  private time = 10 * US;

  constructor(turned = false) {
    this.panel = new Panel({ ...glass, turned }, new Random(1));
    this.panel.setResetPin(false, 0);
    this.panel.setResetPin(true, this.time);
  }

  wait(millis: number): this {
    this.time += millis * MS;
    return this;
  }

  send(command: number, ...bytes: number[]): this {
    this.panel.receiveCommand(command, this.time);
    for (const byte of bytes) this.panel.receiveData(byte, this.time);
    return this;
  }

  start(addressMode = 0): this {
    this.wait(120).send(COMMAND.sleepOut).wait(120).send(COMMAND.pixelFormat, 0x55);
    return this.send(COMMAND.addressMode, addressMode)
      .send(COMMAND.inversionOn)
      .send(COMMAND.displayOn);
  }

  /** Paints one red pixel. */
  dot(x: number, y: number): this {
    const range = (at: number): number[] => [at >> 8, at & 0xff, at >> 8, at & 0xff];
    this.send(COMMAND.columns, ...range(x)).send(COMMAND.rows, ...range(y));
    return this.send(COMMAND.write, RED >> 8, RED & 0xff);
  }

  colorAt(x: number, y: number): number {
    return this.panel.picture()[y * glass.columns + x];
  }
}

test('each rotation puts a pixel where the controller would', () => {
  assert.equal(new Bench().start(0x00).dot(3, 5).colorAt(3, 5), RED);
  assert.equal(new Bench().start(0x60).dot(3, 5).colorAt(234, 3), RED);
  assert.equal(new Bench().start(0xc0).dot(3, 85).colorAt(236, 234), RED);
  assert.equal(new Bench().start(0xa0).dot(83, 5).colorAt(5, 236), RED);
  assert.equal(new Bench(true).start(0x70).dot(3, 5).colorAt(3, 5), RED);
});

test('wrong colour settings and sleep show in the picture', () => {
  assert.equal(new Bench().start(0x08).dot(0, 0).colorAt(0, 0), 0x001f);
  assert.equal(new Bench().start().dot(0, 0).send(COMMAND.inversionOff).colorAt(0, 0), 0x07ff);
  assert.equal(new Bench().start().dot(0, 0).send(COMMAND.sleepIn).colorAt(0, 0), 0);
});

test('a panel that is hurried fails', () => {
  assert.throws(() => new Bench().wait(4).send(COMMAND.displayOn), /before it was ready/);
  assert.throws(() => new Bench().wait(119).send(COMMAND.sleepOut), /too soon/);
  const early = new Bench().wait(120).send(COMMAND.sleepOut).wait(10);
  assert.throws(() => early.send(COMMAND.pixelFormat, 0x55).wait(120).dot(0, 0), /16-bit mode/);

  const panel = new Panel(glass, new Random(1));
  assert.throws(() => panel.receiveCommand(COMMAND.sleepOut, 500 * MS), /before it was ready/);
  panel.setResetPin(false, 0);
  assert.throws(() => panel.setResetPin(true, 9 * US), /too short/);
});

test('pixels outside the window or the memory fail', () => {
  assert.throws(() => new Bench().start().dot(240, 0), /outside its memory/);
  assert.throws(() => new Bench().start().dot(0, 0).send(COMMAND.write, 0, 0, 0, 0), /more pixels/);
});

test('a pixel that changes twice in one lit frame fails', () => {
  const timeline = new Timeline(new Flash(4096));
  for (const start of [0, 1]) {
    timeline.beginPass(start, true);
    timeline.pixel(7, true, start);
  }
  assert.throws(() => timeline.pixel(7, true, 2), /flickers/);
});

test('a press is answered by the first frame begun after it was sampled', () => {
  const timeline = new Timeline(new Flash(4096));
  timeline.beginPass(0, true);
  timeline.press('a', 1);
  timeline.sample();
  timeline.pixel(0, true, 2);
  timeline.beginPass(3, true);
  timeline.pixel(0, true, 4);
  timeline.pixel(1, false, 5);
  assert.deepEqual(timeline.presses[0].frame, {
    start: 3,
    lastPixel: 5,
    sent: 2,
    changed: 1,
    whole: false,
  });
});

test('the OLED needs its setup, its charge pump and its time, and is upside down unless told', () => {
  const oled = new Ssd1306(new Random(1));
  const send = (...bytes: number[]): void => {
    oled.beginTransfer();
    for (const byte of bytes) oled.receive(byte, 0);
  };
  assert.throws(() => send(0x40, 0), /before it was set up/);
  assert.throws(() => send(0xaf), /control byte/);
  send(0, 0x20, 0, 0xa8, 63, 0xda, 0x12, 0xaf);
  assert.ok(!oled.presentable);
  send(0x40, 1, ...Array<number>(1023).fill(0));
  assert.ok(oled.presentable);
  assert.equal(oled.picture().indexOf(0xffff), 128 * 64 - 1);
  send(0, 0xa1, 0xc8);
  assert.equal(oled.picture().indexOf(0xffff), 0);

  assert.equal(oled.light(100 * MS), 0);
  send(0, 0x8d, 0x14, 0x81, 0xff);
  assert.deepEqual([oled.light(99 * MS), oled.light(100 * MS)], [0, 1]);
});
