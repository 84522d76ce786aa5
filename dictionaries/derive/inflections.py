"""Which words are forms of which."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sources import Lemma, WordNet

PLURAL, PRESENT, PAST, ING = "plural of", "form of", "past of", "-ing form of"
PARTICIPLE, COMPARATIVE, SUPERLATIVE = "past participle of", "comparative of", "superlative of"

# Irregular forms that go with "have" alone: eaten, flown, gone, sung.
PARTICIPLES = re.compile(r"(en|[wr]n|ne|ain|(s|r|spr)ung|(s|dr|shr|st)unk|swum|begun)$")


@dataclass(frozen=True)
class Inflection:
    kind: str
    base: str
    part: str
    is_regular: bool

    @property
    def lemma(self) -> Lemma:
        return self.base, self.part


def with_s(base: str) -> list[str]:
    if re.search("[^aeiou]y$", base):
        return [base[:-1] + "ies"]
    if re.search("(s|x|z|sh)$", base):
        return [base + "es"]
    return [base + "s", base + "es"] if base.endswith(("o", "ch")) else [base + "s"]


def with_ending(base: str, ending: str) -> list[str]:
    """The spellings of `base` with -ed, -ing, -er or -est."""
    if ending == "ing" and base.endswith("ie"):
        return [base[:-2] + "ying"]
    if base.endswith("e"):
        keeps_e = ending == "ing" and re.search("(^.|[eoy])e$", base)
        return [base + ending] if keeps_e else [base[:-1] + ending]
    if ending != "ing" and re.search("[^aeiou]y$", base):
        return [base[:-1] + "i" + ending]
    doubled = base + base[-1].replace("c", "k") + ending
    if re.fullmatch("(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]", base):
        return [doubled]
    if re.search("[^aeiou][aeiou][^aeiouwxy]$", base):
        return [doubled, base + ending]
    return [base + ending]


def regular_forms(base: str, part: str, words: set[str]) -> Iterator[tuple[str, list[str]]]:
    if part == "noun":
        yield PLURAL, with_s(base) + [re.sub("man$", "men", base)]
    elif part == "verb":
        yield PRESENT, with_s(base)
        yield PAST, with_ending(base, "ed")
        yield ING, with_ending(base, "ing")
    elif all(words.intersection(with_ending(base, ending)) for ending in ("er", "est")):
        # Either alone is seldom a comparison: OWNER, EARNEST.
        yield COMPARATIVE, with_ending(base, "er")
        yield SUPERLATIVE, with_ending(base, "est")


def irregular_kind(form: str, part: str) -> str:
    if part == "noun":
        return PLURAL
    if part != "verb":
        return SUPERLATIVE if form.endswith("st") else COMPARATIVE
    if form.endswith(("ing", "s")):
        return ING if form.endswith("ing") else PRESENT
    return PARTICIPLE if PARTICIPLES.search(form) else PAST


def inflections(
    lemmas: Iterable[Lemma], words: set[str], wordnet: WordNet
) -> dict[str, list[Inflection]]:
    """What each of `words` may be a form of."""
    found = defaultdict(list)
    for base, part in sorted(lemmas):
        kinds = {}
        for kind, forms in regular_forms(base, part, words):
            kinds.update({form: (kind, True) for form in forms})
        irregular = wordnet.irregular.get((base, part), [])
        for form in irregular:
            kinds.setdefault(form, (irregular_kind(form, part), False))
        has_odd_past = any(kind == (PAST, False) for kind in kinds.values())
        for form, (kind, is_regular) in kinds.items():
            # SEED is not the past of SEE.
            is_chance = has_odd_past and (kind, is_regular) == (PAST, True) and wordnet.knows(form)
            if form in words and form != base and not is_chance:
                found[form].append(Inflection(kind, base, part, is_regular))
    return found
