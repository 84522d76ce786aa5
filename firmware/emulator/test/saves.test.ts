import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Board, saveArea } from '../src/boards.js';
import type { Device } from '../src/device.js';
import { readUf2, ROOT, SIMULATOR, TARGET } from '../src/images.js';
import { ACROSS_7, BOGGLE_7, type Cell, GO_ON, trace, walk } from '../src/moves.js';
import { differences, simulate } from '../src/pictures.js';
import { Random } from '../src/random.js';
import { script } from '../src/script.js';
import { MS, SECOND, US } from '../src/time.js';
import { assertShows, booted, litter, press, simulated, testOnOneBoard } from './common.js';

const CUTS = { boggle: 20, across: 180 };
const REFLASH_EVERY = 20;
/** A word or a move must be in flash this long after its press, erases aside. */
const SAVED_WITHIN = 100 * MS;
const BOARD_7 = 'htbgicujxvetasny';

/** From a game to the home screen, and back into it as after a power-on. */
const LEAVE_AND_GO_ON = `x, up, a, ${GO_ON}`;

/** One word or move: the presses that lead up to it, from a game just continued, and the one that makes it. */
interface Turn {
  leadIn: string;
  decisive: 'a' | 'right' | 'down';
}

function wordTurns(): Turn[] {
  const json = execFileSync(SIMULATOR, ['words', BOARD_7, '--json'], { encoding: 'utf8' });
  const { words } = JSON.parse(json) as { words: { path: Cell[] }[] };
  const turns = words.map(({ path }): Turn => ({ leadIn: trace(path), decisive: 'a' }));
  return turns.sort((a, b) => a.leadIn.length - b.leadIn.length).slice(0, CUTS.boggle);
}

/** Rows and columns by turns, so that no two moves merge. */
function moveTurns(): Turn[] {
  const random = new Random(3);
  return Array.from({ length: CUTS.across }, (_, index) => ({
    leadIn: [...walk([random.bits() & 1, random.bits() & 1]), 'a'].join(),
    decisive: index % 2 ? 'down' : 'right',
  }));
}

/** Makes a turn's last press and runs to a random moment. Tells whether the turn must have been saved. */
function runToCut(device: Device, turn: Turn): boolean {
  const { flash, random } = device;
  const [start, erases, programs] = [device.now, flash.erases, flash.programs];
  device.set(turn.decisive, true);
  const aim = random.pick(['anywhere', 'anywhere', 'program', 'program', 'erase']);
  if (aim === 'program') {
    device.runUntil(() => flash.programs > programs, SECOND, 'a save', 50 * US);
    device.run(random.fraction() * 1.5 * flash.programTime);
  } else if (aim === 'erase') {
    press(device, `wait 50, -${turn.decisive}, ${turn.decisive === 'a' ? 'wait 0' : 'a'}`);
    while (flash.activity !== 'erase' && device.now < start + 1400 * MS) device.run(MS);
    device.run(random.fraction() * flash.eraseTime);
  } else {
    device.run(random.fraction() * 1.5 * SAVED_WITHIN);
  }
  return device.now - start > SAVED_WITHIN + (flash.erases - erases) * flash.eraseTime;
}

/** Cuts the power once for each turn. The simulator says what the game may then show. */
function cutThrough(
  board: Board,
  opening: string,
  turns: Turn[],
  landed: Map<string, number>,
): void {
  const steps = turns.map(
    ({ leadIn, decisive }, index) =>
      `${leadIn}, ${decisive}, wait 200, ${LEAVE_AND_GO_ON}, shot ${index + 1}.png`,
  );
  const states = [
    ...simulate(board, script(opening, LEAVE_AND_GO_ON, 'shot 0.png', ...steps)).values(),
  ];
  assert.equal(
    new Set(states.map((picture) => picture.join())).size,
    turns.length + 1,
    'each turn shows',
  );

  const device = booted(board, litter);
  press(device, `${opening}, ${LEAVE_AND_GO_ON}`);
  const count = (what: string): unknown => landed.set(what, (landed.get(what) ?? 0) + 1);
  let made = 0;
  for (let cut = 1; cut <= turns.length; cut++) {
    press(device, turns[made].leadIn);
    const mustBeSaved = runToCut(device, turns[made]);
    count(`in ${device.flash.activity ?? 'play'}`);
    device.cutPower();
    if (cut % REFLASH_EVERY === 0) device.flash.install(readUf2(board), board.family);
    device.boot();
    press(device, GO_ON);
    const isUndone = !mustBeSaved && differences(device, states[made]) === 0;
    if (!isUndone) assertShows(device, states[++made], `cut-${cut}`);
    count(isUndone ? 'undone' : 'kept');
  }
}

