// The oscillators, the PLLs and the clocks made from them. Neither package stops any of them.

import { Fault } from '../errors.js';
import type { Random } from '../random.js';
import { SECOND, US } from '../time.js';
import { Peripheral } from './peripherals.js';
import type { Host, RegisterMap } from './silicon.js';

const CRYSTAL_HERTZ = 12_000_000;
const [ENABLE_CODE, DISABLE_CODE] = [0xfab, 0xd1e];
const DORMANT_CODE = 0x636f6d61;

export class RingOscillator extends Peripheral {
  constructor(
    private readonly facts: RegisterMap['ring'],
    private readonly random: Random,
  ) {
    super();
  }

  get hertz(): number {
    return super.read(0) >>> 12 === DISABLE_CODE ? 0 : this.facts.hertz;
  }

  override read(offset: number): number {
    if (offset !== this.facts.randomBit) return super.read(offset);
    return this.hertz ? this.random.bits() >>> 31 : 0;
  }
}

const [CRYSTAL_CONTROL, CRYSTAL_STATUS, CRYSTAL_DORMANT, CRYSTAL_STARTUP] = [0x0, 0x4, 0x8, 0xc];

/** It is not called stable until its start-up delay has passed. */
export class Crystal extends Peripheral {
  onDormant: () => void = () => undefined;
  private stableAt = Infinity;

  constructor(private readonly host: Host) {
    super();
    this.write(CRYSTAL_STARTUP, 0xc4);
  }

  get hertz(): number {
    return this.host.now >= this.stableAt ? CRYSTAL_HERTZ : 0;
  }

  /** Returns when it will be stable. */
  start(): number {
    const cycles = (this.read(CRYSTAL_STARTUP) & 0x3fff) * 256;
    return (this.stableAt = this.host.now + (cycles * SECOND) / CRYSTAL_HERTZ);
  }

  override read(offset: number): number {
    if (offset !== CRYSTAL_STATUS) return super.read(offset);
    if (this.stableAt < Infinity) this.host.pollAgainAt(this.stableAt);
    return this.hertz ? 0x80001000 : 0;
  }

  override write(offset: number, value: number): void {
    super.write(offset, value);
    if (offset === CRYSTAL_CONTROL && value >>> 12 === ENABLE_CODE) this.start();
    if (offset === CRYSTAL_DORMANT && value === DORMANT_CODE) this.onDormant();
  }
}

const [PLL_STATUS, PLL_POWER, PLL_FEEDBACK, PLL_DIVIDERS] = [0x0, 0x4, 0x8, 0xc];
const [CORE_OFF, DIVIDERS_OFF] = [0x21, 0x08];
/** An allowance. */
const LOCK_TIME = 100 * US;

export class Pll extends Peripheral {
  private lockedAt = Infinity;

  constructor(private readonly host: Host) {
    super();
    this.write(PLL_STATUS, 1);
    this.write(PLL_POWER, 0x2d);
  }

  get powered(): boolean {
    return (this.read(PLL_POWER) & CORE_OFF) !== CORE_OFF;
  }

  get hertz(): number {
    if (this.host.now < this.lockedAt || this.read(PLL_POWER) & DIVIDERS_OFF) return 0;
    const after = this.read(PLL_DIVIDERS);
    const divider = (this.read(PLL_STATUS) & 0x3f) * ((after >> 16) & 7) * ((after >> 12) & 7);
    return (CRYSTAL_HERTZ * this.read(PLL_FEEDBACK)) / divider;
  }

  override read(offset: number): number {
    const locked = offset === PLL_STATUS && this.host.now >= this.lockedAt;
    return (super.read(offset) & ~(1 << 31)) | (locked ? 1 << 31 : 0);
  }

  override write(offset: number, value: number): void {
    super.write(offset, value);
    if (offset !== PLL_POWER) return;
    this.lockedAt =
      value & CORE_OFF ? Infinity : Math.min(this.lockedAt, this.host.now + LOCK_TIME);
  }
}

const [REFERENCE, SYSTEM, PERIPHERALS] = [0x30, 0x3c, 0x48];
const [DIVIDER, SELECTED] = [4, 8];
const RUNS = 1 << 11;

export class Clocks extends Peripheral {
  readonly ring: RingOscillator;
  readonly crystal: Crystal;
  readonly pllSys: Pll;
  readonly pllUsb: Pll;

  constructor(
    private readonly map: RegisterMap,
    host: Host,
    random: Random,
  ) {
    super();
    this.ring = new RingOscillator(map.ring, random);
    this.crystal = new Crystal(host);
    [this.pllSys, this.pllUsb] = [new Pll(host), new Pll(host)];
    for (const clock of [REFERENCE, SYSTEM]) this.write(clock + DIVIDER, 1 << map.dividerShift);
  }

  get systemHertz(): number {
    const { ring, crystal, pllSys, pllUsb } = this;
    const reference = this.divide(
      REFERENCE,
      [ring, pllUsb, crystal][this.read(REFERENCE) & 3].hertz,
    );
    const auxiliary = [pllSys, pllUsb, ring, crystal][this.source(SYSTEM)].hertz;
    return this.divide(SYSTEM, this.read(SYSTEM) & 1 ? auxiliary : reference);
  }

  get peripheralHertz(): number {
    return this.read(PERIPHERALS) & RUNS && this.source(PERIPHERALS) === 0 ? this.systemHertz : 0;
  }

  /** What would go on, or be upset, if the crystal stopped now. */
  get running(): string[] {
    const clocks = Object.entries(this.map.clocks).filter(([, clock]) => this.read(clock) & RUNS);
    return [
      ...(this.pllSys.powered ? ['PLL_SYS'] : []),
      ...(this.pllUsb.powered ? ['PLL_USB'] : []),
      ...(this.ring.hertz ? ['the ring oscillator'] : []),
      ...clocks.map(([name]) => name),
    ];
  }

  /** A clock must be moved or stopped before its source is, and started only after it. */
  check(): void {
    if (!this.systemHertz) throw new Fault('clk_sys runs from a source that is stopped');
    const adc = this.map.clocks.clk_adc;
    if (this.read(adc) & RUNS && this.source(adc) === 0 && !this.pllUsb.hertz) {
      throw new Fault('clk_adc runs from a source that is stopped');
    }
  }

  override read(offset: number): number {
    if (offset === REFERENCE + SELECTED) return 1 << (super.read(REFERENCE) & 3);
    if (offset === SYSTEM + SELECTED) return 1 << (super.read(SYSTEM) & 1);
    return super.read(offset);
  }

  private source(clock: number): number {
    return (this.read(clock) >> 5) & 7;
  }

  private divide(clock: number, hertz: number): number {
    return (hertz * 2 ** this.map.dividerShift) / this.read(clock + DIVIDER);
  }
}
