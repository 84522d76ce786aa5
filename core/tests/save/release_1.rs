//! The saves of releases 1.0 and 1.1, which every later one must open whole. `1.1.0/README.md` has their values.

use pocketwords_core::save::CHIP_CAPACITY;

use super::*;
use crate::rules::RICH_5X5;

/// Each game in hand, the last played last, and the rounds and the solved puzzles that finishing them adds.
const GAMES: [(&str, &[&str], [u32; 2]); 14] = [
    ("1.1.0/players", &[], [0, 0]),
    (
        "1.1.0/free",
        &[
            "Ada game=boggle&minutes=3&deal=185542&board=tubiotdgonehtace | buttoned atoned budget | 135750 ms | fresh | 1 hint",
            "Ada game=acrosswords&deal=821571&board=paysumplmmfisilk | says pump film milk, par 3 | 2 to mpay smpl smfi uilk, redo c3 | fresh | 2 hint",
        ],
        [1, 1],
    ),
    (
        "1.1.0/entered",
        &[
            "Ada game=acrosswords&board=eushtnewblivokko | no words, par 3 | 1 to eush tnew bliv kook",
            "Ada game=boggle&board=fewostaljhivacrm | chair few",
        ],
        [1, 0],
    ),
    (
        "1.1.0/party",
        &[
            "Ada game=boggle&minutes=1&mode=match&rounds=1&seats=you,friend&deal=350236&board=daihnrlureawreoq | quarrel aerial errand | errand arena | 42700 ms | fresh",
        ],
        [1, 0],
    ),
    (
        "1.1.0/clear",
        &[
            "Ada game=boggle&mode=clear&deal=14&board=fhetlledcejpdeee | deleted delete fleece heeled",
            "Ada game=acrosswords&level=expert&list=large&deal=14&board=bbaoougsyrysaakd | boks obas yuga dray, par 5 | 1 to obba ougs yrys aakd | assisted",
        ],
        [1, 0],
    ),
    (
        "1.1.0/match-computer",
        &[
            "Ada game=boggle&minutes=1&mode=match&rounds=3&seats=fair,258&deal=633375&board=yctimhfpdeiymnid | fit thin hid pit tip | pitched itched | 37050 ms | fresh",
        ],
        [1, 0],
    ),
    (
        "1.1.0/match-people",
        &[
            "Ada game=boggle&mode=match&rounds=5&seats=258,259&played=1&wins=1000&deal=976551&board=altnatepubmyrgde | augment battle | battle brutal | fresh",
        ],
        [2, 0],
    ),
    (
        "1.1.0/levels",
        &[
            "Ada game=journey&level=3&board=popvufpamfunlaiw | pop fun",
            "Ada game=journey&level=4&board=rainsniwwiodhanl | rain snow wind hail, par 1 | 1 to nrai sniw wiod hanl",
        ],
        [0, 0],
    ),
    (
        "1.1.0/dailies",
        &[
            "Bo game=boggle&day=2027-01-04&mode=timed&board=aoiouosptsraetac | protest sprouts across | 176700 ms | on time",
            "Ada game=acrosswords&day=2027-01-02&board=orweptsniaveoykl | west pain very look, par 5 | 1 to orwe ptsn eiav oykl",
        ],
        [1, 1],
    ),
    (
        "1.1.0/pack",
        &[
            "Ada game=acrosswords&deal=160680&board=agiwlinonatoavun&pack=2896729595 | niwa vino gato luna, par 3 | 1 to wagi lino nato avun | fresh",
            "Ada game=boggle&board=niwoawozcasamesa&pack=2896729595 | niwo awos",
        ],
        [1, 1],
    ),
    (
        "1.1.0/unnamed",
        &[
            "Guest game=boggle&deal=1&board=hudtuxcstsazihep | capes ducts",
            "Guest game=acrosswords&deal=613328&board=sarkrsodilbodide | bark odds soil ride, par 3 | 3 to bark odds soil ride | fresh",
        ],
        [1, 1],
    ),
    (
        "1.1.0/newcomer",
        &["Guest game=boggle&deal=830089&board=wanbcekinhedaden |  | fresh"],
        [1, 0],
    ),
    (
        "1.1.0/five-targets",
        &[
            "Guest game=boggle&size=5&deal=12&board=opagnesrciwyekituhaatnoel | 45 from creaking to caps for 126",
            "Guest game=acrosswords&mode=targets&level=hard&deal=821715&board=ldeagirtedfeslho | dead girl feel host, par 4 | 1 to ldea rtgi edfe slho | fresh",
        ],
        [1, 1],
    ),
    (
        "version-1",
        &[
            "Guest game=acrosswords&level=hard&list=medium&deal=314159&board=houskbewvnliteok | bush knew live took, par 3 | 2 to houw eikb vnlk teos, redo e1 | fresh | assisted",
            "Guest game=boggle&size=5&minutes=3&mode=match&rounds=1&seats=you,friend,friend&deal=271828&board=rsclsdeiaegntrpiaesolmidc | 30 from aerial to rscl for 77 | 30 from aged to rscl for 77 | 123456 ms | 1 hint",
        ],
        [1, 0],
    ),
];

