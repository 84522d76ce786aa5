//! Rasterises the screens' fonts into tables of 4-bit coverage, so that the chip draws smooth
//! text without an outline renderer. `view::font` reads what this writes.

use std::{env, fmt::Write, fs, path::Path};

use ab_glyph::{Font, FontRef, ScaleFont};

const TYPEFACE: &[u8] = include_bytes!("../fonts/Inter-Bold.otf");

/// Drawn in place of a character that a font lacks.
const MISSING: char = '□';
const SYMBOLS: &str = "·…‹›✓✗★⌫⇧␣–×";
/// Eight arrowheads, clockwise from up, then a d-pad, in Unicode's private area.
const ICONS: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{e008}';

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
    if env::var_os("CARGO_FEATURE_APP").is_none() {
        return;
    }
    let typeface = FontRef::try_from_slice(TYPEFACE).expect("the committed typeface parses");
    let ascii = || (' '..='~').chain([MISSING]).chain(SYMBOLS.chars());
    let text = || ascii().chain(ICONS).chain(letters_for_names());
    let tile = ('A'..='Z').chain('0'..='9').chain(['u', MISSING]);

    let mut source = String::new();
    for (name, em, characters) in [
        ("SMALL", 14.0, text().collect::<Vec<_>>()),
        ("BODY", 17.0, text().collect()),
        ("HEADING", 22.0, ascii().collect()),
        ("TILE", 29.0, tile.collect()),
    ] {
        source += &write_font(&typeface, name, em, characters, out_dir);
    }
    fs::write(out_dir.join("fonts.rs"), source).expect("OUT_DIR is writable");
}

/// Accented Latin, Greek and Cyrillic. Only a PC can type them, so a chip does not carry them.
fn letters_for_names() -> impl Iterator<Item = char> {
    let wanted = env::var_os("CARGO_FEATURE_STD").is_some();
    let blocks = ['¡'..='ɏ', 'Ά'..='ώ', 'Ѐ'..='ӿ', 'Ḁ'..='ỿ', '‘'..='”'];
    blocks.into_iter().flatten().filter(move |_| wanted)
}

fn write_font(
    typeface: &FontRef,
    name: &str,
    em: f32,
    mut characters: Vec<char>,
    out_dir: &Path,
) -> String {
    characters.sort_unstable();
    characters.dedup();
    let mut glyphs = String::new();
    let mut nibbles = Vec::new();
    for character in characters {
        let bitmap = if ICONS.contains(&character) {
            Some(icon(character as u32 - *ICONS.start() as u32, em))
        } else {
            outline(typeface, character, em)
        };
        let Some(Bitmap {
            left,
            top,
            width,
            advance,
            coverage,
        }) = bitmap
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
    fs::write(out_dir.join(format!("{name}.bin")), nibbles).expect("OUT_DIR is writable");
    let capital = outline(typeface, 'I', em).expect("the typeface has an I");
    // Its top row may be all but empty.
    let cap_height = capital
        .coverage
        .iter()
        .skip(capital.width / 2)
        .step_by(capital.width)
        .sum::<f32>()
        .round();
    format!(
        "static {name}: Face = Face {{ cap_height: {cap_height}, coverage: include_bytes!(\"{name}.bin\"), glyphs: &[\n{glyphs}] }};\n"
    )
}

fn outline(typeface: &FontRef, character: char, em: f32) -> Option<Bitmap> {
    let scale = em * typeface.height_unscaled() / typeface.units_per_em()?;
    let id = Some(typeface.glyph_id(character)).filter(|id| id.0 != 0)?;
    // At these sizes the typeface's own space runs words together.
    let advance =
        typeface.as_scaled(scale).h_advance(id) + if character == ' ' { 1.0 } else { 0.0 };
    let mut bitmap = Bitmap {
        left: 0,
        top: 0,
        width: 0,
        advance,
        coverage: Vec::new(),
    };
    if let Some(outline) = typeface.outline_glyph(id.with_scale(scale)) {
        let bounds = outline.px_bounds();
        bitmap.left = bounds.min.x as i32;
        bitmap.top = bounds.min.y as i32;
        bitmap.width = bounds.width() as usize;
        bitmap.coverage = vec![0.0; bitmap.width * bounds.height() as usize];
        outline.draw(|x, y, share| bitmap.coverage[y as usize * bitmap.width + x as usize] = share);
    }
    Some(bitmap)
}

/// Samples an icon 4×4 times a pixel, on a square that runs from -1 to 1 both ways.
fn icon(index: u32, em: f32) -> Bitmap {
    const SLANT: f32 = std::f32::consts::FRAC_1_SQRT_2;
    const SINES: [f32; 8] = [0.0, SLANT, 1.0, SLANT, 0.0, -SLANT, -1.0, -SLANT];
    let covers = |x: f32, y: f32| match SINES.get(index as usize) {
        Some(sine) => {
            let cosine = SINES[(index as usize + 2) % 8];
            let (ahead, aside) = (x * sine - y * cosine, x * cosine + y * sine);
            // The notch tells the tail from the tip, even on a slant.
            ahead > -0.35 - aside.abs() * 0.6 && aside.abs() < (1.0 - ahead) * 0.45
        }
        None => x.abs().min(y.abs()) < 0.34,
    };
    let width = match (index as usize == SINES.len(), em as u32) {
        (true, _) => 14,
        (false, ..=14) => 10,
        (false, _) => 12,
    };
    let place = |pixel: usize, sample: usize| {
        (pixel * 8 + sample * 2 + 1) as f32 / (width * 4) as f32 - 1.0
    };
    let coverage = (0..width * width).map(|at| {
        let hits = (0..16).filter(|n| covers(place(at % width, n % 4), place(at / width, n / 4)));
        hits.count() as f32 / 16.0
    });
    Bitmap {
        left: 0,
        top: 1 - width as i32,
        width,
        advance: width as f32,
        coverage: coverage.collect(),
    }
}
