//! Pins by their numbers.

use core::convert::Infallible;

use super::hal::{
    Sio,
    gpio::{
        self, DynBankId, DynPinId, Function, FunctionPwm, FunctionSioOutput, Pin, PullDown,
        PullType,
    },
    pac,
    pwm::Slices,
};
use embedded_hal::pwm::{ErrorType, SetDutyCycle};

use super::clocks::SYSTEM_HERTZ;
use crate::board::pwm_slice;

pub type Output = Pin<DynPinId, FunctionSioOutput, PullDown>;

/// Hands out each pin once.
pub struct Pins {
    taken: u32,
}

impl Pins {
    pub fn new(
        io: pac::IO_BANK0,
        pads: pac::PADS_BANK0,
        sio: pac::SIO,
        pwm: pac::PWM,
        resets: &mut pac::RESETS,
    ) -> Self {
        // Both bring their hardware out of reset. Their typed handles are not needed.
        gpio::Pins::new(io, pads, Sio::new(sio).gpio_bank0, resets);
        Slices::new(pwm, resets);
        Self { taken: 0 }
    }

    pub fn take<F: Function, P: PullType>(&mut self, num: u8) -> Pin<DynPinId, F, P> {
        assert!(self.taken & 1 << num == 0, "a board uses each pin once");
        self.taken |= 1 << num;
        // SAFETY: `self` owns the whole bank, and has not given this pin out before.
        let pin = unsafe {
            gpio::new_pin(DynPinId {
                bank: DynBankId::Bank0,
                num,
            })
        };
        let pin = pin.into_pull_type().try_into_function();
        pin.ok().expect("every pin has the functions used here")
    }

    pub fn output_high(&mut self, num: u8) -> Output {
        // The level first, so that the pin is never driven low.
        // SAFETY: the write is atomic, and touches this pin alone.
        unsafe { (*pac::SIO::PTR).gpio_out_set().write(|w| w.bits(1 << num)) };
        self.take(num)
    }

    /// A PWM output that starts low, at 1.9 kHz.
    pub fn pwm(&mut self, num: u8) -> Pwm {
        let pwm = Pwm { pin: num };
        pwm.set_top(u16::MAX - 1);
        pwm.slice().csr().write(|w| w.en().set_bit());
        self.take::<FunctionPwm, PullDown>(num);
        pwm
    }
}

/// One PWM channel. The HAL's channels are types, so cannot be chosen by a pin's number.
pub struct Pwm {
    pin: u8,
}

impl Pwm {
    /// Sets the pitch of the whole slice, from 120 Hz up.
    pub fn set_hertz(&mut self, hertz: u16) {
        const DIVIDER: u8 = 16;
        let ticks = SYSTEM_HERTZ / u32::from(DIVIDER) / u32::from(hertz.max(120));
        // SAFETY: any divider is valid.
        self.slice()
            .div()
            .write(|w| unsafe { w.int().bits(DIVIDER) });
        self.set_top(ticks as u16 - 1);
    }

    fn set_top(&self, top: u16) {
        // SAFETY: any top is valid.
        self.slice().top().write(|w| unsafe { w.top().bits(top) });
    }

    fn slice(&self) -> &pac::pwm::CH {
        // SAFETY: `Pins` took the PWM block, and no interrupt touches it.
        unsafe { &*pac::PWM::PTR }.ch(pwm_slice(self.pin).into())
    }
}

impl ErrorType for Pwm {
    type Error = Infallible;
}

impl SetDutyCycle for Pwm {
    fn max_duty_cycle(&self) -> u16 {
        self.slice().top().read().top().bits() + 1
    }

    fn set_duty_cycle(&mut self, duty: u16) -> Result<(), Infallible> {
        // SAFETY: any level is valid.
        self.slice().cc().modify(|_, w| unsafe {
            match self.pin % 2 {
                0 => w.a().bits(duty),
                _ => w.b().bits(duty),
            }
        });
        Ok(())
    }
}
