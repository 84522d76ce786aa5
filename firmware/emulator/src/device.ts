import { type Board, BUTTONS, type Button, outputPins } from './boards.js';
import { BLOCK, Chip } from './chip.js';
import { Fault, hex } from './errors.js';
import { Flash } from './flash.js';
import { Panel } from './panel.js';
import { PIN_FUNCTION } from './peripherals.js';
import type { Profile } from './profile.js';
import { Random } from './random.js';
import { MS, SECOND } from './time.js';
import { Timeline } from './timeline.js';

const GPIO_IN = 0xd0000004;
const GPIO_DIRECTION = 0xd0000020;
const WATCHDOG_LOAD = 0x40058004;
const FASTEST_SPI = 62_500_000;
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
  panel!: Panel;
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
  private lines = { selected: false, data: false };

  constructor(
    readonly board: Board,
    uf2: Buffer,
    seed = 1,
  ) {
    this.random = new Random(seed);
    this.flash = new Flash(board.flashBytes);
    this.flash.install(uf2);
  }

  get now(): number {
    return this.chip.now;
  }

  get backlight(): number {
    return this.chip.pwm.duty(this.board.lcd.backlight);
  }

  /** The most stack used since the last reset, in bytes. */
  get stackPeak(): number {
    const top = Buffer.from(this.flash.bytes.buffer).readUInt32LE(0x100);
    return top - this.chip.lowestStack;
  }

  powerOn(startTime = 0): void {
    this.panel = new Panel(this.board.turned, this.random);
    this.timeline = new Timeline(this.flash);
    this.panel.onPixel = (place, changed, time) => this.timeline.pixel(place, changed, time);
    this.outputs = [{ time: startTime, backlight: 0, hertz: 0, led: [0, 0, 0] }];
    this.held.clear();
    this.connect(new Chip(this.flash, this.random, startTime));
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
      } catch (error) {
        if (error instanceof Fault) error.message += ` (near ${hex(this.chip.mcu.core.PC)})`;
        throw error;
      }
      if (!this.chip.resetting) continue;
      if (!this.mayReset) throw new Fault(`the watchdog reset the chip: ${this.chip.crashNote}`);
      this.resets++;
      this.connect(new Chip(this.flash, this.random, this.now, this.chip));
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
    chip.spi[board.spi].onByte = (byte, time) => this.deliver(byte, time);
    chip.onRead = (address) => {
      if (address === GPIO_IN) this.timeline.sample();
    };
    chip.onWrite = (block, address) => {
      if (address === WATCHDOG_LOAD) this.timeline.beginPass(chip.now, this.backlight > 0);
      if (block === BLOCK.pads || block === BLOCK.pinControl) this.driveInputs();
      if (block === BLOCK.pinControl || address >= GPIO_DIRECTION) this.checkDirections();
      if (block === BLOCK.pinControl || block === BLOCK.sio) this.followPins();
      if (block === BLOCK.pinControl || block === BLOCK.pwm) this.followOutputs();
    };
    chip.mcu.adc.onADCRead = (channel) => {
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
      const pin = this.chip.mcu.gpio[this.board.buttons[button]];
      pin.setInputValue(!this.held.has(button) && pin.pullupEnabled);
    }
  }

  private checkDirections(): void {
    const allowed = outputPins(this.board);
    const stray = this.chip.mcu.gpio.find(
      (pin) => pin.outputEnable && !allowed.includes(pin.index),
    );
    if (stray) throw new Fault(`GPIO ${stray.index} is driven, but is not an output on this board`);
  }

  private followPins(): void {
    const { board, chip } = this;
    const { gpio } = chip.mcu;
    const isLow = (pin: number): boolean => gpio[pin].outputEnable && !gpio[pin].outputValue;
    const lines = { selected: isLow(board.lcd.cs), data: !isLow(board.lcd.dc) };
    const moved = lines.selected !== this.lines.selected || lines.data !== this.lines.data;
    if (moved && chip.spi[board.spi].busy)
      throw new Fault('CS or DC moved in the middle of a word');
    this.lines = lines;
    this.panel.setResetPin(!isLow(board.lcd.reset), chip.now);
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
    if (outputs.backlight > 0 && !this.panel.presentable) {
      throw new Fault('the backlight is on, but the panel has no whole picture to show');
    }
    const state = ({ backlight, hertz, led }: Outputs): string => [backlight, hertz, led].join();
    if (state(outputs) !== state(this.outputs[this.outputs.length - 1])) this.outputs.push(outputs);
  }

  private checkWire(): void {
    const { lcd, spi } = this.board;
    const { hertz, mode } = this.chip.spi[spi];
    const isSpi = (pin: number): boolean =>
      this.chip.mcu.gpio[pin].functionSelect === PIN_FUNCTION.spi;
    if (!isSpi(lcd.sck) || !isSpi(lcd.mosi)) throw new Fault("SPI is not on the panel's pins");
    if (hertz > FASTEST_SPI) throw new Fault(`SPI at ${hertz} Hz is too fast for the panel`);
    if (mode !== 0 && mode !== 3) throw new Fault(`the panel does not take SPI mode ${mode}`);
  }

  private deliver(byte: number, time: number): void {
    if (!this.lines.selected) throw new Fault('SPI sent a byte while the panel was not selected');
    if (this.lines.data) return this.panel.receiveData(byte, time);
    this.checkWire();
    this.panel.receiveCommand(byte, time);
  }
}
