//! A scene as text, for scripts and screen readers.

use core::fmt::{self, Display};

use heapless::Vec;

use super::scene::{Figure, Scene, Shape, Voice};

/// Block by block, and in each a line for every row of text or of tiles.
pub(super) struct Reading<'a>(pub &'a Scene);

impl Reading<'_> {
    /// Each piece of text, with its block, how far down its middle is, and its height.
    fn pieces(&self) -> impl Iterator<Item = (&Shape, (u8, i16), i16)> + Clone {
        self.0
            .shapes()
            .iter()
            .filter_map(|shape| match shape.figure {
                Figure::Text { font, len: 1.., .. } if shape.voice != Voice::Silent => {
                    let height = font.cap_height();
                    Some((shape, (shape.block, shape.frame.top - height / 2), height))
                }
                _ => None,
            })
    }
}

impl Display for Reading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_IN_A_ROW: usize = 16;
        let mut done = None;
        loop {
            let rest = self
                .pieces()
                .filter(move |&(_, place, _)| Some(place) > done);
            let Some((_, (block, y), height)) = rest.clone().min_by_key(|&(_, place, _)| place)
            else {
                return Ok(());
            };
            done = Some((block, y + height / 2));
            let row = rest.filter(|&(_, place, _)| Some(place) <= done);
            let mut row: Vec<_, MOST_IN_A_ROW> =
                row.map(|(shape, ..)| shape).take(MOST_IN_A_ROW).collect();
            row.sort_unstable_by_key(|shape| shape.frame.left);
            let is_selected = row.iter().any(|shape| shape.voice == Voice::Selected);
            for (at, shape) in row.iter().enumerate() {
                let before = if at > 0 {
                    " "
                } else if is_selected {
                    "> "
                } else {
                    ""
                };
                write!(f, "{before}{}", self.0.text_of(shape))?;
            }
            writeln!(f)?;
        }
    }
}
