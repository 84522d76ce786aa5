"""Chooses the senses that each word shows."""

import re
from collections import defaultdict

from glosses import DEMEANING, is_coarse, likeliest_first, sense_text
from inflections import COMPARATIVE, PLURAL, PRESENT, Inflection, inflections
from sources import LABELS, PARTS, Lemma, WordNet, lines_of

SCREEN = 128
"""`Definition::MAX_LEN`."""
SHORT_BASES = {"ad", "ax", "be", "do", "ex", "go", "id", "ma", "ox", "pa", "pi", "up"}
MARKS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
LETTERS = {part: mark for mark, part in MARKS.items()}
LINK = re.compile(r"\[([a-z]+)(?: ([nvar]))?\]$")

Senses = list[tuple[str, str]]
"""Each a part of speech, or "" for one that has no forms, and a text."""


def usual_part(word: str, text: str, wordnet: WordNet) -> str:
    if LINK.search(text):
        return ""
    text = re.sub(r"^\(.*?\) ", "", text)
    if re.match("to |an? |the |one of |either |some(one|thing) |such an? ", text):
        return "verb" if text.startswith("to ") else "noun"
    parts = [part for part in ("adj", "noun") if (word, part) in wordnet.senses]
    return max(parts, key=lambda part: wordnet.tags((word, part)), default="")


def written_senses(wordnet: WordNet) -> dict[str, Senses]:
    """The head of `labels/definitions.txt` gives their form."""
    written: dict[str, Senses] = {}
    for line in lines_of(LABELS / "definitions.txt") + lines_of(LABELS / "definitions-long.txt"):
        word, _, text = line.partition(": ")
        written[word] = []
        for sense in text.split("; "):
            mark, _, rest = sense.partition(". ")
            usual = usual_part(word, sense, wordnet)
            written[word].append((MARKS[mark], rest) if mark in MARKS else (usual, sense))
    return written


