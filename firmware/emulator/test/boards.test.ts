// The short suite: what every image must do, with a d-pad, A and B alone.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveArea } from '../src/boards.js';
import type { Chip } from '../src/chip/chip.js';
import { PC } from '../src/chip/silicon.js';
import { Device } from '../src/device.js';
import { readSymbols, readUf2, ROOT, TARGET } from '../src/images.js';
import { GO_ON, HOLD_B, TO_PLAY, UNTIMED_7 } from '../src/moves.js';
import { differences, type Picture, simulate, writePng } from '../src/pictures.js';
import { budgetOf } from '../src/responses.js';
import { script } from '../src/script.js';
import { MS, SECOND, US } from '../src/time.js';
import { assertShows, booted, litter, press, testOnEachBoard } from './common.js';

const SPARE_RAM = 0x20030000;
const HARD_FAULT = 3;

/** Makes a move in a new puzzle, and returns the screen that going on with it should bring back. */
function makeAMove(device: Device): Picture {
  press(device, `${TO_PLAY}, up, a, wait 2000`);
  const dealt = device.panel.picture();
  press(device, 'a, right, a, left, wait 600');
  assert.ok(differences(device, dealt) > 50, 'the move shows');
  return device.panel.picture();
}

testOnEachBoard('the image carries its notices', (board) => {
  const { flash } = new Device(board, readUf2(board));
  const image = Buffer.from(flash.bytes.subarray(0, flash.imageEnd));
  assert.ok(image.includes(readFileSync(join(ROOT, 'firmware', 'notices.txt'))));
});

testOnEachBoard('a word of Boggle and the pause menu show as in the simulator', (board) => {
  const [options, pause] = 'x' in board.buttons ? ['y', 'x'] : [HOLD_B, HOLD_B];
  const deal7 = `${TO_PLAY}, ${options}, ${UNTIMED_7}`;
  const vet = 'down, down, right, a, right, right, shot traced.png, a, wait 600, shot entered.png';
  const text = script(deal7, vet, pause, 'shot paused.png');
  const shots = simulate(board, text);
  assert.equal(new Set([...shots.values()].map((shot) => shot.join())).size, 3);
  const device = booted(board);
  press(device, text, { onShot: (file) => assertShows(device, shots.get(file), file) });
});

testOnEachBoard('a game outlasts a power cut in a save, and being flashed again', (board) => {
  const device = booted(board, litter);
  const { flash } = device;
  const game = makeAMove(device);
  press(device, 'a, +down');
  device.runUntil(() => flash.activity === 'program', SECOND, 'a save', 50 * US);
  device.run(flash.programTime / 4);
  assert.ok(flash.erases > 0);
  device.cutPower();
  flash.install(readUf2(board), board.family);
  device.boot();
  press(device, GO_ON);
  assertShows(device, game);

  const [start, end] = saveArea(board);
  const outside = [flash.bytes.subarray(flash.imageEnd, start), flash.bytes.subarray(end)];
  assert.ok(outside.every((bytes) => bytes.every((byte) => byte === 0xff)));
  assert.equal(Buffer.from(flash.bytes.subarray(start, start + 8)).toString(), 'Pocketwd');
  assert.equal(flash.statusWrites, 0);
});

testOnEachBoard(
  'it dims, goes dormant, and wakes in time with the game as it was',
  (board, note) => {
    const device = new Device(board, readUf2(board));
    // The chip's microseconds wrap round on the way.
    device.boot(2 ** 32 * US - 30 * SECOND);
    const game = makeAMove(device);
    const bright = device.backlight;
    device.run(5 * SECOND);
    const [start, idleBefore] = [device.now, device.chip.idleTime];
    device.run(54 * SECOND);
    assert.equal(device.backlight, bright);
    assert.ok(
      (device.chip.idleTime - idleBefore) / (device.now - start) > 0.99,
      'it waits for interrupts',
    );
    device.run(2 * SECOND);
    assert.ok(device.backlight > 0 && device.backlight < bright / 2);
    device.run(120 * SECOND);
    assert.ok(device.chip.dormant);

    const { samples } = device.timeline;
    device.run(24 * 3600 * SECOND);
    assert.equal(device.timeline.samples, samples, 'nothing ran');

    // A touch too short to count as a press.
    device.tap('b', 1 * MS, 20 * MS);
    assert.ok(!device.chip.dormant);
    device.run(SECOND);
    assert.deepEqual([device.chip.dormant, device.backlight], [true, 0]);

    const pressedAt = device.now;
    device.tap('right', 30 * MS, 0);
    device.runUntil(() => device.backlight > 0, SECOND, 'the light');
    const wakeMs = (device.now - pressedAt) / MS;
    note(`woke in ${wakeMs.toFixed(0)} ms`);
    assert.ok(wakeMs <= budgetOf(board).wakeMs);
    assert.deepEqual([device.backlight, device.chip.clocks.systemHertz], [bright, 125e6]);
    assertShows(device, game);
    press(device, 'right');
    assert.ok(differences(device, game) > 0, 'the next press counts');
  },
);

testOnEachBoard(
  'a panic, a fault or a hang shows a message and restarts, with the game kept',
  (board) => {
    const device = booted(board);
    const game = makeAMove(device);
    device.mayReset = true;
    const crashes: Record<string, (chip: Chip) => void> = {
      panic({ bus, core }) {
        // A `core::panic::Location`: the file's name and length, the line and the column.
        [SPARE_RAM + 16, 7, 42, 1].forEach((word, index) =>
          bus.write32(SPARE_RAM + 4 * index, word),
        );
        Buffer.from('test.rs').forEach((byte, index) => bus.write8(SPARE_RAM + 16 + index, byte));
        core.registers[0] = SPARE_RAM;
        core.registers[PC] = readSymbols(board).addressOf(/option.*unwrap_failed/);
      },
      fault: ({ core }) => core.enterException(HARD_FAULT),
      hang({ bus, core }) {
        bus.write32(SPARE_RAM, 0xe7fdbf30); // wfi, for ever
        core.registers[PC] = SPARE_RAM;
      },
    };
    const messages = Object.entries(crashes).map(([name, crash], index) => {
      device.runUntil(() => device.chip.asleep, SECOND, 'a pause', 100 * US);
      crash(device.chip);
      device.runUntil(() => device.resets > index, 4 * SECOND, 'a reset');
      if (name === 'panic') assert.match(device.chip.crashNote, /"test +" line 42/);
      device.run(SECOND);
      const message = device.panel.picture();
      writePng(join(TARGET, 'emulator', `${board.name}-${name}.png`), board, message);
      assert.ok(device.backlight > 0);
      assert.deepEqual(new Set(message), new Set([0x0000, 0xffff]), 'white text on black');
      device.run(2 * SECOND);
      press(device, GO_ON);
      assertShows(device, game);
      return message.join();
    });
    assert.equal(new Set(messages).size, 3);
    assert.equal(device.resets, 3);
  },
);
