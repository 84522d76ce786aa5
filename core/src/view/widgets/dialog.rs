//! A card in the middle of an area, as high as its text.

use crate::view::{
    area::Area,
    ui::{Align::*, Ui},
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
    let (card, palette) = (text.inset(-margin, -padding), ui.palette);
    ui.scene.panel(card, 2 * ui.radius(), palette.surface);
    let line = text.take_top(title_height).moved(0, -ui.gap / 2);
    ui.label(line, Centre, ui.heading_font, palette.accent, title);
    let line = text.take_top(subject_height);
    ui.name(line, Centre, ui.body_font, palette.text, subject);
    ui.paragraph(text, Centre, ui.palette.text, detail);
}
