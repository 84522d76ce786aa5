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

/// A paragraph, and the control that it is about.
type Paragraph = (Option<Key>, &'static str);

fn text_of(topic: Topic, cx: &Context<'_>) -> (&'static str, &'static [Paragraph]) {
    const TAKE_BACK: Paragraph = (Some(Key::B), "Takes a tile back, or recalls the last word.");
    const MENU: Paragraph = (Some(Key::X), "The menu: hints, words found, and the end.");
    let is_touch = cx.pad == Pad::Touch;
    match topic {
        Topic::Boggle => (
            "Boggle",
            &[
                (
                    None,
                    "Spell words through tiles that touch, corners too. Qu is two letters.",
                ),
                (
                    None,
                    "Three or four letters score 1, five 2, six 3, seven 5, and more 11. Some boards need four. Rare words are a bonus.",
                ),
                (
                    None,
                    "A tile's number is how many missing words start on it.",
                ),
            ],
        ),
        Topic::Spelling if is_touch => (
            "Spelling",
            &[
                (
                    None,
                    "Drag over a word's tiles and let go. Drag back to take a tile off.",
                ),
                (None, "Or tap each tile, and the last one twice."),
            ],
        ),
        Topic::Spelling if cx.data.settings().controls == Controls::Trace => (
            "Spelling",
            &[
                (
                    Some(Key::A),
                    "Hold it while you trace, and let go. Or press it at both ends.",
                ),
                (
                    Some(Key::Pad),
                    "Adds the next tile. Two ways at once go diagonally.",
                ),
                (Some(Key::Y), "The next step goes diagonally."),
                TAKE_BACK,
                MENU,
            ],
        ),
        Topic::Spelling => (
            "Spelling",
            &[
                (Some(Key::Pad), "Moves the cursor."),
                (
                    Some(Key::A),
                    "Adds the tile. Again on the last tile enters the word.",
                ),
                TAKE_BACK,
                MENU,
            ],
        ),
        Topic::AcrossWords => (
            "AcrossWords",
            &[
                (
                    None,
                    "Four words were scrambled by sliding rows and columns, which wrap round.",
                ),
                (
                    None,
                    "Slide them until every row is a word. Any four will do, and * marks a rare one.",
                ),
                (
                    None,
                    "Shifts of one line in a row are one move. Win for a star, within two of par for two, at par for three.",
                ),
            ],
        ),
        Topic::Sliding if is_touch => (
            "Sliding",
            &[(
                None,
                "Drag any tile along its row or its column, and let go.",
            )],
        ),
        Topic::Sliding => (
            "Sliding",
            &[
                (Some(Key::A), "Grabs a tile. Hold it, or tap it on and off."),
                (Some(Key::Pad), "Drags that tile's row or column."),
                (Some(Key::B), "Undoes a move."),
                (Some(Key::Y), "Redoes it, or else gives a hint for a star."),
                MENU,
            ],
        ),
        Topic::Today => (
            "Today",
            &[
                (
                    None,
                    "The day's board hides a secret word, whose letters the other words uncover. The secret, half of the words and all of them each earn a star.",
                ),
                (
                    None,
                    "A word on the day, or a solved puzzle, keeps your streak. Seven days in a row earn a spare day, for one that you miss.",
                ),
            ],
        ),
        Topic::Wordbook => (
            "Wordbook",
            &[
                (None, "A set's word is yours once you make it, in any game."),
                (
                    None,
                    "A hunt lays up to three that you lack on a board, with their clues. One that needed a hint comes back.",
                ),
            ],
        ),
        Topic::Tower => (
            "Tower",
            &[
                (
                    None,
                    "Each floor gives you a few words to reach its target. A word scores its tiles' values times a factor: 1 for three letters, 2 for four, and so on.",
                ),
                (
                    None,
                    "Slide a row or a column to bring letters together, each worth 1 more. Between floors, take a charm. Floor 12 is a win.",
                ),
            ],
        ),
    }
}

impl Draw for Help {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let ((name, paragraphs), has_six) = (text_of(self.topic, cx), cx.pad == Pad::SixButtons);
        paged_heading(ui, name, self.topic as usize, TOPICS.len());
        let mut sheet = Sheet::new(ui, ui.body.inset(0, ui.gap / 2), &self.pager);
        for &(key, words) in paragraphs
            .iter()
            .filter(|(key, _)| !has_six || *key != Some(Key::Y))
        {
            let indent = key.map_or(0, |_| {
                chip_width(ui, if has_six { Key::HoldB } else { Key::A }) + ui.gap + 2
            });
            if key.is_some() {
                sheet.keep_together(2 * ui.line);
            }
            if let Some((margin, key)) = sheet.paragraph(ui, indent, words).zip(key) {
                chip(
                    ui,
                    margin,
                    if has_six && key == Key::X {
                        Key::HoldB
                    } else {
                        key
                    },
                );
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
