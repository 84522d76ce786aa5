"""Lists every form of the words in a hunspell dictionary, but for compounds made on the fly."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

Flags = frozenset[str]

LONGEST_CONDITION = 12
"""The letters at a word's end that decide which suffixes it takes."""


@dataclass(frozen=True)
class Affix:
    strip: str
    add: str
    flags: Flags
    """Those of the form that it makes."""
    condition: re.Pattern[str]


class Hunspell:
    def __init__(self, dic: Path) -> None:
        self.entries = dic.read_text("utf-8-sig").splitlines()[1:]
        lines = [
            line.split() for line in dic.with_suffix(".aff").read_text("utf-8-sig").split("\n")
        ]
        self.options = {line[0]: line[1] for line in lines if len(line) > 1}
        self.split_flags = cache(self._split_flags)
        self.suffixes_for = cache(self._suffixes_for)
        self.no_word = self.flags_called("NEEDAFFIX", "ONLYINCOMPOUND", "FORBIDDENWORD")
        self.no_stem = self.flags_called("ONLYINCOMPOUND", "FORBIDDENWORD")

        self.affixes: dict[tuple[str, str], list[Affix]] = defaultdict(list)
        headings = set()
        for line in lines:
            if line[:1] in (["PFX"], ["SFX"]):
                if (line[0], line[1]) in headings:
                    self.add_affix(*line[:5])
                headings.add((line[0], line[1]))

    def add_affix(self, kind: str, flag: str, strip: str, text: str, condition: str = ".") -> None:
        add, _, flags = text.partition("/")
        strip, add = ("" if part == "0" else part for part in (strip, add))
        # One with a hyphen or an apostrophe joins two words.
        if add.isalpha() or not add:
            pattern = f"^{condition}" if kind == "PFX" else f"{condition}$"
            affix = Affix(
                strip, add, self.split_flags(flags), re.compile(pattern.replace("-", r"\-"))
            )
            self.affixes[kind, flag].append(affix)

    def flags_called(self, *options: str) -> Flags:
        return frozenset(self.options[option] for option in options if option in self.options)

    def _split_flags(self, text: str) -> Flags:
        pattern = {"num": r"\d+", "long": ".."}.get(self.options.get("FLAG", ""), ".")
        return frozenset(re.findall(pattern, text))

    def _suffixes_for(self, flags: Flags, ending: str) -> list[Affix]:
        rules = (rule for flag in flags for rule in self.affixes.get(("SFX", flag), ()))
        return [r for r in rules if ending.endswith(r.strip) and r.condition.search(ending)]

    def suffixed(self, word: str, flags: Flags) -> list[tuple[str, Flags]]:
        rules = self.suffixes_for(flags, word[-LONGEST_CONDITION:])
        return [(word.removesuffix(rule.strip) + rule.add, rule.flags) for rule in rules]

    def forms(self, stem: str, flags: Flags) -> Iterator[str]:
        """A stem takes up to two suffixes, and a prefix."""
        if flags & self.no_stem:
            return
        once = self.suffixed(stem, flags)
        twice = [form for word, more in once if more for form in self.suffixed(word, more)]
        prefixes = [rule for flag in flags for rule in self.affixes.get(("PFX", flag), ())]
        for word, own in [(stem, flags), *once, *twice]:
            if not own & self.no_word:
                yield word
                for rule in prefixes:
                    if not rule.flags & self.no_word and rule.condition.match(word):
                        yield rule.add + word.removeprefix(rule.strip)

    def stems(self) -> Iterator[tuple[str, Flags, str]]:
        """Each entry's word and flags, and its whole line."""
        for line in self.entries:
            stem, _, flags = re.split(r"\s", line, maxsplit=1)[0].partition("/")
            is_phrase = re.match(r"\S+ [^\W\d]+(/|$| )", line)
            if stem.isalpha() and not is_phrase:
                yield stem, self.split_flags(flags), line
