use pocketwords_core::dictionary::{Language, PackFile, Packer};

use super::{folder_packer, open, packed};
use crate::dictionary::model::Random;

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

fn shown_words(file: &PackFile) -> String {
    let dictionary = open(file).dictionary();
    let shown = |(word, _): (pocketwords_core::dictionary::Word, _)| {
        dictionary.alphabet().show(&word).to_string()
    };
    Vec::from_iter(dictionary.words().map(shown)).join(" ")
}

#[test]
fn each_language_folds_as_its_word_games_do() {
    for (code, list, tiles) in [
        ("en", "Café niño", "cafe nino"),
        ("en", "Straße", "strasse"),
        (
            "fr",
            "cœur Élève garçon Noël coq",
            "coeur coq eleve garcon noel",
        ),
        ("de", "Bär Größe ÜBEL Café", "baer cafe groesse uebel"),
        (
            "es",
            "NIÑO nino pingüino kilo web",
            "kilo nino niño pinguino",
        ),
        ("it", "città perché", "citta perche"),
        ("nl", "ĳzer België", "belgie ijzer"),
        ("pt", "ação avô caça caca yoga", "avo açao caca caça"),
        ("sv", "öga åsna ägg yxa idé webb", "ide yxa åsna ägg öga"),
        ("da", "ål æble øje zone taxa", "zone æble øje"),
        ("nb", "blåbær WEB Köln sax", "blåbær køln web"),
    ] {
        let file = packed(code, &list.replace(' ', "\n"));
        assert_eq!(shown_words(&file), tiles, "{code}");
        // The pack's own alphabet reads typed words the same way.
        let dictionary = open(&file).dictionary();
        let typed = list
            .split(' ')
            .filter_map(|word| dictionary.alphabet().encode(word));
        let known = typed.filter(|word| dictionary.lookup(word).is_some());
        assert_eq!(known.count(), dictionary.len(), "{code}");
    }
}

#[test]
fn english_has_one_form() {
    assert_eq!(language("en-GB"), Language::ENGLISH);
}

#[test]
fn decomposed_and_latin_1_text_give_the_same_pack() {
    let clean = packed("es", "niño\naño\n");
    assert_eq!(
        packed("es", "nin\u{303}o\r\nAN\u{303}O").as_bytes(),
        clean.as_bytes()
    );
    let latin_1 = Packer::parse("list", b"ni\xf1o\na\xf1o\n", language("es")).unwrap();
    assert_eq!(latin_1.pack().as_bytes(), clean.as_bytes());
}

#[test]
fn an_alphabet_maps_at_the_edges() {
    let (spanish, german) = (language("ES-mx").alphabet(), language("de").alphabet());
    assert_eq!(
        ['Ñ', 'é', 'w', '1', '×'].map(|c| spanish.code(c)),
        [Some(b'w'), Some(b'e'), None, None, None]
    );
    assert_eq!(
        (german.code('ä'), german.encode("ä").as_deref()),
        (None, Some("ae"))
    );
    assert_eq!(german.encode(&"ä".repeat(26)), None);
    assert_eq!(
        spanish.encode_text("NIN\u{303}O/ā?c 1").as_deref(),
        Ok("niwo/a?c 1")
    );
    assert_eq!(spanish.encode_text("aŵ"), Err('ŵ'));
    assert_eq!(spanish.encode_text("ж"), Err('ж'));
    assert_eq!(
        format!("{:>5}|{:4}|", spanish.show("NIWO"), spanish.show("w-")),
        " NIÑO|ñ-  |"
    );
}

#[test]
fn an_alphabet_that_does_not_fit_is_refused_with_the_reason() {
    let refusal = |letters| Language::new("", letters).unwrap_err().to_string();
    assert!(refusal("abcdefghijklmnopqrstuvwxyzåäö").contains("has 29 letters"));
    assert!(refusal("abcdefghijkłmnopqrstuvwxyz").contains("'ł' is not one"));
    assert!(refusal("abcdefghijklmnopqrstuvwxya").contains("'a' twice"));
    let polish = "pl".parse::<Language>().unwrap_err().to_string();
    assert!(
        polish.contains("26 tiles") && polish.contains("sv (Swedish)"),
        "{polish}"
    );
    let russian = Packer::parse("list", "слово дом".as_bytes(), language("es")).unwrap_err();
    assert!(
        russian
            .to_string()
            .contains("2 of its 2 entries have letters that Spanish does not use"),
        "{russian}"
    );
}

#[test]
fn capitals_mark_names_only_in_a_long_list() {
    let long = Random::new(1).words("abcdefg", 1200, 9).join("\n");
    let has = |code, rest: &str| {
        let file = packed(code, &format!("Paris\nSNCF\n{rest}"));
        ["paris", "sncf"].map(|word| open(&file).dictionary().lookup(word).is_some())
    };
    assert_eq!(has("fr", &long), [false, false]);
    assert_eq!(has("de", &long), [true, false]);
    assert_eq!(has("en", &long), [true, true]);
    assert_eq!(has("fr", "lundi"), [true, true]);
    assert_eq!(has("fr", &long.to_uppercase()), [true, true]);
}

