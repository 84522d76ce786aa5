//! What was last laid out, as tables: a line for each row, with tabs between its fields. An area is
//! its left, top, width and height, with spaces between.

use core::fmt::{self, Display, Write};
use std::{format, string::String, vec::Vec};

use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb888},
    prelude::*,
};

use crate::{
    app::{App, Button, Pad, Target},
    view::{
        Renderer,
        area::Area,
        font::{self, Font},
        scene::{Figure, Scene, Shape, Voice},
    },
};

fn colour(colour: Rgb565) -> u32 {
    Rgb888::from(colour).into_storage()
}

impl Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.width(), self.height());
        write!(f, "{} {} {width} {height}", self.left, self.top)
    }
}

/// The box of a text's capitals. A caption has no width.
fn text_box(shape: &Shape, font: Font, text: &str) -> Area {
    let (start, height) = (shape.frame, font.cap_height());
    let width = font.width(text) * i16::from(!shape.bounds.is_empty());
    Area::new(start.left, start.top - height, width, height)
}

fn write_mark(table: &mut String, scene: &Scene, shape: &Shape) -> Option<()> {
    let text = scene.text_of(shape);
    let (form, frame, measure) = match (shape.figure, text.parse()) {
        (Figure::Panel { radius }, _) => ("panel", shape.frame, radius),
        (Figure::Slant { falls, half_width }, _) => {
            (if falls { "fall" } else { "rise" }, shape.frame, half_width)
        }
        (Figure::Dots(_), _) => return None,
        (Figure::Text { font, .. }, Ok(arrow @ '\u{e000}'..='\u{e007}')) => {
            ("arrow", text_box(shape, font, text), arrow as u8)
        }
        (Figure::Text { font, .. }, _) => {
            let own = text_box(shape, font, text);
            let (room, align) = shape.room.unwrap_or((own, crate::view::ui::Align::Centre));
            // Those of `font::LARGE`, but a tile's letter grows with the tile.
            let ems = [18, 22, 29, (room.height() * 5 / 9).min(72) as u8];
            let size = font::LARGE.iter().position(|face| Font(face) == font)?;
            let form = ["left", "center", "right"][align as usize];
            (form, own.between(room.left, room.right), ems[size])
        }
    };
    let clip = shape.clip.as_ref().map_or(&"" as &dyn Display, |clip| clip);
    let colour = colour(shape.colour);
    writeln!(
        table,
        "{form}\t#{colour:06x}\t{frame}\t{clip}\t{measure}\t{text}"
    )
    .ok()
}

/// The text in `area` that is `wanted`, and whether it is selected.
fn text_in(scene: &Scene, area: Area, wanted: impl Fn(&Shape) -> bool) -> (String, bool) {
    let pieces = scene.shapes().iter().filter_map(|shape| {
        let Figure::Text { font, len: 1.., .. } = shape.figure else {
            return None;
        };
        let text = scene.text_of(shape);
        let place = text_box(shape, font, text).middle();
        (wanted(shape) && area.contains(place)).then_some((place, text, shape.voice))
    });
    let mut pieces = Vec::from_iter(pieces);
    if pieces.is_sorted_by(|(one, ..), (next, ..)| (one.1 - next.1).abs() < 4) {
        pieces.sort_by_key(|(place, ..)| place.0);
    }
    let is_selected = pieces.iter().any(|&(.., voice)| voice == Voice::Selected);
    let texts = Vec::from_iter(pieces.iter().map(|&(_, text, _)| text));
    (texts.join(" "), is_selected)
}

impl Renderer {
    /// The ground's colour, and then the shapes from back to front: each one's form, colour, area,
    /// any area that it is clipped to, measure and text.
    ///
    /// | Form | Is | Its measure |
    /// |---|---|---|
    /// | `panel` | A rectangle | Its corners' radius |
    /// | `rise`, `fall` | A band between opposite corners | Half its width along a row |
    /// | `arrow` | An arrowhead | Eighths of a turn, clockwise from up |
    /// | `left`, `center`, `right` | Text, in the room that it has, at the height of its capitals | Its type's size |
    pub fn marks(&self) -> String {
        let scene = self.scene();
        let mut table = format!("#{:06x}\n", colour(self.background));
        for shape in scene.shapes().iter().filter(|it| !it.bounds.is_empty()) {
            write_mark(&mut table, scene, shape);
        }
        table
    }

    /// The area that scrolls, and how far it can go up and down.
    pub fn scroll_room(&self) -> String {
        let scroll = &self.scene().scroll;
        format!("{}\t{} {}\n", scroll.area, scroll.top, scroll.below())
    }

    /// Whatever answers a pointer, in a handheld's picture too: its area, a tile's row and column,
    /// whether the cursor is on it, and its name.
    pub fn controls(&self) -> String {
        let (scene, mut table, mut row_name) = (self.scene(), String::new(), String::new());
        for (own, target) in scene.whole_targets() {
            let is_tile = matches!(target, Target::Tile { .. });
            let is_read = |shape: &Shape| {
                shape.voice != Voice::Silent && !(is_tile && shape.bounds.is_empty())
            };
            let (text, mut is_current) = text_in(scene, own, is_read);
            let way = |is_on: bool| if is_on { "Next" } else { "Previous" };
            let (tile, name) = match target {
                Target::Tile { row, column } => (format!("{row} {column}"), text),
                // A row's own buttons come after it.
                Target::Row(_, Some(button)) if button != Button::A => {
                    is_current = false;
                    let verb = match button {
                        Button::Y => text_in(scene, own, |_| true).0,
                        _ => way(button == Button::Right).into(),
                    };
                    (String::new(), format!("{verb}: {row_name}"))
                }
                Target::Row(..) => {
                    row_name.clone_from(&text);
                    (String::new(), text)
                }
                Target::Page(step) => (String::new(), format!("{} page", way(step > 0))),
                // The legend's entries are the actions.
                Target::Button(_) => continue,
            };
            is_current |= scene.cursor.is_some_and(|place| own.contains(place));
            let own = own.moved(self.origin.x as i16, self.origin.y as i16);
            table += &format!("{own}\t{tile}\t{is_current}\t{name}\n");
        }
        table
    }

    /// The legend's entries: a button's place in [`Button::ALL`], and what it does. A finger needs
    /// none for what it can tap on the page.
    pub fn actions(&self, app: &App<'_>) -> String {
        let targets = self.scene().targets().iter();
        let rows = targets.filter_map(|&(_, target)| match target {
            Target::Row(_, button) => Some(button),
            _ => None,
        });
        let has_rows = rows.clone().next().is_some();
        let is_needless = |button| match (button, app.cx.pad) {
            // A name is typed on a keyboard.
            (Button::A, _) if app.name_being_typed().is_some() => !has_rows,
            (Button::A, Pad::Touch) => has_rows && rows.clone().all(|own| own.is_some()),
            (_, Pad::Touch) => rows.clone().any(|own| own == Some(button)),
            _ => false,
        };
        let legend = app.page().legend(&app.cx);
        let actions = legend.entries().iter().filter_map(|&(key, label)| {
            let button = key.button().filter(|&button| !is_needless(button))?;
            Some(format!("{}\t{label}\n", button as u8))
        });
        actions.collect()
    }
}
