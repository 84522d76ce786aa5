//! `pocketwords --script`: the app with no window, on simulated time.

mod film;
mod steps;

use std::io::Write;
use std::path::Path;

use embedded_graphics_simulator::OutputSettings;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use pocketwords_core::app::Button;
use pocketwords_core::save::SaveData;

use self::film::{FRAME_MS, Film};
use self::steps::Step;
use crate::handheld::{Handheld, Input, Setup};
use crate::input;
use crate::output::{Kind, Outputs};
use crate::program::{Result, Stop, quoted};
use crate::save_file::SaveFile;

const HOLD_MS: u32 = 50;
const REST_MS: u32 = 100;
/// Fixed, so that a script deals the same games on every run.
const ENTROPY: u64 = 0;

pub fn run(script: &Path, setup: &Setup, save: Option<&Path>, gif: Option<&Path>) -> Result {
    let lines = input::open(script, input::SCRIPT)?;
    let name = lines.name().to_owned();
    let steps = steps::read(lines, setup.layout.size())?;
    let outputs = Outputs::sparing([Some(script), save]);
    let film_file = gif.map(|path| (path, Kind::Gif));
    for (path, kind) in steps.iter().filter_map(Step::output).chain(film_file) {
        outputs.check(path, kind)?;
    }
    let save_file = save.map(|path| SaveFile::choose(Some(path))).transpose()?;
    let mut data = Box::new(SaveData::new());
    let mut runner = Runner {
        handheld: Handheld::switch_on(&mut data, save_file, ENTROPY, setup),
        name,
        outputs,
        film: gif.map(|_| Film::default()),
        now_ms: 0,
        redrawn: false,
    };
    let outcome = steps.iter().try_for_each(|step| runner.take(step));
    runner.add_to_film();
    let saved = runner.handheld.switch_off();
    let outcome = outcome.and_then(|()| gif.map_or(Ok(()), |path| runner.save_film(path)));
    Stop::worse(outcome, saved)
}

struct Runner<'a> {
    handheld: Handheld<'a>,
    /// The script's.
    name: String,
    outputs: Outputs,
    film: Option<Film>,
    now_ms: u64,
    /// Since the film last looked.
    redrawn: bool,
}

impl Runner<'_> {
    fn take(&mut self, step: &Step) -> Result {
        match *step {
            Step::Tap(button) => {
                self.give(Input::Press(button), HOLD_MS);
                self.give(Input::Release(button), REST_MS);
            }
            Step::Hold(button) => self.give(Input::Press(button), 0),
            Step::Release(button) => self.give(Input::Release(button), 0),
            Step::Wait(millis) => self.wait(millis),
            Step::Type(ref text) => text
                .chars()
                .for_each(|c| self.give(Input::Type(c), REST_MS)),
            Step::Choose(ref label, line) => self.choose(label, line)?,
            Step::Mouse(pointer) => self.give(Input::Point(pointer), REST_MS),
            Step::Shot(ref file) => self.shoot(file)?,
            Step::Text(ref file) => {
                self.handheld.app().end_motion();
                self.handheld.save();
                self.draw();
                let text = self.handheld.text();
                match file {
                    Some(file) => self.outputs.write(file, Kind::Text, text.as_bytes())?,
                    None => std::io::stdout().write_all(text.as_bytes())?,
                }
            }
        }
        Ok(())
    }

    /// As a person would, it waits until the screen can be read, before and after.
    fn choose(&mut self, label: &str, line: u64) -> Result {
        self.settle();
        self.draw();
        if !self.handheld.app().select(label) {
            let rows = self.handheld.app().labels().map(|label| quoted(&label));
            let rows = rows.reduce(|rows, next| format!("{rows}, {next}"));
            let (label, rows) = (quoted(label), rows.unwrap_or("none".into()));
            let cause = format!("no row starts with {label}; this screen has {rows}");
            return Err(Stop::on_line(&self.name, line, cause));
        }
        self.take(&Step::Tap(Button::A))?;
        self.settle();
        Ok(())
    }

    fn settle(&mut self) {
        while !self.handheld.app().is_settled() {
            self.wait(10);
        }
    }

    fn give(&mut self, input: Input, then_wait_ms: u32) {
        // A pointer picks from what is on the screen, and a list turns by the rows that are.
        self.draw();
        self.handheld.give(input);
        self.wait(then_wait_ms);
    }

    fn wait(&mut self, millis: u32) {
        for _ in 0..millis {
            if self.now_ms.is_multiple_of(FRAME_MS) {
                self.add_to_film();
            }
            self.handheld.tick(1);
            self.handheld.work();
            self.now_ms += 1;
        }
        self.handheld.save();
    }

    fn draw(&mut self) {
        self.redrawn |= self.handheld.draw();
    }

    fn add_to_film(&mut self) {
        if let Some(film) = &mut self.film {
            let redrawn = self.handheld.draw() | std::mem::take(&mut self.redrawn);
            film.add(self.handheld.screen(), redrawn);
        }
    }

    fn shoot(&mut self, file: &Path) -> Result {
        self.draw();
        let picture = self
            .handheld
            .screen()
            .to_rgb_output_image(&OutputSettings::default());
        let mut png = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::default());
        let encoded = picture.as_image_buffer().write_with_encoder(encoder);
        encoded.map_err(|error| Stop::not_written(file, error))?;
        self.outputs.write(file, Kind::Png, &png)
    }

    fn save_film(&mut self, file: &Path) -> Result {
        let gif = self.film.take().unwrap_or_default().encode();
        let gif = gif.map_err(|error| Stop::not_written(file, error))?;
        self.outputs.write(file, Kind::Gif, &gif)
    }
}
