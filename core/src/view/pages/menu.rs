//! The title and the other menus.

use super::Draw;
use crate::{
    across::Level,
    app::{
        choice::{BRIGHTEST, Choice},
        context::Context,
        pages::{
            menu::{Item, MenuPage},
            more::More,
        },
        results::ranking,
        route::Menu,
    },
    boggle::Rolls,
    deal::Origin,
    occasion::Occasion,
    save::Game,
    settings::Controls,
    view::{
        area::Area,
        ui::{Align, Ui},
        widgets::{
            frame::heading,
            list::{Row, Rows, stepped_value},
            tile::tile,
        },
        words::{self, Brief, Counted, Line, line, text},
    },
};

impl Draw for MenuPage {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let items = self.items(cx);
        let mut height = ui.row;
        match self.menu {
            Menu::Title => height = logo(ui, items.len() as i16),
            Menu::Setup(game) => heading(ui, game.name(), ""),
            Menu::Modes(game) => heading(ui, "Modes", game.name()),
            Menu::Pause(game) => heading(ui, "Paused", &mode(game, cx)),
            Menu::Settings | Menu::PausedSettings => heading(ui, "Settings", ""),
        }
        let mut area = ui.body;
        if self.menu != Menu::Title {
            let foot = area.take_bottom(ui.line + ui.gap);
            ui.small(
                foot,
                Align::Centre,
                ui.palette.dim,
                &note(self.item(cx), cx),
            );
            area.take_top(ui.gap / 2);
        }
        Rows {
            height,
            ..Rows::choices(ui, area, items.len())
        }
        .draw(ui, &self.list, &mut |ui, row| {
            item_row(ui, row, items[row.index], self.menu, cx);
        });
    }
}

impl Draw for More {
    fn draw(&self, ui: &mut Ui<'_>, _: &Context<'_>) {
        heading(ui, "More", "");
        Rows::choices(ui, ui.body, self.labels.len()).draw(ui, &self.list, &mut |ui, row| {
            ui.body(row.area, Align::Left, row.main, self.labels[row.index]);
        });
    }
}

/// Takes what `rows` leave of the page, within reason, and makes the rest the body. Gives the
/// height of a row.
fn logo(ui: &mut Ui<'_>, rows: i16) -> i16 {
    let mut body = ui.page;
    let height = if ui.is_wide() {
        ui.row
    } else {
        ui.line + ui.gap / 2
    };
    let spare = body.height() - rows * height;
    let words = [
        ("POCKET", ui.palette.tile),
        ("WORDS", ui.palette.accent_tile),
    ];
    let least = 2 * ui.row + ui.gap;
    let fits_one_line = ui.header.right / 11 >= ui.line;
    let (pitch, firsts) = if ui.is_wide() || spare < least && fits_one_line {
        let pitch = ui.header.right / 11;
        let line = body
            .take_top(pitch + ui.gap / 2)
            .between(0, ui.header.right)
            .centred(11 * pitch, pitch);
        body.take_top(if ui.is_wide() { 2 * ui.gap } else { 0 });
        body.take_top(body.height() % height / 2);
        (pitch, [line, line.moved(6 * pitch, 0)])
    } else {
        let spare = if spare < least {
            least + (body.height() - least) % height
        } else {
            spare
        };
        let pitch = ((spare - ui.gap) / 2).min(ui.row * 3 / 2 - 1);
        let lines = body.take_top(spare);
        let line = |letters: i16, row| {
            lines
                .centred(letters * pitch, 2 * pitch)
                .take_top(pitch)
                .row(row)
        };
        body = body.centred(body.width().min(10 * ui.row) - 2 * ui.gap, body.height());
        (pitch, [line(6, 0), line(5, 1)])
    };
    ui.body = body;
    let side = pitch - (pitch / 10).max(1);
    for ((word, colours), first) in words.into_iter().zip(firsts) {
        for at in 0..word.len() {
            let area = Area::new(first.left + at as i16 * pitch, first.top, side, side);
            tile(ui, area.moved(1, 1), colours, &word[at..=at]);
        }
    }
    height
}

fn item_row(ui: &mut Ui<'_>, row: Row, item: Item, menu: Menu, cx: &Context<'_>) {
    let name = ui.body(row.area, Align::Left, row.main, item_name(item, cx));
    let rest = row.area.between(name.right + ui.gap, row.area.right);
    let remark = match item {
        Item::Choice(choice) => return stepped_value(ui, row, rest, &value(choice, cx)),
        Item::Continue(game) if menu == Menu::Title => match words::other_owner(game, cx) {
            Some(name) => line(text!("{name}'s {}", game.name())),
            None => line(game.name()),
        },
        Item::Journey => match cx.data.profile().journey_stars() {
            0 => return,
            stars => line(text!("★ {stars}")),
        },
        Item::Today => match cx
            .today
            .map(|today| cx.data.profile().calendar.streak(today))
        {
            None | Some(0) => return,
            Some(days) => line(Counted(days.into(), "day")),
        },
        Item::Settings => line(cx.languages.pack(cx.pack).map_or("", |pack| pack.name())),
        Item::Player => {
            let player = cx
                .data
                .chosen_player()
                .map(|id| cx.data.scoreboard().slot(id));
            ui.name(
                rest,
                Align::Right,
                ui.small_font,
                row.lesser,
                player.map_or("Guest", |player| player.name().as_str()),
            );
            return;
        }
        Item::Scoreboard => match ranking(cx, Game::Boggle).first().map(|&id| cx.player(id)) {
            Some(leader) if leader.best() > 0 => {
                line(text!("Best {}", Brief(leader.best().into(), 100_000)))
            }
            _ => return,
        },
        _ => return,
    };
    ui.small(
        rest,
        Align::Right,
        row.lesser,
        ui.fitting(
            rest,
            &[
                &remark,
                match item {
                    Item::Continue(Game::Boggle) => "Boggle",
                    Item::Continue(_) => "Across",
                    _ => "",
                },
            ],
        ),
    );
}

