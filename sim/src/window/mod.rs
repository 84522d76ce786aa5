//! The simulator's window.

mod desktop;
mod keys;
mod pointing;
mod speaker;
mod viewport;

use std::error::Error;
use std::num::NonZeroU32;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use pocketwords_core::embedded_graphics::prelude::{OriginDimensions, Point, Size};
use pocketwords_core::save::SaveData;
use pocketwords_core::view::Pointer;
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::window::{Window, WindowId};

use self::keys::{Keyboard, Stroke};
use self::pointing::Pointing;
use self::speaker::Speaker;
use self::viewport::Viewport;
use crate::calendar;
use crate::handheld::{Handheld, Input, Setup};
use crate::program::{self, Result, Stop};
use crate::save_file::SaveFile;

/// The least time between frames, and the most that a search may keep input waiting.
const FRAME: Duration = Duration::from_millis(8);

type Canvas = Surface<Rc<Window>, Rc<Window>>;

pub fn run(setup: &Setup, save: Option<&Path>) -> Result {
    let event_loop = desktop::connect()?;
    let mut data = Box::new(SaveData::new());
    let save_file = SaveFile::choose(save)?;
    let mut simulator = Simulator {
        handheld: Handheld::switch_on(&mut data, Some(save_file), program::entropy(), setup),
        canvas: None,
        speaker: Speaker::start(),
        ticked_to: Instant::now(),
        follows_calendar: setup.date.is_none(),
        keyboard: Keyboard::default(),
        modifiers: ModifiersState::empty(),
        pointing: Pointing::default(),
        unscrolled_rows: 0.0,
        failure: None,
    };
    let ended = event_loop.run_app(&mut simulator);
    ended.map_err(|error| Stop::trouble(format_args!("the window was lost: {error}")))?;
    simulator.failure.map_or(Ok(()), Err)
}

struct Simulator<'a> {
    handheld: Handheld<'a>,
    canvas: Option<Canvas>,
    speaker: Speaker,
    /// The moment that the app's clock has reached.
    ticked_to: Instant,
    follows_calendar: bool,
    keyboard: Keyboard,
    modifiers: ModifiersState,
    pointing: Pointing,
    /// A touchpad scrolls by less than a row at a time.
    unscrolled_rows: f64,
    failure: Option<Stop>,
}

