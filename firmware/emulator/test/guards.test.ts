// Each rule of the harness, broken on purpose by a few instructions, to show that it can fail.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Board, PICO2_LCD, PICO_LCD, PICOSYSTEM } from '../src/boards.js';
import { Cache } from '../src/chip/cache.js';
import { Device } from '../src/device.js';
import { MS, US } from '../src/time.js';
import { booted } from './common.js';
import { Program, uf2Of } from './program.js';

const SAVES = 0x1f0000;
const RESETS_CLEAR = 0x4000f000;
const SPI0 = { control0: 0x4003c000, control1: 0x4003c004, data: 0x4003c008, prescale: 0x4003c010 };
const [GPIO_SET, GPIO_ENABLE] = [0xd0000014, 0xd0000024];
const PERIPHERAL_CLOCK = 0x40008048;
const { pins: lcd } = PICOSYSTEM.display;

function load(program: Program, board?: Board): Device {
  return program.start(board);
}

function fails(program: Program, message: RegExp): void {
  program.fails(message);
}

function erasing(offset = SAVES): Program {
  return new Program()
    .rom('IF')
    .rom('EX')
    .rom('RE', offset, 4096, 1 << 31);
}

function withPin(program: Program, pin: number, pinFunction: number): Program {
  return program.write(0x40014004 + 8 * pin, pinFunction);
}

function outputLow(program: Program, pin: number): Program {
  return withPin(program, pin, 5).write(GPIO_ENABLE, 1 << pin);
}

/** Selects the panel for data, and sets SPI to send bytes, slowly unless told otherwise. */
function wired(control = 0x0407, prescale = 170): Program {
  const program = outputLow(
    new Program().write(RESETS_CLEAR, -1).write(PERIPHERAL_CLOCK, 1 << 11),
    lcd.cs,
  );
  withPin(withPin(program, lcd.sck, 1), lcd.mosi, 1);
  return program
    .write(SPI0.prescale, prescale)
    .write(SPI0.control0, control)
    .write(SPI0.control1, 2);
}

test('an erase from RAM passes, takes its time and leaves ones', () => {
  const device = load(erasing().rom('FC').rom('CX').read(0x10000000));
  device.flash.bytes[SAVES] = 0;
  device.run(40 * MS);
  assert.equal(device.flash.activity, 'erase');
  device.run(12 * MS);
  assert.equal(device.flash.activity, undefined);
  assert.equal(device.flash.bytes[SAVES], 0xff);
});

test('code, data or an interrupt in flash fails while flash is written', () => {
  const touched = /flash read at 0x100.* while it is being written/;
  fails(new Program().rom('EX').call(0x10000200), touched);
  fails(new Program().rom('EX').read(0x10000000), touched);
  fails(new Program().rom('EX').rom('RP', SAVES, 0x10000000, 256), touched);

  const alarmSoon = new Program()
    .write(RESETS_CLEAR, -1)
    .write(0xe000ed08, 0x10000100)
    .write(0x40054038, 1)
    .write(0xe000e100, 1)
    .write(0x40054010, 30_000);
  fails(alarmSoon.rom('EX').rom('RE', SAVES, 4096, 1 << 31), /flash read at 0x10000140/);
});

test('flash must be written in the right order and the right place', () => {
  fails(erasing().rom('CX').read(0x10000000), /cache was not flushed/);
  fails(erasing(0), /inside the image/);
  fails(erasing(SAVES + 256), /not aligned/);
  assert.throws(() => load(erasing(2 << 20), PICO_LCD).run(100 * MS), /past the end/);
  fails(new Program().write(0xe000e100, 1).write(0x18000060, 5), /interrupts are on/);
});

test('a power cut leaves an erase half done', () => {
  const device = load(erasing());
  const sector = device.flash.bytes.subarray(SAVES, SAVES + 4096).fill(0);
  device.run(25 * MS);
  device.cutPower();
  assert.ok(sector.filter((byte) => byte !== 0 && byte !== 0xff).length > 3000);
});

test('what would be a hard fault fails', () => {
  fails(new Program().read(0x20000002), /unaligned/);
  fails(new Program().write(0x10000000, 0), /read-only/);
  fails(new Program().read(0x30000000), /invalid memory/);
  fails(new Program().read(0x40054028), /held in reset/);
});

test('a watchdog that is not fed fails', () => {
  fails(new Program().write(0x40058004, 20_000).write(0x40058000, 1 << 30), /watchdog reset/);
});

test('driving a button or lighting an empty panel fails', () => {
  const ready = (): Program => new Program().write(RESETS_CLEAR, -1);
  fails(outputLow(ready(), PICOSYSTEM.buttons.a), /GPIO 18 is driven/);
  const lit = withPin(ready(), lcd.backlight, 4).write(0x40050084, 1000).write(0x40050078, 1);
  fails(lit, /no whole picture/);
});

