"""Glossary terms, which are asked in both directions."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from random import Random

from quizzer.kinds.base import POINTS, AskContext, Glossary, Kind, card_fields
from quizzer.kinds.fields import Field, Shape
from quizzer.kinds.term_names import (
    bare_name,
    confused_pair,
    confusion,
    is_translation,
    judge_term,
    names_of,
    terms_called,
    with_fixed_text,
    without_brackets,
)
from quizzer.model.cards import Fields, Part
from quizzer.model.errors import Fault, KeyPath
from quizzer.model.limits import MAX_DEFINITION_WORDS
from quizzer.model.questions import Mode, Option, Question
from quizzer.text.markup import blanked, one_line
from quizzer.text.typed import folded

DISTRACTORS = 3

_WORD = r"[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]+"  # Chinese and Japanese have no spaces to count
_SPACED_LETTER = r"[0-9A-Za-z\u00c0-\u052f]"


class Term(Kind):
    """A glossary entry, asked both ways."""

    name = "term"
    title = "Term and definition"
    key = "term"
    noun = "term"
    has_siblings = True
    fields = card_fields(
        Field("term", "The word or phrase.", required=True),
        Field("definition", "What it means, in a sentence or two.", required=True, multiline=True),
        POINTS,
        Field(
            "aliases",
            "Other names for it, all accepted when typed.",
            Shape.TEXTS,
            label="Other names",
            hint="Also accepted when typed, with commas between.",
        ),
        Field(
            "confused_with",
            "Terms to offer first as wrong options, by name, id or 'deck/name'.",
            Shape.TEXTS,
            advanced=True,
        ),
        Field(
            "ask",
            "Ask only for the 'definition' or only for the 'term'.",
            allowed=("definition", "term", "both"),
            label="Ask for",
            advanced=True,
        ),
    )

    def advise(self, card: Fields) -> Iterable[Fault]:
        """Warn of a definition that is too long to recall."""
        definition = card["definition"]
        if card.get("ask") == "term" or len(definition) <= 2 * MAX_DEFINITION_WORDS:
            return
        words = len(re.findall(_WORD, one_line(definition)))
        if words > MAX_DEFINITION_WORDS:
            message = f"a definition of {words} words is too long to recall"
            fix = f"Keep it within {MAX_DEFINITION_WORDS} words, and move the rest to 'explanation'."
            yield Fault(("definition",), message, fix, "warning", "long-definition")

    def duplicate_key(self, card: Fields) -> Hashable:
        """Return the term, since a deck should define it only once."""
        return str(card["term"]).strip()

    def terms_defined(self, card: Fields) -> Sequence[str]:
        """Return the term and its other names."""
        return names_of(card)

    def terms_named(self, card: Fields) -> Iterable[tuple[KeyPath, str]]:
        """Return the terms in 'confused_with'."""
        return [(("confused_with", index), name) for index, name in enumerate(card.get("confused_with", ()))]

    def parts(self, card: Fields) -> Sequence[Part]:
        """Return an item for naming the term and one for defining it, unless 'ask' chooses one."""
        return [Part(name, name) for name in ("term", "definition") if card.get("ask", "both") in (name, "both")]

    def faces(self, card: Fields) -> tuple[str, str]:
        """Return the term and its definition."""
        return card["term"], card["definition"]

    def part_title(self, card: Fields, part: str) -> str:
        """Return which way round the item is asked."""
        return "Name the term" if part == "term" else "Define the term"

    def guess(self, card: Fields, part: str) -> float:
        """Return the chance of picking the right term. A definition cannot be guessed."""
        return 1 / (DISTRACTORS + 1) if part == "term" else 0.0

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        """Return a request for the definition, or for the term, which is picked at first and typed once learned."""
        term, definition = self.faces(card)
        names = (name for mistake in sorted(context.open_mistakes) for name in confused_pair(mistake))
        confused = _other_terms(card, names, context.glossary)
        if part == "definition":
            return _definition_question(card, confused, context.glossary)
        asked = Question(Mode.TYPE, _masked(card), term, instruction="Which term is this?", answered_prompt=definition)
        if confused:
            asked = asked._replace(contrast=((term, definition), self.faces(confused[0])))
        # An open confusion brings the options back, so that the learner meets the tempting one and resists it.
        options = _distractors(card, confused, context.glossary, rng) if confused or not context.learned else []
        if not options:
            return asked._replace(judge=partial(judge_term, card, context.glossary))
        options.append(Option(term, correct=True))
        rng.shuffle(options)
        return asked._replace(mode=Mode.PICK_ONE, options=tuple(options))


def _definition_question(card: Fields, confused: list[Fields], glossary: Glossary) -> Question:
    """Return the question that asks what a term means, with the terms that the learner might describe instead."""
    own_names = set(map(bare_name, names_of(card)))
    listing_this = (
        other for other in glossary.nearby() if own_names & set(map(bare_name, other.get("confused_with", ())))
    )
    names = [*card.get("confused_with", ()), *(other["term"] for other in listing_this)]
    listed = _other_terms(card, names, glossary)
    others = {other["term"]: _wrong_option(card, other) for other in [*confused, *listed]}
    return Question(
        Mode.REVEAL,
        card["term"],
        card["definition"],
        instruction="What does this mean?",
        points=tuple(card.get("points", ())),
        in_own_words="points" in card or not is_translation(card["definition"]),
        confusable=tuple(others.values())[:DISTRACTORS],
    )


def _other_terms(card: Fields, names: Iterable[str], glossary: Glossary) -> list[Fields]:
    """Return the terms with these names, except any that means the same as the card's own."""
    named = (other for name in names for other in terms_called(name, glossary))
    return [other for other in named if not _synonyms(other, card)]