testOnOneBoard(
  'it resumes after each of 200 power cuts, and after being flashed again',
  (board, note) => {
    const landed = new Map<string, number>();
    cutThrough(board, BOGGLE_7, wordTurns(), landed);
    cutThrough(board, ACROSS_7, moveTurns(), landed);
    note([...landed].map(([what, count]) => `${count} ${what}`).join(', '));
    assert.equal((landed.get('kept') ?? 0) + (landed.get('undone') ?? 0), 200);
    for (const what of ['in play', 'in program', 'in erase', 'undone', 'kept']) {
      assert.ok((landed.get(what) ?? 0) >= 5, `too few cuts were ${what}`);
    }
  },
);

testOnOneBoard(
  "another firmware's leftovers count as no saves, and are erased when it is quiet",
  (board) => {
    const device = booted(board, litter);
    assertShows(device, simulated());
    press(device, 'down, up, down, up, down, up, down, up');
    assert.equal(device.flash.erases, 0);
    device.run(3 * SECOND);
    assert.ok(device.flash.erases > 0);
  },
);

testOnOneBoard('a move is drawn before it is saved', (board) => {
  const device = booted(board);
  press(device, `${ACROSS_7}, a`);
  const { programs } = device.flash;
  device.set('right', true);
  device.runUntil(() => device.flash.programs > programs, SAVED_WITHIN, 'a save', 50 * US);
  assert.ok(device.timeline.presses.at(-1)?.frame?.sent);
});

testOnOneBoard(
  'a failed write is shown, play goes on, and the game is saved when it can be',
  (board) => {
    const moves = 'a, right, a, left, wait 600';
    const device = booted(board);
    press(device, ACROSS_7);
    device.flash.worn = true;
    press(device, moves);
    assert.ok(differences(device, simulated(ACROSS_7, moves)) > 1000, 'a notice is up');
    press(device, 'wait 3000, right, left');
    assertShows(device, simulated(ACROSS_7, moves));

    device.flash.worn = false;
    device.run(6 * SECOND);
    device.cutPower();
    device.boot();
    press(device, GO_ON);
    assertShows(device, simulated(ACROSS_7, moves));
  },
);

testOnOneBoard('a sector that will not erase is passed over, with no notice', (board) => {
  const game = `${ACROSS_7}, a, right, a, left, wait 600`;
  const device = booted(board, litter);
  device.flash.badSectors.add(saveArea(board)[0]);
  press(device, game);
  assertShows(device, simulated(game));
  device.cutPower();
  device.boot();
  press(device, GO_ON);
  assertShows(device, simulated(game));
});

testOnOneBoard("release 1.1.0's saves open as they do on a PC, and outlast the power", (board) => {
  const save = join(TARGET, 'emulator', 'free.save');
  copyFileSync(join(ROOT, 'core/tests/save/1.1.0/free.save'), save);
  const steps = `shot old-home.png, ${GO_ON}, shot old-puzzle.png`;
  const shots = simulate(board, script(steps), '--save', save);
  const area = readFileSync(join(ROOT, 'firmware/tests/store/1.1.0/free.flash'));
  const device = booted(board, ({ flash }) => flash.bytes.set(area, saveArea(board)[0]));
  assert.ok(differences(device, simulated()) > 100, 'it is not a first run');
  for (let sitting = 0; sitting < 2; sitting++) {
    press(device, steps, { onShot: (file) => assertShows(device, shots.get(file), file) });
    device.run(2 * SECOND);
    device.cutPower();
    device.boot();
  }
});
