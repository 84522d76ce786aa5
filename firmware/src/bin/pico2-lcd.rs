//! A Raspberry Pi Pico 2 with a Waveshare Pico-LCD-1.3.

#![cfg_attr(target_os = "none", no_std, no_main)]

use pocketwords_firmware::{
    board::{Board, ButtonPins, Lcd},
    embedded_hal::spi::MODE_0,
    mipidsi::options::Rotation,
    panel::PanelSetup,
};
use pocketwords_flash::PICO2_LCD;

const LCD: Lcd = Lcd {
    sck: 10,
    mosi: 11,
    cs: 9,
    dc: 8,
    reset: 12,
    backlight: 13,
    spi_mode: MODE_0,
    spi_hertz: 62_500_000,
    panel: PanelSetup::new(Rotation::Deg90).with_voltages(0x35, 0x19),
};

const BUTTONS: ButtonPins = ButtonPins {
    up: 2,
    down: 18,
    left: 16,
    right: 20,
    a: 15,
    b: 17,
    x: 19,
    y: 21,
};

const BOARD: Board = Board::new(PICO2_LCD.mebibytes, LCD, BUTTONS).with_chip(PICO2_LCD.chip);

pocketwords_firmware::main!(BOARD);
