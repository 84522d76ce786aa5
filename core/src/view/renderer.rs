//! Sends a display the pixels that changed.

use embedded_graphics::{
    pixelcolor::{Rgb565, raw::RawU16},
    prelude::*,
};

use super::{area::Area, canvas, damage::Damage, scene::Scene, screens};
use crate::app::{App, Target};

/// Eight whole rows. More would save little, since a strip costs only a pass over the shapes.
const STRIP_PIXELS: usize = 8 * super::SCREEN.width as usize;

/// What a mouse or a finger did, in the screen's own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pointer {
    /// It came down here.
    Down(Point),
    /// It moved here while down.
    Drag(Point),
    /// It let go.
    Up,
    /// A wheel turned by this many rows, downwards if positive.
    Scroll(i32),
}

/// The points after `from` on a straight line to `to`. A quick hand is reported only now and then.
fn way(from: Point, to: Point) -> impl Iterator<Item = Point> {
    // Further out than this is off any screen, and would make the way long.
    const REACH: Point = Point::new_equal(1024);
    let [from, to] = [from, to].map(|point| point.component_max(-REACH).component_min(REACH));
    let steps = (to - from).abs().x.max((to - from).abs().y) / 2 + 1;
    (1..=steps).map(move |step| from + (to - from) * step / steps)
}

/// Draws an [`App`] on one display, and remembers what is there.
///
/// It takes about 15 KiB, all zero when new, so on a chip it belongs in a `static`.
/// See the [module](super) for an example.
pub struct Renderer {
    scenes: [Scene; 2],
    /// Which of the scenes is on the display.
    shown: usize,
    /// False while the display holds anything else.
    is_valid: bool,
    revision: u32,
    visit: u32,
    background: Rgb565,
    strip: [u16; STRIP_PIXELS],
}

impl Renderer {
    /// A renderer whose first drawing covers the whole screen.
    pub const fn new() -> Self {
        Self {
            scenes: [const { Scene::new() }; 2],
            shown: 0,
            is_valid: false,
            revision: 0,
            visit: 0,
            background: Rgb565::BLACK,
            strip: [0; STRIP_PIXELS],
        }
    }

    /// Makes the next drawing cover the whole screen. Call it when something else has drawn on
    /// the display, or before drawing another `App`.
    pub fn invalidate(&mut self) {
        self.is_valid = false;
    }

    /// Brings `display` up to date, and tells whether that took any pixels.
    ///
    /// Each changed pixel is sent once, in its final colour, so nothing flickers. When the app
    /// has not changed this returns at once.
    ///
    /// # Errors
    ///
    /// The display's own. The next drawing then covers the whole screen.
    pub fn draw<D>(&mut self, app: &App<'_>, display: &mut D) -> Result<bool, D::Error>
    where
        D: DrawTarget,
        D::Color: From<Rgb565>,
    {
        if self.is_valid && self.revision == app.revision {
            return Ok(false);
        }
        let damage = self.compose(app);
        self.is_valid = false;
        let mut drew = false;
        for area in damage {
            let rows = (STRIP_PIXELS / area.width() as usize).min(area.height() as usize);
            for top in (area.top..area.bottom).step_by(rows) {
                let strip = Area::new(area.left, top, area.width(), rows as i16).overlap(area);
                let pixels = &mut self.strip[..strip.width() as usize * strip.height() as usize];
                canvas::paint(&self.scenes[self.shown], self.background, strip, pixels);
                let colours = pixels
                    .iter()
                    .map(|&raw| Rgb565::from(RawU16::new(raw)).into());
                display.fill_contiguous(&strip.rectangle(), colours)?;
            }
            drew = true;
        }
        self.is_valid = true;
        Ok(drew)
    }

    fn compose(&mut self, app: &App<'_>) -> Damage {
        let before = self.shown;
        self.shown ^= 1;
        self.revision = app.revision;
        self.visit = app.stack.visit();
        let background = screens::compose(app, &mut self.scenes[self.shown]);
        if core::mem::replace(&mut self.background, background) == background && self.is_valid {
            Damage::between(&self.scenes[before], &self.scenes[self.shown])
        } else {
            Damage::everything()
        }
    }

    /// Lets a mouse or a touch panel work on what was last drawn.
    pub fn point(&self, app: &mut App<'_>, pointer: Pointer) {
        let target_at = |point: Point, is_dragged: bool| {
            self.scenes[self.shown]
                .targets()
                .iter()
                .rev()
                .find_map(|&(area, target)| {
                    // A diagonal drag clips the corners of the tiles beside it, which must not count.
                    let is_tile = matches!(target, Target::Tile { .. });
                    let margin = if is_dragged && is_tile {
                        area.width() / 6
                    } else {
                        0
                    };
                    area.inset(margin, margin)
                        .rectangle()
                        .contains(point)
                        .then_some(target)
                })
        };
        match pointer {
            // What was drawn is no longer there.
            Pointer::Down(_) | Pointer::Drag(_) if self.visit != app.stack.visit() => {}
            Pointer::Down(point) => app.pointer_down(point, target_at(point, false)),
            Pointer::Drag(to) => {
                let Some(from) = app.move_pointer(to) else {
                    return;
                };
                let mut last = None;
                for point in way(from, to) {
                    let target = target_at(point, true);
                    if let Some(target) = target.filter(|_| target != last) {
                        app.pointer_over(target);
                    }
                    last = target;
                }
            }
            Pointer::Scroll(rows) => app.scroll(rows),
            Pointer::Up => app.pointer_up(),
        }
    }
}

/// Lets tests read the screen.
#[cfg(test)]
impl Renderer {
    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> {
        let scene = &self.scenes[self.shown];
        let texts = scene.shapes().iter().map(|shape| scene.text_of(shape));
        texts.filter(|text| !text.is_empty())
    }

    /// The lines that had to be cut short.
    pub(crate) fn shortened(&self) -> impl Iterator<Item = &str> {
        self.scenes[self.shown]
            .shortened
            .iter()
            .map(|line| line.as_str())
    }

    /// Pairs of lines that run into each other, and lines that run off the screen.
    pub(crate) fn collisions(&self) -> std::vec::Vec<(&str, &str)> {
        self.scenes[self.shown].collisions()
    }

    /// Works out the screen without painting it.
    pub(crate) fn look(&mut self, app: &App<'_>) {
        self.is_valid = false;
        self.compose(app);
    }

    pub(crate) fn middle_of(&self, wanted: Target) -> Point {
        let mut targets = self.scenes[self.shown].targets().iter();
        let (area, _) = targets
            .find(|(_, target)| *target == wanted)
            .expect("it is on the screen");
        area.rectangle().center()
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
