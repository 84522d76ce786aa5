//! How a game went.

use super::prelude::*;
use crate::{
    across::Board,
    app::{
        motion::Motion,
        pages::summary::{SharePage, Summary},
    },
    play::{Kind, Seat, stars},
    view::{
        motion::{between, confetti, eased, share},
        scene::Voice,
        widgets::{
            qr::qr_code,
            tile::{blank_tile, face},
        },
    },
};

/// When the first star lands, and how long after it each other does.
const FIRST_STAR_MS: u32 = 300;
const NEXT_STAR_MS: u32 = 250;
const DROP_MS: u32 = 128;

/// Who has that seat of the game.
pub(super) fn seat_name(seat: u8, cx: &Context<'_>) -> Line {
    let game = cx.game();
    match (
        game.seats()[usize::from(seat)],
        game.player_in(seat).and_then(|id| cx.data.player(id)),
    ) {
        (_, Some(player)) => line(player.label()),
        (Seat::Computer(strength), _) => text!("{} CPU", strength.name()),
        _ => text!("Player {}", seat + 1),
    }
}

/// The best thing that happened.
fn verdict(cx: &Context<'_>) -> Line {
    let (game, progress) = (cx.game(), &cx.progress);
    let winner = game
        .standing()
        .filter(|standing| !standing.is_open())
        .and_then(|standing| standing.leader());
    let is_plain = game.spec().kind() == Kind::Round
        && game.round().seats() == 1
        && game.hidden().len() == 0
        && !game.spec().is_fixed();
    let is_best =
        is_plain && progress.games() > 1 && game.round().score() == progress.best().max(1);
    match winner {
        Some(seat) => text!("{} wins!", seat_name(seat as u8, cx)),
        None if is_best && !game.count().is_complete() => line("Your best yet!"),
        None => game.verdict(&cx.words),
    }
}

impl Draw for Summary {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (game, palette, verdict) = (cx.game(), ui.palette, verdict(cx));
        let (has_stars, is_roomy) = (game.standing().is_none(), ui.body.height() >= 10 * ui.line);
        let (spec, earned) = (game.spec(), game.goal().stars);
        let label = spec.number.map(|_| game.label()).unwrap_or_default();
        match is_roomy {
            true => heading(ui, &spec.title(), &label),
            false if has_stars => heading(ui, &verdict, stars::shown(earned)),
            false => heading(ui, &verdict, ""),
        }
        let note = match self.selected {
            0 => text!("Next: {}", self.next.title()),
            _ => self.item().note(cx),
        };
        // A phone has a row for Next alone, which says what that is.
        let is_phone = ui.is_window() && ui.is_tall();
        let has_foot = is_roomy && !is_phone;
        let foot = ui
            .body
            .take_bottom(ui.line * i16::from(has_foot) + ui.gap / 2);
        let height = ui.tappable(ui.row) + ui.gap / 2;
        let height = if is_phone {
            2 * (height + ui.gap)
        } else {
            height
        };
        let buttons = ui.body.take_bottom(height);

        let mut sheet = Sheet::new(ui, ui.body, &self.pager);
        if is_phone {
            sheet.skip((ui.body.height() - 10 * ui.row).max(0) / 2);
        }
        if is_roomy {
            let is_good = !has_stars || earned > 0;
            let colour = if is_good { palette.good } else { palette.text };
            sheet.title(ui, colour, &verdict);
            let height = ui.row * if ui.is_tall() { 6 } else { 3 } / 2;
            // The Tower's story needs their room.
            if has_stars
                && spec.kind() != Kind::Tower
                && let Some(area) = sheet.take(height)
            {
                star_tiles(ui, area, earned, cx);
                sheet.skip(2 * ui.gap * i16::from(is_phone));
            }
        }
        match game.spec().kind() {
            Kind::Round => round_figures(ui, &mut sheet, cx),
            Kind::Puzzle => puzzle_figures(ui, &mut sheet, cx),
            Kind::Tower => tower_figures(ui, &mut sheet, cx),
        }
        if game.state.is_replay {
            sheet.figure(ui, "A replay", "no more stars");
        }
        if let Some(date) = game.day() {
            let days = cx.progress.streak(cx.today.unwrap_or(date));
            sheet.figure(ui, "Streak", &line(Counted(days.into(), "day")));
        }
        sheet.finish(ui);

        self.buttons(ui, buttons, cx);
        if has_foot {
            ui.optional(foot, Centre, palette.dim, &[&note]);
        }
        if let Some((Motion::Land { is_cheered: true }, age @ FIRST_STAR_MS..)) = cx.motion() {
            let from = (ui.page.middle().0, ui.page.height() / 3);
            confetti(ui, from, age - FIRST_STAR_MS);
        }
    }
}

