//! A card in the middle of an area, as high as its text.

use crate::view::{
    area::Area,
    ui::{Align, Ui},
};

/// `subject`, if there is one, is a name that stands between the title and the detail.
pub fn dialog(ui: &mut Ui<'_>, area: Area, title: &str, subject: &str, detail: &str) {
    // In one colour a card has no ground, and so needs no margin.
    let margin = if ui.is_monochrome { 0 } else { 2 * ui.gap };
    let text = area.inset((2 * margin).max(ui.gap), 0);
    let title_height = ui.heading_font.cap_height() + 3 * ui.gap + 1;
    let subject_height = if subject.is_empty() { 0 } else { ui.row };
    let height = title_height + subject_height + ui.height_of(text, detail);
    let mut text = text.centred(text.width(), height);
    let padding = ((area.height() - height) / 2).min(2 * margin);
    ui.scene.panel(
        text.inset(-margin, -padding),
        2 * ui.radius(),
        ui.palette.surface,
    );
    let title_line = text.take_top(title_height).moved(0, -ui.gap / 2);
    ui.label(
        title_line,
        Align::Centre,
        ui.heading_font,
        ui.palette.accent,
        title,
    );
    ui.name(
        text.take_top(subject_height),
        Align::Centre,
        ui.body_font,
        ui.palette.bad,
        subject,
    );
    ui.paragraph(text, Align::Centre, ui.palette.text, detail);
}
