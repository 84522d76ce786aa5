//! The Pimoroni PicoSystem.

#![cfg_attr(target_os = "none", no_std, no_main)]

use pocketwords_firmware::{
    board::{BatteryPins, Board, ButtonPins, Lcd, LedPins},
    embedded_hal::spi::MODE_3,
    mipidsi::options::Rotation,
    panel::PanelSetup,
};
use pocketwords_flash::PICOSYSTEM;

const LCD: Lcd = Lcd {
    sck: 6,
    mosi: 7,
    cs: 5,
    dc: 9,
    reset: 4,
    backlight: 12,
    spi_mode: MODE_3,
    spi_hertz: 62_500_000,
    panel: PanelSetup::new(Rotation::Deg0).with_voltages(0x14, 0x25),
};

const BUTTONS: ButtonPins = ButtonPins {
    up: 23,
    down: 20,
    left: 22,
    right: 21,
    a: 18,
    b: 19,
    x: 17,
    y: 16,
};

const BOARD: Board = Board::new(PICOSYSTEM.mebibytes, LCD, BUTTONS)
    .with_chip(PICOSYSTEM.chip)
    .with_piezo(11)
    .with_led(LedPins {
        red: 14,
        green: 13,
        blue: 15,
    })
    .with_battery(BatteryPins {
        level: 26,
        full_scale_millivolts: 9900,
        // USB power. The charger's own pin, 24, is low both while charging and when unplugged.
        charging: 2,
    });

pocketwords_firmware::main!(BOARD);
