import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Chip } from './chip/chip.js';
import { Fault } from './errors.js';
import { Flash, FLASH_BASE } from './parts/flash.js';
import { CHIP_BUILDS } from './images.js';
import { Profile } from './profile.js';
import { Random } from './random.js';
import { median, Report } from './report.js';
import { Symbols } from './symbols.js';
import { MS, SECOND } from './time.js';

const BENCH = join(CHIP_BUILDS.rp2040, 'examples', 'solver-bench');
const LOADED = 1;
const TIME_LIMIT = 600 * SECOND;

/** Milliseconds, by the start of a job's name. The first is for the median, the rest the worst. */
const MEDIAN_BUDGETS = { 'words, rolled': 10 };
const WORST_BUDGETS = {
  'words, perslatgsineters': 200,
  'solve, Classic': 100,
  'solve, shuffled': 3000,
  'deal, a hunt': 300,
  "deal, the day's boggle": 300,
  'deal, ': 2000,
  'look up a definition': 20,
};

interface Run {
  millis: number;
  longestSlice: number;
}

/** Runs firmware/examples/solver-bench.rs. With a pattern, profiles the jobs that match it. */
export function benchSolvers(profiled?: RegExp): Report {
  const chip = new Chip('rp2040', flashWith(readFileSync(BENCH)), new Random(1), 0);
  const profile = profiled && new Profile(new Symbols(BENCH));
  chip.profile = profile;
  const jobs = new Map<string, Run[]>();
  let line = '';
  let done = false;
  // The HAL turns on the UART's DMA requests, which rp2040js does not know and nothing uses.
  chip.mcu.uart[0].warn = () => undefined;
  chip.mcu.uart[0].onByte = (byte) => {
    line += String.fromCharCode(byte);
    if (!line.endsWith('\n')) return;
    const [name, micros, longest] = line.trim().split('\t');
    line = '';
    done = name === 'done';
    if (done) return;
    const run = { millis: Number(micros) / 1000, longestSlice: Number(longest) / 1000 };
    jobs.set(name, [...(jobs.get(name) ?? []), run]);
    if (profile && profiled.test(name))
      console.log(`${name}: ${run.millis} ms\n${profile.report()}\n`);
  };
  chip.onCacheFlush = () => profile?.clear();
  while (!done) {
    chip.run(chip.now + 10 * MS);
    if (chip.resetting) throw new Fault(`the benchmark crashed: ${chip.crashNote}`);
    if (chip.now > TIME_LIMIT) throw new Fault('the benchmark did not finish');
  }
  return summarise(jobs);
}

function summarise(jobs: Map<string, Run[]>): Report {
  const report = new Report();
  const unused = new Set([...Object.keys(MEDIAN_BUDGETS), ...Object.keys(WORST_BUDGETS)]);
  const budgetOf = (budgets: Record<string, number>, name: string): number | undefined => {
    const start = Object.keys(budgets).find((key) => name.startsWith(key)) ?? '';
    unused.delete(start);
    return budgets[start];
  };
  for (const [name, runs] of jobs) {
    const times = runs.map((run) => run.millis);
    const [middle, worst] = [median(times), Math.max(...times)];
    const slice = Math.max(...runs.map((run) => run.longestSlice));
    const rest = `longest slice ${slice.toFixed(1)}, ${runs.length} runs`;
    const medianBudget = budgetOf(MEDIAN_BUDGETS, name);
    if (medianBudget) {
      report.add(
        `${name} (median)`,
        middle,
        'ms',
        medianBudget,
        `worst ${worst.toFixed(1)}, ${rest}`,
      );
    } else {
      const budget = budgetOf(WORST_BUDGETS, name);
      report.add(`${name} (worst)`, worst, 'ms', budget, `median ${middle.toFixed(1)}, ${rest}`);
    }
  }
  if (unused.size) throw new Fault(`the benchmark did not time: ${[...unused].join('; ')}`);
  return report;
}

function flashWith(elf: Buffer): Flash {
  const flash = new Flash(2 << 20);
  for (let index = 0; index < elf.readUInt16LE(0x2c); index++) {
    const field = (word: number): number =>
      elf.readUInt32LE(elf.readUInt32LE(0x1c) + 32 * index + 4 * word);
    const [kind, start, address, size] = [field(0), field(1), field(3), field(4)];
    if (kind === LOADED && size)
      flash.bytes.set(elf.subarray(start, start + size), address - FLASH_BASE);
  }
  return flash;
}
