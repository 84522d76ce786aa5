//! Joins what two programs did to the profiles.

use super::{Profile, Roster};
use crate::{
    boggle::Seat,
    scoreboard::{Scoreboard, ScoreboardError},
};

impl Roster {
    /// Does to this roster what was done to `base` to make `mine`. `follow` tells who each of
    /// my players is on the merged `scoreboard`.
    pub fn replay(
        &mut self,
        [base, mine]: [&Self; 2],
        scoreboard: &Scoreboard,
        follow: impl Fn(Seat) -> Option<Seat>,
    ) -> Result<(), ScoreboardError> {
        for (at, (mut before, after)) in base.slots.iter().zip(&mine.slots).enumerate() {
            let Some(owner) = follow(after.owner).filter(|_| before != after) else {
                continue;
            };
            if ![after.owner, Seat::Guest].contains(&before.owner) {
                before = &Profile::BLANK;
            }
            // The guest may have taken a name here.
            if before.chosen > 0
                && self.find(before.owner) == Some(at)
                && self.find(owner).is_none()
            {
                self.slots[at].owner = owner;
            }
            let place = self.place_for(owner, false, scoreboard)?;
            self.slots[place].gain(before, after);
        }
        self.chosen = follow(mine.chosen).unwrap_or(Seat::Guest);
        Ok(())
    }
}

impl Profile {
    /// Adds the games that took `before` to `after`.
    fn gain(&mut self, before: &Self, after: &Self) {
        // The same game may have been finished in both programs.
        if self.counted != after.counted {
            let gain =
                |count: u32, before, after: u32| count.saturating_add(after.saturating_sub(before));
            self.stars = gain(self.stars, before.stars, after.stars);
            self.cleared = gain(self.cleared, before.cleared, after.cleared);
            let (bars, added) = (
                after.recent_rounds(),
                after.rounds.saturating_sub(before.rounds),
            );
            let known = bars.len().saturating_sub(added as usize);
            bars.skip(known).for_each(|bar| self.add_round(bar));
        }
        for game in 0..2 {
            take_change(
                &mut self.counted[game],
                before.counted[game],
                after.counted[game],
            );
            take_change(
                &mut self.first_tries[game],
                before.first_tries[game],
                after.first_tries[game],
            );
        }
        take_change(
            &mut self.calendar.last_day,
            before.calendar.last_day,
            after.calendar.last_day,
        );
        self.chosen = self.chosen.max(after.chosen);
        for (stars, won) in self.journey.iter_mut().zip(after.journey) {
            *stars = won.max(*stars);
        }
        for finds in &after.finds {
            self.offer_word(finds.pack, finds.longest.as_str());
            self.offer_word(finds.pack, finds.best.as_str());
        }
        self.calendar.join(&after.calendar);
    }
}

fn take_change<T: PartialEq>(value: &mut T, before: T, after: T) {
    if after != before {
        *value = after;
    }
}
