//! What a screen lets the player do, by name: for buttons, and for a screen reader.

use std::{format, string::String, vec::Vec};

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::marks::text_box;
use crate::{
    app::{App, Button, Pad, Target, pages::editor::Field, stack::AnyPage},
    view::{
        Renderer,
        area::Area,
        scene::{Figure, Scene, Voice},
    },
};

/// A part of the screen that answers a pointer.
#[derive(Clone, Debug)]
pub struct Control {
    /// What it is.
    pub role: Role,
    /// The text on it.
    pub name: String,
    /// Where it is on the display.
    pub area: Rectangle,
    /// Whether the cursor is on it.
    pub is_current: bool,
}

/// The kinds of [`Control`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// With its row and its column.
    Tile(u8, u8),
    /// A row, a card, a key or an arrow.
    Button,
}

/// An entry of the legend, which a window leaves to its front end.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// The one to press.
    pub button: Button,
    /// What that does.
    pub label: &'static str,
}

fn contains(area: Area, (x, y): (i16, i16)) -> bool {
    area.rectangle().contains(Point::new(x.into(), y.into()))
}

/// What is read out in `area`, and whether it is selected.
fn text_in(scene: &Scene, area: Area, takes_captions: bool) -> (String, bool) {
    let pieces = scene.shapes().iter().filter_map(|shape| {
        let Figure::Text { font, len: 1.., .. } = shape.figure else {
            return None;
        };
        let (text, is_caption) = (scene.text_of(shape), shape.bounds.is_empty());
        let place = text_box(shape.frame, font, if is_caption { "" } else { text }).middle();
        let is_read = shape.voice != Voice::Silent && (takes_captions || !is_caption);
        (is_read && contains(area, place)).then_some((place, text, shape.voice))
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
    /// Those of what was last drawn or laid out.
    pub fn controls(&self) -> impl Iterator<Item = Control> {
        let scene = self.scene();
        scene.targets().iter().filter_map(|&(area, target)| {
            let (text, is_selected) = text_in(scene, area, !matches!(target, Target::Tile { .. }));
            let way = |is_on: bool| if is_on { "Next" } else { "Previous" };
            let (role, name) = match target {
                Target::Tile { row, column } => (Role::Tile(row, column), text),
                Target::Row(..) => (Role::Button, text),
                Target::Page(step) => (Role::Button, format!("{} page", way(step > 0))),
                Target::Button(arrow @ (Button::Left | Button::Right)) => {
                    let name = format!("{} value", way(arrow == Button::Right));
                    (Role::Button, name)
                }
                // The legend's entries are the actions.
                Target::Button(_) => return None,
            };
            let has_ring = scene.cursor.is_some_and(|place| contains(area, place));
            (!area.is_empty()).then(|| Control {
                role,
                name,
                area: area.rectangle().translate(self.origin),
                is_current: is_selected || has_ring,
            })
        })
    }

    /// The legend's entries. A finger needs none for what a tap on any row does.
    pub fn actions(&self, app: &App<'_>) -> Vec<Action> {
        let targets = self.scene().targets().iter();
        let mut rows = targets
            .filter(|(_, target)| matches!(target, Target::Row(..)))
            .peekable();
        let is_tapped = app.cx.pad == Pad::Touch
            && rows.peek().is_some()
            && rows.all(|(_, row)| matches!(row, Target::Row(_, Some(_))));
        let legend = app.page().legend(&app.cx);
        let actions = legend.entries().iter().filter_map(|&(key, label)| {
            let is_needless = |button| match app.stack.top() {
                AnyPage::Play(_) => is_tapped && button != Button::B,
                _ => is_tapped && button == Button::A,
            };
            let button = key.button().filter(|&button| !is_needless(button))?;
            Some(Action { button, label })
        });
        actions.collect()
    }
}

impl App<'_> {
    /// Whether the screen asks for a board's letters, which may be pasted.
    pub fn takes_board(&self) -> bool {
        let is_board = |field| matches!(field, Field::Letters | Field::Reset);
        matches!(self.stack.top(), AnyPage::Editor(editor) if is_board(editor.field))
    }
}