impl ApplicationHandler for Simulator<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.canvas.is_none() {
            match open(event_loop, self.handheld.screen().size()) {
                Ok(canvas) => self.canvas = Some(canvas),
                Err(error) => self.fail(event_loop, desktop::no_window(error)),
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Focused(true) => self.handheld.sync(),
            WindowEvent::Focused(false) => self.suspend(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => {
                self.key(event_loop, &event, is_synthetic);
            }
            WindowEvent::Ime(Ime::Commit(text)) => {
                keys::typed(&text).for_each(|input| self.give(input));
            }
            WindowEvent::CursorMoved { position, .. } => {
                let to = self.on_screen(position);
                self.point(|pointing| pointing.move_mouse(to));
            }
            WindowEvent::Touch(touch) => {
                let at = self.on_screen(touch.location);
                self.point(|pointing| pointing.touch(touch.id, touch.phase, at));
            }
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => {
                self.point(|pointing| pointing.click(state.is_pressed()));
            }
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            WindowEvent::Resized(_) => self.request_redraw(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = self.present() {
                    let cause = format!("cannot draw in the window: {error}");
                    self.fail(event_loop, Stop::trouble(cause));
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.catch_up();
        let started = Instant::now();
        while self.handheld.is_busy() && started.elapsed() < FRAME {
            self.handheld.work();
        }
        while let Some(cue) = self.handheld.take_cue() {
            self.speaker.play(cue);
        }
        self.handheld.save();
        if self.handheld.draw() {
            self.request_redraw();
        }
        event_loop.set_control_flow(match self.handheld.wake_in() {
            _ if self.handheld.is_busy() => ControlFlow::Poll,
            Some(wait) => ControlFlow::WaitUntil(self.ticked_to + wait.max(FRAME)),
            None => ControlFlow::wait_duration(calendar::holds_for()),
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.catch_up();
        if let Err(failure) = self.handheld.switch_off() {
            self.failure.get_or_insert(failure);
        }
        self.canvas = None;
        // macOS may end the process after this, with status 0 and without `run_app` returning.
        if cfg!(target_os = "macos") && self.failure.is_some() {
            let outcome = self.failure.take().map_or(Ok(()), Err);
            std::process::exit(program::report(outcome).into());
        }
    }
}

impl Simulator<'_> {
    /// Ticks whole milliseconds and carries the rest, so that the clock does not drift.
    fn catch_up(&mut self) {
        let millis = u32::try_from(self.ticked_to.elapsed().as_millis()).unwrap_or(u32::MAX);
        self.ticked_to += Duration::from_millis(millis.into());
        self.handheld.tick(millis);
        if let Some(today) = calendar::today().filter(|_| self.follows_calendar) {
            self.handheld.set_today(today);
        }
    }

    fn give(&mut self, input: Input) {
        self.catch_up();
        self.handheld.give(input);
    }

    fn suspend(&mut self) {
        self.keyboard = Keyboard::default();
        self.give(Input::Suspend);
        self.point(Pointing::let_go);
    }

    fn key(&mut self, event_loop: &ActiveEventLoop, event: &KeyEvent, is_synthetic: bool) {
        let stroke = Stroke {
            key: &event.logical_key,
            text: event.text.as_deref(),
            is_down: event.state.is_pressed(),
            is_stale: event.repeat || is_synthetic,
            is_shortcut: self.modifiers.control_key()
                || self.modifiers.super_key()
                // A Mac types accents with its Alt key.
                || self.modifiers.alt_key() && !cfg!(target_os = "macos"),
        };
        if stroke.is_down
            && self.modifiers.control_key()
            && matches!(event.logical_key.to_text(), Some("q" | "Q"))
        {
            event_loop.exit();
        }
        for input in self.keyboard.inputs(&stroke) {
            self.give(input);
        }
    }

    fn on_screen(&self, place: PhysicalPosition<f64>) -> Point {
        let place = Point::new(place.x as i32, place.y as i32);
        self.canvas.as_ref().map_or(place, |canvas| {
            viewport(canvas.window().inner_size(), &self.handheld).to_screen(place)
        })
    }

    fn point(&mut self, act: impl FnOnce(&mut Pointing) -> Option<Pointer>) {
        if let Some(pointer) = act(&mut self.pointing) {
            self.give(Input::Point(pointer));
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        const PIXELS_A_ROW: f64 = 40.0;
        self.unscrolled_rows -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_A_ROW,
        };
        let rows = self.unscrolled_rows as i32;
        self.unscrolled_rows = self.unscrolled_rows.fract();
        if rows != 0 {
            self.give(Input::Point(Pointer::Scroll(rows)));
        }
    }

    fn request_redraw(&self) {
        if let Some(canvas) = &self.canvas {
            canvas.window().request_redraw();
        }
    }

    fn present(&mut self) -> Result<(), softbuffer::SoftBufferError> {
        let Some(canvas) = &mut self.canvas else {
            return Ok(());
        };
        let size = canvas.window().inner_size();
        // A minimised window has no size.
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        canvas.resize(width, height)?;
        canvas.window().pre_present_notify();
        let mut pixels = canvas.buffer_mut()?;
        viewport(size, &self.handheld).paint(self.handheld.screen(), &mut pixels);
        pixels.present()
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: Stop) {
        self.failure = Some(failure);
        event_loop.exit();
    }
}

fn viewport(window: PhysicalSize<u32>, handheld: &Handheld<'_>) -> Viewport {
    let window = Size::new(window.width, window.height);
    Viewport::new(window, handheld.screen().size())
}

fn open(event_loop: &ActiveEventLoop, screen: Size) -> Result<Canvas, Box<dyn Error>> {
    let attributes = Window::default_attributes()
        .with_title("Pocketwords")
        .with_min_inner_size(PhysicalSize::new(screen.width, screen.height));
    let attributes = match event_loop.primary_monitor() {
        // Two thirds of the monitor, down to a whole scale.
        Some(monitor) => {
            let room = (Size::new(monitor.size().width, monitor.size().height) * 2 / 3)
                .component_div(screen);
            let size = screen * room.width.min(room.height).max(1);
            attributes.with_inner_size(PhysicalSize::new(size.width, size.height))
        }
        None => attributes.with_inner_size(LogicalSize::new(screen.width * 2, screen.height * 2)),
    };
    // A Wayland desktop knows a program's windows by this name.
    #[cfg(all(unix, not(target_vendor = "apple")))]
    let attributes = {
        use winit::platform::wayland::WindowAttributesExtWayland;
        attributes.with_name("pocketwords", "pocketwords")
    };
    let window = Rc::new(event_loop.create_window(attributes)?);
    // Only so does macOS join a dead key to its letter. The others do that without.
    window.set_ime_allowed(cfg!(target_os = "macos"));
    Ok(Surface::new(&Context::new(window.clone())?, window)?)
}
