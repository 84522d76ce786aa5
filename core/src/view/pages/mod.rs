//! What each page looks like.

mod across;
mod boggle;
mod boggle_side;
mod boggle_word;
mod days;
mod editor;
mod help;
mod home;
mod map;
mod menu;
mod messages;
mod players;
mod stage;
mod summary;
mod tower;
mod wordbook;
mod words;

use embedded_graphics::{pixelcolor::Rgb565, prelude::Size};

use super::{
    layout::Layout,
    palette,
    scene::Scene,
    ui::{Align, Ui},
    widgets::frame,
};
use crate::app::{
    App, Button, Pad, Target, bindings::Key, context::Context, pages::page_table, stack::AnyPage,
};

/// What every page's drawing needs.
mod prelude {
    pub(super) use super::Draw;
    pub(super) use crate::{
        app::{Button, Target, context::Context},
        line::{Counted, Line, line, text},
        view::{
            area::Area,
            ui::{
                Align::{self, *},
                Ui,
            },
            widgets::{
                frame::heading,
                list::{Rows, Sheet},
            },
        },
    };
}

/// A page that is in the table and lacks this does not compile.
trait Draw {
    /// Everything but the legend.
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>);
}

macro_rules! draw_pages {
    ($($route:ident $(($($name:ident: $type:ty),*))? => $module:ident::$page:ident,)*) => {
        fn drawing(page: &AnyPage) -> &dyn Draw {
            match page {
                $(AnyPage::$route(page) => page,)*
            }
        }
    };
}
page_table!(draw_pages);

/// Fills `scene` with the app's screen, and returns the colour behind it.
pub(super) fn compose(app: &App<'_>, layout: &Layout, scene: &mut Scene) -> Rgb565 {
    let cx = &app.cx;
    let palette = match (layout.style.is_monochrome, cx.data.settings().high_contrast) {
        #[cfg(feature = "std")]
        (_, false) if layout.fit.is_light => &palette::LIGHT,
        (false, false) => &palette::STANDARD,
        (false, true) => &palette::HIGH_CONTRAST,
        (true, false) => &palette::WHITE_ON_BLACK,
        (true, true) => &palette::BLACK_ON_WHITE,
    };
    let (ui, legend) = &mut Ui::new(scene, layout, palette);
    ui.alphabet = cx.words.dictionary.alphabet();
    ui.is_touch = ui.is_window() && cx.pad == Pad::Touch;
    let keys = app.page().legend(cx);
    // Where there is only one thing to do, a tap anywhere does it.
    if let [(Key::A, _)] = keys.entries() {
        ui.scene.target(ui.page, Target::Button(Button::A));
    }
    drawing(app.stack.top()).draw(ui, cx);
    ui.scene.begin_block();
    match app.notice {
        Some((notice, _)) => frame::notice(ui, *legend, notice),
        None if ui.is_window() => {}
        None => frame::legend(ui, *legend, keys, cx.pad),
    }
    if let Some(battery) = app.battery {
        frame::battery(ui, layout.battery(), battery);
    }
    palette.background
}

/// The same, for a display that has only `room` of the layout.
pub(super) fn too_small(layout: &Layout, room: Size, scene: &mut Scene) -> Rgb565 {
    let (mut ui, _) = Ui::new(scene, layout, &palette::WHITE_ON_BLACK);
    let area = ui.page.between(0, ui.page.right.min(room.width as i16));
    ui.paragraph(area, Align::Left, ui.palette.text, "Display too small");
    ui.palette.background
}
