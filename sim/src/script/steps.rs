//! A script's text to its steps.

use std::path::{Path, PathBuf};

use pocketwords_core::app::Button;
use pocketwords_core::embedded_graphics::prelude::{Point, Size};
use pocketwords_core::text::{Lines, without_comment};
use pocketwords_core::view::Pointer;
use unicode_normalization::UnicodeNormalization;

use crate::input;
use crate::output::Kind;
use crate::program::{Result, Stop, quoted, warn};

/// A day, which takes the runner a few seconds.
const LONGEST_WAIT_MS: u32 = 24 * 60 * 60 * 1000;

pub enum Step {
    Tap(Button),
    Hold(Button),
    Release(Button),
    Wait(u32),
    Type(String),
    /// With its line's number.
    Choose(String, u64),
    Mouse(Pointer),
    Shot(PathBuf),
    /// `None` is standard output.
    Text(Option<PathBuf>),
}

impl Step {
    /// The file that this step writes, if any.
    pub fn output(&self) -> Option<(&Path, Kind)> {
        match self {
            Self::Shot(file) => Some((file, Kind::Png)),
            Self::Text(file) => Some((file.as_deref()?, Kind::Text)),
            _ => None,
        }
    }
}

/// Reads the whole script, so that a bad line stops it before any step is taken.
pub fn read(mut lines: Lines<'_>, screen: Size) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    while let Some(line) = lines.next_line()? {
        let line = line.to_owned();
        let step = parse(&line, lines.line_number(), screen)
            .map_err(|cause| Stop::on_line(lines.name(), lines.line_number(), cause))?;
        steps.extend(step);
    }
    lines.warning().into_iter().for_each(warn);
    if steps.is_empty() {
        warn(format_args!("{}: has no steps", lines.name()));
    }
    Ok(steps)
}

fn parse(line: &str, number: u64, screen: Size) -> Result<Option<Step>, String> {
    let words: Vec<&str> = input::plain_fields(line).collect();
    let Some((&verb, rest)) = words.split_first() else {
        return Ok(None);
    };
    let step = match (verb.to_ascii_lowercase().as_str(), rest) {
        ("wait", _) => wait(rest)?,
        ("mouse", _) => mouse(rest, screen)?,
        ("shot", _) => shot(text_after(line, verb))?,
        ("text", _) => text(text_after(line, verb))?,
        ("choose", []) => {
            return Err("choose needs the start of a row's text, as in: choose Play".into());
        }
        ("choose", _) => Step::Choose(text_after(line, verb).nfc().collect(), number),
        ("type", []) => return Err("type needs some text, as in: type word".into()),
        // A keyboard gives a letter and its accent as one character.
        ("type", _) => Step::Type(text_after(line, verb).nfc().collect()),
        (name, _) => match (button_step(name), rest) {
            (Some(step), []) => step,
            (Some(_), [extra, ..]) => {
                return Err(format!(
                    "a line has one step, but {} follows",
                    quoted(extra)
                ));
            }
            (None, _) => {
                return Err(format!(
                    "{} is not a step; the steps are up, down, left, right, a, b, x, y \
                     (with + to hold, - to release), wait, choose, type, mouse, shot and text",
                    quoted(verb)
                ));
            }
        },
    };
    Ok(Some(step))
}

/// The rest of a line with its inner spaces and commas, which a file's name may have.
fn text_after<'l>(line: &'l str, verb: &str) -> &'l str {
    let content = without_comment(line);
    let rest = content.split_once(verb).map_or("", |(_, rest)| rest);
    rest.trim_matches(|c: char| c.is_whitespace() || ",;\"'“”‘’".contains(c))
}

fn button_step(name: &str) -> Option<Step> {
    match name.split_at_checked(1) {
        Some(("+", name)) => button(name).map(Step::Hold),
        Some(("-", name)) => button(name).map(Step::Release),
        _ => button(name).map(Step::Tap),
    }
}

fn button(name: &str) -> Option<Button> {
    Some(match name {
        "up" => Button::Up,
        "down" => Button::Down,
        "left" => Button::Left,
        "right" => Button::Right,
        "a" => Button::A,
        "b" => Button::B,
        "x" => Button::X,
        "y" => Button::Y,
        _ => return None,
    })
}

fn wait(words: &[&str]) -> Result<Step, String> {
    match words.iter().map(|word| word.parse()).collect::<Vec<_>>()[..] {
        [Ok(millis @ 0..=LONGEST_WAIT_MS)] => Ok(Step::Wait(millis)),
        _ => Err(format!(
            "wait needs one whole number of milliseconds from 0 to {LONGEST_WAIT_MS}, as in: wait 500"
        )),
    }
}

fn shot(file: &str) -> Result<Step, String> {
    let file = PathBuf::from(file);
    match file.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("png") => Ok(Step::Shot(file)),
        _ => Err("shot needs the name of a .png file, as in: shot title.png".into()),
    }
}

fn text(file: &str) -> Result<Step, String> {
    match file {
        "" => Err("text needs the name of a file, or - for standard output".into()),
        "-" => Ok(Step::Text(None)),
        _ => Ok(Step::Text(Some(file.into()))),
    }
}

fn mouse(words: &[&str], screen: Size) -> Result<Step, String> {
    let action = words.first().map(|word| word.to_ascii_lowercase());
    let pointer = match (action.as_deref(), words) {
        (Some("down"), [_, x, y]) => Pointer::Down(point(x, y, screen)?),
        (Some("drag"), [_, x, y]) => Pointer::Drag(point(x, y, screen)?),
        (Some("up"), [_]) => Pointer::Up,
        (Some("wheel"), [_, rows]) => Pointer::Scroll(
            rows.parse()
                .map_err(|_| format!("{} is not a whole number of rows", quoted(rows)))?,
        ),
        _ => return Err("mouse needs one of: down X Y, drag X Y, up, wheel ROWS".into()),
    };
    Ok(Step::Mouse(pointer))
}

fn point(x: &str, y: &str, screen: Size) -> Result<Point, String> {
    let within = |text: &str, pixels: u32| match text.parse::<u32>() {
        Ok(place) if place < pixels => Ok(place.cast_signed()),
        _ => Err(format!(
            "{} is not a pixel from 0 to {}",
            quoted(text),
            pixels - 1
        )),
    };
    Ok(Point::new(
        within(x, screen.width)?,
        within(y, screen.height)?,
    ))
}
