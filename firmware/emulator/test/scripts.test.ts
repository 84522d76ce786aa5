// The simulator's own test scripts, played on the UF2s and compared pixel for pixel.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { BOARDS, PICO2_LCD, PICOSYSTEM } from '../src/boards.js';
import { ROOT } from '../src/images.js';
import { simulate } from '../src/pictures.js';
import { budgetOf, latency } from '../src/responses.js';
import { NeedsKeyboard, parseScript, play, readScript, script } from '../src/script.js';
import { MS } from '../src/time.js';
import { assertShows, booted, testOn } from './common.js';

const FOLDER = join(ROOT, 'sim', 'tests', 'scripts');
/** One for each instruction set. */
const FULL = [PICOSYSTEM, PICO2_LCD];

function usesButtonsAlone(name: string): boolean {
  try {
    parseScript(readScript(join(FOLDER, name)), name);
    return true;
  } catch (error) {
    if (error instanceof NeedsKeyboard) return false;
    throw error;
  }
}

const names = readdirSync(FOLDER).filter(usesButtonsAlone);

test('both games have a script of buttons alone', () => {
  assert.ok(
    ['boggle.txt', 'acrosswords.txt', 'short.txt'].every((name) => names.includes(name)),
    names.join(),
  );
});

for (const name of names) {
  const boards = name === 'short.txt' ? BOARDS : FULL;
  testOn(boards, `${name} shows what the simulator shows, in time`, (board, note) => {
    const text = readScript(join(FOLDER, name));
    const shots = simulate(board, text);
    assert.ok(shots.size > 0);
    const device = booted(board);
    play(device, parseScript(text), {
      onShot: (file) => assertShows(device, shots.get(file), file),
    });

    const answered = device.timeline.presses.filter((press) => press.frame && !press.duringErase);
    const slowest = answered.reduce((a, b) => (latency(a) >= latency(b) ? a : b));
    const timing = `slowest of ${answered.length} presses ${latency(slowest).toFixed(1)} ms (${slowest.label})`;
    note(`${shots.size} shots; ${timing}; stack ${device.stackPeak} B`);
    assert.ok(latency(slowest) <= budgetOf(board).screenMs, timing);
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
