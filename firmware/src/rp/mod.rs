//! The RP2040 and the RP2350. What differs between them is in the file of each one's name.

#[cfg_attr(rp2040, path = "rp2040.rs")]
#[cfg_attr(rp2350, path = "rp2350.rs")]
mod chip;
mod clocks;
mod contents;
mod dma;
mod flash;
mod i2c;
mod pins;
mod platform;
mod ticker;
mod watchdog;
mod wire;

use core::mem::MaybeUninit;

use cortex_m::singleton;
use defmt_rtt as _;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_hal::{delay::DelayNs, pwm::SetDutyCycle};
use mipidsi::models::{Model, ST7789};
use pocketwords_core::{
    app::{App, Pad},
    dictionary::Pack,
    save::SaveData,
    view::Renderer,
};
#[cfg(rp2350)]
use rp235x_hal as hal;
#[cfg(rp2040)]
use rp2040_hal as hal;

#[cfg(rp2040)]
#[doc(hidden)]
pub use self::flash::start_fast_reads;
use self::{
    flash::Flash,
    hal::{pac, rosc::RingOscillator},
    i2c::I2cWire,
    pins::{Output, Pins, Pwm},
    platform::RpPlatform,
    ticker::{SAMPLER, Sleep},
    wire::{Rest, Wire},
};
use crate::{
    Handheld, Hardware, NoBacklight, Screen,
    board::{Board, Display, Lcd},
    crash::Crash,
    oled::OledPanel,
    panel::{Controller, Panel, st7735::St7735},
    store::{AREA_BYTES, FlashStore},
};

/// Long enough to read, and well inside the watchdog's time.
const CRASH_MESSAGE_MS: u32 = 2000;

defmt::timestamp!("{=u32:ms}", SAMPLER.now_ms());

type Device<S, L> = Handheld<'static, S, L, Flash, RpPlatform>;
type LcdPanel<M> = Panel<Wire, Output, Rest, M>;

/// What a display may be on.
struct Buses {
    spi: (pac::SPI0, pac::SPI1, pac::DMA),
    i2c: (pac::I2C0, pac::I2C1),
    pins: Pins,
    resets: pac::RESETS,
}

/// Starts the chip and plays for ever.
// Inlined where the board is a constant, so that an image has only its own display's code.
#[inline(always)]
pub fn run(board: &Board) -> ! {
    // Not `singleton!`, which would load the saves with interrupts off.
    static mut WITH_ST7789: MaybeUninit<Device<LcdPanel<ST7789>, Pwm>> = MaybeUninit::uninit();
    static mut WITH_ST7735: MaybeUninit<Device<LcdPanel<St7735>, Pwm>> = MaybeUninit::uninit();
    static mut WITH_OLED: MaybeUninit<Device<OledPanel<I2cWire>, NoBacklight>> =
        MaybeUninit::uninit();

    match &board.display {
        Display::Lcd(lcd) if lcd.panel.controller == Controller::St7789 => {
            play(start(board, &raw mut WITH_ST7789, |buses| {
                connect_lcd(ST7789, lcd, buses)
            }))
        }
        Display::Lcd(lcd) => play(start(board, &raw mut WITH_ST7735, |buses| {
            connect_lcd(St7735, lcd, buses)
        })),
        Display::Oled(oled) => play(start(board, &raw mut WITH_OLED, |mut buses| {
            let wire = I2cWire::new(oled, buses.i2c, &mut buses.pins, &mut buses.resets);
            (OledPanel::new(wire), NoBacklight)
        })),
    }
}

fn play(device: &mut Device<impl Screen, impl SetDutyCycle>) -> ! {
    loop {
        if device.step().is_err() {
            defmt::warn!("the display does not answer");
            Sleep.delay_ms(100);
        }
    }
}

