//! The Pájeníčko Picopad 1.0.

#![cfg_attr(target_os = "none", no_std, no_main)]

use pocketwords_firmware::{
    board::{Board, ButtonPins, Lcd},
    embedded_hal::spi::MODE_3,
    mipidsi::options::Rotation,
    panel::PanelSetup,
};
use pocketwords_flash::PICOPAD;

const LCD: Lcd = Lcd {
    sck: 18,
    mosi: 19,
    cs: 21,
    dc: 17,
    reset: 20,
    backlight: 16,
    spi_mode: MODE_3,
    spi_hertz: 62_500_000,
    panel: PanelSetup::st7789_240x320(Rotation::Deg90).with_voltages(0x14, 0x37),
};

const BUTTONS: ButtonPins = ButtonPins {
    up: 4,
    down: 5,
    left: 3,
    right: 2,
    a: 7,
    b: 6,
    x: 9,
    y: 8,
};

const BOARD: Board = Board::new(PICOPAD.mebibytes, LCD, BUTTONS)
    .with_chip(PICOPAD.chip)
    .with_piezo(15);

pocketwords_firmware::main!(BOARD);
