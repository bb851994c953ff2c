"""Glossary terms, which are asked in both directions."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from random import Random

from quizzer.kinds.base import POINTS, AskContext, Glossary, Kind, card_fields
from quizzer.kinds.fields import Field, Shape
from quizzer.model.cards import Fields, Part
from quizzer.model.errors import Fault, KeyPath
from quizzer.model.limits import MAX_DEFINITION_WORDS
from quizzer.model.questions import Mode, Option, Outcome, Question, Verdict
from quizzer.text.english import without_article, without_lead_in
from quizzer.text.markup import blanked, one_line, plain
from quizzer.text.typed import Match, best_match, folded, is_same, judge_miss, typable_text

DISTRACTORS = 3

_CONFUSION = re.compile(r"Confuses “(.+)” with “(.+)”")
_ALTERNATIVE = re.compile(r" or |[/,]")
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]+")  # Chinese and Japanese have no spaces to count
_SPACED_LETTER = r"[0-9A-Za-z\u00c0-\u052f]"


def confusion(first: str, second: str) -> str:
    """Return the mistake's label, which is the same whichever of the two was asked."""
    return "Confuses “{}” with “{}”".format(*sorted((one_line(first), one_line(second))))


def confused_pair(mistake: str) -> tuple[str, ...]:
    """Return the two terms in a label made by `confusion`, or none for any other mistake."""
    match = _CONFUSION.fullmatch(mistake)
    return match.groups() if match else ()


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
        definition = card["definition"]
        if card.get("ask") == "term" or len(definition) <= 2 * MAX_DEFINITION_WORDS:
            return
        words = len(_WORD.findall(one_line(definition)))
        if words > MAX_DEFINITION_WORDS:
            message = f"a definition of {words} words is too long to recall"
            fix = f"Keep it within {MAX_DEFINITION_WORDS} words, and move the rest to 'explanation'."
            yield Fault(("definition",), message, fix, "warning", "long-definition")

    def duplicate_key(self, card: Fields) -> Hashable:
        return str(card["term"]).strip()

    def terms_defined(self, card: Fields) -> Sequence[str]:
        return names_of(card)

    def terms_named(self, card: Fields) -> Iterable[tuple[KeyPath, str]]:
        return [(("confused_with", index), name) for index, name in enumerate(card.get("confused_with", ()))]

    def parts(self, card: Fields) -> Sequence[Part]:
        return [Part(name, name) for name in ("term", "definition") if card.get("ask", "both") in (name, "both")]

    def faces(self, card: Fields) -> tuple[str, str]:
        return card["term"], card["definition"]

    def part_title(self, card: Fields, part: str) -> str:
        return "Name the term" if part == "term" else "Define the term"

    def guess(self, card: Fields, part: str) -> float:
        return 1 / (DISTRACTORS + 1) if part == "term" else 0.0

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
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
            return asked._replace(judge=partial(_judge, card, context.glossary))
        options.append(Option(term, correct=True))
        rng.shuffle(options)
        return asked._replace(mode=Mode.PICK_ONE, options=tuple(options))


def names_of(card: Fields) -> list[str]:
    """Return the term and its aliases. `Mean squared error (MSE)` also goes by the words outside the brackets."""
    return list(dict.fromkeys([card["term"], *card.get("aliases", ()), _without_brackets(card["term"])]))


def _without_brackets(term: str) -> str:
    return re.sub(r"(?<!\s)\s+\([^()]*\)\s*$", "", term)


def _definition_question(card: Fields, confused: list[Fields], glossary: Glossary) -> Question:
    """Return the question that asks what a term means, with the terms that the learner might describe instead."""
    own_names = set(map(_bare, names_of(card)))
    listing_this = (other for other in glossary.nearby() if own_names & set(map(_bare, other.get("confused_with", ()))))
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
    named = (other for name in names for other in _called(name, glossary))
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
    words = re.findall(r"[^\W\d_][\w'’]*", _without_brackets(card["term"]))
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
        yield from _called(name, glossary)
    words = _words(card["term"], card["definition"])

    def similarity(other: Fields) -> float:
        theirs = _words(other["term"], other["definition"])
        same_topic = bool(set(card.get("tags", ())) & set(other.get("tags", ())))
        return len(words & theirs) / (len(words | theirs) or 1) + 0.1 * same_topic + 0.08 * rng.random()

    yield from sorted(_with_fixed_text(glossary.nearby()), key=similarity, reverse=True)


