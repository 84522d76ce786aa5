//! The RP2040: the only module that names a chip.

mod dma;
mod flash;
mod pins;
mod platform;
mod ticker;
mod watchdog;
mod wire;

use core::mem::MaybeUninit;

use cortex_m::singleton;
use defmt_rtt as _;
use embedded_hal::{delay::DelayNs, pwm::SetDutyCycle};
use pocketwords_core::{save::SaveData, view::Renderer};
use rp2040_hal::{Timer, Watchdog, clocks::init_clocks_and_plls, pac, rosc::RingOscillator};

use crate::{
    Handheld, Hardware, Screen, board::Board, crash::Crash, panel::Panel, store::FlashStore,
};
use flash::Flash;
use pins::{Pins, Pwm};
use platform::Rp2040;
use ticker::{SAMPLER, Sleep};
use wire::{Rest, Wire};

const CRYSTAL_HERTZ: u32 = 12_000_000;
/// What the HAL sets both the processor's and the peripherals' clock to.
const SYSTEM_HERTZ: u32 = 125_000_000;

/// Long enough to read, and well inside the watchdog's time.
const CRASH_MESSAGE_MS: u32 = 2000;

#[unsafe(link_section = ".boot2")]
#[unsafe(no_mangle)]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

defmt::timestamp!("{=u32:ms}", SAMPLER.now_ms());

type Lcd = Panel<Wire, pins::Output, Rest>;
type Device = Handheld<'static, Lcd, Pwm, Flash, Rp2040>;

/// Starts the chip and plays for ever.
pub fn run(board: &Board) -> ! {
    let handheld = start(board);
    loop {
        let Ok(()) = handheld.step();
    }
}

/// Apart from `run`, whose stack frame lasts for ever.
#[inline(never)]
fn start(board: &Board) -> &'static mut Device {
    // Constants, so that neither passes through the stack.
    static mut DATA: SaveData = SaveData::new();
    static mut RENDERER: Renderer = Renderer::new();
    // Not `singleton!`, which would load the saves with interrupts off.
    static mut DEVICE: MaybeUninit<Device> = MaybeUninit::uninit();

    let mut chip = pac::Peripherals::take().expect("the firmware starts once");
    let (data, renderer, device) = (&raw mut DATA, &raw mut RENDERER, &raw mut DEVICE);
    // SAFETY: `take` succeeds only once, so these are the only references.
    let (data, renderer, device) = unsafe { (&mut *data, &mut *renderer, &mut *device) };

    let mut hal_watchdog = Watchdog::new(chip.WATCHDOG);
    let clocks = init_clocks_and_plls(
        CRYSTAL_HERTZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        &mut chip.RESETS,
        &mut hal_watchdog,
    );
    let clocks = clocks.expect("the HAL's own clock settings are valid");
    let crash = watchdog::start(hal_watchdog);
    defmt::info!("Pocketwords {=str}", env!("CARGO_PKG_VERSION"));

    let mut pins = Pins::new(
        chip.IO_BANK0,
        chip.PADS_BANK0,
        chip.SIO,
        chip.PWM,
        &mut chip.RESETS,
    );
    // First, since a board may pull the backlight on while its pin floats.
    let mut backlight = pins.pwm(board.lcd.backlight);
    let timer = Timer::new(chip.TIMER, &mut chip.RESETS, &clocks);
    ticker::start(&timer, board.buttons, &mut pins, &mut chip.PPB);
    let platform = Rp2040::new(board, &mut pins, chip.ADC, &mut chip.RESETS);

    let wire = Wire::new(
        &board.lcd,
        (chip.SPI0, chip.SPI1, chip.DMA),
        &mut pins,
        &mut chip.RESETS,
    );
    let reset = pins.output_high(board.lcd.reset);
    let panel = Panel::new(wire, reset, Rest, board.lcd.panel);
    let mut screen = panel.expect("the panel's size is valid, and its pins cannot fail");
    if let Some(crash) = crash {
        show_crash(crash, &mut screen, &mut backlight);
    }

    let hardware = Hardware {
        screen,
        backlight,
        sampler: &SAMPLER,
        store: store(board),
        platform,
    };
    let entropy = entropy(chip.ROSC, timer);
    device.write(Handheld::new(hardware, data, renderer, entropy))
}

/// Apart from `start`, whose stack frame lies under the loading of the saves.
#[inline(never)]
fn store(board: &Board) -> &'static mut FlashStore<Flash> {
    // SAFETY: core 1 is never started, DMA reads only RAM, and the ticker is the only interrupt.
    let flash = unsafe { Flash::new(board) };
    let store = FlashStore::new(flash, board.saves_offset()..board.flash_bytes);
    singleton!(: FlashStore<Flash> = store).expect("the firmware starts once")
}

fn show_crash(crash: Crash, screen: &mut Lcd, backlight: &mut Pwm) {
    defmt::warn!("restarted after: {}", defmt::Display2Format(&crash));
    let Ok(()) = screen.wake();
    let Ok(()) = crash.draw(screen);
    let Ok(()) = backlight.set_duty_cycle_percent(50);
    watchdog::feed();
    Sleep.delay_ms(CRASH_MESSAGE_MS);
    watchdog::feed();
    let Ok(()) = backlight.set_duty_cycle_fully_off();
}

/// The ring oscillator's bit is biased, and repeats if read quickly. So this hashes four samples,
/// 10 µs apart, for each bit that it gives.
fn entropy(rosc: pac::ROSC, mut timer: Timer) -> u64 {
    const ODD_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let rosc = RingOscillator::new(rosc).initialize();
    (0..4 * u64::BITS).fold(timer.get_counter().ticks(), |hash, _| {
        timer.delay_us(10);
        (hash.rotate_left(23) ^ u64::from(rosc.get_random_bit())).wrapping_mul(ODD_MULTIPLIER)
    })
}
