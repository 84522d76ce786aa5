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

pub(super) struct Face {
    cap_height: i16,
    smaller: Option<&'static Face>,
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

#[derive(Clone, Copy)]
pub(super) struct Font(pub &'static Face);

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.0, other.0)
    }
}

impl Font {
    pub fn smaller(self) -> Option<Self> {
        self.0.smaller.map(Self)
    }

    pub fn cap_height(self) -> i16 {
        self.0.cap_height
    }

    #[inline]
    pub fn find(self, character: char) -> Option<&'static Glyph> {
        let glyphs = self.0.glyphs;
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
        &self.0.coverage[glyph.start as usize + row * stride..][..stride]
    }

    /// `text` broken into lines of at most `width` pixels: at spaces, unless a word is too long.
    pub fn wrap(self, mut text: &str, width: i16) -> impl Iterator<Item = &str> {
        core::iter::from_fn(move || {
            let fitting = self
                .head(text, width)
                .len()
                .max(text.chars().next()?.len_utf8());
            let end = match text[fitting..].chars().next() {
                None | Some(' ') => fitting,
                Some(_) => text[..fitting].rfind(' ').unwrap_or(fitting),
            };
            let line = &text[..end];
            text = text[end..].trim_ascii_start();
            Some(line)
        })
    }

    /// As much of the start of `text` as fits `width`.
    pub fn head(self, text: &str, mut width: i16) -> &str {
        let overflows = |character| {
            width -= i16::from(self.glyph(character).advance);
            width < 0
        };
        &text[..text.find(overflows).unwrap_or(text.len())]
    }

    /// As much of the end of `text` as fits `width`.
    pub fn tail(self, text: &str, width: i16) -> &str {
        let mut rest = text.chars();
        while self.width(rest.as_str()) > width && rest.next().is_some() {}
        rest.as_str()
    }

    pub fn width(self, text: &str) -> i16 {
        text.chars()
            .map(|character| i16::from(self.glyph(character).advance))
            .sum()
    }
}
