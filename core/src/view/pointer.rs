//! Finds what a mouse or a finger is on.

use embedded_graphics::prelude::*;

use super::{area::Area, scene::Scene};
use crate::app::{App, Target};

/// What a mouse or a finger did, in the display's own pixels.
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
    /// A finger came down here. Unlike [`Down`](Self::Down) it may swipe through a list, whose rows it
    /// chooses only on letting go.
    Touch(Point),
}

/// `origin` is where `scene` starts on the display.
pub(super) fn point(scene: &Scene, origin: Point, app: &mut App<'_>, pointer: Pointer) {
    // Further out than this is off any display, and would only make a drag's way long.
    const REACH: Point = Point::new_equal(1 << 12);
    let within = |point: Point| point.component_max(-REACH).component_min(REACH) - origin;
    match pointer {
        Pointer::Down(point) | Pointer::Touch(point) => {
            let (point, is_finger) = (within(point), matches!(pointer, Pointer::Touch(_)));
            match target_at(scene, point, false) {
                Some((row, target @ Target::Row(..))) if is_finger => {
                    app.touch(point, Some(target), row.height().max(1).into())
                }
                Some((area, target)) => {
                    app.pointer_down(point, Some(target), area.width().max(1).into())
                }
                // Text turns by whole pages.
                None if is_finger => {
                    app.touch(point, None, i32::from(scene.clip.height() / 2).max(1))
                }
                None => {}
            }
        }
        Pointer::Drag(point) => drag(scene, app, within(point)),
        Pointer::Up => app.pointer_up(),
        Pointer::Scroll(rows) => app.scroll(rows),
    }
}

/// A quick hand is reported only now and then, so this follows the line between two reports.
fn drag(scene: &Scene, app: &mut App<'_>, to: Point) {
    let Some(from) = app.move_pointer(to) else {
        return;
    };
    let way = to - from;
    let steps = way.x.abs().max(way.y.abs()) / 2 + 1;
    let mut last = None;
    for step in 1..=steps {
        let target = target_at(scene, from + way * step / steps, true).map(|(_, target)| target);
        if let Some(target) = target.filter(|_| target != last) {
            app.pointer_over(target);
        }
        last = target;
    }
}

fn target_at(scene: &Scene, point: Point, is_dragged: bool) -> Option<(Area, Target)> {
    scene.targets().iter().rev().find_map(|&(area, target)| {
        // A diagonal drag clips the corners of the tiles beside it, which must not count.
        let is_tile = matches!(target, Target::Tile { .. });
        let margin = area.width() / 5 * i16::from(is_dragged && is_tile);
        let is_on = area
            .inset(margin, margin)
            .contains((point.x as i16, point.y as i16));
        is_on.then_some((area, target))
    })
}
