//! The game in a window of any size, for a front end that paints shapes and makes buttons itself.

mod scroll;
mod tables;

use embedded_graphics::prelude::Size;

pub(super) use self::scroll::Scroll;
use super::layout::{Fit, Layout};
use crate::{
    app::{App, pages::editor::Field, stack::AnyPage},
    play::Share,
};

/// The least side of anything that a finger is to hit, in the window's pixels.
const FINGER: f32 = 44.0;

/// How the game fills a window. It is laid out in units of its own, which the front end enlarges.
///
/// ```
/// use pocketwords_core::embedded_graphics::prelude::Size;
/// use pocketwords_core::view::{Renderer, window::Window};
/// use pocketwords_core::{app::App, dictionary::Dictionary, save::SaveData};
///
/// let mut data = Box::new(SaveData::new());
/// let app = App::new(Dictionary::builtin(), &mut data, 0);
/// let mut renderer = Renderer::new();
/// renderer.lay_out(&Window::new(Size::new(390, 780), true, false), &app);
/// assert!(renderer.controls().contains("\tJourney Start here\n"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub(crate) layout: Layout,
    /// The pixels to a unit.
    pub scale: f32,
}

impl Window {
    /// For a window with that much room, in pixels of a phone's usual size. A light one has dark
    /// text, and with keys the buttons go by their names.
    pub fn new(room: Size, is_light: bool, has_keys: bool) -> Self {
        let [width, height] = [room.width, room.height].map(|side| side.clamp(160, 8000) as f32);
        let is_upright = height > width;
        let scale = match is_upright {
            true => (width / 400.0).min(height / 600.0).min(1.6),
            false => (width / 600.0).min(height / 400.0).min(1.25),
        };
        let [width, height] = [width, height].map(|side| (side / scale).round() as u32);
        // The pages know two shapes: tall and wide.
        let size = match is_upright {
            true => Size::new(width.min(height * 2 / 3).min(520), height.min(900)),
            false => Size::new(width.min(840), height.min(width.min(840) * 2 / 3)),
        };
        let finger = (FINGER / scale).ceil() as i16;
        let layout = Layout::of_window(
            size,
            Fit {
                finger,
                is_light,
                has_keys,
            },
        );
        Self { layout, scale }
    }

    /// In units.
    pub const fn size(&self) -> Size {
        self.layout.size()
    }
}

impl App<'_> {
    /// Whether the screen asks for a board's letters, which may be pasted.
    pub fn takes_board(&self) -> bool {
        let is_board = |field| matches!(field, Field::Letters | Field::Reset);
        matches!(self.stack.top(), AnyPage::Editor(editor) if is_board(editor.field))
    }

    /// The [language](crate::play::Lexicon::language) that the app [awaits](Self::awaits_pack). In an
    /// old save it is a pack's id.
    pub fn awaited_language(&self) -> Option<u32> {
        self.awaits_pack().then(|| self.cx.data.settings().pack)
    }

    /// If the player has just chosen Share, closes that page and gives what it would have shown.
    pub fn take_share(&mut self) -> Option<Share> {
        let is_chosen = matches!(self.stack.top(), AnyPage::Share(_));
        is_chosen.then(|| self.share())?.inspect(|_| self.back())
    }
}
