//! The simulated handheld that the window and scripts both drive: app, screen and save file.

#![cfg_attr(not(feature = "window"), allow(dead_code))]

use std::time::Duration;

use embedded_graphics_simulator::SimulatorDisplay;
use pocketwords_core::app::{App, Button, Cue, Notice, Pad};
use pocketwords_core::date::Date;
use pocketwords_core::deal::DealNumber;
use pocketwords_core::dictionary::{Definitions, Dictionary};
use pocketwords_core::embedded_graphics::pixelcolor::Rgb565;
use pocketwords_core::play::Spec;
use pocketwords_core::save::SaveData;
use pocketwords_core::sets::Sets;
use pocketwords_core::view::{Layout, Pointer, Renderer};

use crate::packs::Shelf;
use crate::program::{Result, warn};
use crate::save_file::SaveFile;

pub type Screen = SimulatorDisplay<Rgb565>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Button),
    Release(Button),
    Type(char),
    Point(Pointer),
    /// The player has turned away.
    Suspend,
}

/// Which handheld to simulate, and what it starts with.
pub struct Setup {
    pub layout: Layout,
    pub pad: Pad,
    pub seed: Option<DealNumber>,
    pub date: Option<Date>,
    pub shelf: Shelf,
    /// The game to start on.
    pub open: Option<Spec>,
}

pub struct Handheld<'a> {
    app: App<'a>,
    renderer: Box<Renderer>,
    layout: Layout,
    screen: Screen,
    save_file: Option<SaveFile>,
}

impl<'a> Handheld<'a> {
    pub fn switch_on(
        data: &'a mut SaveData,
        mut save_file: Option<SaveFile>,
        entropy: u64,
        setup: &'a Setup,
    ) -> Self {
        if let Some(file) = &mut save_file {
            file.load(data);
        }
        let mut handheld = Self {
            app: App::new(Dictionary::builtin(), data, entropy),
            renderer: Box::new(Renderer::new()),
            layout: setup.layout,
            screen: Screen::new(setup.layout.size()),
            save_file,
        };
        handheld.app.set_definitions(Definitions::full());
        handheld.begin();
        handheld.app.set_sets(Sets::builtin());
        handheld.app.set_pad(setup.pad);
        handheld.offer(&setup.shelf);
        if let Some(number) = setup.seed {
            handheld.app.deal_from(number);
        }
        if let Some(date) = setup.date {
            handheld.set_today(date);
        }
        if let Some(spec) = setup.open {
            handheld.app.open(spec);
        }
        handheld.save();
        handheld
    }

    fn offer(&mut self, shelf: &'a Shelf) {
        self.app.offer_packs(&shelf.packs);
        if shelf.starts_with_first {
            self.app.use_pack(0);
        }
        if shelf.lacks_a_damaged_one {
            self.app.notify(Notice::PackDamaged);
        }
    }

    pub fn set_today(&mut self, date: Date) {
        self.app.set_today(date);
    }

    /// Gives an input, and saves what it changed.
    pub fn give(&mut self, input: Input) {
        self.begin();
        match input {
            Input::Press(button) => self.app.press(button),
            Input::Release(button) => self.app.release(button),
            Input::Type(character) => self.app.type_char(character),
            Input::Point(pointer) => self.renderer.point(&mut self.app, pointer),
            Input::Suspend => self.app.suspend(),
        }
        self.save();
    }

    pub fn tick(&mut self, millis: u32) {
        if self.app.wake_in().is_some_and(|wait| millis >= wait) {
            self.begin();
        }
        self.app.tick(millis);
    }

    pub fn is_busy(&self) -> bool {
        self.app.is_busy()
    }

    /// One slice of a search, if one is under way.
    pub fn work(&mut self) {
        if self.app.is_busy() {
            self.begin();
            self.app.work();
        }
    }

    pub fn take_cue(&mut self) -> Option<Cue> {
        self.app.take_cue()
    }

    /// How long until a tick would change something; `None` when idle.
    pub fn wake_in(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.app.wake_in()?.into()))
    }

    /// Brings the screen up to date, and says whether any of it was drawn again.
    pub fn draw(&mut self) -> bool {
        let Ok(drew) = self
            .renderer
            .draw_with(&self.layout, &self.app, &mut self.screen);
        drew
    }

    /// What was last drawn, in words.
    pub fn text(&self) -> String {
        self.renderer.text().to_string()
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn app(&mut self) -> &mut App<'a> {
        self.begin();
        &mut self.app
    }

    /// Whatever the app does from here to the next save, it does to the save as it stands on disk.
    fn begin(&mut self) {
        if let Some(file) = &mut self.save_file {
            self.app.with_save_data(|data| file.begin(data));
        }
    }

    /// Saves if anything has changed, and lets other programs have their turn.
    pub fn save(&mut self) {
        if let Some(file) = &mut self.save_file {
            self.app.with_save_data(|data| file.save(data));
            for (notice, text) in file.take_warnings() {
                self.app.notify(notice);
                warn(text);
            }
        }
    }

    /// Takes in what other programs have saved, and saves our own changes.
    pub fn sync(&mut self) {
        self.begin();
        self.save();
    }

    /// Pauses and saves, trying once more whatever could not be saved before.
    pub fn switch_off(&mut self) -> Result {
        self.app().suspend();
        self.save();
        self.save_file.iter().try_for_each(SaveFile::require_saved)
    }
}
