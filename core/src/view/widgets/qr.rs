//! Text as a QR code.

use embedded_graphics::{pixelcolor::Rgb565, prelude::RgbColor};
use qrcodegen_no_heap::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

use crate::view::{area::Area, ui::Ui};

/// 57 modules square, with 270 bytes. A larger one would not fit the scene.
const LARGEST: Version = Version::new(10);
/// The light margin, in modules.
const QUIET: i16 = 3;
/// Tells a reader that the text is UTF-8, which some would otherwise guess wrongly.
const UTF_8: u32 = 26;

/// Draws the largest code that `area` holds. False if a camera could not read it.
#[inline(never)]
pub fn qr_code(ui: &mut Ui<'_>, area: Area, text: &str) -> bool {
    let ([mut modules, mut scratch], mut marker) = ([[0; LARGEST.buffer_len()]; 2], [0; 3]);
    let segments = [
        QrSegment::make_eci(UTF_8, &mut marker),
        QrSegment::make_bytes(text.as_bytes()),
    ];
    let Ok((len, level, version)) = QrCode::encode_segments_to_codewords(
        &segments,
        &mut modules,
        QrCodeEcc::Low,
        Version::MIN,
        LARGEST,
        true,
    ) else {
        return false;
    };
    // Any mask can be read, and to choose the best would take a chip eight times as long.
    let code = QrCode::encode_codewords(
        &mut modules,
        len,
        &mut scratch,
        level,
        version,
        Some(Mask::new(0)),
    );
    let (side, whole) = (code.size() as i16, code.size() as i16 + 2 * QUIET);
    let pitch = area.width().min(area.height()) / whole;
    if pitch < 2 {
        return false;
    }
    let paper = area.centred(whole * pitch, whole * pitch);
    ui.scene.panel(paper, 0, Rgb565::WHITE);
    for (y, start) in (0..side).flat_map(|y| [(y, 0), (y, 32)]) {
        // Outside the code, modules are light.
        let is_dark = |x: &i32| code.get_module(i32::from(start) + x, y.into());
        let bits = (0..32).filter(is_dark).map(|x| 1 << x).sum();
        let (left, top) = (
            paper.left + (QUIET + start) * pitch,
            paper.top + (QUIET + y) * pitch,
        );
        ui.scene
            .dots(Area::new(left, top, 32 * pitch, pitch), bits, Rgb565::BLACK);
    }
    true
}
