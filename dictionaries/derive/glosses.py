"""Turns one of WordNet's glosses into a short sense that suits a family game."""

import re

from sources import LABELS, Sense, lines_of

COARSE = re.compile(
    r"\b(sexual(ly)? (act|arous|desire|excite|relation|attract|plea|partner|stimul)"
    r"|(have|has|having) sex|intercourse|copulat|genital|erotic|obscene"
    r"|offensive (term|name|word)|derogatory (term|name|word|reference)|disparaging (term|name)"
    r"|ethnic slur|vulgar (slang|term)|street names?|prostitut|considered offensive"
    r"|nudity|impropriety|sexually (?!or |and |transmitted|mature))",
    re.IGNORECASE,
)
DEMEANING = re.compile(rf"\b({'|'.join(lines_of(LABELS / 'demeaning.txt'))})", re.IGNORECASE)
# An oak is a tree before it is wood, a keg is no amount, and the tagged texts dwell on baseball.
SIDE_SENSE = re.compile(
    r"^\(baseball|"
    r"^[^;]{0,50}\b(wood|flesh|fur|pelt) of\b|^the (quantity|amount) (contained|that|an?) "
)
DATED = {
    "Moslem": "Muslim",
    "Moslems": "Muslims",
    "Mohammed": "Muhammad",
    "Eskimos?": "Inuit",
    "American Indian": "Native American",
    "American Indians": "Native Americans",
    "East Indian": "Asian",
    "Asiatic|[Oo]riental": "Asian",
    "the [Oo]rient": "Asia",
    "religious cult": "religion",
    "superstitiously believed": "believed",
    "(?<=person )(afflicted with|suffering from)": "with",
    "(?<=someone )(who is afflicted with|suffering from)": "with",
    "afflicted with|suffering from": "affected by",
    "deformity": "malformation",
    "deformities": "malformations",
    "as if struck dumb": "speechless",
    "mentally irregular": "very foolish or odd",
    "^a woman (?=[a-z]+$)": "a female ",
    "gay or light-hearted": "light-hearted",
}
# Clauses that say nothing alone.
EMPTY = re.compile(r"(quantifier|primarily \w+ sense|in some classifications.*)?")
# Clauses that may only say what the word is used of, and leave its meaning to the next.
USAGE = re.compile(r"(used )?(especially|usually) .*|used of .*|of (?!or |and ).{0,40}")


def is_coarse(sense: Sense) -> bool:
    return sense.is_coarse or bool(COARSE.search(sense.gloss.partition('"')[0]))


def likeliest_first(word: str, senses: list[Sense]) -> list[Sense]:
    """WordNet orders senses by their tags. Where it has next to none, its order says little."""

    def likelihood(sense: Sense) -> tuple[bool, int, int]:
        signs = 2 * sense.is_headword + (sense.is_headword and sense.is_thing)
        signs += word in sense.gloss.partition('"')[2]
        return not SIDE_SENSE.search(sense.gloss), sense.tags, 0 if sense.tags else signs

    return sorted(senses, key=likelihood, reverse=True)


def first_clause(gloss: str) -> str:
    text = gloss.partition('"')[0].replace("`", "'").replace("--", ", ")
    # A short label in front says where the sense belongs. Other asides go.
    label = re.match(r"\((?!usually|often|used|sometimes|followed|plural)[^();]{1,22}\) ", text)
    for _ in range(2):
        text = re.sub(r"\([^()]*\)", "", text)
    clauses = (re.sub(r"\s+", " ", clause).strip(" :,.") for clause in text.split(";"))
    meant = [clause for clause in clauses if not EMPTY.fullmatch(clause)]
    clause = min(meant, key=lambda clause: bool(USAGE.fullmatch(clause)), default="")
    clause = clause.partition(" (")[0]
    clause = re.sub(
        r",? (e\.g|i\.e|as in|for example|during|such as|especially|usually)$", "", clause
    ).replace(" ,", ",")
    clause = re.sub(",(?=[a-z])", ", ", clause)
    clause = re.sub(r"^any of (numerous|several|many)\b", "any of various", clause)
    clause = re.sub(
        r"^(an? )?(informal|general|common|slang|informal or slang) (terms?|names?) for ",
        "",
        clause,
    )
    for dated, usual in DATED.items():
        clause = re.sub(rf"\b(?:{dated})\b", usual, clause)
    return (label[0] if label and clause else "") + clause.strip()


def sense_text(sense: Sense, part: str) -> str:
    """A verb's starts with "to", so that no sense needs its part of speech named."""
    text = first_clause(sense.gloss)
    if part == "verb" and text:
        text = re.sub(r"^(\(.*?\) )?(to )?", r"\1to ", text, count=1)
    return text
