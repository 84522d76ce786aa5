use pocketwords_core::across::{Level, Scramble};
use pocketwords_core::boggle::{Board, Size, Solver};
use pocketwords_core::deal::Origin;
use pocketwords_core::dictionary::{Dictionary, Language, ListSize, Pack, PackError, Packer};

use super::{folder_packer, open, packed, seal};
use crate::dictionary::model::Random;

fn bytes_of(numbers: &[u32]) -> Vec<u8> {
    numbers
        .iter()
        .flat_map(|number| number.to_le_bytes())
        .collect()
}

/// Built from `docs/internals/pack-format.md` with none of the library's code. It must open for ever.
fn version_1() -> Vec<u8> {
    // The codes of baño, baños, coña, cuña and dañó, which all but the second are everyday.
    let words = ["bawo", "bawos", "cowa", "cuwa", "dawo"];
    let symbol = |code: u8| u32::from(code - b'a') + if code < b'q' { 4 } else { 6 };
    let piece = |codes: &str, marks: u32, growth: i32| {
        let symbols = codes
            .bytes()
            .rev()
            .fold(0, |all, code| all << 5 | symbol(code));
        symbols | marks << 20 | (growth << 26) as u32
    };
    let (everyday, large) = (0b10_0111, 0b100);
    let mut tables = vec![
        piece("b", 0, 1),
        piece("awo", everyday, 3),
        piece("s", large, -4),
        piece("c", 0, 1),
        piece("owa", everyday, 0),
        piece("uwa", everyday, -1),
        piece("d", 0, 1),
        piece("", 0, -4),
    ];
    let array = [0, 1, 2, 3, 4, 5, 6, 1, 7];
    tables.resize(256, 0);
    tables.extend([5, 4, 4, 4, 0]);

    let set = |codes: &str| codes.bytes().map(|code| 1 << symbol(code)).sum::<u32>();
    let leaf = 1 << 31;
    let index = [
        set("bcd"),
        1,
        set("a"),
        leaf | 1,
        set("ou"),
        leaf | 4,
        set("a"),
        leaf | 7,
    ];
    let mut rings = Vec::new();
    for word in words
        .iter()
        .filter_map(|word| <[u8; 4]>::try_from(word.as_bytes()).ok())
    {
        let row = u32::from_le_bytes(word.map(|code| code - b'a'));
        let turns = (0..4).map(|turn| row.rotate_right(8 * turn) << 2 | turn);
        rings.extend(turns.min());
    }
    rings.sort_unstable();
    let rings = bytes_of(&rings);
    let mut filter = [0; 2];
    for ring in rings
        .as_chunks()
        .0
        .iter()
        .map(|&ring| u32::from_le_bytes(ring) >> 2)
    {
        let hash = ring.wrapping_mul(0x9e37_79b1);
        let hash = hash ^ hash >> 17;
        filter[hash as usize % 2] |= 1 << (hash >> 27);
    }
    let filter = bytes_of(&filter);
    let mut alphabet = b"abcdefghijklmnopqrstuv\xf1xyz\xe4ae".to_vec();
    alphabet.resize(40, 0);
    let dice = [vec![b'W'; 96], vec![b'B'; 150], vec![0; 2]].concat();
    let (blocks, index, none) = (bytes_of(&[0]), bytes_of(&index), Vec::new());
    let sections = [
        &blocks, &index, &rings, &rings, &rings, &none, &filter, &filter, &filter, &none,
        &alphabet, &dice,
    ];
    let mut end = 285;
    for section in sections {
        tables.extend([end, end + section.len() as u32 / 4]);
        end += section.len() as u32 / 4;
    }
    let mut tables = bytes_of(&tables);
    tables.extend(sections.into_iter().flatten());

    // Each code has an end symbol and one other, with a bit each. The one record is `bawo: aseo`.
    let section = |bytes: &[u8]| [&bytes_of(&[bytes.len() as u32]), bytes].concat();
    let code = |string: &[u8]| {
        let strings = section(&[&[0, string.len() as u8], string].concat());
        [
            bytes_of(&[0]),
            section(&bytes_of(&[2])),
            section(&[0; 4]),
            strings,
        ]
        .concat()
    };
    let definitions = [
        code(b"bawo"),
        code(b"aseo"),
        section(&[0; 4]),
        vec![0b0000_1010],
    ]
    .concat();

    let len = 60 + tables.len() + array.len() + definitions.len();
    let mut bytes = b"PWpk".to_vec();
    bytes.extend(bytes_of(&[
        1,
        0,
        len as u32,
        77,
        tables.len() as u32,
        array.len() as u32,
    ]));
    bytes.extend("Español".bytes());
    bytes.resize(60, 0);
    bytes.extend([tables, array.into(), definitions].concat());
    seal(&mut bytes);
    bytes
}

