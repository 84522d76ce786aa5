// Tours of every kind of screen, played on the UF2s and in the simulator, and compared pixel for pixel.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Board, BOARDS, PICO2_LCD, PICOSYSTEM } from '../src/boards.js';
import { ACROSS_7, BOGGLE_7, DEAL_7, HOLD_B, TO_PLAY } from '../src/moves.js';
import { simulate } from '../src/pictures.js';
import { budgetOf, latency } from '../src/responses.js';
import { parseScript, play, script } from '../src/script.js';
import { MS } from '../src/time.js';
import { assertShows, booted, testOn } from './common.js';

const HOLD_MS = 500;

/** One for each instruction set. */
const FULL = [PICOSYSTEM, PICO2_LCD];

/** `look` lets all motion end, and compares the screens. */
const TOURS: Record<string, [readonly Board[], (board: Board) => string[]]> = {
  'a puzzle won with a d-pad, A and B': [
    BOARDS,
    (board) => [
      `look, ${TO_PLAY}, up, look, ${'y' in board.buttons ? 'y' : HOLD_B}, ${DEAL_7}`,
      'a, right, right, a, look, right, a, up, a, up, a, left, wait 1500, look',
      'right, a, look, a, look',
    ],
  ],
  'a round of Boggle': [
    FULL,
    () => [
      `${BOGGLE_7}, look, down, down, right, a, right, right, look, a, look`,
      'a, up, up, a, look, y, look, a, look, x, look, down, down, down, a, look, a, wait 1000, look',
      'right, a, look, right, look, a, look, b, y, look, b, look, right, a, look',
    ],
  ],
  'hints and the solver': [
    FULL,
    () => [
      `${ACROSS_7}, look, y, look, a, down, a, look, b, look, y, look`,
      'x, up, up, up, up, up, look, a, look, a, wait 12000, look',
    ],
  ],
  'the journey': [FULL, () => ['y, look, right, look, left, a, look, x, look, up, up, a, look']],
  "two days' games": [
    FULL,
    () => [
      'left, a, look, a, look, a, wait 2000, look, x, up, a, a, down, a, wait 2000, look',
      'x, up, a, a, up, up, a, look, b, up, look, a, look, b, b, look',
      'a, up, up, a, down, right, a, look, a, wait 2000, look',
    ],
  ],
  'the Wordbook and the menus': [
    FULL,
    () => [
      'up, left, a, look, right, down, look, y, look, b, b, right, a, look, a, look, a, a, a, y, look',
      'a, down, down, down, a, look, right, look, b, down, a, down, down, a, look, b, down, a, look',
    ],
  ],
};

for (const [name, [boards, steps]] of Object.entries(TOURS)) {
  testOn(boards, `${name} shows what the simulator shows, in time`, (board, note) => {
    let count = 0;
    const look = (): string => `wait 1200\nshot ${name.replaceAll(/\W+/g, '-')}-${++count}.png`;
    const text = script(...steps(board)).replaceAll('look', look);
    const shots = simulate(board, text);
    assert.ok(shots.size > 0);
    const device = booted(board);
    play(device, parseScript(text), {
      onShot: (file) => assertShows(device, shots.get(file), file),
    });

    const answered = device.timeline.presses.filter((press) => press.frame && !press.duringErase);
    // A held B acts only once it has been down for long enough, so its answer is timed from then.
    const holds = text.split('\n').flatMap((step, at) => (step === '+b' ? [`line ${at + 1}`] : []));
    const delay = (press: (typeof answered)[number]): number =>
      latency(press) - (holds.includes(press.label) ? HOLD_MS : 0);
    const slowest = answered.reduce((a, b) => (delay(a) >= delay(b) ? a : b));
    const timing = `slowest of ${answered.length} presses ${delay(slowest).toFixed(1)} ms (${slowest.label})`;
    note(`${shots.size} shots; ${timing}; stack ${device.stackPeak} B`);
    assert.ok(delay(slowest) <= budgetOf(board).screenMs, timing);
    assert.ok(device.stackPeak <= budgetOf(board).stackKib * 1024, `stack ${device.stackPeak} B`);
  });
}

test('a script is read as the simulator reads it', () => {
  assert.deepEqual(parseScript('"+A",\r# note\r\n\n Wait;20 \nshot a b.png'), [
    { line: 1, kind: 'contact', button: 'a', down: true },
    { line: 4, kind: 'wait', duration: 20 * MS },
    { line: 5, kind: 'shot', file: 'a b.png' },
  ]);
  for (const bad of ['z', 'a b', '+-a', 'wait', 'wait -1', 'wait 1.5', 'shot a.jpg']) {
    assert.throws(() => parseScript(script('a', bad), 'moves.txt'), /moves.txt, line 2/);
  }
});
