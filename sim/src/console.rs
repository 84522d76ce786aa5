//! A game's side of a conversation, on a terminal or through pipes.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use pocketwords_core::text::{Lines, printable};

use crate::input::{STANDARD_INPUT, TYPING};
use crate::program::Result;

/// A colour, as the parameter of its escape code.
#[derive(Clone, Copy)]
pub enum Ink {
    Bold = 1,
    Bad = 31,
    Good = 32,
}

pub struct Console {
    input: Lines<'static>,
    has_screen: bool,
    has_colour: bool,
    /// No terminal shows what comes through a pipe, so the transcript has to.
    echoes: bool,
}

impl Console {
    pub fn open() -> Self {
        let has_screen = io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
            && anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
        Self {
            input: Lines::new(STANDARD_INPUT, io::stdin(), TYPING).unicode_only(),
            has_screen,
            has_colour: has_screen && !anstyle_query::no_color(),
            echoes: !io::stdin().is_terminal(),
        }
    }

    /// The columns and rows of a terminal that can be cleared, if the output is one.
    pub fn screen(&self) -> Option<(usize, usize)> {
        self.has_screen.then(|| {
            terminal_size::terminal_size_of(io::stdout()).map_or((80, 24), |(width, height)| {
                (width.0.into(), height.0.into())
            })
        })
    }

    pub fn clear(&self) -> Result {
        if self.has_screen {
            write!(io::stdout(), "\x1b[H\x1b[2J")?;
        }
        Ok(())
    }

    pub fn paint(&self, ink: Ink, text: impl Display) -> String {
        match self.has_colour {
            true => format!("\x1b[{}m{text}\x1b[0m", ink as u8),
            false => text.to_string(),
        }
    }

    pub fn say(&self, text: impl Display) -> Result {
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    pub fn object(&self, text: impl Display) -> Result {
        self.say(self.paint(Ink::Bad, text))
    }

    /// The answer without the spaces around it, or `None` at the end of input. A line that is not
    /// text is explained and asked for again.
    pub fn ask(&mut self, prompt: impl Display) -> Result<Option<String>> {
        loop {
            match self.ask_once(&prompt)? {
                Some(Ok(answer)) => return Ok(Some(answer)),
                Some(Err(complaint)) => self.object(complaint)?,
                None => return Ok(None),
            }
        }
    }

    /// As [`Self::ask`], but leaves the complaint about a line to the caller.
    pub fn ask_once(&mut self, prompt: impl Display) -> Result<Option<Result<String, String>>> {
        write!(io::stdout(), "{prompt} ")?;
        io::stdout().flush()?;
        let answer = match self.input.next_line() {
            Ok(line) => line.map(|line| Ok(line.trim().to_owned())),
            Err(error) if error.line().is_some() => Some(Err(format!("Sorry, {}.", error.cause()))),
            Err(error) => return Err(error.into()),
        };
        match &answer {
            Some(Ok(line)) if self.echoes => self.say(printable(line))?,
            Some(_) if !self.echoes => {}
            _ => self.say("")?,
        }
        Ok(answer)
    }
}
