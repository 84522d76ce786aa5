//! How to play, and the lesson before a first game.

use super::Draw;
use crate::{
    app::{
        Pad,
        bindings::Key,
        context::Context,
        list::Pager,
        pages::{
            help::{Help, TOPICS, Topic},
            lesson::Lesson,
        },
    },
    save::Game,
    settings::Controls,
    view::{
        ui::Ui,
        widgets::{
            dialog::dialog,
            frame::{chip, chip_width, paged_heading},
            list::Sheet,
        },
    },
};

impl Draw for Help {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (name, paragraphs): (_, &[&str]) = match TOPICS[self.topic] {
            Topic::Rules(Game::Boggle) => (
                "Boggle",
                &[
                    "Spell words through tiles that touch, corners too. Qu is two letters.",
                    "Three or four letters score 1, five 2, six 3, seven 5, and more 11. On 5×5 a word needs four. Rare words are a bonus.",
                    "On a board to clear, a tile shows how many missing words start on it.",
                ],
            ),
            Topic::Rules(Game::AcrossWords) => (
                "AcrossWords",
                &[
                    "Four words were scrambled by sliding rows and columns, which wrap round.",
                    "Slide them until every row is a word. Any four will do.",
                    "Shifts of one line in a row are one move. Win for a star, within two of par for two, at par for three.",
                ],
            ),
            Topic::Keyboard => (
                "On a PC",
                &[
                    "Arrows are the d-pad. Enter is A, Backspace is B, Esc is X and Tab is Y.",
                    "You can also type words, names and moves such as d2, or drag with the mouse.",
                ],
            ),
            Topic::Controls(game) => {
                let name = if game == Game::Boggle {
                    "Boggle buttons"
                } else {
                    "Sliding tiles"
                };
                paged_heading(ui, name, self.topic, TOPICS.len());
                return controls(ui, game, &self.pager, cx);
            }
        };
        paged_heading(ui, name, self.topic, TOPICS.len());
        let mut sheet = Sheet::new(ui, ui.body.inset(0, ui.gap / 2), &self.pager);
        for paragraph in paragraphs {
            sheet.paragraph(ui, 0, paragraph);
            sheet.skip(ui.gap + 1);
        }
        sheet.finish(ui);
    }
}

impl Draw for Lesson {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (aim, how) = match self.game {
            Game::Boggle => (
                "Link tiles into words",
                "They may touch at a side or a corner.",
            ),
            Game::AcrossWords if cx.is_pointing => (
                "Make each row a word",
                "Drag a tile to slide its row or its column.",
            ),
            Game::AcrossWords => (
                "Make each row a word",
                "Hold A and move to slide a row or a column.",
            ),
        };
        dialog(ui, ui.page, aim, "", how);
    }
}

fn controls(ui: &mut Ui<'_>, game: Game, pager: &Pager, cx: &Context<'_>) {
    const END_ROUND: (Key, &str) = (Key::X, "Menu, to end the round.");
    const TAKE_BACK: (Key, &str) = (Key::B, "Takes a tile back, or recalls the last word.");
    let lines: [(Key, &str); 5] = match (game, cx.data.settings().controls) {
        (Game::Boggle, Controls::Trace) => [
            (Key::A, "Starts a word on a tile, and enters it at the end."),
            (
                Key::Pad,
                "Adds the next tile. Two ways at once go diagonally.",
            ),
            (Key::Y, "Next step goes diagonally."),
            TAKE_BACK,
            END_ROUND,
        ],
        (Game::Boggle, _) => [
            (Key::Pad, "Moves the cursor."),
            (
                Key::A,
                "Adds the tile. Again on the last tile enters the word.",
            ),
            (Key::Y, "Enters the word too."),
            TAKE_BACK,
            END_ROUND,
        ],
        (Game::AcrossWords, _) => [
            (Key::A, "Grabs a tile. Hold it, or tap it on and off."),
            (
                Key::Pad,
                "Drags that tile's row or column, which wraps round.",
            ),
            (Key::B, "Undoes a move."),
            (Key::Y, "Redoes it, or else gives a hint for a star."),
            (Key::X, "Opens the menu."),
        ],
    };
    let has_six = cx.pad == Pad::SixButtons;
    let indent = chip_width(ui, if has_six { Key::HoldB } else { Key::A }) + ui.gap + 2;
    let mut sheet = Sheet::new(ui, ui.body.inset(0, ui.gap / 2), pager);
    for (key, words) in lines {
        let (key, words) = match key {
            Key::Y if has_six => continue,
            Key::X if has_six => (Key::HoldB, "Hold B for the menu and more."),
            _ => (key, words),
        };
        let room = sheet.width();
        sheet.keep_together(ui.height_of(room.between(room.left + indent, room.right), words));
        if let Some(margin) = sheet.paragraph(ui, indent, words) {
            chip(ui, margin, key);
        }
        sheet.skip(ui.gap * 3 / 2);
    }
    sheet.finish(ui);
}
