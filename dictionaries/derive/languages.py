"""Writes a folder of lists for each ready-made pack. `cargo packs` runs this, then packs them."""

import json
import re
import sys
import tarfile
from concurrent.futures import ProcessPoolExecutor
from importlib import metadata
from pathlib import Path
from statistics import median

from spellers import LANGUAGES

LABELS = Path(__file__).parent.parent / "languages"
LICENCES = Path("/usr/share/common-licenses")
WORDFREQ = "3.1.1"
"""Another version would change the goals, and so every deal."""

EVERYDAY = 1e-6
"""The share of all text that an everyday word has, at least."""
SMALL = 5e-6
"""And a word of the small list."""
ENGLISH_SHARE = 0.005
"""About this much of what wordfreq counted in another language was in English."""
UNRELATED = ("cs", "fi", "hu", "id", "pl", "tr")
"""What is frequent in these languages too is a name or a loan."""
SURE = 1e-5
"""A word with this share is known, whatever else it may be."""
LONGEST = 12
"""Of the words that are not everyday. Longer ones are almost never on a board."""

NOTICES = """\
This pack is free software under the GNU GPL, version 3, with no warranty. \
Its source lists and the licences are published with it, in the file that ends in {code}.tar.gz.

{spellers}

Frequencies: wordfreq, by Robyn Speer, under CC BY-SA 4.0. It draws on Wikipedia, OpenSubtitles, \
Google Books Ngrams, the Leeds Internet Corpus, ParaCrawl, and the freely available SUBTLEX lists \
of Marc Brysbaert and others.

Pocketwords listed the words' forms, left out names and abbreviations, and chose the goals.
"""


def check_packages(codes: list[str]) -> None:
    spellers = [speller for code in codes for speller in LANGUAGES[code].spellers]
    debian = [s.package for s in spellers if not (s.path.exists() and s.copyright.exists())]
    lacking = [f"Debian's packages: sudo apt-get install {' '.join(debian)}"] if debian else []
    if WORDFREQ not in (found.version for found in metadata.distributions(name="wordfreq")):
        lacking.append(
            f"PyPI's package, in a virtual environment: pip install wordfreq=={WORDFREQ}"
        )
    if lacking:
        print("cargo packs lacks", *lacking, sep="\n  ", file=sys.stderr)
        sys.exit(2)


def labelled(code: str, name: str) -> set[str]:
    file = LABELS / code / name
    return set(re.sub("#.*", "", file.read_text("utf-8")).split()) if file.exists() else set()


def counted(code: str) -> dict[str, float]:
    """Each word's share of a language's text, by its case-folded spelling."""
    from wordfreq import get_frequency_dict  # type: ignore[import-not-found, unused-ignore]

    shares: dict[str, float] = get_frequency_dict(code, "small")
    return shares


def borrowed(shares: dict[str, float]) -> set[str]:
    """Of these frequent words, those that may owe it to a name or to another language.

    One that is really in use shows that by another form, which is under no such doubt.
    """
    others = [counted(code) for code in UNRELATED]
    doubtful = {
        word
        for word, share in shares.items()
        if share < 2 * median(other.get(word, 0) for other in others)
    }
    stems = {word[:-cut] for word in shares.keys() - doubtful for cut in (1, 2)}
    return {word for word in doubtful - stems if shares[word] < SURE}


def lists(code: str) -> dict[str, list[str]]:
    language = LANGUAGES[code]
    english = counted("en")
    shares = {
        word: share - ENGLISH_SHARE * english.get(word, 0)
        for word, share in counted(language.frequencies).items()
    }
    not_words = labelled(code, "not-words.txt")
    # Dutch has its ij as one character.
    forms = (word.replace("ĳ", "ij") for word in language.words(not_words, shares))
    words = {word for word in forms if len(word) <= LONGEST or word.casefold() in shares}
    words = set(filter(re.compile(r"(?=.*[aeiouyà-æè-ïò-ýœ])[a-zß-ÿœ]{3,}").fullmatch, words))
    words = words - not_words | labelled(code, "extra.txt")

    unknown = labelled(code, "not-everyday.txt")
    known = {word: shares.get(word.casefold(), 0) for word in words - unknown}
    known = {word: share for word, share in known.items() if share >= EVERYDAY}
    everyday = sorted(known.keys() - borrowed(known))
    return {
        "smallDictionary.txt": [word for word in everyday if known[word] >= SMALL],
        "mediumDictionary.txt": everyday,
        "largeDictionary.txt": sorted(words),
        "everyday.txt": everyday,
    }


def write(output: Path, code: str) -> None:
    language, folder = LANGUAGES[code], output / code
    folder.mkdir(parents=True, exist_ok=True)
    for name, words in lists(code).items():
        (folder / name).write_text("\n".join(words) + "\n", "utf-8")
    credits = {f"Words: {s.credit}, under {s.licence}." for s in language.spellers}
    notices = NOTICES.format(code=code, spellers="\n\n".join(sorted(credits)))
    (folder / "notices.txt").write_text(notices, "utf-8")

    with tarfile.open(output / f"{code}.tar.gz", "w:gz", compresslevel=4, dereference=True) as tar:
        tar.add(folder, code)
        tar.add(LABELS / code, f"{code}/labels")
        for speller in language.spellers:
            tar.add(speller.copyright, f"{code}/licences/{speller.package}.txt")
        for licence in ("GPL-3", "LGPL-2.1", "LGPL-3", "MPL-2.0"):
            tar.add(LICENCES / licence, f"{code}/licences/{licence}.txt")


def main(output: Path, codes: list[str]) -> None:
    """Prints each language's name by its code, as JSON."""
    if unknown := [code for code in codes if code not in LANGUAGES]:
        print(f"there is no {unknown[0]}: the codes are {' '.join(LANGUAGES)}", file=sys.stderr)
        sys.exit(2)
    check_packages(codes)
    with ProcessPoolExecutor() as pool:
        list(pool.map(write, [output] * len(codes), codes))
    print(json.dumps({code: LANGUAGES[code].name for code in codes}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or list(LANGUAGES))
