import { type Board, BUTTONS, type Button, outputPins } from './boards.js';
import { Chip } from './chip/chip.js';
import { PC } from './chip/silicon.js';
import { LcdDisplay, OledDisplay } from './displays.js';
import { BadInput, Fault, hex } from './errors.js';
import { Flash } from './parts/flash.js';
import type { Profile } from './profile.js';
import { Random } from './random.js';
import { MS, SECOND } from './time.js';
import { Timeline } from './timeline.js';

const GPIO_IN = 0xd0000004;
/** The first register in SIO that can make a pin an output, on either chip. */
const GPIO_DIRECTION = 0x20;
const WATCHDOG_LOAD = 0x04;
/** Where an image has the top of its stack. */
const VECTOR_TABLE = { rp2040: 0x100, rp2350: 0 };
const ADC_FULL_SCALE_VOLTS = 9.9;

/** What a player can see and hear, apart from the picture. */
export interface Outputs {
  time: number;
  backlight: number;
  /** The piezo's pitch, or 0. */
  hertz: number;
  led: [number, number, number];
}

/** A handheld: the chip, with its flash, panel, buttons and battery. */
export class Device {
  readonly flash: Flash;
  readonly random: Random;
  display!: LcdDisplay | OledDisplay;
  chip!: Chip;
  timeline!: Timeline;
  /** Every change of the outputs since power-on. */
  outputs: Outputs[] = [];
  /** Resets by the watchdog are faults, unless a test expects them. */
  mayReset = false;
  resets = 0;
  battery = { volts: 3.9, charging: false };
  profile?: Profile;
  private readonly held = new Set<Button>();

  constructor(
    readonly board: Board,
    uf2: Buffer,
    seed = 1,
  ) {
    this.random = new Random(seed);
    this.flash = new Flash(board.flashBytes);
    this.flash.install(uf2, board.family);
  }

  get now(): number {
    return this.chip.now;
  }

  get panel(): Device['display']['panel'] {
    return this.display.panel;
  }

  /** From 0 to 1. For an OLED, how bright its own pixels are. */
  get backlight(): number {
    return this.display.light;
  }

  /** The most stack used since the last reset, in bytes. */
  get stackPeak(): number {
    const top = Buffer.from(this.flash.bytes.buffer).readUInt32LE(VECTOR_TABLE[this.board.family]);
    return top - this.chip.lowestStack;
  }

  powerOn(startTime = 0): void {
    const { display } = this.board;
    this.display =
      display.bus === 'spi'
        ? new LcdDisplay(display, this.random)
        : new OledDisplay(display, this.random);
    this.timeline = new Timeline(this.flash);
    this.panel.onPixel = (place, changed, time) => this.timeline.pixel(place, changed, time);
    this.outputs = [{ time: startTime, backlight: 0, hertz: 0, led: [0, 0, 0] }];
    this.held.clear();
    this.connect(new Chip(this.board.family, this.flash, this.random, startTime));
  }

  /** Switches on and runs until the screen lights up. Returns how long that took. */
  boot(startTime = 0): number {
    this.powerOn(startTime);
    this.runUntil(() => this.backlight > 0, 5 * SECOND, 'the backlight');
    return this.outputs[1].time - startTime;
  }

  cutPower(): void {
    this.flash.cut(this.now, this.random);
  }

  run(duration: number): void {
    const until = this.now + duration;
    while (this.now < until) {
      try {
        this.chip.run(until);
        // An OLED lights up a while after it is told to.
        if (this.display instanceof OledDisplay) this.followOutputs();
      } catch (error) {
        if (error instanceof Fault) error.message += ` (near ${hex(this.chip.core.registers[PC])})`;
        throw error;
      }
      if (!this.chip.resetting) continue;
      if (!this.mayReset) throw new Fault(`the watchdog reset the chip: ${this.chip.crashNote}`);
      this.resets++;
      this.connect(new Chip(this.board.family, this.flash, this.random, this.now, this.chip));
    }
  }

