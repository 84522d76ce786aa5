//! A Raspberry Pi Pico with a 128×64 SSD1306 on I2C and six buttons, wired as in docs/handheld.md.

#![cfg_attr(target_os = "none", no_std, no_main)]

use pocketwords_firmware::board::{Board, ButtonPins, NO_PIN, Oled};
use pocketwords_flash::PICO_OLED;

const OLED: Oled = Oled {
    sda: 4,
    scl: 5,
    address: 0x3c,
    i2c_hertz: 400_000,
};

const BUTTONS: ButtonPins = ButtonPins {
    up: 10,
    down: 11,
    left: 12,
    right: 13,
    a: 14,
    b: 15,
    x: NO_PIN,
    y: NO_PIN,
};

const BOARD: Board = Board::new_oled(PICO_OLED.mebibytes, OLED, BUTTONS).with_chip(PICO_OLED.chip);

pocketwords_firmware::main!(BOARD);
