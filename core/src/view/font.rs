//! The fonts, as the build rasterised them.

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

pub(super) const TICK: char = '✓';
pub(super) const DPAD: char = '\u{e008}';
const MISSING: char = '□';

/// The arrowhead that points `columns` to the right and `rows` down.
pub(super) fn arrow(rows: i8, columns: i8) -> char {
    match (rows.signum(), columns.signum()) {
        (-1, 0) => '\u{e000}',
        (-1, 1) => '\u{e001}',
        (0, 1) => '\u{e002}',
        (1, 1) => '\u{e003}',
        (1, 0) => '\u{e004}',
        (1, _) => '\u{e005}',
        (0, _) => '\u{e006}',
        _ => '\u{e007}',
    }
}

struct Face {
    cap_height: i16,
    /// Sorted by code.
    glyphs: &'static [Glyph],
    coverage: &'static [u8],
}

pub(super) struct Glyph {
    code: u16,
    start: u32,
    pub left: i8,
    /// From the baseline, downwards.
    pub top: i8,
    pub width: u8,
    pub height: u8,
    pub advance: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    /// 14 pixels: the least that reads well on a 1.3-inch panel.
    Small,
    Body,
    Heading,
    /// Capitals and digits only.
    Tile,
}

impl Font {
    fn face(self) -> &'static Face {
        match self {
            Self::Small => &SMALL,
            Self::Body => &BODY,
            Self::Heading => &HEADING,
            Self::Tile => &TILE,
        }
    }

    pub fn smaller(self) -> Option<Self> {
        match self {
            Self::Small => None,
            Self::Body => Some(Self::Small),
            Self::Heading => Some(Self::Body),
            Self::Tile => Some(Self::Heading),
        }
    }

    pub fn cap_height(self) -> i16 {
        self.face().cap_height
    }

    #[inline]
    pub fn find(self, character: char) -> Option<&'static Glyph> {
        let glyphs = self.face().glyphs;
        let code = u16::try_from(u32::from(character)).ok()?;
        // The text fonts begin with all of ASCII, so most characters need no search.
        match glyphs.get(usize::from(code.wrapping_sub(0x20))) {
            Some(glyph) if glyph.code == code => Some(glyph),
            _ => glyphs.get(
                glyphs
                    .binary_search_by_key(&code, |glyph| glyph.code)
                    .ok()?,
            ),
        }
    }

    pub fn glyph(self, character: char) -> &'static Glyph {
        self.find(character)
            .or_else(|| self.find(MISSING))
            .expect("every font has the box")
    }

    /// One row of a glyph: two pixels a byte, the left one in the low half.
    #[inline]
    pub fn coverage(self, glyph: &Glyph, row: usize) -> &'static [u8] {
        let stride = usize::from(glyph.width).div_ceil(2);
        &self.face().coverage[glyph.start as usize + row * stride..][..stride]
    }

    /// `text` broken at spaces into lines of at most `width` pixels.
    pub fn wrap(self, mut text: &str, width: i16) -> impl Iterator<Item = &str> {
        core::iter::from_fn(move || {
            let (mut used, mut end) = (0, 0);
            for word in text.split_inclusive(' ') {
                if end > 0 && used + self.width(word.trim_ascii_end()) > width {
                    break;
                }
                used += self.width(word);
                end += word.len();
            }
            let line;
            (line, text) = text.split_at(end);
            (end > 0).then(|| line.trim_ascii_end())
        })
    }

    pub fn width(self, text: &str) -> i16 {
        text.chars()
            .map(|character| i16::from(self.glyph(character).advance))
            .sum()
    }
}
