import { parseArgs } from 'node:util';
import { type Board, BOARDS } from './boards.js';
import { Device } from './device.js';
import { BadInput, Fault } from './errors.js';
import { readSymbols, readUf2 } from './images.js';
import { writePng } from './pictures.js';
import { Profile } from './profile.js';
import type { Report } from './report.js';
import { benchResponses, latency } from './responses.js';
import { parseScript, play, readScript } from './script.js';
import { benchSolvers } from './solvers.js';

const USAGE = `Runs the firmware on an emulated handheld.

Usage: firmware/emulator/run [COMMAND] [--board NAME] [--profile PATTERN]

  (no command)  every test and both benchmarks
  test          the tests; further arguments go to node --test
  bench         times power-on and presses, and fails if one is over its budget
  solvers       times the solvers and deals, likewise
  play SCRIPT   plays a simulator script, writes its shots, and lists the time of each press

  --board NAME       ${BOARDS.map((board) => board.name).join(', ')};
                     bench takes all by default, play the first
  --profile PATTERN  also lists the hottest functions of each figure whose name matches`;

function main(): void {
  const { values, positionals } = readArguments();
  const [command, file] = positionals;
  if (values.help) return console.log(USAGE);
  const boards = BOARDS.filter(({ name }) => name === (values.board ?? name));
  if (!boards.length) throw new BadInput(`there is no board called ${values.board}`);
  const { profiled } = values;

  if (command === 'solvers' && positionals.length === 1) {
    show('Solvers', benchSolvers(profiled));
  } else if (command === 'bench' && positionals.length === 1) {
    for (const board of boards) show(board.name, benchResponses(board, profiled));
  } else if (command === 'play' && positionals.length === 2) {
    playFile(boards[0], file, profiled !== undefined);
  } else {
    throw new BadInput(`expected test, bench, solvers or play SCRIPT\n\n${USAGE}`);
  }
}

function readArguments(): {
  values: { help?: boolean; board?: string; profiled?: RegExp };
  positionals: string[];
} {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        help: { type: 'boolean', short: 'h' },
        board: { type: 'string' },
        profile: { type: 'string' },
      },
    });
    const profiled = values.profile === undefined ? undefined : new RegExp(values.profile);
    return { values: { ...values, profiled }, positionals };
  } catch (error) {
    throw new BadInput((error as Error).message);
  }
}

function show(title: string, report: Report): void {
  console.log(`${title}, emulated at 125 MHz:\n${report.toString()}\n`);
  if (report.failures.length) process.exitCode = 1;
}

function playFile(board: Board, path: string, profiled: boolean): void {
  const steps = parseScript(readScript(path), path);
  const device = new Device(board, readUf2(board));
  if (profiled) device.profile = new Profile(readSymbols(board));
  device.boot();
  play(device, steps, { onShot: (file) => writePng(file, board, device.panel.picture()) });
  for (const press of device.timeline.presses) {
    const answer = press.frame
      ? `${latency(press).toFixed(1)} ms, ${press.frame.sent} pixels`
      : 'no change';
    console.log(`${press.label}: ${press.button}: ${answer}`);
  }
  if (device.profile) console.log(device.profile.report());
}

try {
  main();
} catch (error) {
  if (!(error instanceof BadInput || error instanceof Fault)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = error instanceof BadInput ? 2 : 1;
}
