//! The palettes. No state is told by hue alone: each also has a shape or a lightness.

use embedded_graphics::pixelcolor::Rgb565;

pub(super) struct Palette {
    pub background: Rgb565,
    /// Bars, keys and cards.
    pub surface: Rgb565,
    pub text: Rgb565,
    pub dim: Rgb565,
    /// Text on anything light.
    pub ink: Rgb565,
    pub accent: Rgb565,
    pub good: Rgb565,
    pub bad: Rgb565,
    pub tile: TileColours,
    pub cursor_tile: TileColours,
    /// Under the path, and light enough for a wide letter to overhang it.
    pub path_tile: TileColours,
    /// Before the letters have landed.
    pub sunken_tile: TileColours,
    pub accent_tile: TileColours,
    pub good_tile: TileColours,
}

impl Palette {
    /// For a tile that is out of play.
    pub const fn faint_tile(&self) -> TileColours {
        TileColours {
            letter: self.dim,
            ..self.sunken_tile
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct TileColours {
    pub face: Rgb565,
    pub edge: Rgb565,
    pub letter: Rgb565,
}

const fn rgb(hex: u32) -> Rgb565 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb565::new(red >> 3, green >> 2, blue >> 3)
}

const fn tile(face: u32, edge: u32, letter: u32) -> TileColours {
    TileColours {
        face: rgb(face),
        edge: rgb(edge),
        letter: rgb(letter),
    }
}

pub(super) static STANDARD: Palette = Palette {
    background: rgb(0x101a30),
    surface: rgb(0x243454),
    text: rgb(0xf8f4ea),
    dim: rgb(0x9aabcc),
    ink: rgb(0x141c32),
    accent: rgb(0xffc040),
    good: rgb(0x6ee0a0),
    bad: rgb(0xff8c80),
    tile: tile(0xf8f0dc, 0xb8a684, 0x141c32),
    cursor_tile: tile(0x2864e0, 0x1844a8, 0xffffff),
    path_tile: tile(0x7088c0, 0x486098, 0x141c32),
    sunken_tile: tile(0x384c78, 0x243454, 0x141c32),
    accent_tile: tile(0xffc040, 0xc07c14, 0x141c32),
    good_tile: tile(0x84dcac, 0x3c9868, 0x141c32),
};

/// For a window whose owner prefers it. Its ink is light, since what that lies on is dark.
#[cfg(feature = "std")]
pub(super) static LIGHT: Palette = Palette {
    background: rgb(0xf8f4e8),
    surface: rgb(0xe8e0d0),
    text: rgb(0x141c32),
    dim: rgb(0x505870),
    ink: rgb(0xffffff),
    accent: rgb(0x1850c8),
    good: rgb(0x086838),
    bad: rgb(0xb02020),
    tile: tile(0xffe0a0, 0xd8a850, 0x141c32),
    cursor_tile: tile(0x203058, 0x101a30, 0xffffff),
    path_tile: tile(0xb8d0f8, 0x7898d8, 0x141c32),
    sunken_tile: tile(0xe8e0d0, 0xc8bca8, 0x141c32),
    accent_tile: tile(0x1850c8, 0x103488, 0xffffff),
    good_tile: tile(0x98e0b8, 0x50a878, 0x141c32),
};

pub(super) static HIGH_CONTRAST: Palette = Palette {
    background: rgb(0x000000),
    surface: rgb(0x303030),
    text: rgb(0xffffff),
    dim: rgb(0xe0e0e0),
    ink: rgb(0x000000),
    accent: rgb(0xffe800),
    good: rgb(0x60ffff),
    bad: rgb(0xffb0ff),
    tile: tile(0xffffff, 0xa0a0a0, 0x000000),
    cursor_tile: tile(0x0000b0, 0x0000b0, 0xffffff),
    path_tile: tile(0x989898, 0x606060, 0x000000),
    sunken_tile: tile(0x404040, 0x303030, 0x000000),
    accent_tile: tile(0xffe800, 0xa09000, 0x000000),
    good_tile: tile(0x60ffff, 0x009898, 0x000000),
};

/// For a screen of one colour, on which a tile is only its letter unless it is marked.
const fn monochrome(paper: u32, ink: u32) -> Palette {
    let (plain, marked) = (tile(paper, paper, ink), tile(ink, ink, paper));
    Palette {
        background: rgb(paper),
        surface: rgb(paper),
        text: rgb(ink),
        dim: rgb(ink),
        ink: rgb(paper),
        accent: rgb(ink),
        good: rgb(ink),
        bad: rgb(ink),
        tile: plain,
        cursor_tile: plain,
        path_tile: plain,
        sunken_tile: plain,
        accent_tile: marked,
        good_tile: plain,
    }
}

pub(super) static WHITE_ON_BLACK: Palette = monochrome(0x000000, 0xffffff);
pub(super) static BLACK_ON_WHITE: Palette = monochrome(0xffffff, 0x000000);

#[cfg(test)]
mod tests {
    use embedded_graphics::{pixelcolor::Rgb888, prelude::*};

    use super::*;

    /// WCAG 2's contrast ratio, which depends on lightness alone.
    fn contrast(one: Rgb565, other: Rgb565) -> f64 {
        let luminance = |colour: Rgb565| {
            let colour = Rgb888::from(colour);
            let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
            0.2126 * linear(colour.r())
                + 0.7152 * linear(colour.g())
                + 0.0722 * linear(colour.b())
                + 0.05
        };
        let ratio = luminance(one) / luminance(other);
        ratio.max(ratio.recip())
    }

    #[test]
    fn all_text_stands_out_in_greyscale() {
        for (palette, least) in [(&STANDARD, 4.5), (&LIGHT, 4.5), (&HIGH_CONTRAST, 7.0)] {
            for text in [
                palette.text,
                palette.dim,
                palette.accent,
                palette.good,
                palette.bad,
            ] {
                for ground in [palette.background, palette.surface, palette.ink] {
                    assert!(contrast(text, ground) >= least, "{text:?} on {ground:?}");
                }
            }
            for tile in [
                palette.tile,
                palette.cursor_tile,
                palette.path_tile,
                palette.accent_tile,
                palette.good_tile,
            ] {
                assert!(contrast(tile.letter, tile.face) >= least, "{:?}", tile.face);
            }
            assert!(contrast(palette.cursor_tile.face, palette.tile.face) >= 4.5);
        }
    }
}
