// A panel, and the wires between it and the chip.

import type { Lcd, Oled } from './boards.js';
import type { Chip } from './chip/chip.js';
import { isConnected, PIN_FUNCTION } from './chip/peripherals.js';
import { Fault } from './errors.js';
import { Panel } from './parts/panel.js';
import { Ssd1306 } from './parts/ssd1306.js';
import type { Random } from './random.js';

const FASTEST_I2C = 400_000;

export class LcdDisplay {
  readonly panel: Panel;
  private chip!: Chip;
  private lines = { selected: false, data: false };

  constructor(
    private readonly lcd: Lcd,
    random: Random,
  ) {
    this.panel = new Panel(lcd.glass, random);
  }

  get light(): number {
    return this.chip.pwm.duty(this.lcd.pins.backlight);
  }

  connect(chip: Chip): void {
    this.chip = chip;
    chip.spi[this.lcd.block].onByte = (byte, time) => this.deliver(byte, time);
  }

  followPins(): void {
    const { chip } = this;
    const { pins, block } = this.lcd;
    const isLow = (index: number): boolean => {
      const pin = chip.mcu.gpio[index];
      return isConnected(pin) && pin.outputEnable && !pin.outputValue;
    };
    const lines = { selected: isLow(pins.cs), data: !isLow(pins.dc) };
    const moved = lines.selected !== this.lines.selected || lines.data !== this.lines.data;
    if (moved && chip.spi[block].busy) throw new Fault('CS or DC moved in the middle of a word');
    this.lines = lines;
    this.panel.setResetPin(!isLow(pins.reset), chip.now);
  }

  private checkWire(): void {
    const { pins, block, fastestHertz } = this.lcd;
    const { hertz, mode } = this.chip.spi[block];
    const isSpi = (pin: number): boolean => isConnected(this.chip.mcu.gpio[pin], PIN_FUNCTION.spi);
    if (!isSpi(pins.sck) || !isSpi(pins.mosi)) throw new Fault("SPI is not on the panel's pins");
    if (hertz > fastestHertz) throw new Fault(`SPI at ${hertz} Hz is too fast for the panel`);
    if (mode !== 0 && mode !== 3) throw new Fault(`the panel does not take SPI mode ${mode}`);
  }

  private deliver(byte: number, time: number): void {
    if (!this.lines.selected) throw new Fault('SPI sent a byte while the panel was not selected');
    if (this.lines.data) return this.panel.receiveData(byte, time);
    this.checkWire();
    this.panel.receiveCommand(byte, time);
  }
}

export class OledDisplay {
  readonly panel: Ssd1306;
  /** A loose wire, for as long as this is false. */
  answers = true;
  private chip!: Chip;

  constructor(
    private readonly oled: Oled,
    random: Random,
  ) {
    this.panel = new Ssd1306(random);
  }

  get light(): number {
    return this.panel.light(this.chip.now);
  }

  connect(chip: Chip): void {
    const { pins, block, address } = this.oled;
    const i2c = chip.i2c[block];
    const isI2c = (pin: number): boolean => isConnected(chip.mcu.gpio[pin], PIN_FUNCTION.i2c);
    this.chip = chip;
    i2c.onByte = (byte, time) => this.panel.receive(byte, time);
    i2c.onStart = (called) => {
      if (!isI2c(pins.sda) || !isI2c(pins.scl)) throw new Fault("I2C is not on the panel's pins");
      if (i2c.hertz > FASTEST_I2C)
        throw new Fault(`I2C at ${i2c.hertz} Hz is too fast for the panel`);
      this.panel.beginTransfer();
      return this.answers && called === address;
    };
  }
}