#[test]
fn a_folder_brings_its_other_lists_in_its_own_letters() {
    let files = [
        ("largeDictionary.txt", "niño niños casa casas coño bitch"),
        ("everyday.txt", "niño"),
        ("blocked.txt", "coño"),
        (
            "definitions.txt",
            "niño: crío; un pequeño\nniños: plural de [niño 2]\ncasa: ¡coño!\ncasas: ver [casa]",
        ),
    ];
    let file = folder_packer("spanish", "es", &files).pack();
    let pack = open(&file);
    let code = |word| pack.dictionary().alphabet().encode(word).unwrap();
    let entry = |word| pack.dictionary().lookup(&code(word)).unwrap();
    assert!(entry("niño").is_everyday() && !entry("niños").is_everyday());
    assert!(entry("coño").is_blocked() && !entry("bitch").is_blocked());
    let meaning = |word| {
        pack.definitions()
            .get(&code(word))
            .map(|text| text.to_string())
    };
    assert_eq!(meaning("niños").unwrap(), "plural de niño: un pequeño");
    assert_eq!(meaning("casas").unwrap(), "ver casa");
    assert_eq!(meaning("casa"), None);
}

#[test]
fn the_english_block_list_is_for_english_alone() {
    let is_blocked = |code| {
        open(&packed(code, "bitch"))
            .dictionary()
            .is_blocked("bitch")
    };
    assert!(is_blocked("en") && !is_blocked("fr"));
}

#[test]
fn each_language_blocks_its_coarse_words_in_all_their_forms_and_spares_their_neighbours() {
    for (code, coarse, harmless) in [
        (
            "da",
            "negerne perkere røvhul fissen",
            "simulator prøv polak",
        ),
        (
            "de",
            "fick Negerinnen Scheißwetter Arsch",
            "Marsch nackt Barsch",
        ),
        (
            "es",
            "maricones follábamos coño mierda",
            "follaje martillo cono",
        ),
        (
            "fr",
            "merde emmerderions négresses pédé",
            "déconnecter folle",
        ),
        (
            "it",
            "stronzate froci cazzo negri",
            "piscina regina cagliata",
        ),
        (
            "nl",
            "negers neukten kutwijf",
            "negeren geïllustreerd kneuken",
        ),
        ("no", "negrene jævlig pakkisen", "forbannet fan"),
        ("pt", "merdinha fodemos viados", "comer cerveja negro"),
        ("sv", "negrerna knullade blattar", "hård sås mongoliet"),
    ] {
        let file = packed(code, &format!("{coarse} {harmless}").replace(' ', "\n"));
        let dictionary = open(&file).dictionary();
        let entry = |word| dictionary.lookup(&dictionary.alphabet().encode(word).unwrap());
        for word in coarse.split(' ') {
            let entry = entry(word).unwrap();
            assert!(entry.is_blocked() && !entry.is_everyday(), "{word}");
        }
        for word in harmless.split(' ') {
            assert!(entry(word).unwrap().is_everyday(), "{word}");
        }
    }
    // A scrambled row can spell a word that no list has.
    assert!(open(&packed("de", "Haus")).dictionary().is_blocked("fick"));
}

#[test]
fn a_folders_own_block_list_takes_the_languages_place() {
    let files = [("largeDictionary.txt", "merde zut"), ("blocked.txt", "zut")];
    let file = folder_packer("own-block-list", "fr", &files).pack();
    let is_blocked = |word| open(&file).dictionary().is_blocked(word);
    assert!(is_blocked("zut") && !is_blocked("merde"));
    assert_eq!(open(&file).notices(), "");
}

#[test]
fn a_word_that_no_board_can_hold_is_accepted_and_is_no_goal() {
    for (code, word, goal) in [("da", "zoo", "hus"), ("fr", "coq", "quoi")] {
        let both = format!("{word}\n{goal}");
        let files = [("largeDictionary.txt", goal), ("everyday.txt", &both)];
        let from_folder = folder_packer(&format!("no-tile-{code}"), code, &files).pack();
        for file in [packed(code, &both), from_folder] {
            let dictionary = open(&file).dictionary();
            let entry = |word| dictionary.lookup(&dictionary.alphabet().encode(word).unwrap());
            assert!(!entry(word).unwrap().is_everyday(), "{word}");
            assert!(entry(goal).unwrap().is_everyday(), "{goal}");
        }
    }
}

#[test]
fn a_list_in_another_language_is_refused_with_its_letters() {
    let read = |code, list: &str| Packer::parse("list", list.as_bytes(), language(code));
    for (code, list, letters) in [
        ("en", "dom\nksiążka\nkot\nżółty", "(ż ó ą ł)"),
        ("en", "kedi\nışık\nkuş\nelma", "(ı ş)"),
        ("en", "niño\naño\ncasa", "(ñ)"),
        ("fr", "straße\ngroß\nhaus", "(ß)"),
    ] {
        let refusal = read(code, list).unwrap_err().to_string();
        assert!(
            refusal.contains(letters) && refusal.contains("--language"),
            "{refusal}"
        );
    }
    assert!(read("en", "café\nnaïve\njalapeño\nPokémon").is_ok());
    assert!(read("de", "Straße\ngroß\nmüde\nCafé").is_ok());
}

#[test]
fn a_pack_has_the_meanings_and_the_counts_of_its_list() {
    let file = packed(
        "es",
        "word,count,meaning\nniño,9000000,child [n]\nañil,1,indigo",
    );
    let (words, meanings) = (open(&file).dictionary(), open(&file).definitions());
    let is_everyday = |word| words.lookup(word).unwrap().is_everyday();
    assert_eq!(["niwo", "awil"].map(is_everyday), [true, false]);
    assert_eq!(meanings.get("niwo").as_deref(), Some("child (n)"));
}