/// A line for each game in hand, with all that it keeps.
pub fn games(data: &SaveData) -> Vec<String> {
    let mut data = Box::new(data.clone());
    let mut lines = Vec::new();
    for held in in_hand(&data) {
        let mut parts = vec![format!(
            "{} {}",
            data.player(held.owner).unwrap().label(),
            held.spec
        )];
        if data.resume(held.id) {
            parts.extend(describe(data.game().unwrap()));
        }
        lines.push(parts.join(" | "));
    }
    lines
}

fn describe(game: &Game) -> Vec<String> {
    let (round, mut puzzle, run) = (game.round(), game.puzzle().clone(), game.run());
    let mut parts = match game.spec().kind() {
        Kind::Round => Vec::from_iter((0..=round.seat()).map(|seat| {
            match &Vec::from_iter(round.words_of(seat))[..] {
                words @ [first, .., last] if words.len() > 9 => {
                    let points: u32 = words.iter().map(|word| boggle::points(word.len())).sum();
                    format!("{} from {first} to {last} for {points}", words.len())
                }
                words => words.join(" "),
            }
        })),
        Kind::Puzzle => {
            let words = puzzle
                .words()
                .map_or("no words".into(), |words| words.to_string());
            let now = format!("{} to {}", puzzle.moves(), puzzle.board());
            let redo = puzzle
                .redo()
                .map_or(String::new(), |step| format!(", redo {step}"));
            vec![
                format!("{words}, par {}", puzzle.par().unwrap()),
                now + &redo.to_lowercase(),
            ]
        }
        Kind::Tower => vec![format!(
            "floor {}, {} points, {} charm, {}",
            run.floor(),
            run.total(),
            run.charms().count(),
            run.board()
        )],
    };
    parts.extend(round.remaining_ms().map(|millis| format!("{millis} ms")));
    parts.extend(game.hidden().map(|word| format!("hides {word}")));
    let state = format!("{game:?}");
    for flag in ["fresh", "on time", "replay", "assisted"] {
        let is_set = state.contains(&format!("is_{}: true", flag.replace(' ', "_")));
        parts.extend(is_set.then(|| flag.to_owned()));
    }
    parts.extend(
        (1..4)
            .find(|hints| state.contains(&format!(" hints: {hints},")))
            .map(|hints| format!("{hints} hint")),
    );
    parts
}

/// The save as it opens, and after it has been written in today's form.
fn both(name: &str) -> [Box<SaveData>; 2] {
    let first = open(&fixture(name));
    assert!(
        records_of(&first.to_file())
            .values()
            .all(|record| record[0] == 2)
    );
    [restarted(&first), first]
}

fn rounds_and_solved(data: &SaveData) -> [u32; 2] {
    let all = data
        .players()
        .flat_map(|player| [0, spanish().id()].map(|language| data.progress(player.id, language)));
    all.fold([0, 0], |[rounds, solved], own| {
        [rounds + own.games(), solved + own.solved()]
    })
}

#[test]
fn every_game_in_hand_goes_on_where_it_stood_and_counts_once() {
    for (name, expected, [rounds, solved]) in GAMES {
        for data in both(name) {
            assert_eq!(games(&data), expected, "{name}");
        }
        let [mut data, _] = both(name);
        let before = rounds_and_solved(&data);
        play_out(&mut data);
        assert_eq!(
            rounds_and_solved(&restarted(&data)),
            [before[0] + rounds, before[1] + solved],
            "{name}"
        );
    }
}

