//! How far three simulated players climb the Tower, and what slides and charms do for them.
//!
//! `cargo bench --bench tower` plays 1,000 runs in each way, and fails if the Tower is out of tune.
//! `cargo bench --bench tower -- Tough 200` plays one player. With fewer runs it only reports.

mod player;

use std::collections::BTreeMap;
use std::ops::Range;
use std::{env, thread};

use player::{DICTIONARY, PLAYERS, Player, chance};
use pocketwords_core::deal::DealNumber;
use pocketwords_core::play::tower::{Charm, MAX_CHARMS, Phase, Run, WINNING_FLOOR};

const RUNS: u32 = 1000;
/// Enough to see that it works, under `cargo test`.
const TRIAL_RUNS: u32 = 3;
const THREADS: usize = 4;
/// In floors gained, as a swap forgoes a pass.
const WORTH_A_SWAP: f64 = 0.7;
const MEDIAN_FLOORS: [u32; 3] = [3, 6, 10];

/// For each charm, how many floors further than others the runs that held it went.
type Gains = BTreeMap<&'static str, f64>;

/// A run, played until it was lost or won.
struct Climb {
    /// The charms on each floor that it reached.
    floors: Vec<Vec<&'static str>>,
    words: u32,
    is_won: bool,
}

impl Climb {
    /// With no `gains` to go by, each choice between floors is made at random.
    fn play(player: &Player, number: u32, gains: Option<&Gains>) -> Self {
        let mut run = Run::new(DICTIONARY, DealNumber::new(number));
        let (mut floors, mut words) = (Vec::new(), 0);
        while run.phase() == Phase::Playing {
            floors.push(run.charms().map(|charm| charm.name).collect());
            words += player.play_floor(&mut run);
            if run.floor() == WINNING_FLOOR {
                break;
            }
            let (offer, slot) = match gains {
                Some(gains) => choose_well(&run, gains),
                None => {
                    let pick = (chance((number, run.floor())) * 20.0) as usize;
                    ((pick < 15).then_some(pick / 5), Some(pick % 5))
                }
            };
            run.choose(DICTIONARY, offer, slot);
        }
        let is_won = run.floors_cleared() >= WINNING_FLOOR;
        Self {
            floors,
            words,
            is_won,
        }
    }

    /// The floor on which it ended. A win counts as the floor above.
    fn end(&self) -> u32 {
        self.floors.len() as u32 + u32::from(self.is_won)
    }

    fn held(&self, charm: &str) -> bool {
        self.floors.iter().any(|held| held.contains(&charm))
    }
}

/// The best offer in place of the worst charm, or none if that would gain too little.
fn choose_well(run: &Run, gains: &Gains) -> (Option<usize>, Option<usize>) {
    let rate = |(at, charm): (usize, &Charm)| (at, *gains.get(charm.name).unwrap_or(&0.0));
    let order = |a: &(usize, f64), b: &(usize, f64)| a.1.total_cmp(&b.1);
    let offers = run.offers().into_iter().enumerate().map(rate);
    let (best, gain) = offers.max_by(order).expect("there are three");
    match run.charms().enumerate().map(rate).min_by(order) {
        Some((worst, loss)) if run.charms().count() == MAX_CHARMS => {
            ((gain - loss > WORTH_A_SWAP).then_some(best), Some(worst))
        }
        _ => (Some(best), None),
    }
}

fn climbs(player: Player, numbers: Range<u32>, gains: Option<&Gains>) -> Vec<Climb> {
    let play = |first| {
        let share = numbers.clone().skip(first).step_by(THREADS);
        Vec::from_iter(share.map(|number| Climb::play(&player, number, gains)))
    };
    thread::scope(|scope| {
        let threads = Vec::from_iter((0..THREADS).map(|first| scope.spawn(move || play(first))));
        Vec::from_iter(threads.into_iter().flat_map(|share| share.join().unwrap()))
    })
}

fn mean(values: impl IntoIterator<Item = impl Into<f64>>) -> f64 {
    let values = Vec::from_iter(values.into_iter().map(Into::into));
    values.iter().sum::<f64>() / values.len() as f64
}

fn mean_end(climbs: &[Climb]) -> f64 {
    mean(climbs.iter().map(Climb::end))
}

