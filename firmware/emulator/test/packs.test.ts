// Packs, as `pocketwords pack --board` and `cargo packs` write them, copied on after the firmware.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { type Board, PICO_LCD, saveArea } from '../src/boards.js';
import type { Device } from '../src/device.js';
import { readUf2, ROOT, SIMULATOR, TARGET } from '../src/images.js';
import {
  BOGGLE_7,
  type Cell,
  DEAL_7,
  GO_ON,
  nextWord,
  TO_SETTINGS,
  trace,
  UNTIMED_7,
  type Word,
} from '../src/moves.js';
import { differences, simulate, writePng } from '../src/pictures.js';
import { budgetOf, latency } from '../src/responses.js';
import { script } from '../src/script.js';
import { MS, SECOND } from '../src/time.js';
import { assertShows, booted, press, simulated, testOnEachBoard } from './common.js';

const SMALL = [join(ROOT, 'dictionaries', 'smallDictionary.txt'), '--name', 'Small'];
const FRENCH = join(TARGET, 'packs', 'fr.pack');
const WITH_FRENCH = { skip: !existsSync(FRENCH) && 'it needs `cargo packs`' };

/** Ends at the home screen, on More. */
const CHOOSE_PACK = `${TO_SETTINGS}, a, b, b`;
/** From a round, opens what its first word means. */
const LOOK_UP = 'x, down, down, a, wait 200, a';
/** In English, enters VET and opens what it means. */
const MEANING = `${BOGGLE_7}, down, down, right, a, right, right, a, ${LOOK_UP}`;

/** Returns the path of the pack, or of its UF2 for a board. */
function pack(source: string[], board?: Board): string {
  const path = join(TARGET, 'emulator', board ? 'pack.uf2' : 'test.pack');
  const options = board ? ['--board', board.name] : [];
  execFileSync(SIMULATOR, ['pack', ...source, ...options, '--output', path], { stdio: 'pipe' });
  return path;
}

function copy(device: Device, source: string[], blocks?: number): void {
  device.flash.install(readFileSync(pack(source, device.board)), device.board.family, blocks);
}

function copyFrench({ board, flash }: Device): void {
  flash.install(readFileSync(join(TARGET, 'packs', 'uf2', `fr-${board.name}.uf2`)), board.family);
}

function askInFrench<Answer>(...command: string[]): Answer {
  const options = [...command, '--json', '--pack', FRENCH];
  return JSON.parse(execFileSync(SIMULATOR, options, { encoding: 'utf8' })) as Answer;
}

/** Runs until the pack has been checked, and returns how long that took. */
function check(device: Device): number {
  const start = device.now;
  device.runUntil(() => device.chip.asleep, 5 * SECOND, 'the end of the check');
  return device.now - start;
}

function restart(device: Device, meanwhile?: () => void): void {
  device.cutPower();
  meanwhile?.();
  device.boot();
  check(device);
}

function playsAsSimulated(device: Device, packPath: string, steps: string): void {
  const shots = simulate(device.board, script(steps), '--pack', packPath);
  press(device, steps, { onShot: (file) => assertShows(device, shots.get(file), file) });
}

testOnEachBoard('a pack appears in Settings, and can be chosen', (board) => {
  const device = booted(board, (device) => copy(device, SMALL));
  check(device);
  // With a pack there is no Journey, and the cursor starts on Play.
  press(device, `${CHOOSE_PACK}, up, left`);
  playsAsSimulated(device, pack(SMALL), 'down, right, a, up, up, a, shot pack-settings.png');
});

test('a small pack leaves the saves and the definitions alone', () => {
  const device = booted(PICO_LCD);
  press(device, MEANING);
  restart(device, () => copy(device, SMALL));
  press(device, `${GO_ON}, ${LOOK_UP}`);
  assertShows(device, simulated(MEANING));
});

test('a half-written or damaged pack is ignored, with a notice', () => {
  const damage: Record<string, (device: Device) => void> = {
    'cut short': (device) => copy(device, SMALL, 64),
    'cut short after one sector': (device) => copy(device, SMALL, 16),
    'a flipped bit'(device) {
      copy(device, SMALL);
      device.flash.bytes[saveArea(PICO_LCD)[0] - 10_000] ^= 1;
    },
  };
  const titles = Object.entries(damage).map(([name, spoil]) => {
    const device = booted(PICO_LCD, spoil);
    check(device);
    const title = device.panel.picture();
    writePng(join(TARGET, 'emulator', 'damaged-pack.png'), PICO_LCD, title);
    assert.ok(differences(device, simulated('wait 0')) > 1000, `a notice is up: ${name}`);
    press(device, `wait 3000, ${TO_SETTINGS}`);
    assertShows(device, simulated(TO_SETTINGS));
    return title.join();
  });
  assert.equal(new Set(titles).size, 1);
});

