//! Programs that share a file, and play on while it cannot be written.

use pocketwords_core::rand_core::Rng;

use super::*;
use crate::rules::seeded;

fn write(data: &mut SaveData, file: &mut Vec<u8>) {
    data.load_file(file);
    *file = data.to_file();
    data.mark_saved();
}

/// Each player's name, games and total, and the games that they have in hand.
fn table(file: &[u8]) -> Vec<String> {
    let data = open(file);
    let lines = data.players().map(|player| {
        let (own, held) = (
            data.progress(player.id, 0),
            data.in_hand().filter(|held| held.owner == player.id),
        );
        format!(
            "{} {} {} {}",
            player.label(),
            own.games(),
            own.total(),
            held.count()
        )
    });
    let mut lines = Vec::from_iter(lines);
    lines.sort();
    lines
}

/// After two programs, which both had Ada's round open, have played apart and written in turn.
fn outcome(first: fn(&mut SaveData), second: fn(&mut SaveData)) -> Vec<String> {
    let mut one = Box::<SaveData>::default();
    let mut file = one.begin("Ada", &rich_round()).find_words("late").to_file();
    one.mark_saved();
    let mut other = one.clone();
    first(&mut one);
    second(&mut other);
    write(&mut one, &mut file);
    write(&mut other, &mut file);
    table(&file)
}

#[test]
fn newcomers_are_matched_by_name_and_not_by_number() {
    assert_eq!(
        outcome(|one| one.score("Cy", 2), |other| other.score("CY", 1))[1..],
        ["Cy 2 3 0"]
    );
    let play_di = |other: &mut SaveData| {
        assert_shows(other.id("Di"), &["(3)"]);
        other
            .begin("Ada", &format!("{}&mode=match&seats=you,3", rich_round()))
            .end()
            .find_words("plate");
    };
    let (mut one, mut other) = (Box::<SaveData>::default(), Box::<SaveData>::default());
    other.begin("Ada", "game=tower").mark_saved();
    let mut file = other.to_file();
    one.load_file(&file);
    one.score("Cy", 9);
    play_di(&mut other);
    write(&mut one, &mut file);
    write(&mut other, &mut file);
    write(other.end(), &mut file);
    assert_eq!(table(&file), ["Ada 1 0 1", "Cy 1 9 0", "Di 1 2 0"]);
}

#[test]
fn a_round_that_both_finish_counts_once() {
    assert_eq!(
        outcome(|one| _ = one.end(), |other| _ = other.end()),
        ["Ada 1 1 0"]
    );
    assert_eq!(
        outcome(|one| _ = one.end(), |other| _ = other.find_words("plate")),
        ["Ada 1 1 0"]
    );
    assert_eq!(
        outcome(|one| one.score("Ada", 9), |other| _ = other.end()),
        ["Ada 2 10 0"]
    );
}

#[test]
fn a_result_follows_a_player_who_was_renamed_elsewhere() {
    let rename = |data: &mut SaveData| {
        let ada = data.id("Ada");
        data.rename(ada, parse("Adele")).unwrap();
    };
    assert_eq!(outcome(rename, |other| _ = other.end()), ["Adele 1 1 0"]);
    assert_eq!(outcome(|one| _ = one.end(), rename), ["Adele 1 1 0"]);
    assert_eq!(
        outcome(|one| one.score("Adele", 5), rename),
        ["Ada 0 0 1", "Adele 1 5 0"]
    );
}

#[test]
fn programs_that_fail_to_write_again_and_again_lose_nothing() {
    let (rng, words) = (&mut seeded(9), &english());
    let mut programs: [Box<SaveData>; 3] = Default::default();
    let (mut file, mut alone) = (programs[0].to_file(), Box::<SaveData>::default());
    let dealt = deal(words, &rich_round());
    for _ in 0..400 {
        let [who, name, word, action] = rng.next_u32().to_le_bytes();
        let program = &mut programs[usize::from(who % 3)];
        for data in [&mut **program, &mut alone] {
            let id = data.id(&format!("P{}", name % 40));
            data.start(&dealt, words, id, None).unwrap();
            data.find_words(["late", "plate", "plates"][usize::from(word % 3)])
                .end();
        }
        match action % 3 {
            0 => write(program, &mut file),
            1 => _ = program.load_file(&file),
            _ => {}
        }
    }
    programs
        .iter_mut()
        .for_each(|program| write(program, &mut file));
    assert_eq!(table(&file), table(&alone.to_file()));
}

#[test]
fn an_old_save_that_two_programs_open_is_converted_once() {
    let mut file = fixture("1.1.0/free");
    let [mut one, mut other] = [(); 2].map(|()| open(&file));
    play_out(&mut one);
    write(&mut one, &mut file);
    write(&mut other, &mut file);
    assert_eq!(state(&open(&file)), state(&one));
}

#[test]
fn a_file_that_is_overwritten_or_cut_in_mid_game_is_made_good() {
    let sample = fixture("2.0.0/all");
    for mut file in [b"shopping list".to_vec(), sample[..300].to_vec()] {
        let mut data = open(&sample);
        data.score("Cy", 1);
        let expected = table(&data.to_file());
        write(&mut data, &mut file);
        assert_eq!(table(&file), expected);
    }
}
