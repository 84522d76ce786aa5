//! How to play, and the lesson before a first game.

use crate::{
    app::{bindings::Key, pages::help::TOPICS},
    save::Game,
    settings::Controls,
    view::{
        area::Area,
        painter::{LINE_HEIGHT, Painter},
        scene::Align,
    },
};

const FIRST_LINE: Area = Area::new(10, 30, 222, LINE_HEIGHT);
const PARAGRAPH_GAP: i16 = 6;

impl Painter<'_> {
    pub(super) fn help(&mut self, page: usize) {
        match page {
            0 => self.prose("Boggle", &[
                "Spell words through tiles that touch, corners too. A tile counts once a word; Qu is two letters.",
                "Three or four letters score 1, five 2, six 3, seven 5, and more 11. On 5×5 a word needs four.",
                "End the round from the menu.",
            ]),
            1 => self.controls(Game::Boggle, "Boggle buttons"),
            2 => self.prose("AcrossWords", &[
                "Four words were scrambled by sliding rows and columns, which wrap round.",
                "Slide them until every row is a word. Any four will do.",
                "Shifts of one line in a row are one move. Par is the fewest moves there are.",
            ]),
            3 => self.controls(Game::AcrossWords, "Sliding tiles"),
            _ => self.prose("On a PC", &[
                "Arrows are the d-pad. Enter is A, Backspace is B, Esc is X and Tab is Y.",
                "You can also type words, names and moves such as d2, or drag with the mouse.",
            ]),
        }
        self.page_dots(page, TOPICS.len());
    }

    pub(super) fn lesson(&mut self, game: Game) {
        self.controls(
            game,
            match game {
                Game::Boggle => "Link tiles into words",
                Game::AcrossWords => "Make each row a word",
            },
        );
    }

    fn prose(&mut self, heading: &str, paragraphs: &[&str]) {
        self.heading(heading, "");
        paragraphs.iter().fold(FIRST_LINE, |line, paragraph| {
            self.scene
                .paragraph(line, Align::Left, self.palette.text, paragraph)
                .moved(0, PARAGRAPH_GAP)
        });
    }

    fn controls(&mut self, game: Game, heading: &str) {
        const END_ROUND: (Key, &str) = (Key::X, "Menu, to end the round.");
        const TAKE_BACK: (Key, &str) = (Key::B, "Takes a tile back, or recalls the last word.");
        let lines: &[(Key, &str)] = match (game, self.cx.data.settings().controls) {
            (Game::Boggle, Controls::Trace) => &[
                (Key::A, "Starts a word on a tile, and enters it at the end."),
                (
                    Key::Pad,
                    "Adds the next tile. Two ways at once go diagonally.",
                ),
                (Key::Y, "Next step goes diagonally."),
                TAKE_BACK,
                END_ROUND,
            ],
            (Game::Boggle, _) => &[
                (Key::Pad, "Moves the cursor."),
                (
                    Key::A,
                    "Adds the tile. Again on the last tile enters the word.",
                ),
                (Key::Y, "Enters the word too."),
                TAKE_BACK,
                END_ROUND,
            ],
            (Game::AcrossWords, _) => &[
                (Key::A, "Grabs a tile. Hold it, or tap it on and off."),
                (
                    Key::Pad,
                    "Drags that tile's row or column, which wraps round.",
                ),
                (Key::B, "Undoes a move."),
                (Key::Y, "Redoes it."),
                (Key::X, "Menu, for hints and more."),
            ],
        };
        self.heading(heading, "");
        lines.iter().fold(
            FIRST_LINE.between(32, 238).moved(0, 2),
            |line, &(key, words)| {
                self.chip((17, line.middle().1), key);
                self.scene
                    .paragraph(line, Align::Left, self.palette.text, words)
                    .moved(0, PARAGRAPH_GAP + 2)
            },
        );
    }
}
