import { Fault, hex } from '../errors.js';
import type { Flash } from '../parts/flash.js';
import type { Profile } from '../profile.js';
import type { Random } from '../random.js';
import { SECOND } from '../time.js';
import type { Bus } from './bus.js';
import { Clocks } from './clocks.js';
import { Dma } from './dma.js';
import { I2c } from './i2c.js';
import { isConnected, type Peripheral, Pwm, Resets, WakeEvents } from './peripherals.js';
import { rp2040 } from './rp2040.js';
import { rp2350 } from './rp2350.js';
import {
  type BlockName,
  type Core,
  type Family,
  type Host,
  type Mcu,
  PC,
  type Silicon,
  SP,
} from './silicon.js';
import { Spi } from './spi.js';

/** The packages charge little or nothing for stacking and unstacking registers. */
const INTERRUPT_CYCLES = 30;
/** A block's registers repeat four times: as they are, and to flip, set and clear bits. */
const BLOCK_SHIFT = 14;
const READ_ONLY_END = 0x14000000;
const SIO_BASE = 0xd0000000;

interface Block {
  name?: BlockName | 'sio';
  resetBit?: number;
  model?: Peripheral;
}

/** A chip from one reset to the next: a package's, with the time and the rules that it lacks. */
export class Chip implements Host {
  readonly mcu: Mcu;
  readonly core: Core;
  readonly bus: Bus;
  readonly clocks: Clocks;
  readonly spi: Spi[];
  readonly i2c: I2c[];
  readonly pwm: Pwm;
  /** Called after a read or a write of a register, SPI's aside. */
  onRead: (address: number) => void = () => undefined;
  onWrite: (block: Block['name'], offset: number) => void = () => undefined;
  onCacheFlush: () => void = () => undefined;
  onDormant: () => void = () => undefined;
  profile?: Profile;
  /** Set when the watchdog has fired. The chip runs no further. */
  resetting = false;
  /** The time spent waiting for an interrupt. */
  idleTime = 0;
  /** Whether it is waiting for an interrupt. */
  asleep = false;
  /** Whether the crystal is stopped, and with it every clock. */
  dormant = false;
  lowestStack = 0x3fffffff;

  private readonly silicon: Silicon;
  private readonly blocks = new Map<number, Block>();
  private readonly resets = new Resets();
  private readonly wakeEvents = new WakeEvents();
  /** Cycles run since the clock was last advanced, and how many may be before it must be. */
  private cycles = 0;
  private cycleLimit = 0;
  private cycleTime: number;
  /** The time spent dormant, which the package's clock knows nothing of. */
  private stoppedTime = 0;
  private crystalRunsAt = 0;
  private pollAt = 0;

  constructor(
    family: Family,
    private readonly flash: Flash,
    random: Random,
    startTime: number,
    before?: Chip,
  ) {
    const silicon = (this.silicon = { rp2040, rp2350 }[family](flash, this));
    ({ mcu: this.mcu, core: this.core, bus: this.bus } = silicon);
    const { mcu, watchdog } = silicon;
    silicon.clock.tick(startTime);
    random.fill(new Uint32Array(mcu.sram.buffer));

    // The ROM may touch what is not modelled. The firmware may not.
    const refuse = (part: string, message: string): void => {
      if (!this.isInRom) throw new Fault(`${part}: ${message}`);
    };
    mcu.logger = { debug: () => undefined, info: () => undefined, warn: refuse, error: refuse };

    const clocks = (this.clocks = new Clocks(silicon.map, this, random));
    clocks.crystal.onDormant = () => this.goDormant();
    this.cycleTime = SECOND / clocks.systemHertz;
    this.spi = [0, 1].map(
      () =>
        new Spi(
          () => clocks.peripheralHertz,
          () => this.now,
        ),
    );
    this.i2c = [0, 1].map(() => new I2c(this, () => clocks.systemHertz));
    this.pwm = new Pwm(mcu.gpio, () => clocks.systemHertz);
    this.placeBlocks();

    watchdog.onWatchdogTrigger = () => {
      this.resetting = true;
      // Left on, it would fire again at once, for ever.
      watchdog.alarm.enable = false;
      if (!clocks.ring.hertz) throw new Fault('a reset cannot start without the ring oscillator');
    };
    if (before) {
      watchdog.scratchData.set(before.silicon.watchdog.scratchData);
      watchdog.reason = before.silicon.watchdog.reason;
    }
  }

