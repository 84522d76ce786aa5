import { RP2040, Simulator } from 'rp2040js';
import { Bus, type Registers } from './bus.js';
import { Dma } from './dma.js';
import { Fault, hex } from './errors.js';
import type { Flash } from './flash.js';
import { Crystal, Pwm, Resets, RingOscillator } from './peripherals.js';
import type { Profile } from './profile.js';
import type { Random } from './random.js';
import { Rom, ROM_END } from './rom.js';
import { Shortcut } from './shortcut.js';
import { Spi } from './spi.js';
import { MS, SECOND } from './time.js';

/** Blocks of registers, by the top 20 bits of their address. */
export const BLOCK = {
  cacheControl: 0x14000,
  flashInterface: 0x18000,
  resets: 0x4000c,
  pinControl: 0x40014,
  pads: 0x4001c,
  crystal: 0x40024,
  spi0: 0x4003c,
  spi1: 0x40040,
  pwm: 0x40050,
  watchdog: 0x40058,
  ringOscillator: 0x40060,
  dma: 0x50000,
  sio: 0xd0000,
};

/** An allowance for the power-on reset and the boot ROM, which are not run. */
const ROM_BOOT_TIME = 10 * MS;
/** rp2040js charges nothing for stacking and unstacking registers. */
const INTERRUPT_CYCLES = 30;
const [SSI_CONTROL, SSI_ENABLE, SSI_DATA] = [0x18000000, 0x18000008, 0x18000060];
const SSI_READS_WORDS = 31;
const CACHE_FLUSH = 0x14000004;

interface Watchdog {
  onWatchdogTrigger: () => void;
  scratchData: Uint32Array;
  reason: number;
  alarm: { enable: boolean };
}

/** An RP2040 from one reset to the next: rp2040js, with the time and the rules that it lacks. */
export class Chip implements Registers {
  readonly mcu: RP2040;
  readonly bus: Bus;
  readonly spi: Spi[];
  readonly pwm: Pwm;
  /** Called after a read or a write of a register, SPI's aside. */
  onRead: (address: number) => void = () => undefined;
  onWrite: (block: number, address: number) => void = () => undefined;
  onCacheFlush: () => void = () => undefined;
  profile?: Profile;
  /** Set when the watchdog has fired. The chip runs no further. */
  resetting = false;
  /** The time spent waiting for an interrupt. */
  idleTime = 0;
  /** Whether it is waiting for an interrupt. */
  asleep = false;
  lowestStack = 0x3fffffff;

  private readonly clock: Simulator['clock'];
  private readonly rom: Rom;
  private readonly shortcut: Shortcut;
  private readonly resets: Resets;
  private readonly watchdog: Watchdog;
  /** Cycles run since the clock was last advanced, and how many may be before it must be. */
  private cycles = 0;
  private cycleLimit = 0;
  private cycleTime: number;

  constructor(flash: Flash, random: Random, startTime: number, before?: Chip) {
    const { rp2040: mcu, clock } = new Simulator();
    this.mcu = mcu;
    this.clock = clock;
    clock.tick(startTime + ROM_BOOT_TIME);
    mcu.clkSys = mcu.roscFreq;
    this.cycleTime = SECOND / mcu.clkSys;
    random.fill(new Uint32Array(mcu.sram.buffer));

    const refuse = (part: string, message: string): never => {
      throw new Fault(`${part}: ${message}`);
    };
    mcu.logger = { debug: () => undefined, info: () => undefined, warn: refuse, error: refuse };
    mcu.onBreak = () => refuse('core', 'breakpoint or undefined instruction');

    this.spi = [new Spi(mcu, () => this.now), new Spi(mcu, () => this.now)];
    this.pwm = new Pwm(mcu, 'PWM');
    this.resets = new Resets(mcu, 'RESETS');
    Object.assign(mcu.peripherals, {
      [BLOCK.spi0]: this.spi[0],
      [BLOCK.spi1]: this.spi[1],
      [BLOCK.pwm]: this.pwm,
      [BLOCK.dma]: new Dma(mcu, this.spi),
      [BLOCK.resets]: this.resets,
      [BLOCK.crystal]: new Crystal(mcu, 'XOSC'),
      [BLOCK.ringOscillator]: new RingOscillator(mcu, random),
    });

    this.watchdog = mcu.peripherals[BLOCK.watchdog] as unknown as Watchdog;
    this.watchdog.onWatchdogTrigger = () => {
      this.resetting = true;
      // Left on, it would fire again at once, for ever.
      this.watchdog.alarm.enable = false;
    };
    if (before) {
      this.watchdog.scratchData.set(before.watchdog.scratchData);
      this.watchdog.reason = before.watchdog.reason;
    }

    this.bus = new Bus(mcu, flash, this);
    this.shortcut = new Shortcut(mcu.core, this.bus);
    this.rom = new Rom(mcu, this.bus, flash);
    this.rom.boot();
  }

