/** Something the firmware did that would hang, crash or look wrong on a real board. */
export class Fault extends Error {}

/** A mistake in a file or an argument that the harness was given. */
export class BadInput extends Error {}

export function hex(value: number): string {
  return `0x${(value >>> 0).toString(16).padStart(8, '0')}`;
}