def _with_fixed_text(terms: Iterable[Fields]) -> Iterator[Fields]:
    """Leave out terms with variables, which would show their formulas if they were offered as options."""
    return (term for term in terms if "variables" not in term)


@lru_cache(maxsize=1024)
def _words(term: str, definition: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w{4,}", f"{term} {definition}".lower()))


def _called(name: str, glossary: Glossary) -> list[Fields]:
    """Return the term of that name, if there is one, or else a term that has it as an alias, an id or 'deck/name'."""

    def is_name(own: str) -> bool:
        return _bare(name) == _bare(own) and is_same(plain(name), own)

    by_alias = []
    for term in _with_fixed_text(glossary.mentioning(name)):
        if is_name(term["term"]):
            return [term]
        if any(map(is_name, names_of(term))):
            by_alias.append(term)
    return by_alias[:1] or list(glossary.referred_to(name.strip()))


@lru_cache(maxsize=1024)
def _bare(name: str) -> str:
    """Return a form that is equal for any two spellings of a name, and far quicker to compare."""
    return re.sub(r"[\W_]", "", folded(plain(name))).replace("ı", "i")


def _synonyms(first: Fields, second: Fields) -> bool:
    def marks(card: Fields) -> set[str]:
        return set(map(folded, (card["term"], card["definition"], *card.get("aliases", ()))))

    return bool(marks(first) & marks(second))


def _judge(card: Fields, glossary: Glossary, typed: str) -> Verdict:
    """Return the verdict on a typed term, which may come in a short sentence, or with another of its names."""
    verdict = _judge_name(card, glossary, typed)
    is_exact = is_translation(card["definition"]) or "`" in card["term"]
    if verdict.outcome is Outcome.RIGHT or verdict.mistake or is_exact:
        return verdict
    names = _ALTERNATIVE.split(without_lead_in(verdict.given).strip('"“”'), maxsplit=2)
    verdicts = [_judge_name(card, glossary, name) for name in names]
    is_confusion = len(names) == 1 and verdicts[0].mistake
    if is_confusion or all(each.outcome is Outcome.RIGHT for each in verdicts):
        return verdicts[0]._replace(given=verdict.given)
    return verdict


def _judge_name(card: Fields, glossary: Glossary, typed: str) -> Verdict:
    """Return the verdict on one typed name. Nothing is forgiven that makes it fit another term of the deck better."""
    typed = typed.strip()
    if typed and typed in map(typable_text, names_of(card)):
        return Verdict(Outcome.RIGHT, typed)
    own = _match(typed, card)
    rivals = [other for other in _terms_like(typed, glossary) if other != card and _fits_better(typed, other, card)]
    if not rivals:
        return Verdict(Outcome.RIGHT, typed) if own else judge_miss(typed, names_of(card))
    other = max(rivals, key=lambda rival: (_match(typed, rival), is_same(typed, rival["term"])))
    if folded(other["definition"]) == folded(card["definition"]):
        return Verdict(Outcome.RIGHT, typed)
    meaning = f"**{other['term'].strip()}** is another term: {other['definition']}"
    return Verdict(Outcome.WRONG, typed, meaning, confusion(card["term"], other["term"]))


def _match(typed: str, card: Fields) -> Match:
    return best_match(typed, names_of(card), is_term=not is_translation(card["definition"]))


def is_translation(definition: str) -> bool:
    """Return whether this is the other side of a vocabulary card, such as "the house", and not an explanation."""
    first_sense = re.split(r"[,;/(]", typable_text(definition))[0].strip()
    count = len(first_sense.split())
    is_short = count <= 1 or (count <= 3 and not first_sense[0].isupper())
    return is_short and not definition.rstrip().endswith(".")


def _fits_better(typed: str, other: Fields, card: Fields) -> bool:
    """Return whether typed text names the other term and not the card's. A name that they share names both."""
    theirs = _match(typed, other)
    if not theirs:
        return False
    if typed == typable_text(other["term"]) and is_same(typed, card["term"]):  # polish for Polish, resign for re-sign
        return True
    return theirs > _match(typed, card)


def _terms_like(typed: str, glossary: Glossary) -> Iterator[Fields]:
    """Yield the terms that typed text might name, found by its longest word without any plural ending."""
    word = max(re.split(r"[\W_]+", without_article(folded(typed))), key=len)
    stem = word[: max(3, len(word) - 4)]
    for search in filter(None, dict.fromkeys([typed, stem])):
        for term in _with_fixed_text(glossary.mentioning(search)):
            if any(_bare(stem) in _bare(name) for name in names_of(term)):
                yield term


KIND = Term()