  runUntil(done: () => boolean, limit: number, awaited: string, step = MS): void {
    const deadline = this.now + limit;
    while (!done()) {
      if (this.now > deadline) throw new Fault(`waited ${limit / MS} ms in vain for ${awaited}`);
      this.run(step);
    }
  }

  /** Closes or opens a button's contact. */
  set(button: Button, down: boolean, label = ''): void {
    if (!(button in this.board.buttons)) throw new BadInput(`${this.board.name} has no ${button}`);
    if (down) this.held.add(button);
    else this.held.delete(button);
    if (down) this.timeline.press(button, this.now, label);
    this.driveInputs();
  }

  tap(button: Button, hold = 50 * MS, rest = 100 * MS): void {
    this.set(button, true);
    this.run(hold);
    this.set(button, false);
    this.run(rest);
  }

  private connect(chip: Chip): void {
    const { board } = this;
    this.chip = chip;
    chip.profile = this.profile;
    const { display } = this;
    display.connect(chip);
    chip.onDormant = () => {
      const { backlight, hertz, led } = this.outputs[this.outputs.length - 1];
      if (!this.panel.asleep || backlight || hertz || led.some(Boolean)) {
        throw new Fault('dormant, with the panel, a light or the piezo on');
      }
    };
    chip.onRead = (address) => {
      if (address === GPIO_IN) this.timeline.sample();
    };
    chip.onWrite = (block, offset) => {
      if (block === 'watchdog' && offset === WATCHDOG_LOAD)
        this.timeline.beginPass(chip.now, this.backlight > 0);
      if (block === 'pads' || block === 'pinControl') this.driveInputs();
      if (block === 'pinControl' || (block === 'sio' && offset >= GPIO_DIRECTION))
        this.checkDirections();
      if (display instanceof LcdDisplay && (block === 'pinControl' || block === 'sio')) {
        display.followPins();
      }
      if (block === 'pinControl' || block === 'pwm') this.followOutputs();
    };
    chip.mcu.adc.onADCRead = (channel) => {
      if (!chip.clocks.running.includes('clk_adc')) throw new Fault('the ADC has no clock');
      // A pull resistor left on would load the battery's divider.
      const pin = chip.mcu.gpio[26 + channel];
      if (channel !== board.battery?.adcChannel || pin.pulldownEnabled || pin.pullupEnabled) {
        throw new Fault(`ADC channel ${channel} does not read the battery`);
      }
      chip.mcu.adc.completeADCRead((this.battery.volts / ADC_FULL_SCALE_VOLTS) * 4096, false);
      chip.mcu.gpio[board.battery.charging].setInputValue(this.battery.charging);
    };
    this.followOutputs();
  }

  /** An open contact reads high only if its pin is pulled up. */
  private driveInputs(): void {
    for (const button of BUTTONS) {
      const pin = this.board.buttons[button];
      if (pin === undefined) continue;
      this.chip.setInput(pin, !this.held.has(button) && this.chip.mcu.gpio[pin].pullupEnabled);
    }
  }

  private checkDirections(): void {
    const allowed = outputPins(this.board);
    const stray = this.chip.mcu.gpio.find(
      (pin) => pin.outputEnable && !allowed.includes(pin.index),
    );
    if (stray) throw new Fault(`GPIO ${stray.index} is driven, but is not an output on this board`);
  }

  private followOutputs(): void {
    const { pwm } = this.chip;
    const { piezo, led } = this.board;
    const outputs: Outputs = {
      time: this.now,
      backlight: this.backlight,
      hertz: piezo !== undefined && pwm.duty(piezo) > 0 ? Math.round(pwm.hertz(piezo)) : 0,
      led: led ? [pwm.duty(led.red), pwm.duty(led.green), pwm.duty(led.blue)] : [0, 0, 0],
    };
    const last = this.outputs[this.outputs.length - 1];
    if (outputs.backlight > 0 && !this.panel.presentable) {
      throw new Fault('the backlight is on, but the panel has no whole picture to show');
    }
    const state = ({ backlight, hertz, led }: Outputs): string => [backlight, hertz, led].join();
    if (state(outputs) !== state(last)) this.outputs.push(outputs);
  }
}
