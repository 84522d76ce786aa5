//! Someone who plays the game by its screens, for the records that only the app writes.

use std::convert::Infallible;
use std::sync::LazyLock;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use pocketwords_core::across::Solver;
use pocketwords_core::app::{App, Button};
use pocketwords_core::dictionary::{Dictionary, Pack, Packer};
use pocketwords_core::save::{Game, SaveData};
use pocketwords_core::view::{Renderer, SCREEN};

use Button::{A, Down, Right, X};

/// What wins the journey's first level.
pub const LEVEL_1: &str = "cat bus sub ";

static PACKS: LazyLock<[Pack<'static>; 1]> = LazyLock::new(|| {
    let list = Packer::parse("list", "niño casa mesa".as_bytes(), "es".parse().unwrap());
    let file = Box::leak(Box::new(list.unwrap().pack()));
    [Pack::from_bytes(file.as_bytes()).unwrap()]
});

pub struct Player<'a> {
    app: App<'a>,
    renderer: Box<Renderer>,
    /// Is called whenever the main loop would save.
    save: &'a mut dyn FnMut(&mut SaveData),
}

impl<'a> Player<'a> {
    /// At the title screen, with a Spanish pack on the device.
    pub fn new(data: &'a mut SaveData, save: &'a mut dyn FnMut(&mut SaveData)) -> Self {
        let mut app = App::new(Dictionary::builtin(), data, 1);
        app.offer_packs(&*PACKS);
        let renderer = Box::default();
        Self {
            app,
            renderer,
            save,
        }
    }

    pub fn wait(&mut self, millis: u32) -> &mut Self {
        self.app.tick(millis);
        while self.app.is_busy() {
            self.app.work();
        }
        (self.save)(self.app.save_data_mut());
        self
    }

    pub fn tap(&mut self, buttons: &[Button]) -> &mut Self {
        for &button in buttons {
            self.app.press(button);
            self.wait(50).app.release(button);
            self.wait(450);
        }
        self
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.app.type_char(character);
            self.wait(100);
        }
        self
    }

    pub fn screen(&mut self) -> String {
        let Ok(_) = self.renderer.draw(&self.app, &mut Blind);
        self.renderer.text().to_string()
    }

    /// Goes down to the row that starts with these words, and presses A.
    #[track_caller]
    pub fn choose(&mut self, row: &str) -> &mut Self {
        for _ in 0..12 {
            if self.screen().contains(&format!("> {row}")) {
                return self.tap(&[A]);
            }
            self.tap(&[Down]);
        }
        panic!("no {row:?} on\n{}", self.screen())
    }

    /// Ends the round or solves the puzzle that has just opened, unless it is over.
    pub fn finish_game(&mut self) -> &mut Self {
        let data = self.app.save_data();
        let puzzle = match (data.last_game(), data.round(), data.puzzle()) {
            (Some(Game::AcrossWords), _, Some(puzzle)) => puzzle,
            (_, Some(round), _) if !round.is_over() => {
                return self.tap(&[X]).choose("End").tap(&[A]).wait(1000);
            }
            _ => return self,
        };
        let solver = Solver::with_everyday(Dictionary::builtin(), puzzle.list(), puzzle.board());
        let mut cursor = [0; 2];
        for turn in solver.finish().unwrap().moves() {
            let axis = usize::from(!turn.line().is_row());
            let (across, along) = [(Down, Right), (Right, Down)][axis];
            let steps = (turn.line().index() + 4 - cursor[axis]) % 4;
            self.tap(&[across].repeat(steps.into())).app.press(A);
            self.tap(&[along].repeat(turn.distance().into()))
                .app
                .release(A);
            self.wait(1000);
            cursor[axis] = turn.line().index();
            cursor[1 - axis] = (cursor[1 - axis] + turn.distance()) % 4;
        }
        self
    }
}

/// A display for a renderer that is only read as text.
struct Blind;

impl OriginDimensions for Blind {
    fn size(&self) -> Size {
        SCREEN
    }
}

impl DrawTarget for Blind {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, _: I) -> Result<(), Infallible> {
        Ok(())
    }
}
