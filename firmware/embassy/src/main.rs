//! Pocketwords on an nRF52840 DK, with an ILI9341 panel and six buttons.
//!
//! A step of the game blocks, so it runs in thread mode. Embassy's tasks run above it, on an
//! interrupt executor, and one of them samples the buttons.

#![no_std]
#![no_main]

mod parts;

use embassy_executor::InterruptExecutor;
use embassy_nrf::{
    bind_interrupts,
    config::{Config, LfclkSource},
    gpio::{Input, Level, Output, OutputDrive, Pull},
    interrupt,
    interrupt::{InterruptExt, Priority},
    nvmc::{FLASH_SIZE, Nvmc},
    peripherals::SPI3,
    pwm::SimplePwm,
    rng::Rng,
    spim::{self, Frequency, Spim},
};
use embassy_time::Delay;
use embedded_hal_bus::spi::ExclusiveDevice;
use panic_reset as _;
use pocketwords_core::{
    app::Pad,
    embedded_graphics::prelude::Size,
    save::SaveData,
    sets::Sets,
    view::{Layout, Renderer},
};
use pocketwords_firmware::{
    Handheld, Hardware, layout_for,
    mipidsi::{
        Builder,
        interface::SpiInterface,
        models::ILI9341Rgb565,
        options::{ColorOrder, Orientation, Rotation},
    },
    panel::Panel,
    store::{AREA_BYTES, FlashStore},
};
use static_cell::ConstStaticCell;

use parts::{Backlight, Nrf, SAMPLER, sample_buttons};

bind_interrupts!(struct Interrupts {
    SPIM3 => spim::InterruptHandler<SPI3>;
});

const LAYOUT: Layout = layout_for(Size::new(320, 240));

static TASKS: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
unsafe fn EGU0_SWI0() {
    // SAFETY: this is the interrupt that the executor was started on.
    unsafe { TASKS.on_interrupt() }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // Constants, so that neither passes through the stack.
    static DATA: ConstStaticCell<SaveData> = ConstStaticCell::new(SaveData::new());
    static RENDERER: ConstStaticCell<Renderer> = ConstStaticCell::new(Renderer::new());

    let mut config = Config::default();
    config.lfclk_source = LfclkSource::ExternalXtal;
    let chip = embassy_nrf::init(config);

    // Up, down, left, right, A and B.
    let buttons = [
        Input::new(chip.P1_01, Pull::Up),
        Input::new(chip.P1_02, Pull::Up),
        Input::new(chip.P1_03, Pull::Up),
        Input::new(chip.P1_04, Pull::Up),
        Input::new(chip.P1_05, Pull::Up),
        Input::new(chip.P1_06, Pull::Up),
    ];
    interrupt::EGU0_SWI0.set_priority(Priority::P6);
    let spawner = TASKS.start(interrupt::EGU0_SWI0);
    spawner.spawn(sample_buttons(buttons).expect("the task starts once"));

    let backlight = Backlight(SimplePwm::new_1ch(
        chip.PWM0,
        chip.P1_08,
        &Default::default(),
    ));
    let mut spi = spim::Config::default();
    spi.frequency = Frequency::M32;
    let bus = Spim::new_txonly(chip.SPI3, Interrupts, chip.P1_15, chip.P1_13, spi);
    let select = Output::new(chip.P1_12, Level::High, OutputDrive::Standard);
    let data_or_command = Output::new(chip.P1_11, Level::High, OutputDrive::Standard);
    let reset = Output::new(chip.P1_10, Level::High, OutputDrive::Standard);
    let Ok(wire) = ExclusiveDevice::new(bus, select, Delay);
    let mut pixels = [0; 1024];
    let display = Builder::new(
        ILI9341Rgb565,
        SpiInterface::new(wire, data_or_command, &mut pixels),
    )
    .orientation(Orientation::new().rotate(Rotation::Deg90).flip_horizontal())
    .color_order(ColorOrder::Bgr)
    .reset_pin(reset)
    .init(&mut Delay)
    .expect("the panel's settings are valid");

    let end = FLASH_SIZE as u32;
    let hardware = Hardware {
        screen: Panel::from_display(display, Delay),
        backlight,
        sampler: &SAMPLER,
        store: &mut FlashStore::new(Nvmc::new(chip.NVMC), end - AREA_BYTES..end),
        platform: Nrf,
    };
    let entropy = Rng::new_blocking(chip.RNG).blocking_next_u64();
    let mut handheld =
        Handheld::with_layout(hardware, LAYOUT, DATA.take(), RENDERER.take(), entropy);
    handheld.app_mut().set_pad(Pad::SixButtons);
    handheld.app_mut().set_sets(Sets::builtin());
    loop {
        // After an error on the bus, the next step draws the screen afresh.
        handheld.step().ok();
    }
}
