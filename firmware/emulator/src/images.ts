import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Board } from './boards.js';
import { BadInput } from './errors.js';
import { Symbols } from './symbols.js';

/** The checkout, seen from dist/src. */
export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
export const CHIP_BUILDS = {
  rp2040: join(TARGET, 'thumbv6m-none-eabi', 'chip'),
  rp2350: join(TARGET, 'thumbv8m.main-none-eabihf', 'chip'),
};
export const SIMULATOR = process.env.POCKETWORDS_SIMULATOR ?? join(TARGET, 'debug', 'pocketwords');

/** The very file that `cargo uf2` wrote for users to flash. */
export function readUf2(board: Board): Buffer {
  const path = join(TARGET, 'uf2', `pocketwords-${board.name}.uf2`);
  if (!existsSync(path)) throw new BadInput(`${path} is missing: run cargo uf2`);
  return readFileSync(path);
}

export function readSymbols(board: Board): Symbols {
  return new Symbols(join(CHIP_BUILDS[board.family], board.name));
}