fn mode(game: Game, cx: &Context<'_>) -> Line {
    match (game, cx.data.round(), cx.data.puzzle()) {
        _ if cx.occasion(game) != Occasion::Free => words::deal(Origin::Entered, cx.occasion(game)),
        (Game::Boggle, Some(round), _) if round.terms.is_clear => line("Clear"),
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

fn item_name(item: Item, cx: &Context<'_>) -> &'static str {
    match item {
        Item::Continue(_) => "Continue",
        Item::Game(game) => game.name(),
        Item::Journey => "Journey",
        Item::Today => "Today",
        Item::Player => "Player",
        Item::Scoreboard => "Scoreboard",
        Item::Help(_) => "How to play",
        Item::Settings => "Settings",
        Item::New(Game::Boggle) => "New round",
        Item::New(Game::AcrossWords) => "New puzzle",
        Item::Number(_) => "Enter a deal number",
        Item::Letters(_) => "Enter a board",
        Item::Match => "Play a match",
        Item::Replay => "Replay last board",
        Item::Resume => "Resume",
        Item::EndTurn if cx.round().terms.outset.occasion.level().is_some() => "End level",
        Item::EndTurn if cx.round().seats() > 1 => "End my turn",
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
        Item::Choice(Choice::Mode) => "Mode",
        Item::Choice(Choice::Targets) => "Targets",
        Item::Choice(Choice::Diagonal) => "Diagonal",
        Item::Choice(Choice::Language) => "Words",
    }
}

fn value(choice: Choice, cx: &Context<'_>) -> Line {
    let settings = cx.data.settings();
    let either = |is_first, first, second| if is_first { first } else { second };
    line(match choice {
        Choice::Seats => return line(settings.seats.get()),
        Choice::Brightness => {
            return line(format_args!(
                "{} of {BRIGHTEST}",
                settings.brightness.level()
            ));
        }
        Choice::Language => cx
            .languages
            .pack(cx.pack)
            .map_or("English", |pack| pack.name()),
        Choice::Size => words::size(settings.size),
        Choice::Clock => words::clock(settings.clock),
        Choice::Level => words::level(settings.level),
        Choice::List => words::list(settings.list),
        Choice::Rolls => words::rolls(settings.rolls),
        Choice::Controls => either(settings.controls == Controls::Trace, "Trace", "Tap"),
        Choice::Contrast => either(settings.high_contrast, "High", "Normal"),
        Choice::Diagonal => {
            return line(format_args!("{} ms", cx.data.options().diagonal.millis()));
        }
        Choice::Mode => either(cx.data.options().is_clear, "Clear", "Classic"),
        Choice::Targets => either(cx.data.options().shows_targets, "Shown", "Hidden"),
        Choice::Sound => either(settings.muted, "Off", "On"),
    })
}

/// One line about the selected item.
fn note(item: Item, cx: &Context<'_>) -> Line {
    let settings = cx.data.settings();
    let is_clear = cx.data.options().is_clear;
    line(match item {
        Item::Choice(Choice::Size | Choice::Clock | Choice::Seats | Choice::Rolls) if is_clear => {
            "Not used in Clear mode"
        }
        Item::Choice(Choice::Mode) if is_clear => "Find every word, untimed",
        Item::Choice(Choice::Mode) => "Score all that you can",
        Item::Choice(Choice::Targets) => "The four words to make",
        Item::Choice(Choice::Diagonal) => "Between its two presses",
        Item::Choice(Choice::Language) => "A language or a list",
        Item::Match => "With friends or a CPU",
        Item::Choice(Choice::List) => {
            return line(Counted(
                cx.dictionary.four_letter_count(settings.list) as u32,
                "four-letter word",
            ));
        }
        Item::Choice(Choice::Size) => {
            return line(format_args!(
                "Words of {}+ letters",
                settings.size.min_letters()
            ));
        }
        Item::Choice(Choice::Level) => match settings.level {
            Level::Easy => "Two moves from solved",
            Level::Classic => "Two rows and a column",
            Level::Hard => "Four moves from solved",
            Level::Expert => "Five moves from solved",
        },
        Item::Choice(Choice::Clock) => "It stops when you pause",
        Item::Choice(Choice::Rolls) if settings.rolls == Rolls::Fair => "Plenty of words to find",
        Item::Choice(Choice::Rolls) => "However the dice fall",
        Item::Choice(Choice::Seats) if settings.seats.get() == 1 => "Or pass and play",
        Item::Choice(Choice::Seats) => "Take turns on one board",
        Item::Choice(Choice::Controls) if settings.controls == Controls::Trace => {
            "Each step adds a tile"
        }
        Item::Choice(Choice::Controls) => "A adds each Boggle tile",
        Item::Choice(Choice::Brightness) => "Of a handheld's screen",
        Item::Choice(Choice::Sound) => "If there is a speaker",
        Item::Number(_) => "Race a friend on one deal",
        Item::Letters(_) => "Letter by letter",
        Item::Reset => "16 letters of your own",
        Item::Replay => "For practice",
        Item::EndTurn => "See the score",
        Item::Hint(Game::Boggle) => "A missed word's start",
        Item::Hint(Game::AcrossWords) => "It costs a star",
        Item::Restart => "Back to the first board",
        Item::AutoSolve => "Watch it, move by move",
        Item::Unveil => "The four that were dealt",
        Item::Quit => "The game will wait",
        _ => "",
    })
}
