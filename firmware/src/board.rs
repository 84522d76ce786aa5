//! An RP2040 board as plain data: all that a port to another one has to write.

use embedded_hal::spi::{MODE_0, MODE_3, Mode};

use crate::{panel::PanelSetup, store};

const GPIO_COUNT: u8 = 30;
const FIRST_ADC_PIN: u8 = 26;

/// An RP2040 with a 12 MHz crystal, a 240×240 ST7789 panel and eight buttons.
///
/// Pins are GPIO numbers. The builder's methods panic on wiring that cannot work, which fails
/// the build when the board is a `const`. Hand it to [`main!`](crate::main).
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(rp2040), allow(dead_code))]
pub struct Board {
    pub(crate) flash_bytes: u32,
    pub(crate) lcd: Lcd,
    pub(crate) buttons: ButtonPins,
    pub(crate) piezo: Option<u8>,
    pub(crate) led: Option<LedPins>,
    pub(crate) battery: Option<BatteryPins>,
    pins_taken: u32,
}

/// How the panel is wired and driven.
#[derive(Clone, Copy, Debug)]
pub struct Lcd {
    /// SPI clock. This pin decides which of the two SPI blocks is used.
    pub sck: u8,
    /// SPI data.
    pub mosi: u8,
    /// Chip select.
    pub cs: u8,
    /// Data or command.
    pub dc: u8,
    /// Reset.
    pub reset: u8,
    /// The backlight, on when high.
    pub backlight: u8,
    /// The SPI mode: 0 or 3.
    pub spi_mode: Mode,
    /// The fastest SPI clock that the panel takes. The chip gives 62.5 MHz over a whole number.
    pub spi_hertz: u32,
    /// The panel's own settings.
    pub panel: PanelSetup,
}

/// The buttons' pins. Each switch closes to ground.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct ButtonPins {
    pub up: u8,
    pub down: u8,
    pub left: u8,
    pub right: u8,
    pub a: u8,
    pub b: u8,
    pub x: u8,
    pub y: u8,
}

/// The pins of an RGB LED, each on when high.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct LedPins {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

/// How a lithium cell is watched.
#[derive(Clone, Copy, Debug)]
pub struct BatteryPins {
    /// The ADC pin behind the cell's voltage divider.
    pub level: u8,
    /// The cell's voltage at which the ADC would read its full scale.
    pub full_scale_millivolts: u16,
    /// High while the cell is charging, or while USB power is there to charge it.
    pub charging: u8,
}

impl ButtonPins {
    /// The pins in the order of `Button::ALL`.
    pub(crate) const fn in_order(self) -> [u8; 8] {
        [
            self.up, self.down, self.left, self.right, self.a, self.b, self.x, self.y,
        ]
    }
}

impl Board {
    /// A board with a flash chip of this many MiB, and no sound, LED or battery.
    pub const fn new(flash_mebibytes: u32, lcd: Lcd, buttons: ButtonPins) -> Self {
        assert!(
            matches!(flash_mebibytes, 1 | 2 | 4 | 8 | 16),
            "flash must be 1, 2, 4, 8 or 16 MiB"
        );
        assert!(lcd.sck % 4 == 2, "sck is not an SPI clock pin");
        assert!(lcd.mosi % 4 == 3, "mosi is not an SPI data pin");
        assert!(
            spi_block(lcd.sck) == spi_block(lcd.mosi),
            "sck and mosi are on different SPI blocks"
        );
        assert!(
            matches!(lcd.spi_mode, MODE_0 | MODE_3),
            "the panel takes SPI mode 0 or 3"
        );
        assert!(lcd.spi_hertz >= 1_000_000, "spi_hertz is under 1 MHz");
        let board = Self {
            flash_bytes: flash_mebibytes << 20,
            lcd,
            buttons,
            piezo: None,
            led: None,
            battery: None,
            pins_taken: 0,
        };
        board
            .take(&[lcd.sck, lcd.mosi, lcd.cs, lcd.dc, lcd.reset, lcd.backlight])
            .take(&buttons.in_order())
    }

    /// Adds a piezo, which plays the game's cues.
    pub const fn with_piezo(mut self, pin: u8) -> Self {
        self.piezo = Some(pin);
        self.take(&[pin]).check_pwm()
    }

    /// Adds an LED, which flashes with the game's cues.
    pub const fn with_led(mut self, led: LedPins) -> Self {
        self.led = Some(led);
        self.take(&[led.red, led.green, led.blue]).check_pwm()
    }

    /// Adds a battery, and so the mark on the screen.
    pub const fn with_battery(mut self, battery: BatteryPins) -> Self {
        assert!(battery.level >= FIRST_ADC_PIN, "level is not an ADC pin");
        self.battery = Some(battery);
        self.take(&[battery.level, battery.charging])
    }

    /// Where in flash the saves begin. They run to its end, and the image must end before them.
    pub const fn saves_offset(&self) -> u32 {
        self.flash_bytes - store::AREA_BYTES
    }

    const fn take(mut self, mut pins: &[u8]) -> Self {
        while let [pin, rest @ ..] = pins {
            assert!(*pin < GPIO_COUNT, "the RP2040 has pins 0 to 29");
            assert!(self.pins_taken & 1 << *pin == 0, "a pin is used twice");
            self.pins_taken |= 1 << *pin;
            pins = rest;
        }
        self
    }

    /// Pins 16 apart carry one PWM signal, and the two signals of a slice have one pitch.
    const fn check_pwm(self) -> Self {
        let mut lights = 1_u32 << (self.lcd.backlight % 16);
        if let Some(LedPins { red, green, blue }) = self.led {
            lights |= 1 << (red % 16) | 1 << (green % 16) | 1 << (blue % 16);
            assert!(lights.count_ones() == 4, "two lights share a PWM channel");
        }
        if let Some(piezo) = self.piezo {
            assert!(
                lights & 0b11 << (2 * pwm_slice(piezo)) == 0,
                "the piezo shares a PWM slice with a light"
            );
        }
        self
    }
}

pub(crate) const fn spi_block(pin: u8) -> u8 {
    pin / 8 % 2
}

pub(crate) const fn pwm_slice(pin: u8) -> u8 {
    pin / 2 % 8
}

/// Makes a program of a `const` [`Board`]. Built for a PC, the program says how to build it.
///
/// It is for the files in this package's `src/bin`. Another package that uses it must depend on
/// `cortex-m-rt`, and link with `--nmagic`, `-Tlink.x` and `-Tdefmt.x`.
#[macro_export]
macro_rules! main {
    ($board:expr) => {
        #[cfg(target_os = "none")]
        #[cortex_m_rt::entry]
        fn main() -> ! {
            $crate::rp2040::run(&$board)
        }

        // For `cargo uf2`, which checks that the image leaves the saves alone.
        #[cfg(target_os = "none")]
        core::arch::global_asm!(
            ".global __pocketwords_room",
            ".set __pocketwords_room, {}",
            const $board.saves_offset(),
        );

        #[cfg(not(target_os = "none"))]
        fn main() -> std::process::ExitCode {
            let _: $crate::board::Board = const { $board };
            eprintln!("This is firmware for an RP2040. Build it with `cargo uf2`.");
            std::process::ExitCode::FAILURE
        }
    };
}
