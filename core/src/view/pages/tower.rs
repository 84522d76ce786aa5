//! A floor of the Tower, and its charms.

use super::{
    prelude::*,
    stage::{Stage, diagonals, grip_arrows},
};
use crate::{
    app::{
        Pad,
        motion::Motion,
        pages::{
            charms::{Charms, HeldCharms},
            tower::Tower,
        },
    },
    boggle::Path,
    play::tower::{MAX_CHARMS, Run, WINNING_FLOOR},
    view::{
        motion::{Moving, WHOLE, confetti, shake, share},
        widgets::{
            boggle_board::{Marks, boggle_board},
            counts::{gauge, percent},
            list::text_area,
        },
    },
};

impl Draw for Tower {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (run, stage, palette) = (cx.game().run(), Stage::new(ui, 5, 0), ui.palette);
        let (board, path, mut status) = (run.board(), &self.tracer.path, stage.status);
        let floor = text!("Floor {}", run.floor());
        status.left = ui.small(status, Align::Left, palette.text, &floor).right + ui.gap;
        let (colour, note, short) = match (run.twist(run.floor()), run.twist(run.floor() + 1)) {
            (Some(twist), _) => (palette.bad, line(twist.name), "!"),
            (_, Some(twist)) => (palette.dim, text!("Next: {}", twist.name), ""),
            _ => (palette.dim, cx.game().label(), ""),
        };
        ui.optional(status, Align::Right, colour, &[&note, short]);
        word_bar(ui, stage.word, self, cx);

        let moving = Moving::new(cx, self.grip.as_ref().and_then(|grip| grip.pull()));
        let cursor = Some(self.tracer.cursor).filter(|_| cx.pad != Pad::Touch);
        let marks = Marks {
            run: Some(run),
            moving,
            ..Marks::default()
        };
        boggle_board(ui, stage.grid, &board, path, cursor, marks);
        stage.grid.targets(ui);
        diagonals(ui, stage.grid, &self.tracer, &board);
        if let Some(grip) = self.grip.as_ref().filter(|_| !cx.is_touch())
            && moving.is_in_place(grip.cursor.0, grip.cursor.1)
        {
            grip_arrows(ui, stage.grid, grip.cursor);
        }
        side_panel(ui, stage.side, path, cx);
    }
}

fn word_bar(ui: &mut Ui<'_>, area: Area, page: &Tower, cx: &Context<'_>) {
    let (run, palette, path) = (cx.game().run(), ui.palette, &page.tracer.path);
    let (word, font) = (ui.capitals(&page.tracer.word(&run.board())), ui.body_font);
    match &page.remark {
        Some((remark, true)) => ui.message(area, font, palette.good, &[remark, "✓"]),
        Some((remark, false)) => {
            let area = area.inset(ui.gap.max(2), 0).moved(shake(ui, cx), 0);
            ui.message(area, font, palette.bad, &[remark, "✗"]);
        }
        None if word.is_empty() => {
            let (long, short) = tip(run, page, cx.is_touch());
            ui.message(area, ui.small_font, palette.accent, &[&long, short]);
        }
        None => {
            let worth = run.worth(path);
            let sum = text!("{}×{}", worth.letters, worth.factor);
            let (both, tail) = (
                text!("{word} {sum}"),
                ui.small_font.tail(&word, area.width()),
            );
            if run.check(cx.words.dictionary, path).is_ok() {
                let [both, sum] = [both, sum].map(|start| text!("{start} = {}", worth.points()));
                ui.message(area, font, palette.good, &[&both, &sum, "✓"]);
            } else {
                let has_sum = worth.factor > 0 && ui.fits(area, &both);
                let text = if has_sum { &both } else { tail };
                ui.label(area, Align::Centre, font, palette.text, text);
            }
        }
    }
}

/// What to say between words, at length and in brief. The first floors teach by doing.
fn tip(run: &Run, page: &Tower, is_touch: bool) -> (Line, &'static str) {
    let words = Counted(run.words_left().into(), "word");
    let (long, short) = match (run.floor(), run.score(), run.twist(run.floor())) {
        _ if run.can_undo() => ("Slid tiles are worth 1 more", "Slid tiles +1"),
        _ if page.grip.is_some() && is_touch => ("Drag a row or a column", "Drag a line"),
        _ if page.grip.is_some() => ("Slide its row or its column", "Slide a line"),
        (1, 0, _) => return (text!("Score {} in {words}", run.target()), ""),
        (1, ..) | (2, 0, _) if run.slides_left() > 0 => {
            ("Slide a line for a longer word", "Slides make long words")
        }
        (.., Some(twist)) => (twist.text, twist.name),
        _ => (run.charms().last().map_or("", |charm| charm.text), ""),
    };
    (line(long), short)
}

