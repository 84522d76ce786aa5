//! Paints shapes into a strip of pixels in RAM, where their edges can be blended.

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};

use super::{
    area::Area,
    font::Font,
    scene::{Figure, Scene},
};

/// Coverage runs from nothing to this.
const OPAQUE: u32 = 32;

/// Paints the part of `scene` that lies in `area`, row by row, into `pixels`.
pub(super) fn paint(scene: &Scene, background: Rgb565, area: Area, pixels: &mut [u16]) {
    fill(pixels, background.into_storage());
    for shape in scene.shapes() {
        if shape.bounds.bottom <= area.top || shape.bounds.top >= area.bottom {
            continue;
        }
        let clip = shape.bounds.overlap(area);
        if clip.is_empty() {
            continue;
        }
        let mut brush = Brush {
            pixels,
            area,
            clip,
            colour: shape.colour.into_storage(),
        };
        match shape.figure {
            Figure::Panel { radius } => brush.panel(shape.frame, radius.into()),
            Figure::Slant { falls, half_width } => {
                brush.slant(shape.frame, falls, half_width.into())
            }
            Figure::Dots(bits) => brush.dots(shape.frame, bits),
            Figure::Text { font, .. } => brush.text(shape.frame, font, scene.text_of(shape)),
        }
    }
}

/// Makes every pixel black or white, for a screen of one colour.
pub(super) fn threshold(pixels: &mut [u16]) {
    const BRIGHT_GREEN: u16 = 0x0400;
    for pixel in pixels {
        *pixel = if *pixel & BRIGHT_GREEN == 0 {
            0
        } else {
            u16::MAX
        };
    }
}

/// `slice::fill` stores one pixel a turn of its loop on a Cortex-M0+, at four times the cost.
fn fill(pixels: &mut [u16], colour: u16) {
    let pair = u32::from(colour) * 0x1_0001;
    let (first, eights, rest) = bytemuck::pod_align_to_mut::<_, [u32; 4]>(pixels);
    first.fill(colour);
    for [a, b, c, d] in eights {
        (*a, *b, *c, *d) = (pair, pair, pair, pair);
    }
    rest.fill(colour);
}

/// Mixes all three channels in one multiplication, with green moved to the upper half-word.
#[inline(always)]
fn blend(under: u16, over: u16, coverage: u32) -> u16 {
    const CHANNELS: u32 = 0x07e0_f81f;
    let spread = |colour: u16| (u32::from(colour) | u32::from(colour) << 16) & CHANNELS;
    let mixed =
        ((spread(over) * coverage + spread(under) * (OPAQUE - coverage)) / OPAQUE) & CHANNELS;
    (mixed | mixed >> 16) as u16
}

struct Brush<'a> {
    pixels: &'a mut [u16],
    area: Area,
    clip: Area,
    colour: u16,
}

