//! Which encoding some bytes are in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The likeliest encoding of text that is not Unicode.
pub(super) fn guess(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // With little to go on, a Western domain tips the guess towards Windows-1252.
    let is_scant = sample.iter().filter(|byte| !byte.is_ascii()).count() < 8;
    detector.guess(is_scant.then_some(b"uk"), Utf8Detection::Deny)
}

/// UTF-16 with no byte order mark, which no library detects: half of it or more is Latin-1.
pub(super) fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let is_latin = |high: usize| {
        let units = sample.chunks_exact(2);
        let latin = units.filter(|unit| unit[high] == 0 && unit[1 - high] != 0);
        latin.count() >= (sample.len() / 2).div_ceil(2).max(2)
    };
    (is_latin(1).then_some(UTF_16LE)).or(is_latin(0).then_some(UTF_16BE))
}