#[test]
fn a_pack_written_from_the_documentation_opens() {
    let bytes = version_1();
    let pack = Pack::from_bytes(&bytes).unwrap();
    assert_eq!((pack.name(), pack.id()), ("Español", 77));
    assert_eq!((pack.language(), pack.notices()), (None, ""));
    assert_eq!(pack.definitions().get("bawo").as_deref(), Some("aseo"));

    let dictionary = pack.dictionary();
    assert_eq!(dictionary.alphabet().encode("ñä").unwrap(), "wae");
    assert!(
        dictionary
            .lookup("bawos")
            .is_some_and(|entry| !entry.is_everyday())
    );
    let board = "bawo dcos xuwa xxxx".parse().unwrap();
    let words = Solver::new(dictionary, &board).map(|found| found.word().to_owned());
    assert!(words.eq(["bawo", "bawos", "cowa", "cuwa", "dawo"]));

    let roll = |size| Board::roll_for(dictionary, size, &mut Random::new(1).0).to_string();
    assert_eq!(
        [roll(Size::Four), roll(Size::Five)],
        ["w".repeat(16), "b".repeat(25)]
    );
    let scramble = Scramble::new(dictionary, ListSize::Small, Level::Classic, Origin::Entered);
    let deal = scramble.unwrap().finish().unwrap();
    assert!(deal.words().is_solved(&dictionary, ListSize::Small));
    let solver = pocketwords_core::across::Solver::new(dictionary, ListSize::Small, deal.board());
    assert!(solver.finish().is_some());
}

#[test]
fn each_kind_of_damage_is_named() {
    let good = version_1();
    let refusal = |bytes: &[u8]| Pack::from_bytes(bytes).unwrap_err();
    for len in 0..good.len() {
        let expected = if len < 4 {
            PackError::NotAPack
        } else {
            PackError::CutShort
        };
        assert_eq!(refusal(&good[..len]), expected);
    }
    for place in 0..good.len() {
        let mut bytes = good.clone();
        bytes[place] ^= 2;
        match (place, refusal(&bytes)) {
            (0..4, PackError::NotAPack)
            | (4..8, PackError::UnknownVersion(_))
            | (12..16, PackError::CutShort)
            | (8.., PackError::Damaged) => {}
            other => panic!("{other:?}"),
        }
    }
    let mut no_id = good;
    no_id[16] = 0;
    seal(&mut no_id);
    assert_eq!(refusal(&no_id), PackError::Malformed);
}

#[test]
fn a_pack_may_lie_anywhere_and_have_anything_after_it() {
    for before in 0..4 {
        let bytes = [vec![0; before], version_1(), vec![0xff; 99]].concat();
        assert_eq!(Dictionary::from_pack(&bytes[before..]).unwrap().len(), 5);
    }
}

#[test]
fn the_id_follows_the_words_and_the_alphabet_alone() {
    let id = |code, words| open(&packed(code, words)).id();
    assert_eq!(id("en", "cat dog"), id("fr", "Dog, cat, dog"));
    assert_ne!(id("en", "cat dog"), id("en", "cat dot"));
    assert_ne!(id("en", "awo"), id("es", "año"));
}

