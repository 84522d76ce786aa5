//! What lies round a page: its heading, the legend, a notice and the battery mark.

use crate::{
    app::{
        Battery, Button, Notice, Pad, Target,
        bindings::{Key, Legend},
    },
    view::{
        area::Area,
        font,
        scene::Voice,
        ui::{Align::*, Ui},
    },
};

/// A page's name, with a remark at the right if there is room for one.
pub fn heading(ui: &mut Ui<'_>, name: &str, remark: &str) {
    let mut line = ui.header;
    let width = ui.small_font.width(remark) + ui.gap;
    if !remark.is_empty() && ui.small_font.width(name) + width + ui.gap <= line.width() {
        ui.small(line.take_right(width), Right, ui.palette.dim, remark);
    }
    ui.name(line, Left, ui.body_font, ui.palette.accent, name);
    rule(ui);
}

/// Without colour, a line has to set the heading apart.
fn rule(ui: &mut Ui<'_>) {
    if ui.is_monochrome {
        let rule = ui.body.take_top(1).moved(0, -1);
        ui.scene
            .panel(rule.between(0, ui.header.right), 0, ui.palette.dim);
    }
}

/// A heading with dots that tell which of `pages` this is.
pub fn paged_heading(ui: &mut Ui<'_>, name: &str, page: usize, pages: usize) {
    let (mut line, places) = (ui.header, pages as i16 + 2);
    let room = line.width() - ui.small_font.width(name) - ui.gap;
    let pitch = (room / places).clamp(3, ui.line * 3 / 5);
    line.right -= ui.tappable(0) / 4;
    let first = line.take_right(pitch * places).take_left(pitch);
    line.right -= ui.gap;
    ui.name(line, Left, ui.body_font, ui.palette.accent, name);
    for (place, way) in [(0, -1), (pages + 1, 1)] {
        let (end, arrow) = (first.column(place), font::arrow(0, way));
        ui.ornament(end.middle(), ui.small_font, ui.palette.dim, arrow);
        let end = end.inset(-ui.tappable(pitch) / 2, 0);
        ui.scene
            .target(end.spanning(0, ui.tappable(end.bottom)), Target::Page(way));
    }
    for dot in 0..pages {
        let (size, colour) = match dot == page {
            true => (pitch * 4 / 5, ui.palette.accent),
            false => (pitch * 2 / 5, ui.palette.dim),
        };
        ui.scene.disc(first.column(dot + 1).middle(), size, colour);
    }
    rule(ui);
}

pub fn chip_width(ui: &Ui<'_>, key: Key) -> i16 {
    let square = ui.line - ui.gap / 2;
    match key {
        _ if ui.has_keys() => square * 7 / 2,
        Key::HoldB => square * 7 / 4,
        _ => square,
    }
}

/// A control's mark, at the left of `line`.
pub fn chip(ui: &mut Ui<'_>, mut line: Area, key: Key) {
    let height = ui.line - ui.gap / 2;
    let chip = line.take_left(chip_width(ui, key));
    let chip = chip.centred(chip.width(), height);
    let (drawn, spoken) = match key {
        Key::A if ui.has_keys() => ("Enter", "Enter"),
        Key::B if ui.has_keys() => ("⌫", "Backspace"),
        Key::X if ui.has_keys() => ("Esc", "Esc"),
        Key::Y if ui.has_keys() => ("Tab", "Tab"),
        Key::Pad if ui.has_keys() => ("Arrows", "Arrows"),
        Key::A => ("A", "A"),
        Key::B => ("B", "B"),
        Key::X => ("X", "X"),
        Key::Y => ("Y", "Y"),
        Key::HoldB => ("B…", "Hold B"),
        Key::Pad => ("", "D-pad"),
    };
    ui.scene
        .caption((chip.left, chip.middle().1), ui.small_font, spoken);
    if key == Key::Pad && !ui.has_keys() {
        return ui.ornament(chip.middle(), ui.body_font, ui.palette.dim, font::DPAD);
    }
    let colour = if key == Key::A {
        ui.palette.accent
    } else {
        ui.palette.dim
    };
    ui.scene.panel(chip, height * 3 / 8, colour);
    ui.in_voice(Voice::Silent, |ui| {
        ui.small(chip.inset(-1, 0), Centre, ui.palette.ink, drawn);
    });
}

