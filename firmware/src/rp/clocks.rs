//! Starts the clocks, and stops every one of them until a button is pressed.

use cortex_m::interrupt;
use embedded_hal::delay::DelayNs;

use super::{
    hal::{
        Clock, Watchdog,
        clocks::{ClockSource, ClocksManager},
        fugit::HertzU32,
        pac,
        pll::{PLLConfig, common_configs::PLL_USB_48MHZ, setup_pll_blocking},
        xosc::setup_xosc_blocking_custom_delay,
    },
    ticker::{SAMPLER, Sleep},
};
use crate::board::ButtonPins;

const CRYSTAL: HertzU32 = HertzU32::MHz(12);
/// The processor's and the peripherals'. The RP2350 could do 150 MHz, but SPI could then not do 62.5.
pub const SYSTEM_HERTZ: u32 = 125_000_000;
const SYSTEM_PLL: PLLConfig = PLLConfig {
    vco_freq: HertzU32::Hz(12 * SYSTEM_HERTZ),
    refdiv: 1,
    post_div1: 6,
    post_div2: 2,
};

/// What the Pico SDK gives a crystal to start. The HAL's 64 would delay every power-on and waking.
const CRYSTAL_START_MS: u32 = 6;
/// The same, in units of 256 cycles.
const CRYSTAL_RESTART: u32 = CRYSTAL_START_MS * CRYSTAL.to_kHz() / 256;
const DORMANT: u32 = u32::from_be_bytes(*b"coma");
/// Of a pin's four interrupt bits.
const FALLING_EDGE: u32 = 1 << 2;
/// A PWM output takes a new level only at the end of its period, which may be this long.
const PWM_PERIOD_MS: u32 = 9;

/// The HAL's usual start, but without the clocks that nothing here uses.
pub fn start(
    (xosc, clocks, pll_sys, pll_usb): (pac::XOSC, pac::CLOCKS, pac::PLL_SYS, pac::PLL_USB),
    watchdog: pac::WATCHDOG,
    resets: &mut pac::RESETS,
) -> Option<ClocksManager> {
    let xosc = setup_xosc_blocking_custom_delay(xosc, CRYSTAL, CRYSTAL_START_MS).ok()?;
    Watchdog::new(watchdog).enable_tick_generation(CRYSTAL.to_MHz() as _);
    let mut clocks = ClocksManager::new(clocks);
    let system = setup_pll_blocking(pll_sys, CRYSTAL, SYSTEM_PLL, &mut clocks, resets).ok()?;
    let usb = setup_pll_blocking(pll_usb, CRYSTAL, PLL_USB_48MHZ, &mut clocks, resets).ok()?;
    let hertz = system.get_freq();
    clocks
        .reference_clock
        .configure_clock(&xosc, CRYSTAL)
        .ok()?;
    clocks.system_clock.configure_clock(&system, hertz).ok()?;
    clocks
        .adc_clock
        .configure_clock(&usb, usb.get_freq())
        .ok()?;
    clocks
        .peripheral_clock
        .configure_clock(&clocks.system_clock, hertz)
        .ok()?;
    Some(clocks)
}

/// Goes dormant until a button closes. Nothing may be on its way to the panel or the flash.
///
/// It wakes on an edge, so a button that a pocket holds down does not keep the chip running.
pub fn sleep_until_pressed(buttons: ButtonPins) {
    // SAFETY: nothing else uses the pins' interrupts.
    let io = unsafe { &*pac::IO_BANK0::PTR };
    for bank in 0..4 {
        let pins = buttons
            .in_order()
            .filter(|pin| usize::from(pin / 8) == bank);
        let edges = pins.fold(0, |edges, pin| edges | FALLING_EDGE << (pin % 8 * 4));
        // SAFETY: any set of events is valid.
        unsafe {
            io.intr(bank).write(|w| w.bits(edges));
            io.dormant_wake_inte(bank).write(|w| w.bits(edges));
        }
    }
    // From here on an edge is latched, and the sampler will have seen any before it.
    Sleep.delay_ms(PWM_PERIOD_MS);
    if !SAMPLER.has_changes() {
        interrupt::free(|_| stop_and_restart());
    }
}

/// Dormancy stops only the crystal. The PLLs must be off first, so nothing may be running from them.
/// The timer and the watchdog count the crystal's cycles, so both stand still.
fn stop_and_restart() {
    // SAFETY: the HAL's handles for these were dropped after the start.
    let (clocks, xosc, rosc, plls) = unsafe {
        let plls = [&*pac::PLL_SYS::PTR, &*pac::PLL_USB::PTR];
        (&*pac::CLOCKS::PTR, &*pac::XOSC::PTR, &*pac::ROSC::PTR, plls)
    };
    clocks.clk_adc_ctrl().modify(|_, w| w.enable().clear_bit());
    clocks.clk_sys_ctrl().modify(|_, w| w.src().clk_ref());
    while clocks.clk_sys_selected().read().bits() != 0b01 {}
    for pll in plls {
        pll.pwr().reset();
    }
    rosc.ctrl().modify(|_, w| w.enable().disable());

    // SAFETY: the delay fits its field, and a button can end the dormancy.
    unsafe {
        xosc.startup().write(|w| w.bits(CRYSTAL_RESTART));
        xosc.dormant().write(|w| w.bits(DORMANT));
    }
    while xosc.status().read().stable().bit_is_clear() {}

    // First, since a reset by the watchdog would need it.
    rosc.ctrl().modify(|_, w| w.enable().enable());
    for pll in plls {
        pll.pwr()
            .modify(|_, w| w.pd().clear_bit().vcopd().clear_bit());
        while pll.cs().read().lock().bit_is_clear() {}
        pll.pwr().modify(|_, w| w.postdivpd().clear_bit());
    }
    clocks
        .clk_sys_ctrl()
        .modify(|_, w| w.src().clksrc_clk_sys_aux());
    while clocks.clk_sys_selected().read().bits() != 0b10 {}
    clocks.clk_adc_ctrl().modify(|_, w| w.enable().set_bit());
}
