//! Which parts of the screen differ between two scenes.

use super::{area::Area, layout::LARGEST, scene::Scene};

/// A row of cells fits the bits of a `u64`.
const CELL_WIDTH: usize = 8;
const CELL_HEIGHT: usize = 4;
const ROWS: usize = LARGEST / CELL_HEIGHT;
const _: () = assert!(LARGEST / CELL_WIDTH < u64::BITS as usize);

/// A set of cells. Iterating takes them out, as rectangles that do not overlap. The last
/// row may reach past the screen.
pub(super) struct Damage([u64; ROWS]);

impl Damage {
    pub fn all_of(screen: Area) -> Self {
        let mut damage = Self([0; ROWS]);
        damage.add(screen);
        damage
    }

    /// Pairs off equal shapes in their order; every shape left over is damage. Keeping the order
    /// means that a change in what lies on top is noticed too.
    pub fn between(old: &Scene, new: &Scene) -> Self {
        let mut damage = Self([0; ROWS]);
        let mut unpaired = old.shapes();
        for shape in new.shapes() {
            match unpaired
                .iter()
                .position(|earlier| new.matches(shape, old, earlier))
            {
                Some(twin) => {
                    unpaired[..twin]
                        .iter()
                        .for_each(|gone| damage.add(gone.bounds));
                    unpaired = &unpaired[twin + 1..];
                }
                None => damage.add(shape.bounds),
            }
        }
        unpaired.iter().for_each(|gone| damage.add(gone.bounds));
        damage
    }

    fn add(&mut self, area: Area) {
        let columns = (1 << (area.right as usize).div_ceil(CELL_WIDTH))
            - (1 << (area.left as usize / CELL_WIDTH));
        let rows = area.top as usize / CELL_HEIGHT..(area.bottom as usize).div_ceil(CELL_HEIGHT);
        self.0[rows].iter_mut().for_each(|row| *row |= columns);
    }
}

impl Iterator for Damage {
    type Item = Area;

    fn next(&mut self) -> Option<Area> {
        let top = self.0.iter().position(|&row| row != 0)?;
        let left = self.0[top].trailing_zeros() as usize;
        let width = (self.0[top] >> left).trailing_ones() as usize;
        let run = ((1 << width) - 1) << left;
        let mut height = 0;
        for row in self.0[top..]
            .iter_mut()
            .take_while(|row| **row & run == run)
        {
            *row &= !run;
            height += 1;
        }
        let [left, width] = [left, width].map(|cells| (cells * CELL_WIDTH) as i16);
        let [top, height] = [top, height].map(|cells| (cells * CELL_HEIGHT) as i16);
        Some(Area::new(left, top, width, height))
    }
}