  get now(): number {
    return this.silicon.clock.nanos + this.stoppedTime + this.cycles * this.cycleTime;
  }

  get isInRom(): boolean {
    return this.bus.inRom(this.core.registers[PC]);
  }

  /** What the firmware left in the watchdog's scratch registers: a panic's file and line. */
  get crashNote(): string {
    const { scratchData } = this.silicon.watchdog;
    const file = Buffer.from(scratchData.buffer, 4, 12).toString('latin1');
    return `${hex(scratchData[0])} ${JSON.stringify(file)} line ${scratchData[0] & 0xffff}`;
  }

  /** Runs until the given time, or until the watchdog fires. Idle time is skipped. */
  run(until: number): void {
    const { core, silicon } = this;
    while (this.now < until && !this.resetting) {
      if (this.dormant) {
        this.stayDormant(until);
        continue;
      }
      const next = Math.min(until, this.now + (silicon.clock.nanosToNextAlarm || Infinity));
      const pending = core.hasInterrupt;
      if (this.asleep && !pending) {
        this.idleTime += next - this.now;
        this.skipTo(next);
      } else if (this.now < this.pollAt && !pending) {
        this.skipTo(Math.min(next, this.pollAt));
      } else {
        [this.asleep, this.pollAt] = [false, 0];
        if (pending && core.takeInterrupt()) this.cycles += INTERRUPT_CYCLES;
        this.execute(Math.ceil((next - this.now) / this.cycleTime));
        this.advanceClock();
      }
    }
  }

  pollAgainAt(time: number): void {
    if (time <= this.now) return;
    [this.pollAt, this.cycleLimit] = [time, 0];
  }

  /** Sets the level that the board puts on a pin. */
  setInput(index: number, level: boolean): void {
    const pin = this.mcu.gpio[index];
    const wasHigh = pin.inputValue;
    pin.setInputValue(level && isConnected(pin));
    if (wasHigh && !pin.inputValue) this.wakeEvents.fall(index);
  }

  read(address: number): number {
    const { model } = this.reach(address);
    if (model) return model.read(address & 0xfff);
    const value = this.silicon.read(address);
    this.onRead(address);
    return value;
  }

  write(address: number, value: number, bytes: number): void {
    if (address < READ_ONLY_END) {
      // The RP2350's ROM throws values away by writing them to itself.
      if (this.isInRom && this.bus.inRom(address)) return;
      throw new Fault(`write to read-only ${hex(address)}`);
    }
    const { name, model } = this.reach(address);
    const offset = address & 0xffc;
    if (model) {
      const alias = (address >> 12) & 3;
      const old = alias && model.read(offset);
      model.write(offset, [value, old ^ value, old | value, old & ~value][alias] >>> 0);
      if (!name || model instanceof Spi) return;
      if (!this.dormant) this.clocks.check();
      this.cycleTime = SECOND / this.clocks.systemHertz;
    } else if (name !== 'pinControl' || !this.writeWakeEvents(offset, value)) {
      this.silicon.write(address, value, bytes);
    }
    // The write may have set an alarm, raised an interrupt or changed the clock.
    this.cycleLimit = 0;
    this.onWrite(name, offset);
  }

