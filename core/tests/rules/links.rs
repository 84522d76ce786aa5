//! A game's name as a link.

use pocketwords_core::across::Level;
use pocketwords_core::boggle::{Clock, Rolls, Shake, Size};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::ListSize;
use pocketwords_core::play::modes::{
    self, Across, Clear, DayBoard, DayPuzzle, Free, Hunt, Match, Tower,
};
use pocketwords_core::play::{Game, Lexicon, Mode, Seat, Spec, Strength};

use super::{DICTIONARY, deal, parse};

/// Each with the fields that release 1.1's links have for it.
fn release_1_modes() -> Vec<(Mode, String)> {
    let mut modes = vec![(Mode::Clear(Clear), "game=boggle&mode=clear".to_owned())];
    for (size, side) in [(Size::Four, 4), (Size::Five, 5)] {
        for (&clock, minutes) in Clock::ALL.iter().zip([0, 1, 3, 5]) {
            for (rolls, name) in [(Rolls::Fair, "fair"), (Rolls::Any, "any")] {
                let link =
                    format!("game=boggle&mode=classic&size={side}&minutes={minutes}&rolls={name}");
                modes.push((Mode::Free(Free { size, clock, rolls }), link));
            }
        }
    }
    for (&level, name) in Level::ALL.iter().zip(["easy", "classic", "hard", "expert"]) {
        for (list, size) in ListSize::ALL.into_iter().zip(["small", "medium", "large"]) {
            let rules = Across {
                level,
                list,
                has_targets: false,
                is_strict: false,
            };
            modes.push((
                Mode::Across(rules),
                format!("game=acrosswords&level={name}&list={size}"),
            ));
        }
    }
    modes
}

#[test]
fn a_link_of_release_1_keeps_its_meaning() {
    for (mode, fields) in release_1_modes() {
        let spec: Spec = parse(&format!(
            "https://example.org/play/?{fields}&deal=4711&pack=9"
        ));
        assert_eq!(
            spec,
            Spec {
                number: Some(parse("4711")),
                ..Spec::new(mode, 9)
            }
        );
    }
    let date = parse("2027-01-04");
    for (game, mode) in [
        ("boggle", DayBoard::of(date)),
        ("acrosswords", DayPuzzle::of(date)),
    ] {
        for day in ["today", "2027-01-04"] {
            let link = format!("?game={game}&day={day}");
            assert_eq!(Spec::from_link(&link, Some(date)), Ok(Spec::new(mode, 0)));
        }
    }
}

#[test]
fn a_number_in_a_link_deals_what_it_did() {
    let dealt = |link: String| Game::deal(parse(&link), &Lexicon::builtin()).unwrap();
    for number in [0, 7, 4711, 999_999].map(DealNumber::new) {
        let game = dealt(format!("?game=boggle&deal={number}&size=5&minutes=3"));
        assert_eq!(
            game.round().board(),
            Shake::new(DICTIONARY, number, Size::Five, Rolls::Fair).finish()
        );
        let game = dealt(format!("?game=acrosswords&deal={number}"));
        assert_eq!(
            game.puzzle().board(),
            deal(Level::Classic, Origin::Chosen(number)).board()
        );
    }
}

#[test]
fn every_spec_goes_to_a_link_and_back() {
    let mut all = Vec::from_iter(release_1_modes().into_iter().map(|(mode, _)| mode));
    for mode in all.clone() {
        match mode {
            Mode::Across(rules) => all.extend(
                [
                    Across {
                        has_targets: true,
                        ..rules
                    },
                    Across {
                        is_strict: true,
                        ..rules
                    },
                ]
                .map(Mode::Across),
            ),
            Mode::Free(round) => {
                let seats = [
                    Seat::Owner,
                    Seat::Computer(Strength::Tough),
                    Seat::Friend,
                    Seat::Empty,
                ];
                let first = Match::new(round, seats, 5);
                all.extend(
                    [
                        first,
                        Match {
                            played: 3,
                            wins: [2, 0, 1, 0],
                            first: 4711,
                            ..first
                        },
                    ]
                    .map(Mode::Match),
                );
            }
            _ => {}
        }
    }
    all.extend((0..).map_while(modes::Level::spec).map(|spec| spec.mode));
    let sets = ["Birds", "Week 12 & <more>?#=+%41", &"é".repeat(16)];
    all.extend(sets.map(|set| Mode::Hunt(Hunt::new(set).unwrap())));
    let date = parse("2028-02-29");
    all.extend([Mode::Tower(Tower), DayBoard::of(date), DayPuzzle::of(date)]);
    for mode in all {
        let fresh = Spec::new(mode, 0);
        // A Q before a U is two tiles in a puzzle, and may be in Boggle.
        let letters = match fresh.size() {
            Size::Four => "quitaquaquizqqqu",
            _ => "quitaquaquizqqquabcdefghq",
        };
        let dealt = Spec {
            number: Some(DealNumber::new(u32::MAX)).filter(|_| !fresh.is_fixed()),
            letters: Some(parse(letters)),
            ..Spec::new(mode, u32::MAX)
        };
        for spec in [fresh, dealt] {
            assert_eq!(spec.to_string().parse(), Ok(spec));
            assert!(spec.is_playable(), "{spec}");
        }
    }
}

#[test]
fn a_bad_link_names_its_field() {
    for (link, field) in [
        ("", "game"),
        ("game=chess", "game"),
        ("game=boggle&deal=-1", "deal"),
        ("game=boggle&size=6", "size"),
        ("game=boggle&mode=targets", "mode"),
        ("game=boggle&day=2027-02-29", "day"),
        ("game=boggle&day=2027-02-28&deal=1", "deal or day"),
        ("game=boggle&mode=match&seats=easy,fair", "seats"),
        ("game=boggle&mode=match&rounds=3&played=3", "rounds"),
        ("game=acrosswords&board=abc", "board"),
        ("game=journey&level=101", "level"),
    ] {
        let message = link.parse::<Spec>().unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("the link's {field} must be")),
            "{link}: {message}"
        );
    }
}
