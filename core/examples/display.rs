//! The whole app on a display that it was not written for: a terminal, in shades of grey.
//!
//! ```text
//! cargo run --example display
//! ```
//!
//! Type button names and press Enter, for example `a` to play the first level. Make the terminal at
//! least 120 columns wide and 62 lines high.

use std::convert::Infallible;
use std::io::{self, ErrorKind, Write};

use pocketwords_core::{
    app::{App, Button},
    dictionary::Dictionary,
    embedded_graphics::{pixelcolor::Gray8, prelude::*},
    save::SaveData,
    sets::Sets,
    view::{Renderer, SCREEN},
};

const SIDE: usize = SCREEN.width as usize;

/// Any colour type will do that embedded-graphics can make from `Rgb565`.
struct Terminal(Vec<[u8; SIDE]>);

impl OriginDimensions for Terminal {
    fn size(&self) -> Size {
        SCREEN
    }
}

impl DrawTarget for Terminal {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, grey) in pixels {
            self.0[point.y as usize][point.x as usize] = grey.luma();
        }
        Ok(())
    }
}

impl Terminal {
    /// At half size: each character shows two blocks of 2×2 pixels, one above the other.
    fn print(&self) -> io::Result<()> {
        let shade = |rows: &[[u8; SIDE]], x: usize| {
            let sum: u32 = rows
                .iter()
                .flat_map(|row| &row[x..x + 2])
                .map(|&luma| u32::from(luma))
                .sum();
            232 + sum * 23 / (4 * 255)
        };
        for rows in self.0.chunks(4) {
            let cell = |x| {
                format!(
                    "\x1b[38;5;{};48;5;{}m▀",
                    shade(&rows[..2], x),
                    shade(&rows[2..], x)
                )
            };
            let line: String = (0..SIDE).step_by(2).map(cell).collect();
            writeln!(io::stdout(), "{line}\x1b[0m")?;
        }
        Ok(())
    }
}

fn main() -> io::Result<()> {
    match play() {
        // Nobody is reading any more, which is no fault.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

fn play() -> io::Result<()> {
    let mut data = Box::new(SaveData::new());
    let mut app = App::new(Dictionary::builtin(), &mut data, std::process::id().into());
    app.set_sets(Sets::builtin());
    let (mut renderer, mut terminal) = (Renderer::new(), Terminal(vec![[0; SIDE]; SIDE]));

    let mut lines = io::stdin().lines();
    loop {
        let Ok(_) = renderer.draw(&app, &mut terminal);
        terminal.print()?;
        writeln!(io::stdout(), "Buttons (up down left right a b x y):")?;
        let Some(line) = lines.next() else {
            return Ok(());
        };
        for name in line?.split_whitespace() {
            match Button::ALL
                .into_iter()
                .find(|button| format!("{button:?}").eq_ignore_ascii_case(name))
            {
                Some(button) => tap(&mut app, button),
                None => writeln!(io::stderr(), "There is no button called {name:?}.")?,
            }
        }
    }
}

/// A real front end ticks by its clock, and draws between the slices of work.
fn tap(app: &mut App<'_>, button: Button) {
    app.press(button);
    app.release(button);
    app.tick(500);
    while app.is_busy() {
        app.work();
    }
}
