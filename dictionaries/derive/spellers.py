"""The spelling dictionaries that each language's words come from."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from hunspell import Hunspell


@dataclass(frozen=True)
class Speller:
    package: str
    file: str
    """Under /usr/share: a hunspell dictionary, or a list of every form."""
    credit: str
    licence: str
    """The one that is taken, of those on offer. It must allow a work under the GPL, version 3."""
    skipped: str | None = None
    """A pattern for the entries that it marks as names, symbols, abbreviations or numerals."""
    encoding: str = "utf-8"
    has_capital_nouns: bool = False
    only_frequent: bool = False
    """Whether it just adds a region's usual words to another dictionary's."""

    @property
    def path(self) -> Path:
        return Path("/usr/share", self.file)

    @property
    def copyright(self) -> Path:
        return Path("/usr/share/doc", self.package, "copyright")

    def entries(self, not_words: Container[str]) -> Iterator[tuple[str, Iterable[str], bool]]:
        """Each entry, its forms, and whether it is a word and no name."""
        if self.path.suffix != ".dic":
            for word in self.path.read_text(self.encoding).split():
                yield word, [word], self.is_word(word)
            return
        hunspell = Hunspell(self.path)
        for stem, flags, line in hunspell.stems():
            is_skipped = stem in not_words or self.skipped and re.search(self.skipped, line)
            yield stem, hunspell.forms(stem, flags), self.is_word(stem) and not is_skipped

    def is_word(self, text: str) -> bool:
        return text.islower() or self.has_capital_nouns and text.istitle()


@dataclass(frozen=True)
class Language:
    name: str
    """In the language itself."""
    frequencies: str
    """Its code in wordfreq."""
    spellers: tuple[Speller, ...]

    def words(self, not_words: Container[str], frequent: Container[str]) -> set[str]:
        """In lower case. What one dictionary has only as a name's form, a later one cannot add."""
        words: set[str] = set()
        names: set[str] = set()
        for speller in self.spellers:
            earlier_names = names.copy()
            for entry, forms, is_word in speller.entries(not_words):
                is_usual = entry in frequent and entry.title() not in earlier_names
                if is_word and (is_usual or not speller.only_frequent):
                    forms = (form for form in forms if form not in earlier_names)
                    words.update(form.lower() for form in forms if speller.is_word(form))
                elif not is_word and speller is not self.spellers[-1]:
                    names.update(forms)
        return words


def language(name: str, frequencies: str, *spellers: Speller) -> Language:
    return Language(name, frequencies, spellers)


IGERMAN = "igerman98, (c) Björn Jacke"

LANGUAGES = {
    "da": language(
        "Dansk",
        "da",
        Speller(
            "hunspell-da",
            "hunspell/da_DK.dic",
            "Stavekontrolden, (c) Foreningen for frit tilgængelige sprogværktøjer",
            "LGPL 2.1",
        ),
    ),
    "de": language(
        "Deutsch",
        "de",
        Speller(
            "hunspell-de-de",
            "hunspell/de_DE.dic",
            IGERMAN,
            "GPL 3",
            # The flag m lets a word end a compound. Nouns have it, and people and brands do not.
            skipped=r"^[A-ZÄÖÜ][^/]*(/[^m]*)?$",
            has_capital_nouns=True,
        ),
        # The same words with their compounds, which hunspell does not list.
        Speller("wngerman", "dict/ngerman", IGERMAN, "GPL 3", has_capital_nouns=True),
    ),
    "es": language(
        "Español",
        "es",
        Speller("hunspell-es", "hunspell/es_ES.dic", "RLA-ES, (c) Santiago Bosio", "GPL 3"),
    ),
    "fr": language(
        "Français",
        "fr",
        Speller(
            "hunspell-fr-classical",
            "hunspell/fr.dic",
            "Dicollecte, (c) its contributors",
            "MPL 2.0",
            skipped=r"\|\||po:(nbro|err|pfx|sfx)",
        ),
    ),
    "it": language(
        "Italiano",
        "it",
        Speller(
            "hunspell-it",
            "hunspell/it_IT.dic",
            "Dizionario italiano, (c) Gianluca Turconi, Davide Prina, Andrea Pescetti, LibreItalia",
            "GPL 3",
        ),
    ),
    "nl": language(
        "Nederlands",
        "nl",
        Speller("hunspell-nl", "hunspell/nl.dic", "OpenTaal, (c) its authors", "BSD 3-clause"),
    ),
    # The hunspell package is under the GPL's version 2 alone.
    "no": language(
        "Norsk",
        "nb",
        Speller(
            "wnorwegian",
            "dict/bokmaal",
            "spell-norwegian, (c) Rune Kleveland and its maintainers",
            "GPL 2 or later",
            encoding="latin-1",
        ),
    ),
    "pt": language(
        "Português",
        "pt",
        Speller(
            "hunspell-pt-pt",
            "hunspell/pt_PT.dic",
            "Natura, (c) José João de Almeida, Rui Vilela, Alberto Simões",
            "LGPL 2.1",
            skipped=r"ABR=1|subcat=rom|CAT=pref",
        ),
        Speller(
            "hunspell-pt-br",
            "hunspell/pt_BR.dic",
            "VERO, (c) Raimundo Santos Moura",
            "LGPL 3",
            only_frequent=True,
        ),
    ),
    "sv": language(
        "Svenska",
        "sv",
        Speller(
            "hunspell-sv",
            "hunspell/sv_SE.dic",
            "Den stora svenska ordlistan, (c) Göran Andersson",
            "LGPL 3",
        ),
    ),
}