def _wrong_option(card: Fields, other: Fields) -> Option:
    return Option(other["term"], explanation=other["definition"], mistake=confusion(card["term"], other["term"]))


def _masked(card: Fields) -> str:
    """Return the definition without the term's abbreviations, or its names in any case and with hyphens or spaces."""
    names = sorted((name.strip().strip("`") for name in names_of(card)), key=len, reverse=True)
    names += re.findall(r"\(([A-Z]{2,})\)\s*$", card["term"])
    patterns = []
    for name in filter(None, names):
        words = r"[\s-]+".join(map(re.escape, re.split(r"(?<=[^\s-])[\s-]++(?=.)", name)))
        before = f"(?<!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, name) else ""
        after = f"(?=(?:e?s)?(?!{_SPACED_LETTER}))" if re.match(_SPACED_LETTER, name[-1]) else ""
        patterns.append(f"{before}(?i:{words}){after}" if len(name) > 2 else before + words + after.replace("e?s", ""))
    if not patterns:
        return str(card["definition"])
    if short := _abbreviations(card, "|".join(patterns)):
        patterns.append(rf"(?<!\w)(?:{'|'.join(map(re.escape, short))})(?=s?(?!\w))")
    return blanked(card["definition"], re.compile("|".join(patterns)))


def _abbreviations(card: Fields, names: str) -> list[str]:
    """Return the term's initials, and any short form in brackets after a match of the pattern `names`."""
    definition = card["definition"]
    if len(definition.split()) < 3:
        return []  # the abbreviation may be all that the card asks for
    found = set(re.findall(rf"(?:{names})s? \((\w*[A-Z]\w*[A-Z\d]|[A-Z]\w*[A-Z]\w)\)", f"{card['term']}\n{definition}"))
    # The initials of an alias are left alone, since they often stand for something else: "R-squared score" and RSS.
    words = re.findall(r"[^\W\d_][\w'’]*", without_brackets(card["term"]))
    main_words = [word for word in words if word.lower() not in ("a", "an", "and", "for", "in", "of", "the", "to")]
    for chosen in (words, main_words):
        initials = "".join(word[0] for word in chosen).upper()
        if len(initials) > 1 and initials.isupper():
            found |= {initials, ".".join(initials)}
    return sorted(found, key=len, reverse=True)


def _distractors(card: Fields, confused: list[Fields], glossary: Glossary, rng: Random) -> list[Option]:
    chosen = [card]
    for other in chain(confused, _candidates(card, glossary, rng)):
        if not any(_synonyms(other, taken) for taken in chosen):
            chosen.append(other)
            if len(chosen) > DISTRACTORS:
                break
    return [_wrong_option(card, other) for other in chosen[1:]]


def _candidates(card: Fields, glossary: Glossary, rng: Random) -> Iterator[Fields]:
    listed = card.get("confused_with", [])
    for name in rng.sample(listed, len(listed)):
        yield from terms_called(name, glossary)
    words = _words(card["term"], card["definition"])

    def similarity(other: Fields) -> float:
        theirs = _words(other["term"], other["definition"])
        same_topic = bool(set(card.get("tags", ())) & set(other.get("tags", ())))
        return len(words & theirs) / (len(words | theirs) or 1) + 0.1 * same_topic + 0.08 * rng.random()

    yield from sorted(with_fixed_text(glossary.nearby()), key=similarity, reverse=True)


@lru_cache(maxsize=1024)
def _words(term: str, definition: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w{4,}", f"{term} {definition}".lower()))


def _synonyms(first: Fields, second: Fields) -> bool:
    def marks(card: Fields) -> set[str]:
        return set(map(folded, (card["term"], card["definition"], *card.get("aliases", ()))))

    return bool(marks(first) & marks(second))


KIND = Term()
