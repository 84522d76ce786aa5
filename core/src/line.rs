//! Short text, made with no heap.

use core::fmt::{self, Display, Write};

/// A line of text. None that fits a screen is longer.
pub type Line = heapless::String<80, u8>;

/// As much of `text` as a line holds.
pub(crate) fn line(text: impl Display) -> Line {
    format(format_args!("{text}"))
}

#[inline(never)]
pub(crate) fn format(text: fmt::Arguments<'_>) -> Line {
    struct Filling(Line);
    impl Write for Filling {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars()
                .try_for_each(|c| self.0.push(c))
                .map_err(|_| fmt::Error)
        }
    }
    let mut filling = Filling(Line::new());
    // An error only means that the rest would be off the screen.
    filling.write_fmt(text).ok();
    filling.0
}

/// Like `format!`, for one [`Line`].
macro_rules! text {
    ($($arguments:tt)*) => {
        $crate::line::format(format_args!($($arguments)*))
    };
}
pub(crate) use text;

/// A count with its noun: "1 move", "2 moves".
pub(crate) struct Counted(pub u32, pub &'static str);

impl Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.0 == 1 { "" } else { "s" };
        write!(f, "{} {}{plural}", self.0, self.1)
    }
}
