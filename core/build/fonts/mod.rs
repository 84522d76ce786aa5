//! Rasterises the screens' fonts into tables of 4-bit coverage, so that the chip draws smooth
//! text without an outline renderer. `view::font` reads what this writes.

mod outline;
mod pixel;

use std::{env, fmt::Write, fs, ops::RangeInclusive, path::Path};

/// Drawn in place of a character that a font lacks.
const MISSING: char = '□';
const SYMBOLS: &str = "·…✓✗★☆⌫⇧␣–×";
/// The tiles that the known languages add to A to Z.
const TILES: &str = "ÄÅÆÇÑÖØ";
/// Eight arrowheads, clockwise from up, then a d-pad, in Unicode's private area.
const ICONS: RangeInclusive<char> = '\u{e000}'..='\u{e008}';

/// Each family's four sizes in pixels, smallest first.
const FAMILIES: [(&str, [f32; 4]); 4] = [
    ("COMPACT", [9.0, 11.0, 14.0, 18.0]),
    ("MEDIUM", [12.0, 14.0, 17.0, 22.0]),
    ("REGULAR", [14.0, 17.0, 22.0, 29.0]),
    ("LARGE", [18.0, 22.0, 29.0, 38.0]),
];

struct Bitmap {
    left: i32,
    /// From the baseline, downwards.
    top: i32,
    width: usize,
    advance: f32,
    coverage: Vec<f32>,
}

/// Writes `fonts.rs` and a coverage file for each font into `out_dir`.
pub fn rasterise(out_dir: &Path) {
    let mut source = write_family("PIXEL", pixel::fonts(), out_dir);
    for (name, sizes) in FAMILIES {
        source += &write_family(name, sizes.map(outline::font), out_dir);
    }
    fs::write(out_dir.join("fonts.rs"), source).expect("OUT_DIR is writable");
}

/// What each size holds. Text that a font lacks is drawn in the next smaller one.
fn characters() -> [Vec<char>; 4] {
    let plain = || (' '..='~').chain([MISSING]).chain(SYMBOLS.chars());
    let text = || plain().chain(ICONS).chain('¡'..='ÿ').chain('‘'..='”');
    let rarer_latin = ['Ā'..='ſ', 'Ơ'..='ư', 'Ǎ'..='ț', 'Ạ'..='ỹ'];
    // Only a PC can type these, so a chip does not carry them.
    let other_scripts = ['ƀ'..='ɏ', 'Ά'..='ώ', 'Ѐ'..='ӿ', 'Ḁ'..='ẟ'];
    let has_std = env::var_os("CARGO_FEATURE_STD").is_some();
    let other_scripts = other_scripts.into_iter().filter(|_| has_std);
    let rest = rarer_latin.into_iter().chain(other_scripts).flatten();
    [
        text().chain(rest).collect(),
        text().collect(),
        plain().chain(TILES.chars()).collect(),
        ('A'..='Z')
            .chain('0'..='9')
            .chain(['u', MISSING])
            .chain(TILES.chars())
            .collect(),
    ]
}

fn write_family(
    family: &str,
    fonts: [impl Fn(char) -> Option<Bitmap>; 4],
    out_dir: &Path,
) -> String {
    let mut source = format!("pub(super) static {family}: [Face; 4] = [\n");
    for (size, (font, characters)) in fonts.iter().zip(characters()).enumerate() {
        let smaller = match size.checked_sub(1) {
            Some(below) => format!("Some(&{family}[{below}])"),
            None => "None".into(),
        };
        let file = format!("{family}{size}.bin");
        let glyphs = write_glyphs(font, characters, &out_dir.join(&file));
        let cap_height = cap_height(&font('I').expect("every font has an I"));
        source += &format!(
            "Face {{ cap_height: {cap_height}, smaller: {smaller}, coverage: include_bytes!({file:?}), glyphs: &[\n{glyphs}] }},\n"
        );
    }
    source + "];\n"
}

/// The ink down the middle of an I, whose top row may be all but empty.
fn cap_height(capital: &Bitmap) -> f32 {
    let stem = capital
        .coverage
        .iter()
        .skip(capital.width / 2)
        .step_by(capital.width);
    stem.sum::<f32>().round()
}

fn write_glyphs(
    font: impl Fn(char) -> Option<Bitmap>,
    mut characters: Vec<char>,
    file: &Path,
) -> String {
    characters.sort_unstable();
    characters.dedup();
    let mut glyphs = String::new();
    let mut nibbles = Vec::new();
    for character in characters {
        let Some(Bitmap {
            left,
            top,
            width,
            advance,
            coverage,
        }) = font(character)
        else {
            continue;
        };
        writeln!(
            glyphs,
            "Glyph {{ code: {}, start: {}, left: {left}, top: {top}, width: {width}, height: {}, advance: {} }},",
            character as u32,
            nibbles.len(),
            coverage.len() / width.max(1),
            advance.round(),
        )
        .expect("a String takes any text");
        let level = |share: &f32| (share.min(1.0) * 15.0).round() as u8;
        for pair in coverage.chunks(width.max(1)).flat_map(|row| row.chunks(2)) {
            nibbles.push(level(&pair[0]) | pair.get(1).map_or(0, level) << 4);
        }
    }
    fs::write(file, nibbles).expect("OUT_DIR is writable");
    glyphs
}
