use pocketwords_core::players::{Name, NameError};

use super::parse;

#[test]
fn a_name_keeps_its_script_within_32_bytes() {
    for text in [
        "Zoë",
        "李小龍",
        "Mary Ann O'Neil",
        "علی\u{200c}رضا",
        &"é".repeat(16),
    ] {
        assert_eq!(parse::<Name>(&format!(" {text}\r\n")).as_str(), text);
    }
    assert_eq!(
        format!("a{}", "é".repeat(16)).parse::<Name>(),
        Err(NameError::TooLong)
    );
    assert_eq!(
        parse::<Name>(&format!("Mary\u{a0}{}Ann", " ".repeat(40))).as_str(),
        "Mary Ann"
    );
    assert_eq!(" \t".parse::<Name>(), Err(NameError::Empty));
    for text in [
        "a\x1b[2J",
        "a\nb",
        "a\0",
        "a\u{9b}b",
        "a\u{202e}b",
        "a\u{2028}b",
    ] {
        assert_eq!(text.parse::<Name>(), Err(NameError::ControlCode));
    }
}

#[test]
fn names_match_as_they_look() {
    let matches = |one, other| parse::<Name>(one).matches(&parse(other));
    for ann in ["Ann\u{200b}", "\u{200e}ann", "An\u{ad}n", "Ann \u{2060}"] {
        assert!(matches("Ann", ann), "{ann:?}");
    }
    assert!(matches("O’Neil", "o'neil") && matches("Mary–Jo", "Mary-Jo"));
    assert!(!matches("An n\u{200b}", "Ann") && !matches("O’Neil", "ONeil"));
}
