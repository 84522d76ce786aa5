import { readFileSync } from 'node:fs';

export interface Symbol {
  name: string;
  address: number;
  size: number;
}

const SYMBOL_TABLE = 2;
const FUNCTION = 2;
const ESCAPES: Record<string, string> = { LT: '<', GT: '>', RF: '&', C: ',', LP: '(', RP: ')' };

/** Turns `_ZN4core3fmt5write17h0123456789abcdefE` into `core::fmt::write`. */
export function demangle(name: string): string {
  if (!name.startsWith('_ZN')) return name;
  const parts: string[] = [];
  let rest = name.slice(3);
  for (let digits; (digits = /^\d+/.exec(rest)?.[0]);) {
    const end = digits.length + Number(digits);
    parts.push(rest.slice(digits.length, end).replace(/^_\$/, '$'));
    rest = rest.slice(end);
  }
  const unescape = (_: string, code: string): string =>
    ESCAPES[code] ?? String.fromCharCode(parseInt(code.slice(1), 16));
  return parts
    .slice(0, -1)
    .join('::')
    .replaceAll('..', '::')
    .replace(/\$(\w+)\$/g, unescape);
}

/** The functions of a 32-bit ELF file. They only name addresses: what runs is the UF2. */
export class Symbols {
  readonly functions: Symbol[] = [];

  constructor(path: string) {
    const elf = readFileSync(path);
    const section = (index: number, field: number): number =>
      elf.readUInt32LE(elf.readUInt32LE(0x20) + 40 * index + 4 * field);
    for (let index = 0; index < elf.readUInt16LE(0x30); index++) {
      if (section(index, 1) !== SYMBOL_TABLE) continue;
      const [start, size] = [section(index, 4), section(index, 5)];
      const names = section(section(index, 6), 4);
      for (let entry = start; entry < start + size; entry += 16) {
        if ((elf[entry + 12] & 0xf) !== FUNCTION) continue;
        const name = names + elf.readUInt32LE(entry);
        this.functions.push({
          name: demangle(elf.toString('latin1', name, elf.indexOf(0, name))),
          address: elf.readUInt32LE(entry + 4) & ~1,
          size: elf.readUInt32LE(entry + 8),
        });
      }
    }
  }

  addressOf(pattern: RegExp): number {
    const found = this.functions.find(({ name }) => pattern.test(name));
    if (!found) throw new Error(`no function matches ${pattern}`);
    return found.address;
  }
}