#[test]
fn a_conversion_that_is_cut_after_any_record_comes_to_the_same() {
    for (name, ..) in GAMES {
        let mut store = records_of(&fixture(name));
        let whole = state(&load(&store).0);
        // Each start gets one record further.
        for starts in 0.. {
            let (mut data, report) = load(&store);
            assert_eq!(
                (state(&data), report),
                (whole.clone(), LoadReport::default()),
                "{name}"
            );
            let before = store.clone();
            while store == before && save_one(&mut data, &mut store).is_some() {}
            if store == before {
                assert!(
                    starts > 2 && store.values().all(|record| record[0] != 1),
                    "{name}"
                );
                break;
            }
        }
    }
}

/// Each day that has marks, with its byte.
pub fn days(progress: &Progress) -> Vec<String> {
    let (text, mut days) = (format!("{progress:?}"), Vec::new());
    for month in text.split("first: Date").skip(1) {
        let numbers = month
            .split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty());
        let numbers = Vec::from_iter(numbers);
        let marks = (1..=31)
            .zip(&numbers[6..])
            .filter(|(_, marks)| **marks != "0");
        days.extend(
            marks.map(|(day, marks)| format!("{}-{}-{day} {marks}", numbers[0], numbers[1])),
        );
    }
    days
}

fn puzzles(records: [[u32; 3]; 4]) -> String {
    let show = |[solved, at_par, streak]: [u32; 3]| {
        format!("PuzzleRecord {{ solved: {solved}, at_par: {at_par}, streak: {streak} }}")
    };
    records.map(show).join(", ")
}

fn recent(rounds: &str) -> String {
    let bars = rounds
        .split(' ')
        .map(|bar| format!("Bar {{ score: {} }}", bar.replace('/', ", stars: ")));
    format!("recent: [{}]", Vec::from_iter(bars).join(", "))
}

