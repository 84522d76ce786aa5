//! `pocketwords pack`.

use std::fs;

use pocketwords_core::dictionary::Pack;

use crate::sandbox::{Sandbox, assert_in_order, encodings};

const LIST: &str = "Niño\naño\ncaña\nbaño\nweb\nyo\nniño\ncañón\n";

#[test]
fn a_list_is_packed_and_what_was_dropped_is_told() {
    let sandbox = Sandbox::new();
    sandbox.write("es.txt", LIST);
    let report = sandbox.output(
        "pocketwords pack es.txt --output out/es.pack --language es",
        "",
    );
    let parts = [
        "Spanish",
        "5 words",
        "1 with a letter that has no tile, as \"web\" on line 5",
        "1 under three letters, as \"yo\" on line 6",
        "1 repeated",
        "laid on each board",
        "cannot be played: a puzzle needs four 4-letter words, but the list has 3",
    ];
    assert_in_order(&report, &parts);
    let bytes = fs::read(sandbox.path("out/es.pack")).unwrap();
    assert_eq!(Pack::from_bytes(&bytes).unwrap().dictionary().len(), 5);
}

#[test]
fn a_list_gives_one_pack_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let packs = encodings(LIST).map(|list| {
        sandbox.write("list", list);
        sandbox.output(
            "pocketwords pack list --output p --language es --name Clase",
            "",
        );
        fs::read(sandbox.path("p")).unwrap()
    });
    assert!(packs.iter().all(|pack| *pack == packs[0]));
    assert_eq!(Pack::from_bytes(&packs[0]).unwrap().name(), "Clase");
}

#[test]
fn a_handheld_gets_the_same_pack_as_a_uf2() {
    let sandbox = Sandbox::new();
    sandbox.write("list", LIST);
    sandbox.output("pocketwords pack list --output p --language es", "");
    sandbox.output(
        "pocketwords pack list --output u --language es --board sprig",
        "",
    );
    assert!(sandbox.flashes("u", &fs::read(sandbox.path("p")).unwrap()));
}

#[test]
fn a_pack_that_cannot_fit_is_refused_with_both_sizes() {
    let mut state = 1_u64;
    let mut letter = |place: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        if place % 25 == 24 {
            b'\n'
        } else {
            b'a' + ((state >> 33) % 26) as u8
        }
    };
    let sandbox = Sandbox::new();
    sandbox.write("list", Vec::from_iter((0..1_000_000).map(&mut letter)));
    let message = sandbox.refusal("pocketwords pack list --output u --board pico-lcd", "");
    assert_in_order(
        &message,
        &["the pack takes ", " KiB", "pico-lcd has room for ", " KiB"],
    );
    assert_eq!(sandbox.files(), ["list"]);
}

#[test]
fn bad_input_is_refused_by_its_cause_and_nothing_is_lost() {
    let sandbox = Sandbox::new();
    sandbox
        .write("list", LIST)
        .write("notes", "keep")
        .write("folder/other", "");
    for (arguments, cause) in [
        ("list --output p --language pl", "26 tiles"),
        ("list --output p", "letters that English does not use (ñ"),
        ("list --output p --board gameboy", "picosystem"),
        ("missing --output p", "missing: cannot be read"),
        ("folder --output p", "smallDictionary.txt"),
        ("folder/other --output p", "has no usable word"),
        ("list --output list", "this run's input"),
        ("list --output notes", "is not a pack"),
    ] {
        let message = sandbox.refusal(&format!("pocketwords pack {arguments}"), "");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(sandbox.files(), ["folder", "list", "notes"]);
    assert_eq!(
        [sandbox.read("list"), sandbox.read("notes")],
        [LIST, "keep"]
    );
}

#[test]
fn a_pack_over_the_limit_is_refused_for_its_size() {
    let sandbox = Sandbox::new();
    sandbox.write("huge", Pack::MAGIC);
    let file = fs::File::options().write(true).open(sandbox.path("huge"));
    file.unwrap().set_len(257 << 20).unwrap();
    let message = sandbox.refusal("pocketwords define --pack huge cat", "");
    assert!(message.contains("at most 256 MiB"), "{message}");
}
