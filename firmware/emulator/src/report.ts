export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** A table of figures, some with a budget. */
export class Report {
  /** The figures that are over their budgets. */
  readonly failures: string[] = [];
  private readonly lines: string[] = [];

  add(name: string, value: number, unit: string, budget?: number, note = ''): void {
    // Written so that a missing figure fails too.
    const over = budget !== undefined && !(value <= budget);
    const limit = budget === undefined ? '' : `${over ? 'OVER' : 'of'} ${budget}`;
    const figure = `${value.toFixed(1).padStart(8)} ${unit.padEnd(3)}`;
    const line = `${name.padEnd(36)}${figure} ${limit.padEnd(10)}${note}`.trimEnd();
    this.lines.push(line);
    if (over) this.failures.push(line);
  }

  toString(): string {
    return this.lines.join('\n');
  }
}
