//! The Hack Club Sprig.

#![cfg_attr(target_os = "none", no_std, no_main)]

use pocketwords_firmware::{
    board::{Board, ButtonPins, Lcd},
    embedded_hal::spi::MODE_0,
    mipidsi::options::Rotation,
    panel::PanelSetup,
};
use pocketwords_flash::SPRIG;

const LCD: Lcd = Lcd {
    sck: 18,
    mosi: 19,
    cs: 20,
    dc: 22,
    reset: 26,
    backlight: 17,
    spi_mode: MODE_0,
    spi_hertz: 30_000_000,
    panel: PanelSetup::st7735_128x160(Rotation::Deg90),
};

/// W, S, A and D, then L, K, I and J.
const BUTTONS: ButtonPins = ButtonPins {
    up: 5,
    down: 7,
    left: 6,
    right: 8,
    a: 15,
    b: 14,
    x: 12,
    y: 13,
};

const BOARD: Board = Board::new(SPRIG.mebibytes, LCD, BUTTONS).with_chip(SPRIG.chip);

pocketwords_firmware::main!(BOARD);