impl Summary {
    /// Each is as wide as its word, with a share of what is left.
    fn buttons(&self, ui: &mut Ui<'_>, area: Area, cx: &Context<'_>) {
        let (palette, mut area) = (ui.palette, area.inset(ui.gap / 2, 0));
        let alone = (ui.is_window() && ui.is_tall()).then(|| area.take_top(area.height() / 2));
        let (font, rest) = (ui.small_font, &self.items[usize::from(alone.is_some())..]);
        let words: i16 = rest.iter().map(|item| font.width(&item.label(cx))).sum();
        let spare = (area.width() - words) / rest.len() as i16;
        for (at, item) in self.items.iter().enumerate() {
            let (cell, label) = match (alone, item.label(cx)) {
                (Some(cell), _) if at == 0 => (cell, text!("Next: {}", self.next.title())),
                (_, label) => (area.take_left(font.width(&label) + spare), label),
            };
            let (ground, colour, voice) = match at == self.selected {
                true => (palette.accent, palette.ink, Voice::Selected),
                false => (palette.surface, palette.text, Voice::Plain),
            };
            ui.scene.begin_block();
            ui.scene
                .target(cell, Target::Row(at as u16, Some(Button::A)));
            let face = cell.inset(ui.gap / 2, ui.gap / alone.map_or(4, |_| 2));
            ui.scene.panel(face, ui.radius(), ground);
            ui.in_voice(voice, |ui| _ = ui.small_name(cell, Centre, colour, &label));
        }
        ui.scene.begin_block();
    }
}

/// Those that were earned land one by one.
fn star_tiles(ui: &mut Ui<'_>, area: Area, earned: u8, cx: &Context<'_>) {
    let ((x, y), side) = (area.middle(), area.height() * 7 / 8);
    let age = match cx.motion() {
        Some((Motion::Land { .. }, age)) => age,
        _ => u32::MAX,
    };
    ui.scene
        .caption((x, y), ui.small_font, stars::shown(earned));
    for star in 0..3 {
        let place = Area::around((x + (star - 1) * side * 5 / 4, y), side);
        let drops_at = FIRST_STAR_MS + NEXT_STAR_MS * star as u32 - DROP_MS;
        let (tile, colours, icon) = if star < earned.into() && age >= drops_at {
            let swell = between(side / 4, 0, eased(share(age, drops_at, DROP_MS)));
            (place.inset(-swell, -swell), ui.palette.accent_tile, '★')
        } else {
            (place, ui.palette.faint_tile(), '☆')
        };
        blank_tile(ui, tile, colours);
        let (face, ink) = (face(ui, tile), colours.letter);
        ui.in_voice(Voice::Silent, |ui| match ui.is_window() {
            true => _ = ui.name(face, Centre, ui.tile_font, ink, &line(icon)),
            false => ui.icon(face.middle(), ui.heading_font, ink, icon),
        });
    }
}

fn round_figures(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, cx: &Context<'_>) {
    let (game, round) = (cx.game(), cx.game().round());
    let is_hunt = game.hidden().len() > 0 && !game.spec().is_fixed();
    if is_hunt {
        sheet.figure(ui, "Score", &line(round.score()));
    } else if round.seats() == 1 {
        let (count, points) = (game.count(), line(Counted(round.score(), "point")));
        let words = text!("{} of {}", count.found, Counted(count.total.into(), "word"));
        let is_told = points == verdict(cx);
        sheet.figure(ui, if is_told { "Found" } else { &points }, &words);
    } else {
        table(ui, sheet, cx);
    }
    for word in game.hidden() {
        let caption = if game.has_found(word) {
            "✓ Found"
        } else {
            "Missed"
        };
        sheet.word(ui, caption, word);
    }
    if game.hidden().len() == 0 && round.seats() == 1 {
        sheet.word(ui, "Your longest", game.longest_word(&cx.words));
    }
    let best = cx.tally.as_ref().and_then(|tally| tally.best.as_ref());
    let missed = best.map_or("", |(word, _)| word);
    if !is_hunt && game.hidden().all(|hidden| hidden != missed) {
        sheet.word(ui, "Longest missed", missed);
    }
}

