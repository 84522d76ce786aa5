//! Questions and messages.

use crate::{
    app::{pages::question::QuestionPage, route::Question},
    view::{
        area::Area,
        font::Font,
        painter::{LINE_HEIGHT, Painter},
        scene::Align,
    },
};

impl Painter<'_> {
    pub(super) fn question(&mut self, page: &QuestionPage) {
        let wording = page.wording(self.cx);
        let name = match page.0 {
            Question::Remove(player, _) => self.cx.data.scoreboard().slot(player).name().as_str(),
            _ => "",
        };
        self.dialog_about(wording.title, name, wording.detail);
    }

    pub(super) fn dialog(&mut self, title: &str, detail: &str) {
        self.dialog_about(title, "", detail);
    }

    /// A card in the middle of the screen, as high as its text.
    fn dialog_about(&mut self, title: &str, subject: &str, detail: &str) {
        let line = Area::new(16, 0, 208, LINE_HEIGHT);
        let subject_height = if subject.is_empty() { 0 } else { 26 };
        let height = 68
            + subject_height
            + LINE_HEIGHT * Font::Small.wrap(detail, line.width()).count() as i16;
        let card = Area::new(8, 112 - height / 2, 224, height);
        let line = line.moved(0, card.top + 18);
        self.scene.panel(card, 12, self.palette.surface);
        self.scene.label(
            line,
            Align::Centre,
            Font::Heading,
            self.palette.accent,
            title,
        );
        self.body(line.moved(0, 32), Align::Centre, self.palette.bad, subject);
        self.scene.paragraph(
            line.moved(0, 32 + subject_height),
            Align::Centre,
            self.palette.text,
            detail,
        );
    }
}
