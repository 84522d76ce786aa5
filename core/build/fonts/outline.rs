//! Smooth glyphs, from the typeface's outlines.

use ab_glyph::{Font, FontRef, ScaleFont};

use super::{Bitmap, ICONS};

const TYPEFACE: &[u8] = include_bytes!("../../fonts/Inter-Bold.otf");

/// The typeface at `em` pixels.
pub fn font(em: f32) -> impl Fn(char) -> Option<Bitmap> {
    let typeface = FontRef::try_from_slice(TYPEFACE).expect("the committed typeface parses");
    move |character| match ICONS.contains(&character) {
        true => Some(icon(character as u32 - *ICONS.start() as u32, em)),
        false => outline(&typeface, character, em),
    }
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
    let share = if index as usize == SINES.len() {
        0.82
    } else {
        0.71
    };
    let width = (em * share / 2.0).round() as usize * 2;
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
