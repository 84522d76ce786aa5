//! Sharp glyphs for a one-colour screen: the X11 fixed fonts, which are in the public domain and
//! come with embedded-graphics, trimmed to proportional widths.

use embedded_graphics::{
    image::GetPixel,
    mono_font::{self, MonoFont},
    prelude::*,
};

use super::Bitmap;

/// Row by row, standing on the baseline. The arrowheads go clockwise from up.
const SYMBOLS: [(char, &str); 20] = [
    ('\u{e000}', "..... ..#.. .###. ##### ....."),
    ('\u{e001}', "..... .#### ..### ...## ....#"),
    ('\u{e002}', "#.. ##. ### ##. #.."),
    ('\u{e003}', "....# ...## ..### .#### ....."),
    ('\u{e004}', "..... ##### .###. ..#.. ....."),
    ('\u{e005}', "#.... ##... ###.. ####. ....."),
    ('\u{e006}', "..# .## ### .## ..#"),
    ('\u{e007}', "..... ####. ###.. ##... #...."),
    ('\u{e008}', "..#.. ..#.. ##### ..#.. ..#.."),
    ('✓', "....# ...## #.##. ###.. .#..."),
    ('✗', "#...# .#.#. ..#.. .#.#. #...#"),
    ('★', "...#... ..###.. ####### .#####. .##.##."),
    ('☆', "...#... ..#.#.. ##...## .#...#. .##.##."),
    ('⌫', "..#.... .##.... ####### .##.... ..#...."),
    ('⇧', "..#.. .###. ##### .###. .###."),
    ('␣', "..... ..... ..... #...# #####"),
    ('…', "..... ..... ..... ..... #.#.#"),
    ('–', ".... .... #### .... ...."),
    ('□', "#### #..# #..# #..# ####"),
    (' ', ".. .. .. .. .."),
];

/// The smallest font makes these hard to tell from others: its M looks like an H.
const SMALLEST_LETTERS: [(char, &str); 6] = [
    ('M', "#...# ##.## #.#.# #...# #...# #...#"),
    ('V', "#...# #...# #...# .#.#. .#.#. ..#.."),
    ('W', "#...# #...# #...# #.#.# ##.## #...#"),
    ('%', "##... ##..# ...#. ..#.. .#.## #..##"),
    ('*', "#.# .#. #.# ... ... ..."),
    ('.', "#"),
];

/// One size, in each of the character sets that it comes in.
macro_rules! sets {
    ($font:ident) => {{
        use mono_font::*;
        [
            iso_8859_1::$font,
            iso_8859_2::$font,
            iso_8859_3::$font,
            iso_8859_4::$font,
            iso_8859_5::$font,
            iso_8859_7::$font,
            iso_8859_9::$font,
            iso_8859_13::$font,
            iso_8859_16::$font,
        ]
    }};
}

pub fn fonts() -> [impl Fn(char) -> Option<Bitmap>; 4] {
    let sizes = [
        sets!(FONT_5X8),
        sets!(FONT_6X10),
        sets!(FONT_7X13_BOLD),
        sets!(FONT_9X15_BOLD),
    ];
    sizes.map(|sets| {
        move |character| {
            let is_smallest = sets[0].character_size.height == 8;
            let mut art = SYMBOLS
                .iter()
                .chain(SMALLEST_LETTERS.iter().filter(|_| is_smallest));
            match art.find(|(drawn, _)| *drawn == character) {
                Some((_, art)) => Some(from_art(art)),
                None => sets.iter().find_map(|font| letter(font, character)),
            }
        }
    })
}

fn from_art(art: &str) -> Bitmap {
    let rows: Vec<&str> = art.split(' ').collect();
    Bitmap {
        left: 0,
        top: -(rows.len() as i32),
        width: rows[0].len(),
        advance: rows[0].len() as f32 + 1.0,
        coverage: rows
            .concat()
            .chars()
            .map(|pixel| f32::from(pixel == '#'))
            .collect(),
    }
}

fn letter(font: &MonoFont, character: char) -> Option<Bitmap> {
    // A set gives its question mark for what it lacks.
    let index = font.glyph_mapping.index(character) as u32;
    if character != '?' && index == font.glyph_mapping.index('?') as u32 {
        return None;
    }
    let Size { width, height } = font.character_size;
    let across = font.image.size().width / width;
    let is_ink = |x: u32, y: u32| {
        let (x, y) = (index % across * width + x, index / across * height + y);
        font.image
            .pixel(Point::new(x as i32, y as i32))
            .is_some_and(|pixel| pixel.is_on())
    };
    let inked = |len, other_len, is_ink: &dyn Fn(u32, u32) -> bool| {
        let has_ink = |&at: &u32| (0..other_len).any(|other| is_ink(at, other));
        Some((0..len).find(has_ink)?..(0..len).rfind(has_ink)? + 1)
    };
    let columns = inked(width, height, &is_ink)?;
    let rows = inked(height, width, &|y, x| is_ink(x, y))?;
    let pixels = rows
        .clone()
        .flat_map(|y| columns.clone().map(move |x| (x, y)));
    Some(Bitmap {
        left: 0,
        top: rows.start as i32 - font.baseline as i32 - 1,
        width: columns.len(),
        advance: columns.len() as f32 + 1.0,
        coverage: pixels.map(|(x, y)| f32::from(is_ink(x, y))).collect(),
    })
}
