//! The title and the other menus.

use super::words::{self, Counted};
use crate::{
    across::Level,
    app::{
        Button, Target,
        choice::{BRIGHTEST, Choice},
        pages::menu::{Item, MenuPage},
        route::Menu,
    },
    boggle::Rolls,
    save::Game,
    settings::Controls,
    view::{
        area::Area,
        font::{self, Font},
        painter::{NOTE, Painter},
        scene::{Align, Line, line, text},
    },
};

const ROWS: usize = 7;
const FIRST_ROW: Area = Area::new(6, 28, 228, 24);

impl Painter<'_> {
    pub(super) fn menu(&mut self, page: &MenuPage) {
        let menu = page.menu;
        let items = page.items(self.cx);
        let selected = page.list.selected(items.len());
        let first_row = match menu {
            Menu::Title => self.logo(items.len()),
            Menu::Setup(game) => self.menu_heading(words::game(game), ""),
            Menu::Pause(game) => self.menu_heading("Paused", &self.mode(game)),
            Menu::Settings => self.menu_heading("Settings", ""),
        };
        for (place, index) in self
            .page(first_row, ROWS, items.len(), &page.list)
            .enumerate()
        {
            self.item(
                first_row.row(place),
                items[index],
                index,
                index == selected,
                menu,
            );
        }
        if menu != Menu::Title {
            self.small(
                NOTE,
                Align::Centre,
                self.palette.dim,
                &self.note(items[selected]),
            );
        }
    }

    fn menu_heading(&mut self, name: &str, remark: &str) -> Area {
        self.heading(name, remark);
        FIRST_ROW
    }

    /// Returns the first of the `rows` that go under it.
    fn logo(&mut self, rows: usize) -> Area {
        let is_crowded = rows > 5;
        let (top, first_row) = if is_crowded {
            (6, Area::new(12, 80, 216, 23))
        } else {
            (12, Area::new(12, 91, 216, 25))
        };
        for (row, word, colours) in [
            (0, "POCKET", self.palette.tile),
            (1, "WORDS", self.palette.accent_tile),
        ] {
            let left = 121 - 35 * word.len() as i16 / 2;
            for at in 0..word.len() {
                self.tile(
                    Area::new(left + 35 * at as i16, top + 35 * row, 32, 32),
                    Font::Heading,
                    colours,
                    &word[at..=at],
                );
            }
        }
        first_row
    }

    fn mode(&self, game: Game) -> Line {
        match (game, self.cx.data.round(), self.cx.data.puzzle()) {
            (Game::Boggle, Some(round), _) => line(format_args!(
                "{} · {}",
                words::size(round.board().size()),
                words::clock(round.clock())
            )),
            (Game::AcrossWords, _, Some(puzzle)) if puzzle.origin().number().is_some() => {
                line(format_args!(
                    "{} · {}",
                    words::level(puzzle.level()),
                    words::list(puzzle.list())
                ))
            }
            (Game::AcrossWords, _, Some(puzzle)) => {
                line(format_args!("{} list", words::list(puzzle.list())))
            }
            _ => Line::new(),
        }
    }

    fn item(&mut self, row: Area, item: Item, index: usize, is_selected: bool, menu: Menu) {
        let (main, lesser) = self.row(row, Target::Row(index as u16, Some(Button::A)), is_selected);
        let inner = row.inset(8, 0);
        let name = self.body(inner, Align::Left, main, self.item_name(item));
        let rest = inner.between(name.right + 6, inner.right);
        match item {
            Item::Choice(choice) => {
                let value =
                    self.small(rest.inset(10, 0), Align::Right, lesser, &self.value(choice));
                if is_selected {
                    let y = row.middle().1;
                    self.scene
                        .icon((value.left - 8, y), Font::Body, main, font::arrow(0, -1));
                    self.scene
                        .icon((value.right + 8, y), Font::Body, main, font::arrow(0, 1));
                }
            }
            Item::Continue(game) if menu == Menu::Title => {
                self.small(rest, Align::Right, lesser, words::game(game));
            }
            Item::Scoreboard => {
                let leader = self.cx.data.scoreboard().ranked().next();
                if let Some((_, leader)) = leader.filter(|(_, leader)| leader.games() > 0) {
                    self.small(
                        rest,
                        Align::Right,
                        lesser,
                        text!("★ {}", words::Brief(leader.best().into(), 100_000)),
                    );
                }
            }
            _ => {}
        }
    }

    fn item_name(&self, item: Item) -> &'static str {
        match item {
            Item::Continue(_) => "Continue",
            Item::Game(game) => words::game(game),
            Item::Scoreboard => "Scoreboard",
            Item::Help(_) => "How to play",
            Item::Settings => "Settings",
            Item::New(Game::Boggle) => "New round",
            Item::New(Game::AcrossWords) => "New puzzle",
            Item::Number(_) => "Enter a deal number",
            Item::Letters(_) => "Enter a board",
            Item::Replay => "Replay last board",
            Item::Resume => "Resume",
            Item::EndTurn if self.is_shared_round() => "End my turn",
            Item::EndTurn => "End round",
            Item::Found => "Words found",
            Item::Hint(_) => "Hint",
            Item::Restart => "Restart",
            Item::AutoSolve => "Auto-solve",
            Item::Unveil => "Unveil the words",
            Item::Reset => "Reset to my letters",
            Item::Quit => "Leave for now",
            Item::Choice(Choice::Size) => "Board",
            Item::Choice(Choice::Clock) => "Clock",
            Item::Choice(Choice::Rolls) => "Rolls",
            Item::Choice(Choice::Seats) => "Players",
            Item::Choice(Choice::Level) => "Level",
            Item::Choice(Choice::List) => "Word list",
            Item::Choice(Choice::Controls) => "Controls",
            Item::Choice(Choice::Contrast) => "Contrast",
            Item::Choice(Choice::Brightness) => "Brightness",
            Item::Choice(Choice::Sound) => "Sound",
        }
    }

    pub(super) fn is_shared_round(&self) -> bool {
        self.cx.data.round().is_some_and(|round| round.seats() > 1)
    }

    fn value(&self, choice: Choice) -> Line {
        let settings = self.cx.data.settings();
        let either = |is_first, first, second| if is_first { first } else { second };
        line(match choice {
            Choice::Seats => return line(settings.seats.get()),
            Choice::Brightness => {
                return line(format_args!(
                    "{} of {BRIGHTEST}",
                    settings.brightness.level()
                ));
            }
            Choice::Size => words::size(settings.size),
            Choice::Clock => words::clock(settings.clock),
            Choice::Level => words::level(settings.level),
            Choice::List => words::list(settings.list),
            Choice::Rolls => either(settings.rolls == Rolls::Fair, "Fair", "Any"),
            Choice::Controls => either(settings.controls == Controls::Trace, "Trace", "Tap"),
            Choice::Contrast => either(settings.high_contrast, "High", "Normal"),
            Choice::Sound => either(settings.muted, "Off", "On"),
        })
    }

    /// One line about the selected item.
    fn note(&self, item: Item) -> Line {
        let settings = self.cx.data.settings();
        line(match item {
            Item::Choice(Choice::List) => {
                return line(Counted(
                    self.cx.dictionary.four_letter_count(settings.list) as u32,
                    "four-letter word",
                ));
            }
            Item::Choice(Choice::Size) => {
                return line(format_args!(
                    "Words of {} letters or more",
                    settings.size.min_letters()
                ));
            }
            Item::Choice(Choice::Level) => match settings.level {
                Level::Easy => "Two moves from solved",
                Level::Classic => "Two rows and a column moved",
                Level::Hard => "Four moves from solved",
                Level::Expert => "Five moves from solved",
            },
            Item::Choice(Choice::Clock) => "The clock stops when paused",
            Item::Choice(Choice::Rolls) if settings.rolls == Rolls::Fair => {
                "At least 40 common words"
            }
            Item::Choice(Choice::Rolls) => "However the dice fall",
            Item::Choice(Choice::Seats) if settings.seats.get() == 1 => {
                "Or pass and play, up to four"
            }
            Item::Choice(Choice::Seats) => "Take turns on one board",
            Item::Choice(Choice::Controls) if settings.controls == Controls::Trace => {
                "Boggle: each step adds a tile"
            }
            Item::Choice(Choice::Controls) => "Boggle: A adds each tile",
            Item::Choice(Choice::Brightness) => "Of a handheld's backlight",
            Item::Choice(Choice::Sound) => "Where there is a speaker",
            Item::Number(_) => "Race a friend on the same deal",
            Item::Letters(_) => "Letter by letter",
            Item::Reset => "Enter 16 letters of your own",
            Item::Replay => "No best for its size and clock",
            Item::EndTurn => "See the score",
            Item::Hint(Game::Boggle) => "The start of a missed word",
            Item::Hint(Game::AcrossWords) => "The next move from here",
            Item::Restart => "Back to the first position",
            Item::AutoSolve => "Watch a solution, move by move",
            Item::Unveil => "The four words that were dealt",
            Item::Quit => "The game will wait for you",
            _ => "",
        })
    }
}
