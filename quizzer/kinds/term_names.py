"""The names of terms: finding the term that a name stands for, and judging a name that was typed."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from quizzer.kinds.base import Glossary
from quizzer.model.cards import Fields
from quizzer.model.questions import Outcome, Verdict
from quizzer.text.english import without_article, without_lead_in
from quizzer.text.markup import one_line, plain
from quizzer.text.typed import Match, best_match, folded, is_same, judge_miss, typable_text

_CONFUSION = re.compile(r"Confuses “(.+)” with “(.+)”")
_ALTERNATIVE = re.compile(r" or |[/,]")


def confusion(first: str, second: str) -> str:
    """Return the mistake's label, which is the same whichever of the two was asked."""
    return "Confuses “{}” with “{}”".format(*sorted((one_line(first), one_line(second))))


def confused_pair(mistake: str) -> tuple[str, ...]:
    """Return the two terms in a label made by `confusion`, or none for any other mistake."""
    match = _CONFUSION.fullmatch(mistake)
    return match.groups() if match else ()


def names_of(card: Fields) -> list[str]:
    """Return the term and its aliases. `Mean squared error (MSE)` also goes by the words outside the brackets."""
    return list(dict.fromkeys([card["term"], *card.get("aliases", ()), without_brackets(card["term"])]))


def without_brackets(term: str) -> str:
    """Return a term without the note in brackets that follows it."""
    return re.sub(r"(?<!\s)\s+\([^()]*\)\s*$", "", term)


def with_fixed_text(terms: Iterable[Fields]) -> Iterator[Fields]:
    """Leave out terms with variables, which would show their formulas if they were offered as options."""
    return (term for term in terms if "variables" not in term)


def terms_called(name: str, glossary: Glossary) -> list[Fields]:
    """Return the term of that name, if there is one, or else a term that has it as an alias, an id or 'deck/name'."""

    def is_name(own: str) -> bool:
        return bare_name(name) == bare_name(own) and is_same(plain(name), own)

    by_alias = []
    for term in with_fixed_text(glossary.mentioning(name)):
        if is_name(term["term"]):
            return [term]
        if any(map(is_name, names_of(term))):
            by_alias.append(term)
    return by_alias[:1] or list(glossary.referred_to(name.strip()))


@lru_cache(maxsize=1024)
def bare_name(name: str) -> str:
    """Return a form that is equal for any two spellings of a name, and far quicker to compare."""
    return re.sub(r"[\W_]", "", folded(plain(name))).replace("ı", "i")


def judge_term(card: Fields, glossary: Glossary, typed: str) -> Verdict:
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
        for term in with_fixed_text(glossary.mentioning(search)):
            if any(bare_name(stem) in bare_name(name) for name in names_of(term)):
                yield term
