"""Recognising a card whose prompt was edited, so that an import does not take it for a second card.

Every part of an import uses these rules. Those of `study.identity` do not serve here, since they assume two versions
of one deck: to them a French glossary is an edit of a Spanish one with the same definitions, and would replace it.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import TypeVar

from quizzer.kinds import kind_named
from quizzer.model.cards import Card

_SIMILAR = 0.65
_COMPARED_LENGTH = 300  # comparing two texts takes quadratic time
_MOST_COMPARISONS = 2500

Old = TypeVar("Old")
New = TypeVar("New")


@dataclass(frozen=True, kw_only=True)
class Sides:
    """What a card asks, and its answer."""

    prompt: str
    answer: str


def sides_of(card: Card) -> Sides:
    """Return the card's prompt and answer, which are empty for a card that could not be read."""
    prompt, answer = kind_named(card.kind).faces(card.fields) if card.kind else ("", "")
    return Sides(prompt=prompt, answer=answer)


def reworded(old: Mapping[Old, Sides], new: Mapping[New, Sides]) -> dict[Old, New]:
    """Pair the cards that have the same answer and nearly the same prompt."""
    pairs = same_answer(old, new)
    return {before: after for before, after in pairs.items() if _are_similar(old[before].prompt, new[after].prompt)}


def same_answer(old: Mapping[Old, Sides], new: Mapping[New, Sides]) -> dict[Old, New]:
    """Pair the cards that share an answer which no other of them has."""
    counts = Counter(sides.answer for sides in [*old.values(), *new.values()])
    by_answer = {sides.answer: card for card, sides in new.items() if sides.answer and counts[sides.answer] == 2}
    return {card: by_answer[sides.answer] for card, sides in old.items() if sides.answer in by_answer}


def similar_sides(old: Mapping[Old, Sides], new: Mapping[New, Sides]) -> dict[Old, New]:
    """Pair the cards that are alike on both sides and like no other, if there are few enough to compare."""
    if len(old) * len(new) > _MOST_COMPARISONS:
        return {}
    pairs = [
        (before, after)
        for before, one in old.items()
        for after, other in new.items()
        if _are_similar(one.answer, other.answer) and _are_similar(one.prompt, other.prompt)
    ]
    old_counts = Counter(before for before, _ in pairs)
    new_counts = Counter(after for _, after in pairs)
    return {before: after for before, after in pairs if old_counts[before] == new_counts[after] == 1}


def _are_similar(one: str, other: str) -> bool:
    if re.findall(r"\d+", one) != re.findall(r"\d+", other):
        return False  # "Article 7" is not a rewording of "Article 8"
    matcher = SequenceMatcher(None, one[:_COMPARED_LENGTH], other[:_COMPARED_LENGTH], autojunk=False)
    return matcher.quick_ratio() >= _SIMILAR and matcher.ratio() >= _SIMILAR