fn median_end(climbs: &[Climb]) -> u32 {
    let mut ends = Vec::from_iter(climbs.iter().map(Climb::end));
    ends.sort_unstable();
    ends[ends.len() / 2]
}

fn win_rate<'a>(climbs: impl IntoIterator<Item = &'a Climb>) -> f64 {
    mean(climbs.into_iter().map(|climb| u8::from(climb.is_won)))
}

/// Compares each run that held a charm on a floor with all the runs that reached that floor.
fn learn(climbs: &[Climb]) -> Gains {
    let mut samples = BTreeMap::<_, Vec<f64>>::new();
    for floor in 0..WINNING_FLOOR as usize {
        let reached = || climbs.iter().filter(|climb| climb.floors.len() > floor);
        let usual = mean(reached().map(Climb::end));
        for climb in reached() {
            for &charm in &climb.floors[floor] {
                samples
                    .entry(charm)
                    .or_default()
                    .push(f64::from(climb.end()) - usual);
            }
        }
    }
    Gains::from_iter(samples.into_iter().map(|(name, all)| (name, mean(all))))
}

/// Prints a player's figures, and gives the aims that they miss.
fn measure(player: Player, median: u32, runs: u32) -> Vec<String> {
    // It learns from other runs than those that it is measured on.
    let random = climbs(player, runs..2 * runs, None);
    let gains = learn(&random);
    let well = climbs(player, 0..runs, Some(&gains));
    let mut still = player;
    still.slides = false;
    let still = climbs(still, 0..runs, Some(&gains));

    println!("\n{:<18}median   mean   wins  words", player.name);
    for (way, climbs) in [
        ("well", &well),
        ("no slides", &still),
        ("random charms", &random),
    ] {
        let (median, floor, wins) = (median_end(climbs), mean_end(climbs), win_rate(climbs));
        let words = mean(climbs.iter().map(|climb| climb.words));
        println!("  {way:<16}{median:>6}{floor:>7.2}{wins:>7.3}{words:>7.1}");
    }
    let ended_on = |floor| well.iter().filter(|climb| climb.end() == floor).count();
    let ends = Vec::from_iter((1..=WINNING_FLOOR).map(ended_on));
    println!("  lost on each floor: {ends:?}");

    let mut aims = vec![
        (median_end(&well).abs_diff(median) <= 1, "the median floor"),
        (mean_end(&well) > mean_end(&random), "charms beat chance"),
        (
            mean_end(&well) >= mean_end(&still) + 1.0,
            "slides gain a floor",
        ),
    ];
    if median == MEDIAN_FLOORS[2] {
        println!("  charm       floors gained   held by   wins with   without");
        let mut ranked = Vec::from_iter(&gains);
        ranked.sort_by(|a, b| b.1.total_cmp(a.1));
        for (charm, gain) in ranked {
            let (with, without): (Vec<_>, Vec<_>) = well.iter().partition(|run| run.held(charm));
            let share = with.len() as f64 / well.len() as f64;
            let (with, without) = (win_rate(with), win_rate(without));
            println!("  {charm:<12}{gain:>13.2}{share:>10.2}{with:>12.2}{without:>10.2}");
            aims.push((gain.abs() < 1.5 && without > 0.2, "no charm decides a run"));
        }
        aims.push(((0.25..0.42).contains(&win_rate(&well)), "a third are won"));
    }
    let missed = aims.into_iter().filter(|&(is_met, _)| !is_met);
    Vec::from_iter(missed.map(|(_, aim)| format!("{}: {aim}", player.name)))
}

fn main() {
    let is_bench = env::args().any(|argument| argument == "--bench");
    let given = env::args().find_map(|argument| argument.parse().ok());
    let runs = given.unwrap_or(if is_bench { RUNS } else { TRIAL_RUNS });
    let named = env::args().find(|name| PLAYERS.iter().any(|player| player.name == name));
    let players = PLAYERS.into_iter().zip(MEDIAN_FLOORS);
    let players =
        players.filter(|(player, _)| named.as_ref().is_none_or(|name| name == player.name));
    let missed = Vec::from_iter(players.flat_map(|(player, median)| measure(player, median, runs)));
    assert!(runs < RUNS || missed.is_empty(), "out of tune: {missed:?}");
}