test('misuse of the wire fails', () => {
  const sending = (): Program => wired().write(SPI0.data, 0);
  const command = (program: Program): Program => outputLow(program, lcd.dc).write(SPI0.data, 0);
  fails(sending().write(GPIO_SET, 1 << lcd.cs), /moved in the middle/);
  fails(sending().write(SPI0.control0, 0xf), /while it was sending/);
  fails(wired().write(SPI0.control0, 0xf), /while it was enabled/);
  fails(wired().write(SPI0.control1, 0).write(SPI0.data, 0), /before it was set up/);
  fails(
    wired()
      .write(GPIO_SET, 1 << lcd.cs)
      .write(SPI0.data, 0),
    /not selected/,
  );
  fails(command(wired(0x0487)), /mode 1/);
  fails(command(withPin(wired(), lcd.sck, 5)), /panel's pins/);

  const slowPanel = { ...PICOSYSTEM, display: { ...PICOSYSTEM.display, fastestHertz: 3_000_000 } };
  command(wired(0x0007, 2)).fails(/too fast/, slowPanel);

  const full = wired();
  for (let word = 0; word < 9; word++) full.write(SPI0.data, 0);
  load(full).run(MS);
  fails(full.write(SPI0.data, 0), /FIFO was full/);
});

test('misuse of DMA fails', () => {
  const TO_SPI0 = (16 << 15) | 0b010101;
  const pump = (program: Program, source = 0x20010000, control = TO_SPI0): Program =>
    program
      .write(0x50000000, source)
      .write(0x50000004, SPI0.data)
      .write(0x50000008, 20)
      .write(0x5000000c, control);
  const ready = (): Program => wired().write(0x4003c024, 2);
  load(pump(ready())).run(100 * MS);
  fails(pump(wired()), /never asks/);
  fails(pump(ready(), 0x10000000), /from RAM/);
  fails(pump(ready(), undefined, TO_SPI0 + (2 << 15)), /paced by/);
  fails(pump(pump(ready())), /while it was busy/);
  fails(pump(ready()).write(0x20010020, 0), /changed while/);
});

test('a byte takes its time on the wire', () => {
  const device = load(wired().write(SPI0.data, 0));
  const start = device.now;
  device.run(200 * US);
  device.runUntil(() => !device.chip.spi[0].busy, 10 * MS, 'the wire', 10 * US);
  // Eight clocks and a gap of two, at 6.5 MHz over 170 × 5.
  assert.ok(Math.abs(device.now - start - 1300 * US) < 60 * US, `${device.now - start} ns`);
});

test('a flash read costs 56 cycles unless it is cached', () => {
  const cache = new Cache();
  const sweep = (bytes: number): number => {
    let stalled = 0;
    for (let offset = 0; offset < bytes; offset += 4) stalled += cache.misses(offset) ? 56 : 0;
    return stalled;
  };
  assert.equal(sweep(16384), 2048 * 56);
  assert.equal(sweep(16384), 0);
  sweep(32768);
  assert.ok(sweep(32768) >= 2048 * 56);

  const cycles = (second: number): number => {
    const device = load(new Program().read(0x10000000).read(second));
    device.run(MS);
    return Math.round(((MS - device.chip.idleTime) * device.chip.clocks.systemHertz) / 1e9);
  };
  assert.equal(cycles(0x10000008) - cycles(0x10000004), 56);
});

test('the stack peak is the lowest that the pointer has been', () => {
  const device = load(new Program().useStack(400));
  device.run(MS);
  assert.equal(device.stackPeak, 400);
});

test('the boot ROM refuses a bad loader or block, and mangles an image with a gap', () => {
  const spoil = (offset: number): Buffer => uf2Of().fill(0x55, offset, offset + 1);
  const badLoader = booted(PICO_LCD);
  badLoader.cutPower();
  badLoader.flash.bytes[40] ^= 1;
  assert.throws(() => badLoader.boot());
  assert.ok(badLoader.chip.isInRom);
  assert.throws(() => new Device(PICO2_LCD, uf2Of()), /would not take UF2 block 0/);
  assert.throws(() => new Device(PICO_LCD, spoil(512 + 28)), /would not take UF2 block 1/);

  const { flash } = new Device(PICO_LCD, uf2Of());
  flash.bytes.fill(0, 0, 8192);
  const gapped = uf2Of();
  gapped.writeUInt32LE(0x10001000, 512 + 12);
  flash.install(gapped, 'rp2040');
  assert.equal(flash.bytes[4096 + 8], 0, 'the second sector was written without an erase');
  assert.equal(flash.bytes[256 + 8], 0xff);
});