  get now(): number {
    return this.clock.nanos + this.cycles * this.cycleTime;
  }

  /** What the firmware left in the watchdog's scratch registers: a panic's file and line. */
  get crashNote(): string {
    const { scratchData } = this.watchdog;
    const file = Buffer.from(scratchData.buffer, 4, 12).toString('latin1');
    return `${hex(scratchData[0])} ${JSON.stringify(file)} line ${scratchData[0] & 0xffff}`;
  }

  /** Runs until the given time, or until the watchdog fires. Idle time is skipped. */
  run(until: number): void {
    const { core } = this.mcu;
    while (this.now < until && !this.resetting) {
      const next = Math.min(until, this.clock.nanos + (this.clock.nanosToNextAlarm || Infinity));
      const pending = (core.pendingInterrupts & core.enabledInterrupts) !== 0;
      if (this.asleep && !pending) {
        this.idleTime += next - this.now;
        this.skipTo(next);
        continue;
      }
      this.asleep = false;
      if (pending && core.checkForInterrupts()) this.cycles += INTERRUPT_CYCLES;
      if (core.PC < ROM_END) {
        const resumeAt = this.rom.resume();
        if (resumeAt !== undefined) this.skipTo(Math.min(next, resumeAt));
      } else {
        this.execute(Math.ceil((next - this.clock.nanos) / this.cycleTime));
      }
      this.advanceClock();
    }
  }

  read(address: number): number {
    const block = this.reach(address);
    if (block === BLOCK.spi0 || block === BLOCK.spi1) {
      return this.spi[Number(block === BLOCK.spi1)].readUint32(address & 0x3fff);
    }
    if (block === BLOCK.cacheControl) return 0;
    const value = this.mcu.readUint32(address);
    this.onRead(address);
    return value;
  }

  write(address: number, value: number): void {
    const block = this.reach(address);
    if (address === CACHE_FLUSH) {
      this.bus.flushCache();
      return this.onCacheFlush();
    }
    if (block === BLOCK.spi0 || block === BLOCK.spi1) {
      return this.spi[Number(block === BLOCK.spi1)].writeUint32(address & 0x3fff, value);
    }
    this.mcu.writeUint32(address, value);
    if (block === BLOCK.flashInterface) this.followBoot2(address, value);
    // The write may have set an alarm, raised an interrupt or changed the clock.
    this.cycleTime = SECOND / this.mcu.clkSys;
    this.cycleLimit = 0;
    this.onWrite(block, address);
  }

  private execute(cycleLimit: number): void {
    const { bus, profile, shortcut } = this;
    const { core } = this.mcu;
    const { registers } = shortcut;
    this.cycleLimit = cycleLimit;
    do {
      const address = registers[15];
      const cycles = (shortcut.execute() || core.executeInstruction()) + bus.stalled;
      profile?.count(address, cycles, bus.stalled);
      bus.stalled = 0;
      this.cycles += cycles;
      if (registers[13] < this.lowestStack) this.lowestStack = registers[13];
    } while (this.cycles < this.cycleLimit && !core.waiting && registers[15] >= ROM_END);
    // rp2040js mishandles a wait with interrupts masked, so the waiting is done here.
    this.asleep = core.waiting;
    core.waiting = false;
  }

  /** Readies the block that an address is in for an access, and returns it. */
  private reach(address: number): number {
    const block = (address >>> 14) << 2;
    if (this.resets.holds(block)) throw new Fault(`${hex(address)} is still held in reset`);
    if (block !== BLOCK.spi0 && block !== BLOCK.spi1) this.advanceClock();
    return block;
  }

  private followBoot2(address: number, value: number): void {
    const { core } = this.mcu;
    // An interrupt between two bytes of a command would end the command early.
    if (address === SSI_DATA && !core.PM && core.enabledInterrupts) {
      throw new Fault('boot2 talks to the flash with interrupts on');
    }
    const frameBits = (this.mcu.readUint32(SSI_CONTROL) >> 16) & 0x1f;
    if (address === SSI_ENABLE && value && frameBits === SSI_READS_WORDS) this.bus.mapFlash();
  }

  private advanceClock(): void {
    const elapsed = this.cycles * this.cycleTime;
    this.cycleLimit -= this.cycles;
    this.cycles = 0;
    this.clock.tick(elapsed);
  }

  private skipTo(time: number): void {
    this.advanceClock();
    // At least a nanosecond, lest rounding leave the clock just short for ever.
    this.clock.tick(Math.max(1, time - this.clock.nanos));
  }
}
