//! From a lithium cell's voltage to the mark on the screen.

use pocketwords_core::app::Battery;

/// A small cell under light load: millivolts and the percent left. Most of its life is spent on
/// the flat middle, so a straight line would say half full until minutes before the end.
const CURVE: [(u32, u32); 6] = [
    (3350, 0),
    (3600, 10),
    (3700, 30),
    (3800, 55),
    (3950, 80),
    (4100, 100),
];

/// The backlight, the piezo and the ADC's noise move a reading by less than this.
const JITTER_MILLIVOLTS: u16 = 25;

/// Turns readings into a level that does not flicker.
#[derive(Debug, Default)]
pub struct Gauge {
    millivolts: u16,
}

impl Gauge {
    /// Takes a reading of the cell.
    pub fn update(&mut self, millivolts: u16, charging: bool) -> Battery {
        if millivolts.abs_diff(self.millivolts) > JITTER_MILLIVOLTS {
            self.millivolts = millivolts;
        }
        Battery::new(percent(self.millivolts.into()), charging)
    }
}

fn percent(millivolts: u32) -> u8 {
    let mut spans = CURVE.iter().zip(&CURVE[1..]);
    let span = spans.find(|(_, (top, _))| millivolts < *top);
    span.map_or(100, |(&(bottom, low), &(top, high))| {
        (low + millivolts.saturating_sub(bottom) * (high - low) / (top - bottom)) as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_level_follows_the_curve_and_stops_at_its_ends() {
        let levels = [0, 3350, 3650, 3800, 4100, 9900].map(percent);
        assert_eq!(levels, [0, 0, 20, 55, 100, 100]);
        assert!((0..5000).map(percent).is_sorted());
    }

    #[test]
    fn jitter_does_not_move_the_level_but_a_real_drop_does() {
        let mut gauge = Gauge::default();
        assert_eq!(gauge.update(3800, false), Battery::new(55, false));
        assert_eq!(gauge.update(3775, true), Battery::new(55, true));
        assert_eq!(gauge.update(3774, false), Battery::new(48, false));
    }
}
