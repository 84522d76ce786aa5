//! A profile's payload. `docs/internals/save-format.md` describes the bytes.

use super::record::{Reader, Writer};
use crate::boggle::Seat;
use crate::profile::{Bar, Day, Find, Finds, Month, Profile};

impl Writer {
    pub(super) fn profile(&mut self, profile: &Profile) {
        self.seat(profile.owner);
        let counts = [
            profile.chosen,
            profile.stars,
            profile.cleared,
            profile.rounds,
        ];
        for numbers in [&counts[..], &profile.counted, &profile.first_tries] {
            numbers.iter().for_each(|&number| self.u32(number));
        }
        for bar in &profile.recent {
            self.u16(bar.score);
            self.u8(bar.stars);
        }
        for finds in &profile.finds {
            self.u32(finds.pack);
            self.bytes(&finds.longest.0);
            self.bytes(&finds.best.0);
        }
        self.bytes(&profile.journey);
        self.date(profile.calendar.last_day);
        for month in &profile.calendar.months {
            self.u16(month.year);
            self.u8(month.month);
            self.u16(month.streak_before);
            month.days.iter().for_each(|day| self.u8(day.0));
        }
    }
}

impl Reader<'_> {
    /// In place, to spare the stack a copy.
    pub(super) fn profile(&mut self, place: &mut Profile) -> Option<()> {
        let mut profile = Profile::BLANK;
        profile.owner = self
            .seat()
            .filter(|seat| !matches!(seat, Seat::Computer(_)))?;
        let Profile {
            chosen,
            stars,
            cleared,
            rounds,
            counted,
            first_tries,
            ..
        } = &mut profile;
        for number in [chosen, stars, cleared, rounds]
            .into_iter()
            .chain(counted)
            .chain(first_tries)
        {
            *number = self.u32()?;
        }
        for bar in &mut profile.recent {
            *bar = Bar {
                score: self.u16()?,
                stars: self.u8().filter(|&stars| stars <= 3)?,
            };
        }
        for finds in &mut profile.finds {
            *finds = Finds {
                pack: self.u32()?,
                longest: self.find()?,
                best: self.find()?,
            };
        }
        profile.journey = self
            .array()
            .filter(|levels| levels.iter().all(|&stars| stars <= 3))?;
        profile.calendar.last_day = self.date()?;
        for month in &mut profile.calendar.months {
            *month = Month {
                year: self.u16()?,
                month: self.u8()?,
                streak_before: self.u16()?,
                days: Some(self.array()?.map(Day))
                    .filter(|days| days.iter().all(|day| day.is_sound()))?,
            };
        }
        self.is_empty().then(|| *place = profile)
    }

    fn find(&mut self) -> Option<Find> {
        let find = Find(self.array()?);
        let mut padding = find
            .0
            .iter()
            .skip_while(|letter| letter.is_ascii_lowercase());
        padding.all(|&byte| byte == 0).then_some(find)
    }
}
