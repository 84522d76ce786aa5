"""Writes extra.txt, everyday.txt and definitions.txt beside the three lists in a folder."""

import sys
from collections.abc import Iterable
from pathlib import Path

from definitions import Definer
from inflections import inflections, with_s
from sources import LABELS, WordNet, scowl_sizes, words_of

MEDIUM_SIZE, LARGEST_SIZE = 55, 80
"""The medium and the large list's, in SCOWL."""


def fits_a_board(word: str) -> bool:
    return len(word.replace("qu", "q")) <= 25


def extra_words(listed: set[str]) -> set[str]:
    spellings = {word for word, size in scowl_sizes(".*-words").items() if size <= LARGEST_SIZE}
    return set(filter(fits_a_board, spellings | words_of(LABELS / "extra.txt"))) - listed


def everyday_words(wordnet: WordNet, accepted: set[str], blocked: set[str]) -> set[str]:
    sizes = scowl_sizes("(english|american)-words")
    added = words_of(LABELS / "everyday.txt")
    assert added <= accepted, f"everyday but not accepted: {sorted(added - accepted)}"
    removed = words_of(LABELS / "not-everyday.txt") | blocked

    known = {word for word, size in sizes.items() if size <= 35}
    words = {word for word in known if sizes[word] <= 20}
    words |= {word for word in known if wordnet.knows(word) and wordnet.evidence(word) >= 3}
    words = (words | added) - removed

    lemmas = [lemma for lemma in wordnet.senses if lemma[0] in words]
    for word, forms in inflections(lemmas, known, wordnet).items():
        # A much-used adjective may never be compared: LEFTER, VERIER.
        tags = [wordnet.tags(form.lemma) for form in forms if form.part in ("noun", "verb")]
        if wordnet.mentions[word] or max(tags, default=0) >= 2:
            words.add(word)

    words -= removed
    s_forms = {form for word in words for form in with_s(word)}
    return (words | {form for form in s_forms & set(sizes) if sizes[form] <= MEDIUM_SIZE}) - removed


def write(path: Path, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    path.write_text(text, "utf-8")
    print(f"{path.name}: {len(text.splitlines())} words")


def main(folder: Path) -> None:
    wordnet = WordNet()
    listed = {word for word in words_of(folder / "largeDictionary.txt") if fits_a_board(word)}
    blocked = words_of(Path(__file__).parent.parent / "blocked.txt")
    extra = extra_words(listed)
    everyday = everyday_words(wordnet, listed | extra, blocked)
    definitions = Definer(wordnet, listed | extra, everyday, blocked).define_all()

    write(folder / "extra.txt", sorted(extra))
    write(folder / "everyday.txt", sorted(everyday))
    write(folder / "definitions.txt", (f"{word}: {text}" for word, text in definitions.items()))
    if undefined := sorted(everyday - set(definitions)):
        sys.exit(f"everyday words with no definition: {' '.join(undefined)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
