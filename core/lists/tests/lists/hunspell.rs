use std::fs;
use std::path::Path;

use pocketwords_lists::list::WordList;

fn forms(name: &str, rules: impl AsRef<[u8]>, stems: impl AsRef<[u8]>) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(path.with_extension("aff"), rules).unwrap();
    fs::write(path.with_extension("dic"), stems).unwrap();
    let list = WordList::read(path.with_extension("dic")).unwrap();
    assert_eq!(list.warning(), None);
    Vec::from_iter(list.words()).join(" ")
}

#[test]
fn every_form_is_read_but_the_forbidden_ones() {
    let rules = "FORBIDDENWORD !
PFX U Y 1
PFX U 0 un .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX R N 1
SFX R 0 er .";
    assert_eq!(
        forms(
            "plain",
            rules,
            "5\nfly/S\nlock/USR\nsheep/S po:noun\nsheeps/!\nteh/!S"
        ),
        "flies fly lock locker locks sheep unlock unlocks"
    );
}

#[test]
fn parts_that_cannot_stand_alone_are_no_words() {
    let rules = "FLAG long
NEEDAFFIX ()
ONLYINCOMPOUND oc
CIRCUMFIX cf
PFX Ge Y 1
PFX Ge 0 ge/cf .
SFX Pa Y 1
SFX Pa 0 t/cfGe .
SFX Un Y 1
SFX Un 0 ung/Pl .
SFX Pl Y 1
SFX Pl 0 en .";
    assert_eq!(
        forms("parts", rules, "2\nsamml/()PaUn\narbeits/ocPl"),
        "gesammlt sammlung sammlungen"
    );
}

#[test]
fn the_rules_say_how_flags_and_letters_are_written() {
    let rules = b"SET ISO8859-2\nFLAG num\nAF 1\nAF 7,12\nSFX 12 Y 1\nSFX 12 a \xea a";
    assert_eq!(forms("latin-2", rules, b"1\n\xb3apa/1"), "lapa lape");
}