/// Apart from `run`, whose stack frame lasts for ever. `device` is a static that nothing else uses.
#[inline(never)]
fn start<S: Screen, L: SetDutyCycle>(
    board: &Board,
    device: *mut MaybeUninit<Device<S, L>>,
    connect: impl FnOnce(Buses) -> (S, L),
) -> &'static mut Device<S, L> {
    // Constants, so that neither passes through the stack.
    static mut DATA: SaveData = SaveData::new();
    static mut RENDERER: Renderer = Renderer::new();

    let chip = pac::Peripherals::take().expect("the firmware starts once");
    let (data, renderer) = (&raw mut DATA, &raw mut RENDERER);
    // SAFETY: `take` succeeds only once, so these are the only references.
    let (data, renderer, device) = unsafe { (&mut *data, &mut *renderer, &mut *device) };
    #[cfg(rp2040)]
    // SAFETY: nothing else has been started.
    unsafe {
        start_fast_reads();
    }

    let mut resets = chip.RESETS;
    let sources = (chip.XOSC, chip.CLOCKS, chip.PLL_SYS, chip.PLL_USB);
    let clocks = clocks::start(sources, chip.WATCHDOG, &mut resets);
    let clocks = clocks.expect("the clock settings are valid");
    let crash = watchdog::start();
    defmt::info!("Pocketwords {=str}", env!("CARGO_PKG_VERSION"));

    let mut pins = Pins::new(
        chip.IO_BANK0,
        chip.PADS_BANK0,
        chip.SIO,
        chip.PWM,
        &mut resets,
    );
    #[cfg(rp2040)]
    let timer = hal::Timer::new(chip.TIMER, &mut resets, &clocks);
    #[cfg(rp2350)]
    let timer = hal::Timer::new_timer0(chip.TIMER0, &mut resets, &clocks);
    ticker::start(board.buttons, &mut pins);
    let platform = RpPlatform::new(board, &mut pins, chip.ADC, &mut resets);

    let (mut screen, mut backlight) = connect(Buses {
        spi: (chip.SPI0, chip.SPI1, chip.DMA),
        i2c: (chip.I2C0, chip.I2C1),
        pins,
        resets,
    });
    if let Some(crash) = crash {
        defmt::warn!("restarted after: {}", defmt::Display2Format(&crash));
        // If the display is at fault, the loop will find that out.
        show_crash(crash, &mut screen, &mut backlight).ok();
    }

    let hardware = Hardware {
        screen,
        backlight,
        sampler: &SAMPLER,
        store: store(board),
        platform,
    };
    let entropy = entropy(chip.ROSC, timer.get_counter().ticks(), timer);
    let device = Handheld::new_in(device, hardware, board.layout, data, renderer, entropy);
    give_contents(device.app_mut());
    if let Some(bytes) = contents::pack(board) {
        let place = singleton!(: Option<Pack<'static>> = None);
        device.load_pack(bytes, place.expect("the firmware starts once"));
    }
    if board.buttons.are_six() {
        device.app_mut().set_pad(Pad::SixButtons);
    }
    device
}

/// Apart, for the stack's sake.
#[inline(never)]
fn give_contents(app: &mut App<'static>) {
    if let Some(sets) = contents::sets() {
        app.set_sets(sets);
    }
    if let Some(definitions) = contents::definitions() {
        app.set_definitions(definitions);
    }
}

fn connect_lcd<M: Model<ColorFormat = Rgb565>>(
    model: M,
    lcd: &Lcd,
    mut buses: Buses,
) -> (LcdPanel<M>, Pwm) {
    // First, since a board may pull the backlight on while its pin floats.
    let backlight = buses.pins.pwm(lcd.backlight);
    let wire = Wire::new(lcd, buses.spi, &mut buses.pins, &mut buses.resets);
    let reset = buses.pins.output_high(lcd.reset);
    let panel = Panel::start(model, wire, reset, Rest, lcd.panel);
    (
        panel.expect("the panel's size is valid, and its pins cannot fail"),
        backlight,
    )
}

/// Apart from `start`, whose stack frame lies under the loading of the saves.
#[inline(never)]
fn store(board: &Board) -> &'static mut FlashStore<Flash> {
    // SAFETY: core 1 is never started, DMA reads only RAM, and the ticker is the only interrupt.
    let flash = unsafe { Flash::new(board) };
    let saves = board.saves_offset()..board.saves_offset() + AREA_BYTES;
    let store = FlashStore::new(flash, saves);
    singleton!(: FlashStore<Flash> = store).expect("the firmware starts once")
}

fn show_crash<S: Screen>(
    crash: Crash,
    screen: &mut S,
    backlight: &mut impl SetDutyCycle,
) -> Result<(), S::Error> {
    screen.wake()?;
    crash.draw(screen)?;
    screen.flush()?;
    screen.set_brightness(u8::MAX / 2)?;
    backlight.set_duty_cycle_percent(50).ok();
    watchdog::feed();
    Sleep.delay_ms(CRASH_MESSAGE_MS);
    watchdog::feed();
    backlight.set_duty_cycle_fully_off().ok();
    screen.set_brightness(0)
}

/// The ring oscillator's bit is biased, and repeats if read quickly. So this hashes four samples,
/// 10 µs apart, for each bit that it gives.
fn entropy(rosc: pac::ROSC, micros: u64, mut delay: impl DelayNs) -> u64 {
    const ODD_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let rosc = RingOscillator::new(rosc).initialize();
    (0..4 * u64::BITS).fold(micros, |hash, _| {
        delay.delay_us(10);
        (hash.rotate_left(23) ^ u64::from(rosc.get_random_bit())).wrapping_mul(ODD_MULTIPLIER)
    })
}