  private placeBlocks(): void {
    const { silicon, clocks, spi, i2c, pwm, resets } = this;
    const { crystal, pllSys, pllUsb, ring: ringOscillator } = clocks;
    const models: Partial<Record<BlockName, Peripheral>> = {
      ...{ clocks, crystal, pllSys, pllUsb, ringOscillator, resets, pwm },
      ...{ spi0: spi[0], spi1: spi[1], i2c0: i2c[0], i2c1: i2c[1] },
      dma: new Dma(silicon, () => this.now, spi),
    };
    for (const name of Object.keys(silicon.map.blocks) as BlockName[]) {
      const [address, resetBit] = silicon.map.blocks[name];
      this.blocks.set(address >>> BLOCK_SHIFT, { name, resetBit, model: models[name] });
    }
    for (const [address, model] of silicon.blocks)
      this.blocks.set(address >>> BLOCK_SHIFT, { model });
    this.blocks.set(SIO_BASE >>> BLOCK_SHIFT, { name: 'sio' });
  }

  private execute(cycleLimit: number): void {
    const { bus, profile, core } = this;
    const { registers } = core;
    this.cycleLimit = cycleLimit;
    do {
      const address = registers[PC];
      const cycles = core.step() + bus.stalled;
      profile?.count(address, cycles, bus.stalled);
      bus.stalled = 0;
      this.cycles += cycles;
      // The ROM starts on stacks of its own.
      if (registers[SP] < this.lowestStack && !bus.inRom(address)) this.lowestStack = registers[SP];
    } while (this.cycles < this.cycleLimit && !core.waiting);
    // rp2040js mishandles a wait with interrupts masked, so the waiting is done here.
    this.asleep = core.waiting;
    core.waiting = false;
  }

  /** Readies the block that an address is in for an access, and returns it. */
  private reach(address: number): Block {
    const block = this.blocks.get(address >>> BLOCK_SHIFT) ?? {};
    if (this.resets.holds(block.resetBit) && !this.isInRom) {
      throw new Fault(`${hex(address)} is still held in reset`);
    }
    if (!(block.model instanceof Spi)) this.advanceClock();
    return block;
  }

  /** Tells whether the register was one of those. */
  private writeWakeEvents(offset: number, value: number): boolean {
    const { latched, enabled } = this.wakeEvents;
    const { events, wakeEnables } = this.silicon.map.pins;
    const bankAfter = (first: number): number => [0, 4, 8, 12].indexOf(offset - first);
    if (bankAfter(events) >= 0) latched[bankAfter(events)] &= ~value;
    else if (bankAfter(wakeEnables) >= 0) enabled[bankAfter(wakeEnables)] = value;
    else return false;
    return true;
  }

  private goDormant(): void {
    const running = [
      ...this.clocks.running,
      ...(this.mcu.adc.enabled ? ['the ADC'] : []),
      ...([...this.spi, ...this.i2c].some(({ busy }) => busy) ? ['a transfer to the panel'] : []),
      ...(this.flash.activity ? ['a write to flash'] : []),
    ];
    if (running.length) throw new Fault(`dormant, but this still runs: ${running.join(', ')}`);
    if (!this.wakeEvents.areArmed) throw new Fault('dormant, with no pin to wake it');
    [this.dormant, this.crystalRunsAt] = [true, Infinity];
    this.onDormant();
  }

  /** The crystal gives no clock until its start-up delay is over. */
  private stayDormant(until: number): void {
    if (this.crystalRunsAt === Infinity && this.wakeEvents.haveCome) {
      this.crystalRunsAt = this.clocks.crystal.start();
    }
    this.stoppedTime += Math.max(1, Math.min(until, this.crystalRunsAt) - this.now);
    this.dormant = this.now < this.crystalRunsAt;
  }

  private advanceClock(): void {
    const elapsed = this.cycles * this.cycleTime;
    this.cycleLimit -= this.cycles;
    this.cycles = 0;
    this.silicon.clock.tick(elapsed);
  }

  private skipTo(time: number): void {
    this.advanceClock();
    // At least a nanosecond, lest rounding leave the clock just short for ever.
    this.silicon.clock.tick(Math.max(1, time - this.now));
  }
}
