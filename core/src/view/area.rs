//! Rectangles in the few bytes and the plain arithmetic that a scene wants.

use embedded_graphics::{prelude::*, primitives::Rectangle};

/// `right` and `bottom` lie just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub left: i16,
    pub top: i16,
    pub right: i16,
    pub bottom: i16,
}

impl Area {
    pub const NONE: Self = Self::new(0, 0, 0, 0);

    pub const fn new(left: i16, top: i16, width: i16, height: i16) -> Self {
        Self {
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    }

    /// A square with its middle at `(x, y)`.
    pub const fn around((x, y): (i16, i16), side: i16) -> Self {
        Self::new(x - side / 2, y - side / 2, side, side)
    }

    pub const fn width(self) -> i16 {
        self.right - self.left
    }

    pub const fn height(self) -> i16 {
        self.bottom - self.top
    }

    pub const fn middle(self) -> (i16, i16) {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub const fn contains(self, (x, y): (i16, i16)) -> bool {
        self.left <= x && x < self.right && self.top <= y && y < self.bottom
    }

    pub const fn moved(self, x: i16, y: i16) -> Self {
        Self::new(self.left + x, self.top + y, self.width(), self.height())
    }

    /// Smaller by `x` at each side and by `y` above and below; negative values grow it.
    pub const fn inset(self, x: i16, y: i16) -> Self {
        self.moved(x, y)
            .sized(self.width() - 2 * x, self.height() - 2 * y)
    }

    /// From the same corner.
    pub const fn sized(self, width: i16, height: i16) -> Self {
        Self::new(self.left, self.top, width, height)
    }

    /// The same rows, between other sides.
    pub const fn between(self, left: i16, right: i16) -> Self {
        Self::new(left, self.top, right - left, self.height())
    }

    /// The same columns, between another top and bottom.
    pub const fn spanning(self, top: i16, bottom: i16) -> Self {
        Self::new(self.left, top, self.width(), bottom - top)
    }

    /// Cuts a strip off the top, and gives it.
    pub const fn take_top(&mut self, height: i16) -> Self {
        self.top += height;
        Self::new(self.left, self.top - height, self.width(), height)
    }

    pub const fn take_bottom(&mut self, height: i16) -> Self {
        self.bottom -= height;
        Self::new(self.left, self.bottom, self.width(), height)
    }

    pub const fn take_left(&mut self, width: i16) -> Self {
        self.left += width;
        self.between(self.left - width, self.left)
    }

    pub const fn take_right(&mut self, width: i16) -> Self {
        self.right -= width;
        self.between(self.right, self.right + width)
    }

    /// An area of this size in the middle.
    pub const fn centred(self, width: i16, height: i16) -> Self {
        let left = self.left + (self.width() - width) / 2;
        let top = self.top + (self.height() - height) / 2;
        Self::new(left, top, width, height)
    }

    /// The largest square in the middle.
    pub fn square(self) -> Self {
        let side = self.width().min(self.height());
        self.centred(side, side)
    }

    /// The `index`th of a row of such areas.
    pub const fn column(self, index: usize) -> Self {
        self.moved(index as i16 * self.width(), 0)
    }

    /// The `index`th of a stack of such areas.
    pub const fn row(self, index: usize) -> Self {
        self.moved(0, index as i16 * self.height())
    }

    #[inline]
    pub fn overlap(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub const fn rectangle(self) -> Rectangle {
        Rectangle::new(
            Point::new(self.left as i32, self.top as i32),
            Size::new(self.width() as u32, self.height() as u32),
        )
    }
}
