//! How to play, and the credits.

use super::prelude::*;
use crate::{
    app::{
        Pad,
        bindings::Key,
        pages::help::{Credits, Help, TOPICS, Topic},
    },
    settings::Controls,
    view::widgets::frame::{chip, chip_width, paged_heading},
};

/// Its name, its paragraphs, and the control that each is about, if they are about any.
fn text_of(topic: Topic, cx: &Context<'_>) -> (&'static str, &'static str, &'static [Key]) {
    let (is_touch, controls) = (cx.pad == Pad::Touch, cx.data.settings().controls);
    let name = [
        "Boggle",
        "Spelling",
        "AcrossWords",
        "Sliding",
        "Today",
        "Wordbook",
        "Tower",
    ][topic as usize];
    let text = match topic {
        Topic::Boggle => {
            "Spell words through tiles that touch, corners too. Qu is two letters.
            Three or four letters score 1, five 2, six 3, seven 5, and more 11. Some boards need four. Rare words are a bonus.
            A tile's number is how many missing words start on it."
        }
        Topic::Spelling if is_touch => {
            "Drag over a word's tiles and let go. Drag back to take a tile off.
            Or tap each tile, and the last one twice."
        }
        Topic::Spelling if controls == Controls::Trace => {
            "Hold it while you trace, and let go. Or press it at both ends.
            Adds the next tile. Two ways at once go diagonally.
            The next step goes diagonally.
            Takes a tile back, or recalls the last word.
            The menu: hints, words found, and the end."
        }
        Topic::Spelling => {
            "Moves the cursor.
            Adds the tile. Again on the last tile enters the word.
            Takes a tile back, or recalls the last word.
            The menu: hints, words found, and the end."
        }
        Topic::AcrossWords => {
            "Four words were scrambled by sliding rows and columns, which wrap round.
            Slide them until every row is a word. Any four will do, and * marks a rare one.
            Shifts of one line in a row are one move. Win for a star, within two of par for two, at par for three."
        }
        Topic::Sliding if is_touch => "Drag any tile along its row or its column, and let go.",
        Topic::Sliding => {
            "Grabs a tile. Hold it, or tap it on and off.
            Drags that tile's row or column.
            Undoes a move.
            Redoes it, or else gives a hint for a star.
            The menu: hints, words found, and the end."
        }
        Topic::Today => {
            "The day's board hides a secret word, whose letters the other words uncover. The secret, half of the words and all of them each earn a star.
            A word on the day, or a solved puzzle, keeps your streak. Seven days in a row earn a spare day, for one that you miss."
        }
        Topic::Wordbook => {
            "A set's word is yours once you make it, in any game.
            A hunt lays up to three that you lack on a board, with their clues. One that needed a hint comes back."
        }
        Topic::Tower => {
            "Each floor gives you a few words to reach its target. A word scores its tiles' values times a factor: 1 for three letters, 2 for four, and so on.
            Slide a row or a column to bring letters together, each worth 1 more. Between floors, take a charm. Floor 12 is a win."
        }
    };
    let keys: &[_] = match (topic, controls) {
        _ if is_touch => &[],
        (Topic::Spelling, Controls::Trace) => &[Key::A, Key::Pad, Key::Y, Key::B, Key::X],
        (Topic::Spelling, Controls::Tap) => &[Key::Pad, Key::A, Key::B, Key::X],
        (Topic::Sliding, _) => &[Key::A, Key::Pad, Key::B, Key::Y, Key::X],
        _ => &[],
    };
    (name, text, keys)
}

impl Draw for Help {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let ((name, text, keys), has_six) = (text_of(self.topic, cx), cx.pad == Pad::SixButtons);
        paged_heading(ui, name, self.topic as usize, TOPICS.len());
        let mut sheet = Sheet::new(ui, ui.body.inset(0, ui.gap / 2), &self.pager);
        let indent = chip_width(ui, if has_six { Key::HoldB } else { Key::A }) + ui.gap + 2;
        for (at, words) in text.lines().map(str::trim_ascii_start).enumerate() {
            match keys.get(at) {
                None => _ = sheet.paragraph(ui, 0, words),
                Some(Key::Y) if has_six => continue,
                Some(&key) => {
                    sheet.keep_together(2 * ui.line);
                    if let Some(margin) = sheet.paragraph(ui, indent, words) {
                        let is_held = has_six && key == Key::X;
                        chip(ui, margin, if is_held { Key::HoldB } else { key });
                    }
                }
            }
            sheet.skip(ui.gap * 3 / 2);
        }
        sheet.finish(ui);
    }
}

impl Draw for Credits {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        heading(ui, "Credits", "");
        let mut sheet = Sheet::new(ui, ui.body.inset(0, ui.gap / 2), &self.0);
        let notices = cx.words.pack.map_or("", |pack| pack.notices());
        for paragraph in notices.lines().chain(crate::credits::CREDITS.lines()) {
            sheet.paragraph(ui, 0, paragraph);
            sheet.skip(ui.gap);
        }
        sheet.finish(ui);
    }
}
