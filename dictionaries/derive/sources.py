"""Reads SCOWL, WordNet and the project's own files."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
LABELS = Path(__file__).parent / "labels"

PARTS = ("noun", "verb", "adj", "adv")
# WordNet's usage domains for obscenity, disparagement and ethnic slurs.
COARSE_DOMAINS = re.compile(r";u (07124340|06717170|06718862) n")
# Its files of animals, artifacts, body parts, foods and plants.
THINGS = {"05", "06", "08", "13", "20"}

Lemma = tuple[str, str]
"""A word and its part of speech."""


def lines_of(path: Path) -> list[str]:
    """The lines that have more than a comment."""
    lines = (line.partition("#")[0].strip() for line in path.read_text("utf-8").splitlines())
    return [line for line in lines if line]


def words_of(path: Path) -> set[str]:
    return {word for line in lines_of(path) for word in re.findall("[a-z]+", line)}


def scowl_sizes(pattern: str) -> dict[str, int]:
    """The least size of each playable word in the files whose names match."""
    sizes: dict[str, int] = {}
    for path in SCOWL.iterdir():
        if re.fullmatch(pattern, path.stem):
            size = int(path.suffix[1:])
            text = unicodedata.normalize("NFD", path.read_text("utf-8").replace("ø", "o"))
            for word in re.findall("(?m)^[a-z]{3,}$", re.sub("[\u0300-\u036f]", "", text)):
                sizes[word] = min(size, sizes.get(word, size))
    return sizes


@dataclass(frozen=True)
class Sense:
    gloss: str
    tags: int
    """How often WordNet's tagged texts use the word in this sense."""
    is_coarse: bool
    is_headword: bool
    """Whether the word is the first of the synonyms that share the gloss."""
    is_thing: bool


class WordNet:
    """The lower-case senses alone, since names and symbols look like words: ATE, WAS, LED."""

    def __init__(self) -> None:
        self.senses: dict[Lemma, list[Sense]] = defaultdict(list)
        """Most used first."""
        self.mentions: Counter[str] = Counter()
        """How many glosses of other words use each form."""
        self.irregular: dict[Lemma, list[str]] = defaultdict(list)

        synsets = {}
        for part in PARTS:
            for line in (WORDNET / f"data.{part}").read_text().splitlines():
                if not line.startswith(" "):
                    head, _, gloss = line.partition(" | ")
                    fields = head.split()
                    names = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
                    words = tuple(name.partition("(")[0] for name in names)
                    is_coarse, is_thing = bool(COARSE_DOMAINS.search(head)), fields[1] in THINGS
                    synsets[part, fields[0]] = (gloss, is_coarse, is_thing, words)
                    self.mentions.update(set(re.findall(r"\b[a-z]+\b", gloss)) - set(words))
            for line in (WORDNET / f"{part}.exc").read_text().splitlines():
                form, *bases = line.split()
                for base in bases:
                    self.irregular[base, part].append(form)

        index = [line.split() for line in (WORDNET / "index.sense").read_text().splitlines()]
        for key, offset, _, tags in sorted(index, key=lambda fields: int(fields[2])):
            word, _, kind = key.partition("%")
            # The fifth kind is a satellite adjective.
            part = (*PARTS, "adj")[int(kind[0]) - 1]
            gloss, is_coarse, is_thing, words = synsets[part, offset]
            if word in words and word.isalpha():
                sense = Sense(gloss, int(tags), is_coarse, word == words[0], is_thing)
                self.senses[word, part].append(sense)

    def tags(self, lemma: Lemma) -> int:
        return sum(sense.tags for sense in self.senses.get(lemma, []))

    def knows(self, word: str) -> bool:
        return any((word, part) in self.senses for part in PARTS)

    def evidence(self, word: str) -> int:
        """Signs that a word is in use."""
        return self.mentions[word] + sum(self.tags((word, part)) for part in PARTS)
