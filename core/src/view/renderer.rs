//! Sends a display the pixels that changed.

use core::fmt::Display;

use embedded_graphics::{
    pixelcolor::{Rgb565, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
};

use super::{
    SCREEN,
    area::Area,
    canvas,
    damage::Damage,
    layout::Layout,
    pages,
    pointer::{self, Pointer},
    reading::Reading,
    scene::Scene,
};
use crate::app::App;

/// Seven rows of 240. More would save little, since a strip costs only a pass over the shapes.
const STRIP_PIXELS: usize = 7 * SCREEN.width as usize;

/// Draws an [`App`] on one display, and remembers what is there.
///
/// On a chip it takes about 21 KiB, all zero when new, so it belongs in a `static`.
/// See the [module](super) for an example.
pub struct Renderer {
    pub(super) scenes: [Scene; 2],
    /// Which of the scenes is on the display.
    pub(super) shown: usize,
    /// The size of the layout that it is in. Zero while the display holds anything else.
    pub(super) size: Size,
    pub(super) origin: Point,
    pub(super) revision: u32,
    pub(super) visit: u32,
    pub(super) background: Rgb565,
    strip: [u16; STRIP_PIXELS],
    /// In a window, one for each open page.
    #[cfg(feature = "std")]
    pub(super) scrolls: std::vec::Vec<(crate::app::pages::Route, super::window::Scroll)>,
}

impl Renderer {
    /// A renderer whose first drawing covers the whole screen.
    pub const fn new() -> Self {
        Self {
            scenes: [const { Scene::new() }; 2],
            shown: 0,
            size: Size::zero(),
            origin: Point::zero(),
            revision: 0,
            visit: 0,
            background: Rgb565::BLACK,
            strip: [0; STRIP_PIXELS],
            #[cfg(feature = "std")]
            scrolls: std::vec::Vec::new(),
        }
    }

    /// Makes the next drawing cover the whole screen. Call it when something else has drawn on
    /// the display, or before drawing another `App`.
    pub fn invalidate(&mut self) {
        self.size = Size::zero();
    }

    /// As [`draw_with`](Self::draw_with), at 240×240 from the display's origin. A smaller display
    /// gets the best layout that fits it, so this links every layout's fonts.
    ///
    /// # Errors
    ///
    /// The display's own. The next drawing then covers the whole screen.
    pub fn draw<D>(&mut self, app: &App<'_>, display: &mut D) -> Result<bool, D::Error>
    where
        D: DrawTarget,
        D::Color: From<Rgb565>,
    {
        let layout = match display.bounding_box().size {
            size if size.component_min(SCREEN) == SCREEN => Layout::DEFAULT,
            size => Layout::fitting(size).unwrap_or(Layout::SMALLEST),
        };
        self.draw_with(&layout, app, display)
    }

    /// Brings `display` up to date, and tells whether that took any pixels.
    ///
    /// Each changed pixel is sent once, in its final colour, so nothing flickers. When the app
    /// has not changed this returns at once. A display that is smaller than the layout shows
    /// "Display too small" in place of the game.
    ///
    /// # Errors
    ///
    /// The display's own. The next drawing then covers the whole screen.
    pub fn draw_with<D>(
        &mut self,
        layout: &Layout,
        app: &App<'_>,
        display: &mut D,
    ) -> Result<bool, D::Error>
    where
        D: DrawTarget,
        D::Color: From<Rgb565>,
    {
        if self.size == layout.size() && self.revision == app.revision {
            return Ok(false);
        }
        let room = display.bounding_box().size.component_min(layout.size());
        let (before, ground) = (self.shown, self.background);
        self.compose(layout, app, room);
        let is_whole =
            core::mem::take(&mut self.size) != layout.size() || self.background != ground;
        let mut screen = layout.screen();
        if room != layout.size() {
            screen = screen.overlap(Area::new(0, 0, room.width as i16, room.height as i16));
        }
        let picture = screen.rectangle().translate(self.origin);
        let damage = if is_whole {
            for margin in margins(picture, room) {
                display.fill_solid(&margin, self.background.into())?;
            }
            Damage::all_of(screen)
        } else {
            Damage::between(&self.scenes[before], &self.scenes[self.shown])
        };
        let mut drew = false;
        for area in damage
            .map(|area| area.overlap(screen))
            .filter(|area| !area.is_empty())
        {
            self.send(area, layout, display)?;
            drew = true;
        }
        self.size = layout.size();
        Ok(drew)
    }

    fn send<D>(&mut self, area: Area, layout: &Layout, display: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget,
        D::Color: From<Rgb565>,
    {
        let rows = (STRIP_PIXELS / area.width() as usize).min(area.height() as usize);
        for top in (area.top..area.bottom).step_by(rows) {
            let strip = Area::new(area.left, top, area.width(), rows as i16).overlap(area);
            let pixels = &mut self.strip[..strip.width() as usize * strip.height() as usize];
            canvas::paint(&self.scenes[self.shown], self.background, strip, pixels);
            if layout.style.is_monochrome {
                canvas::threshold(pixels);
            }
            let colours = pixels
                .iter()
                .map(|&raw| Rgb565::from(RawU16::new(raw)).into());
            display.fill_contiguous(&strip.rectangle().translate(self.origin), colours)?;
        }
        Ok(())
    }

    /// `room` is as much of the layout as the display has.
    fn compose(&mut self, layout: &Layout, app: &App<'_>, room: Size) {
        self.shown ^= 1;
        self.revision = app.revision;
        self.visit = app.stack.visit;
        let scene = &mut self.scenes[self.shown];
        #[cfg(feature = "std")]
        (scene.scroll = super::window::Scroll::NONE);
        (self.origin, self.background) = match room == layout.size() {
            true => (layout.origin(), pages::compose(app, layout, scene)),
            false => (Point::zero(), pages::too_small(layout, room, scene)),
        };
    }

    /// What was last drawn, as text: top to bottom, a line for each row of text or of tiles, and
    /// a board before what is beside it. The selected row of a list starts with `> `.
    pub fn text(&self) -> impl Display + '_ {
        Reading(self.scene())
    }

    /// Lets a mouse or a touch panel work on what was last drawn.
    pub fn point(&self, app: &mut App<'_>, pointer: Pointer) {
        let is_stale = self.visit != app.stack.visit;
        if !(is_stale && matches!(pointer, Pointer::Down(_) | Pointer::Touch(_))) {
            pointer::point(self.scene(), self.origin, app, pointer);
        }
    }

    pub(super) const fn scene(&self) -> &Scene {
        &self.scenes[self.shown]
    }
}

/// The parts of a display of `size` above, below, left and right of `picture`.
fn margins(picture: Rectangle, size: Size) -> impl Iterator<Item = Rectangle> {
    let (start, end) = (picture.top_left, picture.top_left + picture.size);
    let (width, height) = (size.width as i32, size.height as i32);
    let sides = [
        (0, 0, width, start.y),
        (0, end.y, width, height - end.y),
        (0, start.y, start.x, end.y - start.y),
        (end.x, start.y, width - end.x, end.y - start.y),
    ];
    let sides = sides.into_iter().filter(|side| side.2 > 0 && side.3 > 0);
    sides.map(|(x, y, w, h)| Rectangle::new(Point::new(x, y), Size::new(w as u32, h as u32)))
}

/// Lets tests read the screen.
#[cfg(test)]
impl Renderer {
    /// Works out the screen without painting it.
    pub(crate) fn look(&mut self, layout: &Layout, app: &App<'_>) {
        self.invalidate();
        self.compose(layout, app, layout.size());
    }

    /// Each piece of text, in the order drawn.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = &str> {
        let scene = self.scene();
        let texts = scene.shapes().iter().map(|shape| scene.text_of(shape));
        texts.filter(|text| !text.is_empty())
    }

    pub(crate) fn faults(&self, layout: &Layout) -> std::vec::Vec<std::string::String> {
        super::faults::of(self.scene(), layout.fit.finger)
    }

    pub(crate) fn middle_of(&self, wanted: crate::app::Target) -> Point {
        let mut targets = self.scene().targets().iter();
        let (area, _) = targets
            .find(|(_, target)| *target == wanted)
            .expect("it is on the screen");
        area.rectangle().center() + self.origin
    }
}

impl core::fmt::Debug for Renderer {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Renderer").finish_non_exhaustive()
    }
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new()
    }
}
