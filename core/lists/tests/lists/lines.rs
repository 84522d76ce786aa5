use std::io::{self, Read};

use pocketwords_lists::text::{Limits, Lines, fields, fold, printable};

use super::utf16;

const ROOMY: Limits = Limits::new(1 << 20, 1 << 20);

/// Each line, or its error's message, up to the end or an error of the whole file.
fn read_all(mut lines: Lines<'_>) -> Vec<String> {
    let mut all = Vec::new();
    loop {
        match lines.next_line() {
            Ok(None) => return all,
            Ok(Some(line)) => all.push(line.into()),
            Err(error) => {
                all.push(error.to_string());
                if error.line().is_none() {
                    return all;
                }
            }
        }
    }
}

/// Gives at most so many bytes a read, as a pipe may.
struct Trickle<'b>(&'b [u8], u64);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1).read(buffer)
    }
}

/// Someone at a prompt who has typed nothing more.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more than the line");
    }
}

#[test]
fn every_encoding_and_ending_gives_the_same_lines_however_the_bytes_arrive() {
    for ending in ["\n", "\r\n", "\r"] {
        for last in ["", ending] {
            let text = format!("one café{ending}{ending}two €{last}");
            let marked = format!("\u{feff}{text}");
            let files = [
                text.clone().into_bytes(),
                marked.clone().into_bytes(),
                encoding_rs::WINDOWS_1252.encode(&text).0.into(),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
            ];
            for (file, step) in files
                .iter()
                .flat_map(|file| [1, 2, 3, 99].map(|step| (file, step)))
            {
                let lines = Lines::new("f", Trickle(file, step), ROOMY);
                assert_eq!(
                    read_all(lines),
                    ["one café", "", "two €"],
                    "{file:x?} by {step}"
                );
            }
        }
    }
}

#[test]
fn a_line_comes_as_soon_as_it_is_typed() {
    for typed in ["\n", "q\n", "q\r", "q\r\n"] {
        let mut lines = Lines::new("f", typed.as_bytes().chain(Silence), ROOMY);
        assert_eq!(lines.next_line().unwrap(), Some(typed.trim()));
        assert!(!lines.has_line_ready());
    }
}

#[test]
fn reading_goes_on_after_a_line_over_the_limit() {
    for step in [1, 4, 99] {
        let file = Trickle(b"12345\r\n123456\r\n1234567890123\nend", step);
        assert_eq!(
            read_all(Lines::new("f", file, Limits::new(5, 99))),
            [
                "12345",
                "f: line 2: the line is over the limit of 5 bytes",
                "f: line 3: the line is over the limit of 5 bytes",
                "end"
            ]
        );
    }
}

#[test]
fn endless_input_is_refused() {
    let lines = Lines::new("f", io::repeat(b'a'), Limits::new(2048, 1 << 20));
    assert_eq!(
        read_all(lines),
        [
            "f: line 1: the line is over the limit of 2 KiB",
            "f: is over the limit of 1 MiB"
        ]
    );
}

#[test]
fn a_file_of_exactly_the_limit_is_read() {
    assert_eq!(
        read_all(Lines::new("f", &b"abc\n"[..], Limits::new(3, 4))),
        ["abc"]
    );
}

#[test]
fn stray_bytes_that_look_like_a_mark_spoil_only_their_line() {
    let lines = Lines::new("f", &b"\xff\xfe\nq\n\0"[..], ROOMY).unicode_only();
    assert_eq!(
        read_all(lines)[..2],
        ["f: line 1: the line is not UTF-8 text", "q"]
    );
}

#[test]
fn quotes_and_separators_go_but_apostrophes_stay() {
    let line = "\"a,b\"; 'c'\t“d”\u{a0}'tis dogs' \u{200b}e,, # f";
    assert!(fields(line).eq(["a", "b", "c", "d", "'tis", "dogs'", "e"]));
    assert_eq!(fields("sep=;").count(), 0);
    assert!(fields("FEW,C#,CHAIR #, TEA").eq(["FEW", "C#", "CHAIR"]));
    assert_eq!(fields("\"# a title\",,").count(), 0);
}

#[test]
fn folding_leaves_plain_lower_case_letters() {
    assert_eq!(
        fold("CAFÉ cafe\u{301} Œuvre smørrebrød Straße ﬁn"),
        "cafe cafe oeuvre smorrebrod strasse fin"
    );
    assert_eq!(fold("Þing Łódź tea™ Стол"), "thing lodz tea™ стол");
}

#[test]
fn printable_text_has_no_control_codes() {
    assert_eq!(printable("a\x1b[2J\u{9b}\x07\u{202e}é"), "a�[2J���é");
}
