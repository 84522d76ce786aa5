//! Every command with `--pack`.

use pocketwords_core::dictionary::Packer;

use crate::sandbox::{Sandbox, assert_in_order, encodings, scoreboard};

/// It holds AÑO, NIÑA, NIÑO, SIN and SOL.
const SPANISH_BOARD: &str = "niño/sañl/bcos/dfgh";
const SPANISH: &str = "niño niña año sin sol otoño león caña paño mesa";

fn pack(words: &str, language: &str) -> Vec<u8> {
    let packer = Packer::parse(language, words.as_bytes(), language.parse().unwrap());
    packer.unwrap().pack().as_bytes().to_vec()
}

fn spanish() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("es.pack", pack(SPANISH, "es"));
    sandbox
}

#[test]
fn words_and_score_read_and_print_the_packs_letters() {
    let sandbox = spanish();
    for board in [SPANISH_BOARD, "NIÑOSAÑLBCOSDFGH", "nín\u{303}osañlbcosdfgh"] {
        assert_eq!(
            sandbox.output(&format!("pocketwords words {board} --pack es.pack"), ""),
            "año 1\nniña 1\nniño 1\nsin 1\nsol 1\n"
        );
        assert_eq!(
            sandbox.output(
                "pocketwords score - --pack es.pack",
                format!("{board} # wow")
            ),
            "niñosañlbcosdfgh 5 5\n"
        );
    }
    let line = format!("pocketwords words {SPANISH_BOARD} --pack es.pack --json");
    assert_in_order(
        &sandbox.output(&line, ""),
        &[r#""board":"niñosañlbcosdfgh""#, r#""word":"año""#],
    );
}

#[test]
fn a_letter_with_no_tile_is_not_taken_for_the_one_that_has_its_code() {
    let sandbox = spanish();
    for line in [
        "pocketwords words niwosawlbcosdfgh",
        "pocketwords solve niwosawlbcosdfgh",
        "pocketwords score -",
        "boggle -",
        "boggle --board niwosawlbcosdfgh",
        "acrosswords --words niwosawlbcosdfgh",
    ] {
        let message = sandbox.refusal(&format!("{line} --pack es.pack"), "niwosawlbcosdfgh");
        assert_in_order(&message, &["has no tile for 'w'"]);
    }
    assert_eq!(
        sandbox.output(
            "pocketwords define NIÑO niwo nino León house --pack es.pack",
            ""
        ),
        "niño: no definition\n\
         niwo: not a word that the games accept\n\
         nino: not a word that the games accept\n\
         leon: no definition\n\
         house: not a word that the games accept\n"
    );
}

#[test]
fn each_language_folds_as_its_games_do() {
    let sandbox = Sandbox::new();
    for (language, list, board, words) in [
        ("fr", "été cœur", "étéb/cœu/bbbr/bbbb", "coeur 2\nete 1\n"),
        ("de", "Bär Fuß", "baer/fuss/xxxx/xxxx", "baer 1\nfuss 1\n"),
        (
            "sv",
            "söt såt sat",
            "sötb/åabb/tbbb/bbbb",
            "sat 1\nsåt 1\nsöt 1\n",
        ),
    ] {
        sandbox.write("pack", pack(list, language));
        let line = format!("pocketwords words {board} --pack pack");
        assert_eq!(sandbox.output(&line, ""), words);
    }
    let outcome = sandbox.run("pocketwords words xötbåabbtbbbbbbb --pack pack", "");
    assert_in_order(&outcome.err, &["has the two-letter tile Xu"]);
}

#[test]
fn a_z_that_has_no_tile_is_accepted_and_never_dealt() {
    let sandbox = Sandbox::new();
    for language in ["sv", "no"] {
        sandbox.write("list", "zoo\npizza\nbord\n");
        let report = sandbox.output(&format!("pocketwords pack list --language {language}"), "");
        assert_in_order(&report, &["3 words: 1 everyday", "the list has 1"]);
        assert_eq!(
            sandbox.output("pocketwords define ZOO pizza --pack list.pack", ""),
            "zoo (bonus): no definition\npizza (bonus): no definition\n"
        );
        for (query, found) in [
            ("pi??a", "pizza\n"),
            ("???", "zoo\n"),
            ("*z*", "pizza\nzoo\n"),
            ("--rack oo?", "zoo\n"),
            ("--rack aipzz", "pizza\n"),
            ("* --min-length 4", "bord\npizza\n"),
            ("* --sort length", "pizza\nbord\nzoo\n"),
        ] {
            let line = format!("pocketwords find {query} --pack list.pack");
            assert_eq!(sandbox.output(&line, ""), found, "{query}");
        }
    }
}

#[test]
fn boggle_plays_in_the_packs_letters() {
    let sandbox = spanish();
    let line = format!("boggle --board {SPANISH_BOARD} --pack es.pack");
    assert_in_order(
        &sandbox.output(&line, "\nNIÑO niwa nino niño\n\nq\n"),
        &[
            "| N | I | Ñ | O |",
            "\"NIÑO\" is worth 1 point",
            "\"niwa\" is not on the board",
            "\"nino\" is not on the board",
            "\"niño\" was already found",
            "1 of 5 everyday words\nniño\n",
        ],
    );
}

#[test]
fn a_test_file_may_be_a_grid_in_the_packs_letters() {
    let sandbox = spanish();
    let text = format!("{}\nniño,niwa,AÑO\n", SPANISH_BOARD.replace('/', "\n"));
    for file in encodings(&text) {
        sandbox.write("test", file);
        sandbox.output("boggle test --pack es.pack", "");
        assert_eq!(sandbox.read("result.txt"), "niwa\n2\n");
    }
}

#[test]
fn acrosswords_plays_in_the_packs_letters() {
    let sandbox = spanish();
    assert_eq!(
        sandbox.output(
            "pocketwords solve iñon caña paño mesa --pack es.pack --json",
            ""
        ),
        "{\"board\":\"iñon caña paño mesa\",\"moves\":[{\"board\":\"niño caña paño mesa\",\
         \"distance\":1,\"line\":\"A\",\"move\":\"a1\"}]}\n"
    );
    assert_in_order(
        &sandbox.output(
            "acrosswords --words niño/león/paño/mesa --pack es.pack",
            "1\nu\nr\niñon caña paño mesa\na1\n",
        ),
        &[
            "There are 6",
            "A| n i ñ o\nB| l e o n",
            "A| i ñ o n",
            "You solved it",
        ],
    );
}

#[test]
fn a_bad_pack_is_refused_by_name_and_cause() {
    let (sandbox, whole) = (Sandbox::new(), pack(SPANISH, "es"));
    let mut damaged = whole.clone();
    *damaged.last_mut().unwrap() ^= 1;
    sandbox.write("list", SPANISH).write("damaged", damaged);
    sandbox.write("half", &whole[..whole.len() / 2]);
    for (file, cause) in [
        ("gone", "cannot be read"),
        ("list", "not a pack"),
        ("half", "cut short"),
        ("damaged", "checksum"),
    ] {
        for line in ["pocketwords define sol", "boggle", "acrosswords"] {
            let message = sandbox.refusal(&format!("{line} --pack {file}"), "");
            assert_in_order(&message, &[file, cause]);
        }
    }
    for line in ["boggle --dictionary list", "acrosswords --dictionaries ."] {
        let message = sandbox.refusal(&format!("{line} --pack half"), "");
        assert_in_order(&message, &["cannot be used with"]);
    }
}

#[test]
fn scores_in_different_languages_do_not_mix() {
    let sandbox = spanish();
    let in_spanish = format!("boggle --board {SPANISH_BOARD} --pack es.pack --save save");
    sandbox.boggle("\nchair stair\nn\nAda\n\nfew\nn\nBo\n");
    let output = sandbox.output(&in_spanish, "\nsol sin\nn\nBo\n");
    assert_in_order(&output, &["Spanish Scoreboard"]);
    assert_eq!(scoreboard(&output), ["Bo 2 1 2", "Ada 0 0 0"]);
    assert_eq!(scoreboard(&sandbox.boggle("")), ["Ada 4 1 4", "Bo 1 1 1"]);
}

#[test]
fn a_script_plays_a_pack_and_its_game_waits_while_the_pack_is_absent() {
    let sandbox = Sandbox::new();
    sandbox.write("es.pack", pack("niño", "es"));
    let link = "game=boggle&deal=1 --pack es.pack";
    assert_in_order(&sandbox.play(link, "type niño;a"), &["NIÑO +1", "Ñ"]);
    sandbox.play("game=boggle&deal=1", "type shape;a");
    assert_eq!(sandbox.stats("")["in_hand"][0]["words"][0], "shape");
    assert_eq!(
        sandbox.stats("--pack es.pack")["in_hand"][0]["words"][0],
        "niño"
    );
    assert_in_order(&sandbox.play(link, ""), &["Score 1"]);
}

#[test]
#[cfg(target_os = "linux")]
fn settings_offers_the_data_folders_packs_and_a_damaged_one_is_passed_over() {
    let (sandbox, spanish) = (Sandbox::new(), pack(SPANISH, "es"));
    sandbox
        .write("pocketwords/ES.PACK", &spanish)
        .write("pocketwords/copy.pack", &spanish)
        .write("pocketwords/._fr.pack", "left by macOS")
        .write("pocketwords/fr.pack", pack("été", "fr"));
    let line = "pocketwords --script - --save save";
    let settings =
        "choose More\nchoose Settings\ntext -\nright\ntext -\nright\ntext -\nright\ntext -\nright";
    let offered = ["Words", "Spanish", "French", "English"];
    assert_in_order(&sandbox.output(line, settings), &offered);
    assert!(
        !sandbox
            .output("pocketwords --script -", settings)
            .contains("Spanish")
    );

    sandbox.write("pocketwords/fr.pack", &spanish[..100]);
    let outcome = sandbox.run(line, "text -\nchoose More\nchoose Settings\ntext -");
    assert_eq!(outcome.status, Some(0));
    assert_in_order(
        &outcome.err,
        &["ignoring", "fr.pack: the pack is cut short"],
    );
    assert_in_order(&outcome.out, &["damaged", "Spanish"]);
}