/// The score, what is left, and the charms, of which those light up that help the word.
fn side_panel(ui: &mut Ui<'_>, mut area: Area, path: &Path, cx: &Context<'_>) {
    let (run, palette) = (cx.game().run(), ui.palette);
    let (mut score, target) = (run.score(), run.target());
    if let Some((Motion::Fall(fall), age)) = cx.motion() {
        let to_come = (WHOLE - share(age, 0, Motion::FALL_MS)) as u32;
        score = score.saturating_sub(fall.points.saturating_mul(to_come) / WHOLE as u32);
    }
    let (top, font) = (area.take_top(ui.row), ui.heading_font);
    if area.width() >= 5 * ui.line {
        let figures = text!("{score}/{target}");
        ui.name(top, Align::Centre, font, palette.accent, &figures);
    } else {
        ui.name(top, Align::Centre, font, palette.accent, &line(score));
        let choices: [&str; 2] = [&text!("of {target}"), &line(target)];
        ui.optional(area.take_top(ui.line), Align::Centre, palette.dim, &choices);
    }
    let bar = area.take_top(ui.gap.max(3));
    gauge(ui, bar, percent(score, target), palette.good);
    area.take_top(ui.gap / 2);
    // A full hand needs its lines a little closer.
    let height = (area.height() / 7).clamp(ui.line * 7 / 8, ui.line);
    let is_window = ui.is_window();
    let mut put = |colour, choices: &[&str]| {
        if area.height() >= height {
            ui.optional(area.take_top(height), Align::Centre, colour, choices);
        }
    };
    for (left, noun, short) in [
        (run.words_left(), "word", "wds"),
        (run.slides_left(), "slide", "sl."),
    ] {
        let long = line(Counted(left.into(), noun));
        put(
            palette.text,
            &[&text!("{long} left"), &long, &text!("{left} {short}")],
        );
    }
    for charm in run.working_charms() {
        let told = if is_window {
            text!("{}: {}", charm.name, charm.text)
        } else {
            line(charm.name)
        };
        match run.is_helped_by(charm, path) {
            true => put(palette.good, &[&told, charm.name]),
            false => put(palette.dim, &[&told, charm.name]),
        }
    }
}

impl Draw for Charms {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (run, palette, len) = (cx.game().run(), ui.palette, self.len());
        let title = match self.taken {
            Some(_) => "Give up which?",
            None if run.floor() == WINNING_FLOOR => "You won!",
            None => "Take a charm",
        };
        match run.twist(run.floor() + 1) {
            Some(twist) if ui.is_monochrome => heading(ui, title, twist.name),
            twist => {
                let next = if ui.is_window() {
                    "Next target"
                } else {
                    "Next"
                };
                let target = Run::target_of(run.floor() + 1);
                heading(ui, title, &text!("{next}: {target}"));
                if let Some(twist) = twist {
                    let [long, short] = [twist.text, twist.name].map(|text| text!("Next: {text}"));
                    ui.foot(palette.bad, &[&long, &short]);
                }
            }
        }
        // Where there is room, the charms are told side by side, and else only the one selected.
        let (charm, width) = (|row| self.charm(row, cx), text_area(ui, ui.body));
        let lines = (0..len).map(|row| ui.height_of(width, charm(row).text));
        let (lines, mut height) = (lines.max().unwrap_or(0), ui.body.height() / len as i16);
        let is_roomy = height >= ui.tappable(ui.line + ui.gap + lines);
        if !is_roomy {
            height = ui.tappable(ui.row);
            let spare = ui.body.height() - len as i16 * height - ui.gap;
            let foot = ui.body.take_bottom(spare.max(lines)).inset(ui.gap, 0);
            let text = charm(self.list.selected(len)).text;
            let foot = foot.centred(foot.width(), ui.height_of(foot, text).min(foot.height()));
            ui.excerpt(foot, palette.accent, text);
        }
        let rows = Rows::choices(ui, ui.body, len);
        Rows { height, ..rows }.draw(ui, &self.list, &mut |ui, row| {
            if ui.is_window() && !row.is_selected {
                ui.scene
                    .panel(row.area.inset(0, ui.gap), 2 * ui.radius(), palette.surface);
            }
            let (charm, needed) = (charm(row.index), ui.row + lines);
            let mut area = row.area.centred(row.area.width(), needed.min(height));
            let told = area.take_bottom(if is_roomy { lines } else { 0 });
            ui.body(area, Align::Centre, row.main, charm.name);
            ui.excerpt(told, row.lesser, charm.text);
        });
        if let Some((Motion::Land { .. }, age)) = cx.motion() {
            confetti(ui, (ui.page.middle().0, ui.page.height() / 3), age);
        }
    }
}

impl Draw for HeldCharms {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let run = cx.game().run();
        heading(
            ui,
            "Charms",
            &text!("{} of {MAX_CHARMS}", run.charms().count()),
        );
        let mut sheet = Sheet::new(ui, ui.body, &self.0);
        let twists = (run.floors_cleared() + 1..=run.floor() + 1)
            .filter_map(|floor| Some((text!("Floor {floor}"), run.twist(floor)?)));
        let charms = run.charms().map(|charm| (line(charm.name), charm));
        for (name, charm) in twists.chain(charms) {
            sheet.keep_together(ui.line + ui.height_of(sheet.width(), charm.text));
            if let Some(area) = sheet.take(ui.line) {
                ui.small(area, Align::Left, ui.palette.accent, &name);
            }
            sheet.paragraph(ui, 0, charm.text);
            sheet.skip(ui.gap / 2);
        }
        if run.charms().next().is_none() {
            sheet.paragraph(ui, 0, "None yet. Each floor that you clear offers one.");
        }
        sheet.finish(ui);
    }
}

#[test]
fn each_charm_is_told_in_one_line_and_its_name_fits_beside_the_board() {
    use crate::view::{layout::Layout, palette::STANDARD, scene::Scene};
    let (mut scene, dictionary) = (Scene::new(), crate::dictionary::Dictionary::builtin());
    let (ui, _) = Ui::new(&mut scene, &Layout::DEFAULT, &STANDARD);
    for run in (0..100).map(|number| Run::new(dictionary, crate::deal::DealNumber::new(number))) {
        let twist = text!("Next: {}", run.twist(3).unwrap().text);
        assert!(ui.fits(ui.body, &twist), "{twist}");
        for charm in run.offers() {
            assert!(ui.fits(text_area(&ui, ui.body), charm.text), "{charm:?}");
            assert!(ui.fits(Stage::new(&ui, 5, 0).side, charm.name), "{charm:?}");
        }
    }
}
