//! A handheld in memory. Time passes only while the loop waits or draws.

use std::{cell::RefCell, convert::Infallible, ops::Range, rc::Rc};

use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb888},
    prelude::*,
};
use pocketwords_core::{
    app::{App, Button},
    save::SaveData,
    view::{Renderer, SCREEN},
};
use pocketwords_firmware::{
    Handheld, Hardware, Platform, Screen,
    buttons::{Held, Sampler},
    embedded_hal::pwm::{ErrorType, SetDutyCycle},
    store::FlashStore,
};

use crate::flash::Flash;

/// A whole screen takes 58 ms.
const PIXELS_PER_MS: usize = 1000;

pub fn only(button: Button) -> Held {
    Held::from_fn(|index| Button::ALL[index] == button)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Backlight(u16),
    Sleep,
    Wake,
    Tone(Option<u16>),
    Led(Rgb888),
}

#[derive(Default)]
pub struct World {
    /// Each with the count of pixels drawn before it.
    pub events: Vec<(Event, usize)>,
    pub pixels_drawn: usize,
    pub picture: Vec<Rgb565>,
    pub backlight: u16,
    pub deep_sleeps: usize,
    pub has_input: bool,
    contacts: Vec<(Button, Range<u32>)>,
    fed_ms: u32,
}

/// Every part of the device at once.
#[derive(Clone)]
pub struct Parts {
    world: Rc<RefCell<World>>,
    sampler: &'static Sampler,
}

impl Parts {
    fn note(&self, event: Event) {
        let world = &mut *self.world.borrow_mut();
        world.events.push((event, world.pixels_drawn));
    }
}

impl Platform for Parts {
    fn wait_for_interrupt(&mut self) {
        let (world, now_ms) = (self.world.borrow(), self.sampler.now_ms());
        assert!(now_ms - world.fed_ms < 1000, "the watchdog went hungry");
        self.sampler.sample(Held::from_fn(|index| {
            let mut contacts = world.contacts.iter();
            contacts.any(|(button, span)| *button == Button::ALL[index] && span.contains(&now_ms))
        }));
    }

    fn deep_sleep(&mut self) {
        self.world.borrow_mut().deep_sleeps += 1;
    }

    fn has_input(&mut self) -> bool {
        self.world.borrow().has_input
    }

    fn feed_watchdog(&mut self) {
        self.world.borrow_mut().fed_ms = self.sampler.now_ms();
    }

    fn set_tone(&mut self, hertz: Option<u16>) {
        self.note(Event::Tone(hertz));
    }

    fn set_led(&mut self, color: Rgb888) {
        self.note(Event::Led(color));
    }
}

impl OriginDimensions for Parts {
    fn size(&self) -> Size {
        SCREEN
    }
}

impl DrawTarget for Parts {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, color) in pixels {
            let mut world = self.world.borrow_mut();
            world.picture[(point.y * 240 + point.x) as usize] = color;
            world.pixels_drawn += 1;
            if world.pixels_drawn.is_multiple_of(PIXELS_PER_MS) {
                drop(world);
                self.wait_for_interrupt();
            }
        }
        Ok(())
    }
}

impl Screen for Parts {
    fn sleep(&mut self) -> Result<(), Infallible> {
        self.note(Event::Sleep);
        Ok(())
    }

    fn wake(&mut self) -> Result<(), Infallible> {
        self.note(Event::Wake);
        Ok(())
    }
}

impl ErrorType for Parts {
    type Error = Infallible;
}

impl SetDutyCycle for Parts {
    fn max_duty_cycle(&self) -> u16 {
        1000
    }

    fn set_duty_cycle(&mut self, duty: u16) -> Result<(), Infallible> {
        if std::mem::replace(&mut self.world.borrow_mut().backlight, duty) != duty {
            self.note(Event::Backlight(duty));
        }
        Ok(())
    }
}

pub struct Device {
    pub world: Rc<RefCell<World>>,
    pub sampler: &'static Sampler,
    pub handheld: Handheld<'static, Parts, Parts, Flash, Parts>,
}

impl Device {
    /// Switches on, and runs until the home screen is lit.
    pub fn on(flash: &Flash) -> Self {
        let picture = vec![Rgb565::MAGENTA; 240 * 240];
        let world = Rc::new(RefCell::new(World {
            picture,
            ..World::default()
        }));
        let sampler = &*Box::leak(Box::default());
        let parts = Parts {
            world: world.clone(),
            sampler,
        };
        let hardware = Hardware {
            screen: parts.clone(),
            backlight: parts.clone(),
            sampler,
            store: Box::leak(Box::new(FlashStore::new(flash.clone(), flash.area()))),
            platform: parts,
        };
        let data = Box::leak(Box::new(SaveData::new()));
        let handheld = Handheld::new(hardware, data, Box::leak(Box::new(Renderer::new())), 1);
        let mut device = Self {
            world,
            sampler,
            handheld,
        };
        device.run(1);
        device
    }

    pub fn app(&self) -> &App<'_> {
        self.handheld.app()
    }

    /// Runs for at least this long, and for at most one wait of the loop longer.
    pub fn run(&mut self, duration_ms: u32) {
        let end_ms = self.sampler.now_ms() + duration_ms;
        while self.sampler.now_ms() < end_ms {
            let Ok(()) = self.handheld.step();
        }
    }

    /// Holds each button for `hold_ms`, one every `period_ms`, and lets the last be drawn.
    pub fn tap_every(&mut self, period_ms: u32, hold_ms: u32, buttons: &[Button]) {
        let starts = (self.sampler.now_ms()..).step_by(period_ms as usize);
        let contacts = buttons.iter().zip(starts);
        self.world.borrow_mut().contacts = contacts
            .map(|(&button, start)| (button, start..start + hold_ms))
            .collect();
        self.run(period_ms * buttons.len() as u32 + 200);
    }

    pub fn tap(&mut self, buttons: &[Button]) {
        self.tap_every(200, 50, buttons);
    }

    pub fn picture(&self) -> Vec<Rgb565> {
        self.world.borrow().picture.clone()
    }

    pub fn take_events(&self) -> Vec<Event> {
        self.world
            .borrow_mut()
            .events
            .drain(..)
            .map(|(event, _)| event)
            .collect()
    }
}
