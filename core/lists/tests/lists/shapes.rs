use pocketwords_lists::list::{English, Layout, ListError, WordList};

fn read_as(text: &str, layout: Layout) -> Result<WordList, ListError> {
    WordList::parse_in("list", text.as_bytes(), &English, layout)
}

fn read(text: &str) -> WordList {
    read_as(text, Layout::Auto).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn words(list: &WordList) -> String {
    Vec::from_iter(list.words()).join(" ")
}

#[test]
fn every_shape_gives_its_words_and_nothing_else() {
    for text in [
        r#"["chair","few"]"#,
        "[\n  \"Chair\",\n  \"f\\u0065w\"\n]",
        r#"{"chair": 1, "few": "not many"}"#,
        r#"{"name": "mine", "tags": ["home"], "words": ["chair", "few"]}"#,
        r#"{"answers":["chair"],"allowed":["few"]}"#,
        r#"{"3": ["few"], "5": ["chair"]}"#,
        r#"[{"word": "chair", "kind": "noun"}, {"word": "few"}]"#,
        "{\"word\":\"chair\"}\n{\"word\":\"few\"}\n",
        "// Exported today\n```json\n[\"chair\", \"few\"]\n```",
        r#"[["chair", 12], ["few", 7]]"#,
        "word,count\nchair,12\nfew,7",
        "word,count\nchair,5\nfew,2\nTotal,7",
        "word,count\nchair,5\nfew,2\ntotal,7",
        "word,count\nchair,5\nfew,9\n,\nTotal,2",
        "\"Rank\";\"Word\";\"Share\"\r\n1;\"chair\";0,5\r\n2;\"few\";0,25\r\n",
        "#,word,count\n1,chair,12\n2,few,7",
        "word   count\nchair  12\nfew     7",
        "| Word | Count |\n|---|---|\n| chair | 12 |\n| few | 7 |",
        "chair\t12\nfew\t7",
        "chair 1,200\nfew 7,000",
        "   12 chair\n    7 few",
        "1. chair\n2. few",
        "CHAIR+\nFEW$",
        "CHAIR#\nFEW*",
        "FEW,C#,CHAIR",
        "2\nchair\n\tfew",
        "Word,Level\nchair,1\nfew,2",
        "1) chair # a seat, or not\n2) few",
    ] {
        assert_eq!(words(&read(text)), "chair few", "{text}");
        assert_eq!(read(text).warning(), None, "{text}");
    }
}

#[test]
fn meanings_stay_with_their_words() {
    for text in [
        "duck: a swimming bird\ncat: a pet",
        "1. duck (noun) - a swimming bird\n2. cat = a pet",
        "duck\ta swimming bird\ncat\ta pet",
        "#separator:tab\nduck\ta swimming bird\tbirds\ncat\ta pet\tpets",
        "duck,\"a swimming bird\"\ncat,a pet",
        "Front,Back\nduck,a swimming bird\ncat,a pet",
        "meaning;word\na swimming bird;duck\na pet;cat",
        "a swimming bird,duck\na pet,cat",
        "Values,\nduck,a swimming bird\ncat,a pet",
        "Animal,Definition\nduck,a swimming bird\ncat,a pet",
        "noun,duck,a swimming bird\nnoun,cat,a pet",
        "duck, \"a swimming bird\"\ncat, a pet",
        "DUCK a swimming bird\nCAT\u{a0}a\u{a0}pet",
        "Words of 2019, with definitions.\n\nDUCK\ta swimming bird\nCAT\ta pet",
        r#"{"duck": "a swimming bird", "cat": ["a pet"]}"#,
        r#"{"duck": {"definition": "a swimming bird"}, "cat": {"definition": "a pet"}}"#,
        r#"[["duck", "a swimming bird"], ["cat", "a pet"]]"#,
        r#"[{"term": "duck", "definition": "a swimming bird"}, {"front": "cat", "back": "a pet"}]"#,
    ] {
        let list = read(text);
        let mut meanings = Vec::from_iter(list.meanings());
        meanings.sort_unstable();
        assert_eq!(words(&list), "cat duck", "{text}");
        assert_eq!(
            meanings,
            [("cat", "a pet"), ("duck", "a swimming bird")],
            "{text}"
        );
    }
}

#[test]
fn flash_cards_are_words_with_meanings() {
    for text in [
        "perro\tdog\ngato\tcat",
        "Front,Back\nperro,dog\ngato,cat",
        "Spanish;English\nperro;dog\ngato;cat",
    ] {
        assert_eq!(words(&read(text)), "gato perro", "{text}");
        assert!(
            read(text)
                .meanings()
                .eq([("perro", "dog"), ("gato", "cat")]),
            "{text}"
        );
    }
}

#[test]
fn a_word_that_could_be_a_heading_or_a_total_is_kept() {
    for (text, expected) in [
        (
            "chair, term, table\nlion, bear, wolf",
            "bear chair lion table term wolf",
        ),
        (
            "top, end, side\nfront, back, part\nleft, right, mid",
            "back end front left mid part right side top",
        ),
        ("cat, dog, ice cream, tea", "cat cream dog ice tea"),
        ("word: a unit of speech\ncat: a pet", "cat word"),
        ("cat\ndog\nsmew: a diving duck\nhen", "cat dog hen smew"),
        ("chair 12\ntotal 7", "chair total"),
        ("1. cat dog\n2. fox hen", "cat dog fox hen"),
    ] {
        assert_eq!(words(&read(text)), expected, "{text}");
    }
}

#[test]
fn a_warning_says_what_was_left_out() {
    for (text, note) in [
        ("2\nchair/SM\nfew", "only its stems"),
        ("2\n\tA notice\nchair/SM po:noun\nfew", "hunspell"),
        ("item,rate\nchair,12\nfew,7", "line 1 was taken for a title"),
        (
            "word,pos\nchair,noun\nfew,det",
            "other columns, as on line 2",
        ),
        ("[my list]\nchair\nfew", "skipped"),
        (
            "My spelling list\nchair\nfew",
            "line 1 was taken for a title",
        ),
        (
            "Animals\n\nword,count\nchair,12\nfew,7",
            "line 1 was taken for a title",
        ),
        (
            "Word counts\nExported,2024-05-01\nword,count\nchair,12\nfew,7",
            "line 2 was taken for a title",
        ),
        ("Word counts\nword count\nchair 12\nfew 7", "title"),
        (
            "word,count\nchair,12\nfew,n/a\nchair,3",
            "no count for rare ones (1 of 3)",
        ),
        ("Values,,\nchair,few,chair", "line 1 was taken for a title"),
        ("chair\tseat\nfew\tsome", "column 1 for the words"),
        ("a seat,chair\nnot many,few", "column 2 for the words"),
        (
            "chair: a seat\nice cream: a sweet\nfew: not many",
            "\"ice cream\" on line 2",
        ),
    ] {
        assert_eq!(words(&read(text)), "chair few", "{text}");
        let warning = read(text).warning().unwrap_or_default();
        assert!(warning.contains(note), "{text}\n{warning}");
    }
}

#[test]
fn a_list_that_reads_two_ways_is_refused_until_a_layout_settles_it() {
    for (text, all, rows) in [
        ("word,colour\nchair,red", "chair colour red word", "chair"),
        ("cat,noun\ndog,noun", "cat dog noun", "cat dog"),
        ("perro,dog\ngato,cat", "cat dog gato perro", "gato perro"),
        (
            "cat\tdog\tnewt\nlion\tbear\twolf",
            "bear cat dog lion newt wolf",
            "cat lion",
        ),
        ("uno,one,num\ndos,two,num", "dos num one two uno", "dos uno"),
        (
            "chair a seat\nfew a handful",
            "chair few handful seat",
            "chair few",
        ),
        (
            "pets: cat, dog\nbirds: hen, owl",
            "cat dog hen owl",
            "birds pets",
        ),
        (
            r#"{"chair": ["seat"], "few": ["some"]}"#,
            "seat some",
            "chair few",
        ),
        (
            r#"[["chair", "seat"], ["few", "some"]]"#,
            "chair few seat some",
            "chair few",
        ),
    ] {
        let refusal = read_as(text, Layout::Auto).unwrap_err();
        assert!(
            refusal.is_doubt() && refusal.to_string().contains("one word a line"),
            "{refusal}"
        );
        assert_eq!(words(&read_as(text, Layout::Words).unwrap()), all);
        assert_eq!(words(&read_as(text, Layout::Rows).unwrap()), rows);
    }
}

#[test]
fn a_broken_file_is_refused_at_its_fault() {
    for (text, cause) in [
        (
            "[{\"word\": \"chair\"},\n]",
            "not sound JSON: trailing comma at line 2",
        ),
        (
            "word,meaning\n\ncat,\"a pet\nduck,a bird",
            "line 3: a quotation mark is never closed",
        ),
    ] {
        let refusal = read_as(text, Layout::Auto).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn counts_tell_the_everyday_words() {
    for text in [
        "the 9000000\nchair 5000\nzyzzyva 2",
        "2 zyzzyva\n4000 Chair\n1 chair\n9000000 the",
        "the,\"9,000,000\"\nchair,\"5,000\"\nzyzzyva,2",
        "rank;word;frequency\n1;the;0,9\n2;chair;0,005\n3;zyzzyva;2E-07",
        r#"{"the": 9000000, "chair": 5000, "zyzzyva": 2}"#,
    ] {
        assert_eq!(words(&read(text)), "chair the zyzzyva", "{text}");
        assert_eq!(
            words(&read(text).commonest().unwrap()),
            "chair the",
            "{text}"
        );
    }
}

#[test]
fn a_long_list_has_twenty_thousand_everyday_words() {
    let word = |rank: u32| {
        String::from_iter(
            format!("{rank:05}")
                .bytes()
                .map(|digit| char::from(digit - b'0' + b'a')),
        )
    };
    let text =
        String::from_iter((0..30_000).map(|rank| format!("{} {}\n", word(rank), 50_000 - rank)));
    assert!(
        read(&text)
            .commonest()
            .unwrap()
            .words()
            .eq((0..20_000).map(word))
    );
}

#[test]
fn other_numbers_are_no_counts() {
    for text in [
        "1. the\n2. chair\n3. zyzzyva",
        "the,6\nchair,10\nzyzzyva,43",
        "word,rank\nthe,1\nchair,900\nzyzzyva,90000000",
        "the 1\nchair 1",
    ] {
        assert!(read(text).commonest().is_none(), "{text}");
    }
}
