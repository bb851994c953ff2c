"""How well each deck and topic is known, and which to work on."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from quizzer.reports.figures import Advice, Mastery
from quizzer.reports.readiness import Knowledge
from quizzer.text.amounts import counted, percent

ADVICE_OF_A_KIND = 3

_BENEFIT_OF_DOUBT = 3  # answers at the target, so that one miss does not outweigh ten


class ItemSums(NamedTuple):
    """Sums over a group of items."""

    items: int
    seen: int
    mature: int
    answers: int
    misses: int
    recall: float
    score: float


class Standing(NamedTuple):
    """How well the items of a report are known today."""

    by_deck: Mapping[int, ItemSums]
    by_tags: Mapping[str, ItemSums]  # by a card's whole set of tags, each between line breaks
    decks_with_tags: set[int]


def by_deck(standing: Standing, names: Mapping[int, str], titles: Mapping[int, str]) -> list[Mastery]:
    """Return the mastery of each deck, weakest first."""
    return _weakest_first(_mastery(names[deck], titles[deck], [sums]) for deck, sums in standing.by_deck.items())


def by_topic(standing: Standing) -> list[Mastery]:
    """Return the mastery of each tag, weakest first. A card counts towards each of its tags."""
    members = defaultdict(list)
    for tags, sums in standing.by_tags.items():
        for tag in set(tags.split("\n")) - {""}:
            members[tag].append(sums)
    return _weakest_first(_mastery(tag, tag, its_groups) for tag, its_groups in members.items())


def knowledge(decks: Sequence[Mastery]) -> Knowledge:
    """Return the means over all the items of these decks."""
    items = sum(deck.items for deck in decks)
    divisor = max(items, 1)
    return Knowledge(
        items=items,
        seen=sum(deck.seen for deck in decks) / divisor,
        recall=sum(deck.seen * (deck.recall or 0) for deck in decks) / divisor,
        score=sum(deck.items * deck.score for deck in decks) / divisor,
    )


def weakest(topics: Sequence[Mastery], untagged_decks: Sequence[Mastery], target: float) -> list[Advice]:
    """Advise those most missed or most forgotten, if they are below the target, and then those least begun."""

    def accuracy(each: Mastery) -> float:
        return (each.right + _BENEFIT_OF_DOUBT * target) / (each.answers + _BENEFIT_OF_DOUBT)

    def recall(each: Mastery) -> float:
        return 1 if each.recall is None else each.recall

    def is_weak(each: Mastery) -> bool:
        return each.right < target * each.answers or recall(each) < target

    def advice(each: Mastery) -> Advice:
        missed = is_weak(each) and accuracy(each) <= recall(each)
        if missed:
            reason = f"{each.right:,} of {counted(each.answers, 'answer')} right"
        elif is_weak(each):
            reason = f"recall has faded to {percent(recall(each))}"
        else:
            reason = f"{each.items - each.seen:,} of {counted(each.items, 'item')} not yet seen"
        return Advice(
            about="topic" if each in topics else "deck",
            name=each.name,
            title=each.title,
            reason=reason,
            practice=missed,
        )

    everything = [*topics, *untagged_decks]
    weak = sorted(filter(is_weak, everything), key=lambda each: min(accuracy(each), recall(each)))
    unseen = [each for each in everything if each.seen < each.items and not is_weak(each)]
    unseen.sort(key=lambda each: (each.seen / each.items, -each.items))
    return [advice(each) for each in (weak + unseen)[:ADVICE_OF_A_KIND]]


def _mastery(name: str, title: str, groups: Sequence[ItemSums]) -> Mastery:
    items = sum(group.items for group in groups)
    seen = sum(group.seen for group in groups)
    return Mastery(
        name=name,
        title=title,
        items=items,
        seen=seen,
        mature=sum(group.mature for group in groups),
        answers=sum(group.answers for group in groups),
        right=sum(group.answers - group.misses for group in groups),
        recall=sum(group.recall for group in groups) / seen if seen else None,
        score=sum(group.score for group in groups) / items,
    )


def _weakest_first(found: Iterable[Mastery]) -> list[Mastery]:
    return sorted(found, key=lambda each: (each.score, each.name))