test('French plays both games on the Pico, and outlasts the power', WITH_FRENCH, (context) => {
  const device = booted(PICO_LCD, copyFrench);
  const budget = budgetOf(PICO_LCD);
  press(device, 'down, up');
  const duringCheck = Math.max(...device.timeline.presses.map(latency));
  assert.ok(!device.chip.asleep && duringCheck <= budget.stepMs, `${duringCheck} ms`);
  restart(device);
  context.diagnostic(`checked by ${(device.now / MS).toFixed(0)} ms from power-on`);

  press(device, `${CHOOSE_PACK}, up, left`);
  const steps = [
    `a, y, ${UNTIMED_7}, shot french-board.png, a, right, right, right, a, wait 1000`,
    'shot french-word.png, x, down, down, down, a, wait 500, a, wait 2000, right, a, wait 500',
    `shot french-review.png, b, wait 500, b, a, up, y, ${DEAL_7}`,
    'a, right, a, left, wait 600, shot french-puzzle.png',
  ];
  playsAsSimulated(device, FRENCH, steps.join());
  assert.ok(device.stackPeak <= budget.stackKib * 1024, `stack ${device.stackPeak} B`);
  const puzzle = device.panel.picture();

  // The first press comes long before the check has ended.
  device.cutPower();
  device.boot();
  press(device, 'a');
  check(device);
  press(device, 'a, wait 300');
  assertShows(device, puzzle);
});

test("French has the day's secret found", WITH_FRENCH, (context) => {
  const device = booted(PICO_LCD, copyFrench);
  check(device);
  press(device, `${CHOOSE_PACK}, up, left`);
  press(device, 'up, a');
  // A pack's secret is a search, which starts once the date is known.
  const start = device.now;
  press(device, 'a, +a, wait 30, -a');
  device.runUntil(() => device.chip.asleep, 10 * SECOND, "the day's board");
  context.diagnostic(`the board is up ${((device.now - start) / MS).toFixed(0)} ms after the date`);

  const day = askInFrench<{ board: string; secret: string }>('today', '2027-01-01', '--answers');
  const { words } = askInFrench<{ words: Word[] }>('words', day.board);
  const secret = words.find(({ word }) => word === day.secret);
  assert.ok(secret);
  const find = `wait 1000, ${trace(secret.path)}, a, wait 5000`;
  press(device, find);
  const steps = script('up, a, a, a, wait 10000', find, 'shot day.png');
  assertShows(device, simulate(PICO_LCD, steps, '--pack', FRENCH).get('day.png'), 'french-day');
  writePng(join(TARGET, 'emulator', 'french-day.png'), PICO_LCD, device.panel.picture());
});

test("French takes the definitions' place until the firmware is back", WITH_FRENCH, () => {
  const device = booted(PICO_LCD, copyFrench);
  check(device);
  press(device, MEANING);
  const [meaning, again] = [simulated(MEANING), `${GO_ON}, ${LOOK_UP}`];
  const without = device.panel.picture();
  assert.ok(differences(device, meaning) > 500);

  // A smaller pack does not mend them.
  restart(device, () => copy(device, SMALL));
  press(device, again);
  assertShows(device, without);

  restart(device, () => {
    copyFrench(device);
    device.flash.install(readUf2(PICO_LCD), PICO_LCD.family);
  });
  press(device, again);
  assertShows(device, meaning);
});

test('a spelling list of 20 words is played to a finished set', (context) => {
  const words = `because friend people school again could every laugh thought island
    answer believe caught eight enough guard height minute often quiet`.split(/\s+/);
  const list = join(TARGET, 'emulator', 'spelling.txt');
  writeFileSync(list, words.map((word, index) => `${word}\tNumber ${index + 1}\n`).join(''));
  const device = booted(PICO_LCD, (device) => copy(device, [list, '--set', '--name', 'Week 1']));
  check(device);
  press(device, 'up, left, a, a, wait 300');

  const played: string[] = [];
  let [cursor, hunts]: [Cell, number] = [[0, 0], 0];
  while (played.length < words.length) {
    const { word, path } = nextWord(device);
    played.push(word);
    press(device, `${trace(path, cursor)}, a, wait 100`);
    cursor = path[path.length - 1];
    if (nextWord(device).word) continue;
    [cursor, hunts] = [[0, 0], hunts + 1];
    press(device, `wait 1500, ${played.length < words.length ? 'a' : 'b'}, wait 300`);
  }
  context.diagnostic(`${hunts} hunts`);
  assert.deepEqual(played.toSorted(), words.toSorted());
  writePng(join(TARGET, 'emulator', 'finished-set.png'), PICO_LCD, device.panel.picture());

  // The Wordbook opens at a user's set until that is finished.
  restart(device);
  press(device, 'up, left, a, a, wait 300');
  assert.ok(nextWord(device).word && !words.includes(nextWord(device).word));
});