class Definer:
    def __init__(
        self, wordnet: WordNet, accepted: set[str], everyday: set[str], blocked: set[str]
    ) -> None:
        self.wordnet, self.everyday, self.blocked = wordnet, everyday, blocked
        self.words = accepted - blocked
        self.written = written_senses(wordnet)
        self.texts: dict[Lemma, str] = {}
        """The one sense that a lemma's forms give."""
        for word, part in wordnet.senses:
            if word in self.words or word in SHORT_BASES:
                if text := self.first_fit_sense(word, part):
                    self.texts[word, part] = text
        for word, senses in self.written.items():
            self.texts.update({(word, part): text for part, text in reversed(senses) if part})
        self.forms = inflections(self.texts, self.words, wordnet)

        self.own: dict[str, Senses] = defaultdict(list)
        for word in {word for word, _ in self.texts}:
            self.own[word] = [(part, self.texts[word, part]) for part in self.main_parts(word)]
        self.own.update(self.written)

    def first_fit_sense(self, word: str, part: str) -> str | None:
        """A sense is shown whole or passed over, since no rule can tell where a phrase ends."""
        senses = likeliest_first(word, self.wordnet.senses[word, part])
        texts = (sense_text(sense, part) for sense in senses if not is_coarse(sense))
        fit = (text for text in texts if 0 < len(text) <= SCREEN and not DEMEANING.search(text))
        return next((text for text in fit if not self.shows_blocked(text)), None)

    def shows_blocked(self, text: str) -> bool:
        return not self.blocked.isdisjoint(re.findall("[a-z]+", text.lower()))

    def main_parts(self, word: str) -> list[str]:
        """The most used part of speech, and those that are not far behind."""
        tags = {
            part: self.wordnet.tags((word, part)) for part in PARTS if (word, part) in self.texts
        }
        senses = self.wordnet.senses
        first, *others = sorted(
            tags, key=lambda part: (-tags[part], -len(senses.get((word, part), [])))
        )
        return [first] + [part for part in others if 5 * tags[part] >= tags[first]]

    def is_plain(self, word: str) -> bool:
        return word in self.everyday or word in SHORT_BASES

    def is_shown(self, form: Inflection) -> bool:
        return any(part == form.part for part, _ in self.own[form.base])

    def main_forms(self, word: str) -> list[Inflection]:
        """What a word is most likely a form of. An everyday -s form may have two: LEAVES."""

        def likelihood(form: Inflection) -> tuple[bool, bool, int, bool, int]:
            parts = [part for part, _ in self.own[form.base]]
            place = parts.index(form.part) if self.is_shown(form) else 0
            tags = self.wordnet.tags(form.lemma)
            return self.is_plain(form.base), self.is_shown(form), -place, form.is_regular, tags

        forms = sorted(self.forms.get(word, []), key=likelihood, reverse=True)
        for other in forms[1:]:
            is_pair = {forms[0].kind, other.kind} == {PLURAL, PRESENT}
            if is_pair and {word, other.base} <= self.everyday and self.is_shown(other):
                return [forms[0], other]
        return forms[:1]

    def senses(self, word: str) -> Senses:
        """A word's own senses, with what it is a form of before or after them."""
        own, forms = self.own[word], self.main_forms(word)
        if not forms or word in self.written:
            return own
        form = forms[0]
        link = [("", f"{each.kind} [{each.base} {LETTERS[each.part]}]") for each in forms]
        own = [sense for sense in own if sense[1] != self.texts[form.lemma]]
        own_tags = sum(self.wordnet.tags((word, part)) for part in PARTS)
        base_tags = self.wordnet.tags(form.lemma)
        if word in self.everyday and own and not self.is_plain(form.base):
            # The likeness is chance, or the base is a word that few know: ALAS, DATA.
            return own
        is_s_form = form.kind in (PLURAL, PRESENT)
        if word in self.everyday and 3 * own_tags <= base_tags and (is_s_form or own_tags < 5):
            # WordNet has odd corners for plain forms: HOOKS are hands, and WEEDS are mourning.
            return link + own if form.kind == COMPARATIVE or base_tags == 0 else link
        if is_s_form or not form.is_regular:
            is_own_first = own_tags > base_tags
        elif form.kind == COMPARATIVE and own and own[0][0] == "noun":
            return own + link if base_tags > own_tags else own
        else:
            is_own_first = 10 * own_tags >= base_tags
        return own + link if is_own_first else link + own

    def define_all(self) -> dict[str, str]:
        """The lines of `definitions.txt`, in which a link has its base's sense by number."""
        words = self.words | set(self.written) | SHORT_BASES
        senses = {word: list(self.senses(word)) for word in sorted(words)}
        shown = {word: self.those_that_fit(own) for word, own in senses.items()}
        # Everyday words go first, since only they may add a sense to an everyday base.
        order = sorted(shown, key=lambda word: word not in self.everyday)
        texts = {
            word: [self.linked(word, text, shown) for _, text in shown[word][:]] for word in order
        }
        for word, own in shown.items():
            texts[word] += [text for _, text in own[len(texts[word]) :]]
        return {word: "; ".join(texts[word]) for word in sorted(texts) if texts[word]}

    def target(self, text: str) -> Lemma | None:
        link = LINK.search(text)
        if link is None:
            return None
        return link[1], MARKS[link[2]] if link[2] else self.own[link[1]][0][0]

    def in_full(self, text: str) -> str:
        lemma = self.target(text)
        return LINK.sub(lambda _: f"{lemma[0]}: {self.texts[lemma]}", text) if lemma else text

    def those_that_fit(self, senses: Senses) -> Senses:
        kept: Senses = []
        for part, text in senses:
            used = sum(len(self.in_full(earlier)) + len("; ") for _, earlier in kept)
            # With no room for its base's sense, a form still names its base.
            for choice in (text, LINK.sub(r"\1", text)):
                if used + len(self.in_full(choice)) <= SCREEN:
                    kept.append((part, choice))
                    break
        return kept

    def linked(self, word: str, text: str, shown: dict[str, Senses]) -> str:
        """Points a link at its base's sense, which it adds to the base if need be."""
        lemma = self.target(text)
        if lemma is None:
            return text
        base, part = lemma
        sense = (part, self.texts[lemma])
        if sense not in shown[base]:
            # A rare form must not give a plain word a strange sense: CATTED.
            if base in self.written or (base in self.everyday and word not in self.everyday):
                return self.in_full(text)
            shown[base].append(sense)
        number = shown[base].index(sense) + 1
        return LINK.sub(f"[{base}]" if number == 1 else f"[{base} {number}]", text)