impl Brush<'_> {
    /// The pixels of row `y` that lie within the clip.
    #[inline]
    fn row(&mut self, y: i16) -> Row<'_> {
        let start = (y - self.area.top) as usize * self.area.width() as usize
            + (self.clip.left - self.area.left) as usize;
        Row {
            pixels: &mut self.pixels[start..][..self.clip.width() as usize],
            left: self.clip.left.into(),
            colour: self.colour,
        }
    }

    fn panel(&mut self, frame: Area, radius: i32) {
        // Distances are in half pixels. Near the arc, the gap between their squares over twice
        // the radius is the distance from it, which spares a square root.
        let outer = (2 * radius + 1).pow(2);
        let steepness = (OPAQUE << 12).checked_div(8 * radius as u32).unwrap_or(0) as i32;
        let (left, right) = (i32::from(frame.left), i32::from(frame.right));
        for y in self.clip.top..self.clip.bottom {
            let depth = i32::from((y - frame.top).min(frame.bottom - 1 - y));
            let mut row = self.row(y);
            let mut inset = 0;
            if depth < radius {
                let room = outer - (2 * (radius - depth) - 1).pow(2);
                while inset < radius {
                    let coverage = ((room - (2 * (radius - inset) - 1).pow(2)) * steepness) >> 12;
                    if coverage >= OPAQUE as i32 {
                        break;
                    }
                    if coverage > 0 {
                        row.dab(left + inset, coverage as u32);
                        row.dab(right - 1 - inset, coverage as u32);
                    }
                    inset += 1;
                }
            }
            row.span(left + inset, right - inset);
        }
    }

    fn dots(&mut self, frame: Area, bits: u32) {
        let (left, side) = (i32::from(frame.left), i32::from(frame.height()));
        for y in self.clip.top..self.clip.bottom {
            let mut row = self.row(y);
            for at in (0..32).filter(|at| bits >> at & 1 != 0) {
                row.span(left + at * side, left + (at + 1) * side);
            }
        }
    }

    fn slant(&mut self, frame: Area, falls: bool, half_width: i32) {
        for y in self.clip.top..self.clip.bottom {
            let run = y - frame.top;
            let x = i32::from(if falls {
                frame.left + run
            } else {
                frame.right - 1 - run
            });
            let mut row = self.row(y);
            row.dab(x - half_width, OPAQUE / 2);
            row.span(x - half_width + 1, x + half_width);
            row.dab(x + half_width, OPAQUE / 2);
        }
    }

    fn text(&mut self, origin: Area, font: Font, text: &str) {
        let mut pen = origin.left;
        for glyph in text.chars().map(|character| font.glyph(character)) {
            let ink = Area::new(
                pen + i16::from(glyph.left),
                origin.bottom + i16::from(glyph.top),
                glyph.width.into(),
                glyph.height.into(),
            );
            pen += i16::from(glyph.advance);
            let seen = ink.overlap(self.clip);
            if seen.is_empty() {
                continue;
            }
            let (colour, skipped) = (self.colour, (seen.left - ink.left) as usize);
            let columns =
                (seen.left - self.clip.left) as usize..(seen.right - self.clip.left) as usize;
            for y in seen.top..seen.bottom {
                let levels = font.coverage(glyph, (y - ink.top) as usize);
                stamp(
                    &mut self.row(y).pixels[columns.clone()],
                    levels,
                    skipped,
                    colour,
                );
            }
        }
    }
}

/// Lays one row of a glyph, from its pixel `skipped` on, over `pixels`.
#[inline]
fn stamp(mut pixels: &mut [u16], levels: &[u8], skipped: usize, colour: u16) {
    let lay = |pixel: &mut u16, level: u8| match level {
        0 => {}
        15 => *pixel = colour,
        _ => *pixel = blend(*pixel, colour, u32::from(level) * 2 + 1),
    };
    let mut levels = levels[skipped / 2..].iter();
    if skipped % 2 == 1
        && let Some(first) = pixels.split_off_first_mut()
        && let Some(pair) = levels.next()
    {
        lay(first, pair >> 4);
    }
    let (pairs, last) = pixels.as_chunks_mut::<2>();
    for ([left, right], &pair) in pairs.iter_mut().zip(&mut levels) {
        if pair != 0 {
            lay(left, pair & 15);
            lay(right, pair >> 4);
        }
    }
    if let ([last], Some(pair)) = (last, levels.next()) {
        lay(last, pair & 15);
    }
}

struct Row<'a> {
    pixels: &'a mut [u16],
    left: i32,
    colour: u16,
}

impl Row<'_> {
    #[inline]
    fn dab(&mut self, x: i32, coverage: u32) {
        if let Some(pixel) = self.pixels.get_mut((x - self.left) as usize) {
            *pixel = blend(*pixel, self.colour, coverage);
        }
    }

    #[inline]
    fn span(&mut self, from: i32, to: i32) {
        let end = ((to - self.left).max(0) as usize).min(self.pixels.len());
        if let Some(span) = self.pixels.get_mut((from - self.left).max(0) as usize..end) {
            fill(span, self.colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blending_keeps_the_channels_apart() {
        let (red, blue) = (Rgb565::RED.into_storage(), Rgb565::BLUE.into_storage());
        assert_eq!(blend(red, blue, 0), red);
        assert_eq!(blend(red, blue, OPAQUE), blue);
        assert_eq!(
            blend(red, blue, OPAQUE / 2),
            Rgb565::new(15, 0, 15).into_storage()
        );
        assert_eq!(
            blend(0, 0xffff, OPAQUE / 2),
            Rgb565::new(15, 31, 15).into_storage()
        );
    }
}