#[test]
fn the_players_of_1_1_keep_all_their_records() {
    let today = parse("2027-01-01");
    for mut data in both("1.1.0/players") {
        let [ada, bo, zoe, guest] = ["Ada", "Bo", "Zoë Ñu", "Guest"].map(|name| data.of(name));
        assert_eq!(data.players().count(), 4);
        assert_shows(
            &ada,
            &[
                "best: 52, best_was_hinted: false, games: 9, total: 191, bests: [[39, 0, 18, 0], [0, 28, 0, 0]]",
                &puzzles([[0; 3], [2, 2, 2], [3, 1, 1], [0; 3]]),
                "stars: 27, cleared: 2",
                &recent("38/1 17/1 27/3 52/3 10/1 38/3 5/0 1/0 3/1"),
                r#"longest_word: "nitrating", best_word: "weakened", journey: Journey([31, 0,"#,
            ],
        );
        assert_shows(
            &bo,
            &[
                "best: 11, best_was_hinted: true, games: 1, total: 11",
                &recent("11/0"),
                r#""caveat", best_word: "caveat""#,
            ],
        );
        assert_shows(
            &zoe,
            &[
                "best: 4, best_was_hinted: false, games: 1, total: 4",
                &recent("4/0"),
                r#""chive", best_word: "chive""#,
            ],
        );
        assert_shows(
            &guest,
            &[&recent("8/0"), r#""propped", best_word: "propped""#],
        );
        assert_eq!(
            days(&ada),
            [
                "2026-12-28 1",
                "2026-12-30 66",
                "2026-12-31 96",
                "2027-1-1 92"
            ]
        );
        assert_eq!(days(&guest), ["2027-1-1 65"]);
        assert_eq!(
            [ada, bo, zoe, guest].map(|own| (own.journey_stars(), own.streak(today))),
            [(7, 3), (1, 0), (0, 0), (2, 1)]
        );

        let (words, ada) = (spanish(), data.id("Ada"));
        data.adopt(&words.pack.unwrap());
        let in_pack = restarted(&data).progress(ada, words.language());
        assert_shows(
            in_pack,
            &["best: 3,", r#"longest_word: "casa", best_word: "casa""#],
        );
        assert_shows(
            data.settings(),
            &[
                "high_contrast: true, brightness: Brightness { steps: 1 }, muted: true",
                "controls: Tap, diagonal: Relaxed",
                "clock: ThreeMinutes, rolls: Any, level: Expert, list: Medium, size: Five",
                "seats: [Owner, Friend, Friend, Empty], boggle_taught: true, across_taught: true",
                &format!("player: {ada:?}, pack: 0"),
            ],
        );
    }
    for data in both("1.1.0/pack") {
        assert_shows(data.settings(), &["pack: 2896729595"]);
    }
    for mut data in both("1.1.0/match-people") {
        assert_eq!(
            ["Ada", "Bo"].map(|name| (data.of(name).games(), data.of(name).total())),
            [(1, 11), (1, 8)]
        );
    }
}

#[test]
fn the_players_of_1_0_keep_all_their_records() {
    for mut data in both("version-1") {
        assert_shows(
            data.of("Zoë 李"),
            &["best: 400, best_was_hinted: false, games: 2, total: 450"],
        );
        assert_shows(
            data.of("Ada"),
            &[
                "best: 321, best_was_hinted: true, games: 1234, total: 5000000000",
                "bests: [[1, 12, 13, 14], [0, 16, 17, 18]]",
                &puzzles([[21, 22, 23], [24, 25, 26], [27, 28, 29], [30, 31, 32]]),
            ],
        );
        assert_eq!(data.of("A name of thirty-two bytes, just").games(), 0);
        assert_eq!(
            data.players()
                .filter(|player| player.name.is_some())
                .count(),
            3
        );
        assert_shows(
            data.settings(),
            &[
                "high_contrast: true, brightness: Brightness { steps: 1 }, muted: true",
                "controls: Tap",
                "clock: ThreeMinutes, rolls: Any, level: Expert, list: Large, size: Five",
                "seats: [Owner, Friend, Friend, Empty], boggle_taught: false, across_taught: true",
            ],
        );
    }
}

#[test]
fn an_old_daily_is_finished_for_its_own_day() {
    let [mut data, _] = both("1.1.0/dailies");
    play_out(&mut data);
    // Bo has a star and keeps his streak. Ada's three come too late for hers.
    assert_eq!(
        [days(&data.of("Bo")), days(&data.of("Ada"))],
        [["2027-1-4 66"], ["2027-1-2 32"]]
    );
}

#[test]
fn an_old_best_in_a_pack_joins_what_has_been_played_since() {
    let ([mut data, _], words) = (both("1.1.0/players"), spanish());
    data.begin_in(&words, "Ada", "game=boggle&board=niwoawozcasamesa", None)
        .find_some(&words, 1)
        .end();
    data.adopt(&words.pack.unwrap());
    let ada = data.id("Ada");
    assert_shows(
        restarted(&data).progress(ada, words.language()),
        &["best: 3, best_was_hinted: false, games: 1"],
    );
}

#[test]
fn a_player_whom_release_1_adds_to_a_new_save_takes_nobodys_place() {
    let mut data = Box::<SaveData>::default();
    ["Cy", "Di", "Ed"]
        .iter()
        .for_each(|name| data.score(name, 7));
    let mut store = records_of(&data.to_file());
    // With no one in the slot before, this one's id would be Cy's or Di's.
    let old = [
        &[0, 0],
        &payload(&records_of(&fixture("version-1"))[&0x100])[2..],
    ]
    .concat();
    let keys = Vec::from_iter(
        store
            .keys()
            .copied()
            .filter(|key| (PLAYERS..PROGRESS).contains(key)),
    );
    for key in keys {
        let record = store.remove(&key).unwrap();
        store.insert(key + 9, seal(key + 9, 2, payload(&record)));
    }
    store.insert(0x101, seal(0x101, 1, &old));
    let (mut data, _) = load(&store);
    assert_eq!(
        ["Cy", "Di", "Ed", "Ada"].map(|name| data.of(name).best()),
        [7, 7, 7, 321]
    );
}

/// A save of 1.1.0 with all the players, profiles and bests in packs that it had room for, a long
/// puzzle, and every word of the richest board. A newer version's records leave it so much `room`.
fn fullest(room: usize) -> (Store, Vec<String>) {
    let mut store = records_of(&fixture("1.1.0/entered"));
    store.retain(|&key, _| key < 5);
    let mut put = |key, parts: &[&[u8]]| store.insert(key, seal(key, 1, &parts.concat()));
    let numbers =
        |numbers: &[u32]| Vec::from_iter(numbers.iter().flat_map(|own| own.to_le_bytes()));
    let seat = |slot: u16| [u8::from(slot < 10), slot as u8, 0, 0];
    for slot in 0..256 {
        let scores = [
            numbers(&[999]),
            vec![0],
            numbers(&[9999, 999_999, 0]),
            [9; 16].into(),
        ]
        .concat();
        let name = format!("{slot:032}");
        put(
            0x100 + slot,
            &[&[0; 15], &scores, &numbers(&[9999; 12]), name.as_bytes()],
        );
    }
    for slot in 0..11 {
        let words = [0, 1, 2]
            .map(|pack| [numbers(&[pack]), b"q".repeat(32)].concat())
            .concat();
        let months = (1..=12).flat_map(|month| [&[0xEB, 7, month, 0, 0][..], &[0x64; 31]].concat());
        let rounds = [
            numbers(&[1, 900, 90, 20, 0, 0, 0, 0]),
            [90, 0, 3].repeat(20),
        ]
        .concat();
        put(
            0x300 + slot,
            &[
                &seat(slot),
                &rounds,
                &words,
                &[3; 100],
                &[0; 4],
                &Vec::from_iter(months),
            ],
        );
    }
    let bests = (0..90).flat_map(|slot| [1, slot, 0, 0, 1, 1, 1, 1, 90, 0, 0]);
    put(7, &[&Vec::from_iter(bests)]);
    let letters = b"eushtnewblivokko".repeat(3);
    let head = [
        numbers(&[7, 1]),
        vec![2, 0, 0, 0, 0, 1, 0, 0xFF, 4],
        letters,
    ]
    .concat();
    put(3, &[&head, &[0, 0, 0, 0, 0, 0, 4], &[1, 17].repeat(512)]);

    let found =
        boggle::Solver::new(DICTIONARY, &parse(RICH_5X5)).map(|found| found.word().to_owned());
    let words = Vec::from_iter(found.filter(|word| word.len() > 3));
    let body = Vec::from_iter(
        words
            .iter()
            .flat_map(|word| [0x81].into_iter().chain(word.bytes())),
    );
    let turn = [2, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
    put(
        2,
        &[
            &numbers(&[8, 2]),
            &turn,
            &(body.len() as u16).to_le_bytes(),
            RICH_5X5.as_bytes(),
        ],
    );
    for (key, chunk) in (0x200..).zip(body.chunks(256)) {
        put(key, &[&numbers(&[8]), chunk]);
    }
    let pc_only = 160 * 1024 - room;
    store.extend(
        (0x50..)
            .take(pc_only / 1024)
            .map(|key| (key, seal(key, 3, &[1; 1019]))),
    );
    (store, words)
}

#[test]
fn the_fullest_save_of_1_1_opens_whole_in_a_chips_room() {
    let (mut store, words) = fullest(CHIP_CAPACITY);
    let (mut data, report) = load(&store);
    assert!(!report.is_damaged() && !data.take_lack_of_room());
    save(&mut data, &mut store);
    let (mut data, _) = load(&store);
    assert_eq!(data.players().count(), 257);
    assert_eq!(data.of(&format!("{:032}", 9)).journey_stars(), 300);
    let [puzzle, round] = in_hand(&data).try_into().unwrap();
    assert!(puzzle.steps == 1024 && data.resume(round.id));
    assert!(data.game().unwrap().round().words_of(0).eq(&words));
}

#[test]
fn an_old_round_that_has_no_room_counts_as_it_stands() {
    let (store, words) = fullest(CHIP_CAPACITY - 8192);
    let (data, _) = load(&store);
    let bests = data.players().map(|own| data.progress(own.id, 0).best());
    let score = words.iter().map(|word| boggle::points(word.len())).sum();
    assert_eq!((bests.max(), data.in_hand().count()), (Some(score), 1));
}

#[test]
fn the_pack_of_1_1_opens_whole() {
    let words = spanish();
    assert_eq!(
        (words.pack.unwrap().name(), words.id()),
        ("Español", 2_896_729_595)
    );
    let all = Vec::from_iter(words.dictionary.words().map(|(word, _)| word.to_string()));
    assert_eq!(all.len(), 25);
    let expected = "agua awo awos bawo cama cawa casa casas dedo gato lago lewa luna mano mar mesa mesas niwa niwo pato pelo rosa sol sopa vino";
    assert!(expected.split(' ').all(|word| words.is_everyday(word)));
    assert_eq!(
        &*words.definitions.get("casa").unwrap(),
        "edificio donde se vive"
    );
}