/// What the buttons do now. Where there is no room for them all, those that need least telling
/// are left out.
pub fn legend(ui: &mut Ui<'_>, bar: Area, legend: Legend, buttons: Pad) {
    let held_b = legend.held_b().map_or(Button::B, |(button, _)| button);
    let legend = legend.for_pad(buttons);
    let pad = (ui.gap / 2).max(1);
    let width = |ui: &Ui<'_>, key, label| chip_width(ui, key) + pad + ui.small_font.width(label);
    let mut shown: heapless::Vec<_, 5> = legend.entries().iter().copied().collect();
    let spare = |ui: &Ui<'_>, shown: &[(Key, &'static str)]| {
        let widths = shown.iter().map(|&(key, label)| width(ui, key, label));
        bar.width() - widths.sum::<i16>()
    };
    for needless in [Key::Pad, Key::B] {
        if spare(ui, &shown) < shown.len() as i16 * ui.gap.clamp(2, 3) {
            shown.retain(|&(key, _)| key != needless);
        }
    }
    let (room, gaps) = (spare(ui, &shown), shown.len() as i16 - 1);
    let gap = (room / (gaps + 2).max(1))
        .max(ui.gap.clamp(2, 3))
        .min(ui.line);
    let mut rest = bar.between((room - gaps * gap) / 2, bar.right);
    ui.scene.panel(bar, 0, ui.palette.surface);
    for (key, label) in shown {
        let mut entry = rest.take_left(width(ui, key, label));
        rest.left += gap;
        match key.button() {
            Some(button) => ui.scene.target(entry, Target::Button(button)),
            None if key == Key::HoldB => ui.scene.target(entry, Target::Button(held_b)),
            None => {}
        }
        chip(ui, entry.take_left(chip_width(ui, key) + pad), key);
        ui.small(entry, Left, ui.palette.text, label);
    }
}

/// In the legend's place, where it hides nothing of the game.
pub fn notice(ui: &mut Ui<'_>, bar: Area, notice: Notice) {
    let choices = match notice {
        Notice::SaveFailed => ["Could not save. Play goes on.", "Could not save"],
        Notice::SaveFull => ["The save is full. End a game.", "The save is full"],
        Notice::PackDamaged => ["A word pack is damaged.", "Word pack damaged"],
        Notice::SaveDamaged => ["Part of the save was damaged.", "Save partly damaged"],
        Notice::SaveFromNewerVersion => {
            ["Save is from a newer version.", "Save from newer version"]
        }
    };
    ui.scene.panel(bar, 0, ui.palette.bad);
    ui.small(bar, Centre, ui.palette.ink, ui.fitting(bar, &choices));
}

pub fn battery(ui: &mut Ui<'_>, mut case: Area, battery: Battery) {
    const LOW_PERCENT: u8 = 15;
    let is_low = battery.percent <= LOW_PERCENT && !battery.is_charging;
    let outline = if is_low {
        ui.palette.bad
    } else {
        ui.palette.dim
    };
    let wall = (case.width() / 5).max(1);
    let cap = case.take_top(wall);
    ui.scene
        .panel(cap.inset(cap.width() * 3 / 10, 0), 0, outline);
    ui.scene.panel(case, wall & !1, outline);
    ui.scene
        .panel(case.inset(1, 1), wall / 2, ui.palette.background);
    let mut cell = case.inset(wall, wall);
    let cross = cell.square();
    // In one colour the cross would be lost on the charge.
    if !(battery.is_charging && ui.is_monochrome) {
        let level = (i16::from(battery.percent) * cell.height() + 50) / 100;
        let colour = if battery.is_charging {
            ui.palette.good_tile.edge
        } else {
            outline
        };
        ui.scene.panel(cell.take_bottom(level), 0, colour);
    }
    if battery.is_charging {
        let arm = (cross.width() + 1) / 3;
        ui.scene.panel(cross.inset(arm, 0), 0, ui.palette.text);
        ui.scene.panel(cross.inset(0, arm), 0, ui.palette.text);
    }
}
