//! An RP2040 or RP2350 board as plain data: all that a port to another one has to write.

use embedded_hal::spi::{MODE_0, MODE_3, Mode};
use pocketwords_core::view::Layout;
pub use pocketwords_flash::Chip;

use crate::{layout_for, oled, panel::PanelSetup};

const GPIO_COUNT: u8 = 30;
const FIRST_ADC_PIN: u8 = 26;

/// What [`ButtonPins`] has for `x` and `y` on a board with only a d-pad, A and B.
pub const NO_PIN: u8 = u8::MAX;

/// A [`Chip`] with a 12 MHz crystal, a panel, and six or eight buttons.
///
/// Pins are GPIO numbers. The builder's methods panic on wiring that cannot work, which fails
/// the build when the board is a `const`. Hand it to [`main!`](crate::main).
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(rp), allow(dead_code))]
pub struct Board {
    chip: Chip,
    pub(crate) flash_bytes: u32,
    pub(crate) display: Display,
    pub(crate) layout: Layout,
    pub(crate) buttons: ButtonPins,
    pub(crate) piezo: Option<u8>,
    pub(crate) led: Option<LedPins>,
    pub(crate) battery: Option<BatteryPins>,
    pins_taken: u32,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(rp), allow(dead_code))]
pub(crate) enum Display {
    Lcd(Lcd),
    Oled(Oled),
}

/// How a colour panel is wired and driven.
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

/// How a 128×64 SSD1306 is wired to I2C.
#[derive(Clone, Copy, Debug)]
pub struct Oled {
    /// I2C data. This pin decides which of the two I2C blocks is used.
    pub sda: u8,
    /// I2C clock.
    pub scl: u8,
    /// The module's address: `0x3c`, or `0x3d` if its jumper has been moved.
    pub address: u8,
    /// The I2C clock, up to 1 MHz. The controller is rated for 400 kHz.
    pub i2c_hertz: u32,
}

/// The buttons' pins. Each switch closes to ground. `x` and `y` may both be [`NO_PIN`].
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
    /// The pins that there are, in the order of `Button::ALL`.
    #[cfg(rp)]
    pub(crate) fn in_order(self) -> impl Iterator<Item = u8> {
        self.all().into_iter().filter(|&pin| pin != NO_PIN)
    }

    const fn all(self) -> [u8; 8] {
        [
            self.up, self.down, self.left, self.right, self.a, self.b, self.x, self.y,
        ]
    }

    pub(crate) const fn are_six(self) -> bool {
        self.x == NO_PIN && self.y == NO_PIN
    }
}

impl Board {
    /// An RP2040 with a flash chip of this many MiB, a colour panel, and no sound, LED or battery.
    pub const fn new(flash_mebibytes: u32, lcd: Lcd, buttons: ButtonPins) -> Self {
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
        Self::with_display(flash_mebibytes, Display::Lcd(lcd), buttons).take(&[
            lcd.sck,
            lcd.mosi,
            lcd.cs,
            lcd.dc,
            lcd.reset,
            lcd.backlight,
        ])
    }

    /// The same with an OLED.
    pub const fn new_oled(flash_mebibytes: u32, oled: Oled, buttons: ButtonPins) -> Self {
        assert!(oled.sda.is_multiple_of(2), "sda is not an I2C data pin");
        assert!(oled.scl % 2 == 1, "scl is not an I2C clock pin");
        assert!(
            i2c_block(oled.sda) == i2c_block(oled.scl),
            "sda and scl are on different I2C blocks"
        );
        assert!(
            matches!(oled.address, 0x3c | 0x3d),
            "an SSD1306's address is 0x3c or 0x3d"
        );
        assert!(
            matches!(oled.i2c_hertz, 100_000..=1_000_000),
            "i2c_hertz must be from 100 kHz to 1 MHz"
        );
        Self::with_display(flash_mebibytes, Display::Oled(oled), buttons)
            .take(&[oled.sda, oled.scl])
    }

    const fn with_display(flash_mebibytes: u32, display: Display, buttons: ButtonPins) -> Self {
        assert!(
            matches!(flash_mebibytes, 1 | 2 | 4 | 8 | 16),
            "flash must be 1, 2, 4, 8 or 16 MiB"
        );
        let board = Self {
            chip: Chip::Rp2040,
            flash_bytes: flash_mebibytes << 20,
            display,
            layout: layout_for(match display {
                Display::Lcd(lcd) => lcd.panel.size(),
                Display::Oled(_) => oled::SIZE,
            }),
            buttons,
            piezo: None,
            led: None,
            battery: None,
            pins_taken: 0,
        };
        let count = if buttons.are_six() { 6 } else { 8 };
        board.take(buttons.all().split_at(count).0)
    }

    /// Changes the chip, and so the target that `cargo uf2` builds for.
    pub const fn with_chip(mut self, chip: Chip) -> Self {
        self.chip = chip;
        self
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

    /// Where in flash the saves begin. The image must end before them.
    pub const fn saves_offset(&self) -> u32 {
        self.chip.saves_offset(self.flash_bytes as usize) as u32
    }

    /// The processor.
    pub const fn chip(&self) -> Chip {
        self.chip
    }

    #[doc(hidden)]
    pub const fn check_target(&self) {
        assert!(
            !cfg!(rp) || cfg!(rp2350) == matches!(self.chip, Chip::Rp2350),
            "this board has the other chip: build an RP2040 for thumbv6m-none-eabi, and an RP2350 \
             for thumbv8m.main-none-eabihf"
        );
    }

    const fn take(mut self, mut pins: &[u8]) -> Self {
        while let [pin, rest @ ..] = pins {
            assert!(*pin < GPIO_COUNT, "the chip has pins 0 to 29");
            assert!(self.pins_taken & 1 << *pin == 0, "a pin is used twice");
            self.pins_taken |= 1 << *pin;
            pins = rest;
        }
        self
    }

    /// Pins 16 apart carry one PWM signal, and the two signals of a slice have one pitch.
    const fn check_pwm(self) -> Self {
        let mut lights = match self.display {
            Display::Lcd(lcd) => 1_u32 << (lcd.backlight % 16),
            Display::Oled(_) => 0,
        };
        if let Some(LedPins { red, green, blue }) = self.led {
            let wanted = lights.count_ones() + 3;
            lights |= 1 << (red % 16) | 1 << (green % 16) | 1 << (blue % 16);
            assert!(
                lights.count_ones() == wanted,
                "two lights share a PWM channel"
            );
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

pub(crate) const fn i2c_block(pin: u8) -> u8 {
    pin / 2 % 2
}

pub(crate) const fn pwm_slice(pin: u8) -> u8 {
    pin / 2 % 8
}

/// Makes a program of a `const` [`Board`]. Built for a PC, the program says how to build it, or with
/// `--target` what to build it for.
///
/// It is for the files in this package's `src/bin`. Another package that uses it must depend on
/// `cortex-m-rt`, and link with `--nmagic`, `-Tlink.x` and `-Tdefmt.x`.
#[macro_export]
macro_rules! main {
    ($board:expr) => {
        #[cfg(target_os = "none")]
        #[cortex_m_rt::entry]
        fn main() -> ! {
            const { $board.check_target() };
            $crate::rp::run(&$board)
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
            let board: $crate::board::Board = const { $board };
            if std::env::args_os().any(|word| word == "--target") {
                println!("{}", board.chip().target());
                return std::process::ExitCode::SUCCESS;
            }
            eprintln!("This is firmware for a handheld. Build it with `cargo uf2`.");
            std::process::ExitCode::FAILURE
        }
    };
}
