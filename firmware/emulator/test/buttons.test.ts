import assert from 'node:assert/strict';
import type { Button } from '../src/boards.js';
import { ACROSS_7, BOGGLE_7, TO_SETTINGS } from '../src/moves.js';
import { MS, SECOND } from '../src/time.js';
import { assertShows, booted, litter, press, simulated, testOnOneBoard } from './common.js';

testOnOneBoard('contacts that bounce for 5 ms give one press', (board) => {
  const steps = `${ACROSS_7}, a, right, down, left, up, b, b, y, x, down, down, wait 200`;
  const device = booted(board);
  press(device, steps, { bounce: 5 * MS });
  assert.ok(device.timeline.presses.length > 100, 'the contacts did bounce');
  assertShows(device, simulated(steps));
});

testOnOneBoard('30 ms taps are not lost while a board is drawn and solved', (board) => {
  const device = booted(board);
  press(device, BOGGLE_7);
  // Going back to the round draws and solves it afresh, and X redraws the whole screen.
  const taps: Button[] = [
    'x',
    'b',
    'right',
    'x',
    'up',
    'a',
    'down',
    'up',
    'a',
    'right',
    'down',
    'x',
    'b',
    'right',
  ];
  const before = device.timeline.presses.length;
  // Each tap begins before the one before it has ended, as when fingers roll.
  const steps = taps.map(
    (button, index) => `+${button}, wait 15, ${index ? `-${taps[index - 1]}` : 'wait 0'}`,
  );
  press(device, `${steps.join()}, wait 15, -${taps.at(-1)}`);
  device.run(300 * MS);

  const { frames, presses } = device.timeline;
  const isMidFrame = (time: number): boolean =>
    frames.some(({ start, lastPixel }) => start < time && time < lastPixel);
  assert.ok(presses.slice(before).filter(({ time }) => isMidFrame(time)).length >= 5);
  assertShows(device, simulated(BOGGLE_7, ...taps));
});

testOnOneBoard('a deep search shows progress, and a 30 ms tap cancels it', (board) => {
  const scramble = `${ACROSS_7}, a, right, down, right, down, right, down, right, down, a, wait 600`;
  const askForHint = 'x, down, a';
  const device = booted(board);
  press(device, `${scramble}, ${askForHint}`);

  const { frames } = device.timeline;
  const [framesBefore, idleBefore] = [frames.length, device.chip.idleTime];
  device.run(200 * MS);
  assert.equal(device.chip.idleTime, idleBefore, 'the search was still running');
  assert.ok(frames.length >= framesBefore + 2, 'its progress was drawn');

  device.tap('b', 30 * MS, 70 * MS);
  const idleAfter = device.chip.idleTime;
  device.run(100 * MS);
  assert.ok(device.chip.idleTime - idleAfter > 95 * MS, 'the search has stopped');
  assertShows(device, simulated(scramble));
});

testOnOneBoard('presses during an erase of 400 ms arrive, in order', (board) => {
  const device = booted(board, litter);
  device.flash.eraseTime = 400 * MS;
  device.flash.programTime = 3 * MS;
  press(device, TO_SETTINGS);
  device.runUntil(() => device.flash.activity === 'erase', 5 * SECOND, 'an erase');

  const taps: Button[] = ['right', 'down', 'down', 'left', 'left', 'up', 'a', 'up'];
  const { erases } = device.flash;
  for (const button of taps) device.tap(button, 30 * MS, 18 * MS);
  assert.deepEqual([device.flash.activity, device.flash.erases], ['erase', erases]);
  device.run(300 * MS);
  assertShows(device, simulated(TO_SETTINGS, ...taps));
});
