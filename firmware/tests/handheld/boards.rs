use std::panic::catch_unwind;

use pocketwords_firmware::{
    board::{BatteryPins, Board, ButtonPins, Chip, Lcd, LedPins, NO_PIN, Oled},
    embedded_hal::spi::{MODE_0, MODE_1},
    mipidsi::options::Rotation,
    panel::PanelSetup,
    store::AREA_BYTES,
};

const LCD: Lcd = Lcd {
    sck: 10,
    mosi: 11,
    cs: 9,
    dc: 8,
    reset: 12,
    backlight: 13,
    spi_mode: MODE_0,
    spi_hertz: 62_500_000,
    panel: PanelSetup::new(Rotation::Deg0),
};
const BUTTONS: ButtonPins = ButtonPins {
    up: 0,
    down: 1,
    left: 2,
    right: 3,
    a: 4,
    b: 5,
    x: 6,
    y: 7,
};
const OLED: Oled = Oled {
    sda: 8,
    scl: 9,
    address: 0x3c,
    i2c_hertz: 400_000,
};
const BOARD: Board = Board::new(2, LCD, BUTTONS);

#[test]
fn the_saves_are_at_the_end_of_flash() {
    assert_eq!(BOARD.saves_offset() + AREA_BYTES, 2 << 20);
    let pico_2 = BOARD.with_chip(Chip::Rp2350);
    assert_eq!(pico_2.saves_offset() + AREA_BYTES + 4096, 2 << 20);
}

#[test]
fn wiring_that_cannot_work_is_refused_by_name() {
    let refuses = |cause: &str, build: fn() -> Board| {
        let panic = catch_unwind(build).expect_err(cause);
        let message = panic.downcast_ref::<&str>().expect("a plain message");
        assert!(message.contains(cause), "{message}");
    };
    refuses("MiB", || Board::new(3, LCD, BUTTONS));
    refuses("SPI clock", || {
        Board::new(2, Lcd { sck: 15, ..LCD }, BUTTONS)
    });
    refuses("SPI data", || {
        Board::new(2, Lcd { mosi: 14, ..LCD }, BUTTONS)
    });
    refuses("different SPI", || {
        Board::new(2, Lcd { mosi: 19, ..LCD }, BUTTONS)
    });
    refuses("under 1 MHz", || {
        Board::new(
            2,
            Lcd {
                spi_hertz: 62,
                ..LCD
            },
            BUTTONS,
        )
    });
    refuses("used twice", || {
        Board::new(2, Lcd { cs: 7, ..LCD }, BUTTONS)
    });
    refuses("mode 0 or 3", || {
        Board::new(
            2,
            Lcd {
                spi_mode: MODE_1,
                ..LCD
            },
            BUTTONS,
        )
    });
    refuses("I2C data", || {
        Board::new_oled(2, Oled { sda: 13, ..OLED }, BUTTONS)
    });
    refuses("I2C clock", || {
        Board::new_oled(2, Oled { scl: 12, ..OLED }, BUTTONS)
    });
    refuses("different I2C", || {
        Board::new_oled(2, Oled { scl: 11, ..OLED }, BUTTONS)
    });
    refuses("0x3c or 0x3d", || {
        Board::new_oled(
            2,
            Oled {
                address: 0x78,
                ..OLED
            },
            BUTTONS,
        )
    });
    refuses("100 kHz", || {
        Board::new_oled(
            2,
            Oled {
                i2c_hertz: 400,
                ..OLED
            },
            BUTTONS,
        )
    });
    refuses("0 to 29", || {
        Board::new(
            2,
            LCD,
            ButtonPins {
                x: NO_PIN,
                ..BUTTONS
            },
        )
    });
    refuses("0 to 29", || BOARD.with_piezo(30));
    refuses("PWM slice", || BOARD.with_piezo(28));
    refuses("PWM channel", || {
        BOARD.with_led(LedPins {
            red: 14,
            green: 15,
            blue: 29,
        })
    });
    refuses("ADC", || {
        BOARD.with_battery(BatteryPins {
            level: 25,
            full_scale_millivolts: 9900,
            charging: 24,
        })
    });
}