/// Each seat's score, and in a longer match the rounds that it has won.
fn table(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, cx: &Context<'_>) {
    let (round, palette) = (cx.game().round(), ui.palette);
    let best = (0..round.seats())
        .map(|seat| round.final_score(seat))
        .max()
        .unwrap_or(0);
    for seat in 0..round.seats() {
        let Some(row) = sheet.take(ui.line + ui.gap) else {
            continue;
        };
        let score = round.final_score(seat);
        let (ground, colour) = if score == best && score > 0 {
            (palette.accent, palette.ink)
        } else {
            (palette.surface, palette.text)
        };
        ui.scene
            .panel(row.inset(-ui.gap, (ui.gap / 2).min(1)), ui.radius(), ground);
        let mut rest = row.inset(ui.gap, 0);
        if let Some(standing) = cx.game().standing().filter(|standing| standing.best_of > 1) {
            let place = rest.take_right(ui.small_font.width("won 8") + 3 * ui.gap);
            let wins = standing.wins[usize::from(seat)];
            ui.small(place, Right, colour, &text!("won {wins}"));
        }
        rest.right = ui.body(rest, Right, colour, &line(score)).left - ui.gap;
        ui.small_name(rest, Left, colour, &seat_name(seat, cx));
    }
    let shared = round
        .words()
        .filter(|(_, finders)| finders.count() > 1)
        .count();
    sheet.figure(ui, "Shared, so cancelled", &line(shared));
}

fn puzzle_figures(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, cx: &Context<'_>) {
    let (puzzle, is_solved) = (cx.game().puzzle(), cx.game().state.is_solved);
    let rows = puzzle.board().rows();
    let mut words = |ui: &mut Ui<'_>, caption, board: Board| {
        let is_shown = !board.has_blocked_row(&cx.words.dictionary);
        let shown = is_shown.then(|| ui.word(sheet.width(), &line(board)));
        sheet.figure(ui, caption, &shown.unwrap_or_default());
    };
    if is_solved {
        words(ui, "Rows", puzzle.board());
    }
    let is_other = |dealt: &Board| !is_solved || dealt.rows().iter().any(|it| !rows.contains(it));
    if let Some(dealt) = puzzle.words().filter(is_other) {
        words(ui, "Dealt", dealt);
    }
    let par = puzzle
        .par()
        .map(|par| text!("par {par}"))
        .unwrap_or_default();
    sheet.figure(ui, &line(Counted(puzzle.moves(), "move")), &par);
    let is_rare = |word: &str| !cx.words.is_everyday(word) && !cx.words.dictionary.is_blocked(word);
    for word in rows.iter().filter(|word| is_solved && is_rare(word)) {
        sheet.word(ui, "A rare word", word);
    }
}

fn tower_figures(ui: &mut Ui<'_>, sheet: &mut Sheet<'_>, cx: &Context<'_>) {
    let run = cx.game().run();
    let score = text!("{} of {}", run.score(), run.target());
    sheet.figure(ui, &text!("Floor {} missed", run.floor()), &score);
    let there = cx.tally.as_ref().and_then(|tally| tally.best.as_ref());
    let there = there.map_or(("", 0), |(word, points)| (word, *points));
    for (caption, (word, points)) in [("Your best", run.best_word()), ("Last board had", there)] {
        if !word.is_empty() && !cx.words.dictionary.is_blocked(word) {
            sheet.figure(ui, caption, &text!("{} {points}", ui.capitals(word)));
        }
    }
    let record = Counted(cx.progress.tower_floor(), "floor");
    sheet.figure(ui, "Record", &line(record));
    let mut names = run.charms().map(|charm| charm.name);
    if let Some(first) = names.next() {
        let all = names.fold(text!("With {first}"), |all, name| text!("{all}, {name}"));
        sheet.paragraph(ui, 0, &all);
    }
}

impl Draw for SharePage {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        heading(ui, "Share", "");
        let Some(share) = self.share(cx) else { return };
        let text = match option_env!("POCKETWORDS_PAGE") {
            Some(page) => heapless::format!(270; "{share}\n{page}?{}", share.link()).ok(),
            None => None,
        };
        if qr_code(ui, ui.body, text.as_deref().unwrap_or(share.text())) {
            return ui
                .scene
                .caption(ui.body.middle(), ui.small_font, share.line());
        }
        let mut area = ui.body.inset(ui.gap, ui.gap);
        for words in share.text().lines() {
            // The pictures are for a phone.
            let words: Line = words
                .chars()
                .filter(|&c| ui.small_font.find(c).is_some())
                .take(70)
                .collect();
            let lines = area.take_top(ui.height_of(area, words.trim()).min(area.height()));
            ui.excerpt(lines, ui.palette.text, words.trim());
        }
    }
}