#[test]
fn a_pack_carries_its_language_and_its_notices() {
    let files = [
        ("largeDictionary.txt", "blåbær"),
        ("notices.txt", "\u{feff}© Åse\r\n\r\nFree\tto use\x1b\r\n"),
    ];
    let file = folder_packer("notices", "nb", &files).pack();
    let (own, credit) = open(&file).notices().rsplit_once("\n\n").unwrap();
    assert_eq!(own, "© Åse\n\nFree to use\u{fffd}");
    assert!(credit.contains("CC BY 4.0"), "{credit}");
    assert_eq!(open(&file).language(), Some("no"));

    // Another writer's notices must not steer a terminal.
    let mut bytes = file.as_bytes().to_vec();
    let place = bytes.windows(4).position(|text| text == b"Free").unwrap();
    bytes[place] = 0x1b;
    seal(&mut bytes);
    assert_eq!(Pack::from_bytes(&bytes).unwrap().notices(), "");

    let english = packed("en", "cat");
    assert_eq!(
        (open(&english).language(), open(&english).notices()),
        (Some("en"), "")
    );
    let finnish = Language::new("Finnish", "abcdefghijklmnopqrstuvyzäö").unwrap();
    let finnish = Packer::parse("list", b"kissa", finnish).unwrap().pack();
    assert_eq!(open(&finnish).language(), None);
}

#[test]
fn a_name_is_cut_to_what_a_menu_shows() {
    let packer = |file| Packer::parse(file, b"cat", Language::ENGLISH).unwrap();
    let name = |packer: Packer| open(&packer.pack()).name().to_owned();
    assert_eq!(name(packer("lists/Week 12.txt")), "Week 12");
    assert_eq!(name(packer("слова.txt")), "Words");
    assert_eq!(name(packer("a").named(" E\u{301}té\tŁódź ")), "Étélódz");
    assert_eq!(name(packer("a").named(&"é".repeat(40))), "é".repeat(16));
    assert_eq!(open(&packed("sv", "katt")).name(), "Swedish");
}

#[test]
fn definitions_give_way_to_a_limit_and_common_words_do_not() {
    let words = Random::new(1).words("abcdefgh", 500, 8);
    let meanings = String::from_iter(words.iter().map(|word| format!("{word}: not {word}s\n")));
    let files = [
        ("smallDictionary.txt", &*words.join("\n")),
        ("definitions.txt", &meanings),
    ];
    let packer = folder_packer("limit", "en", &files);
    let whole = packer.pack();
    let limit = whole.as_bytes().len() - 1000;
    let [cut, bare] = [limit, 0].map(|limit| packer.clone().within(limit).pack());
    assert!(cut.as_bytes().len() <= limit && !open(&cut).definitions().is_empty());
    assert!(open(&bare).definitions().is_empty());
    assert_eq!(open(&bare).id(), open(&whole).id());
}

#[test]
fn tables_of_four_letter_words_must_agree_with_the_words() {
    let good = version_1();
    let number = |place: usize| u32::from_le_bytes(good[60..].as_chunks().0[place]) as usize;
    let (rings, filters, blocked) = (265, 273, 279);
    let (first_ring, filter) = (number(rings), number(filters));
    for changes in [
        [(filter, 0), (filter + 1, 0)],
        [(rings, first_ring + 1); 2],
        [(first_ring, 0); 2],
        // BAÑO, as a blocked row.
        [
            (blocked, number(blocked) - 1),
            (number(blocked) - 1, 0x0e16_0001),
        ],
    ] {
        let mut bytes = good.clone();
        for (place, value) in changes {
            bytes[60..].as_chunks_mut().0[place] = (value as u32).to_le_bytes();
        }
        seal(&mut bytes);
        assert_eq!(Pack::from_bytes(&bytes).unwrap_err(), PackError::Malformed);
    }
}
