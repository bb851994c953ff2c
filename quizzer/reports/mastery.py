"""How well each deck and topic is known, and which to work on."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from quizzer.reports.figures import Advice, Mastery
from quizzer.reports.readiness import Knowledge
from quizzer.text.amounts import counted

MATURE_DAYS = 21
ADVICE_OF_A_KIND = 3

_BENEFIT_OF_DOUBT = 3  # answers at the target, so that one miss does not outweigh ten


class Group(NamedTuple):
    """Sums over the items that share a deck and a set of tags."""

    deck: int
    tags: str  # each between line breaks
    items: int
    seen: int
    mature: int
    answers: int
    misses: int
    recall: float
    score: float


def by_deck(groups: Iterable[Group], names: Mapping[int, tuple[str, str]]) -> list[Mastery]:
    """`names` has each deck's id and title."""
    members = defaultdict(list)
    for group in groups:
        members[group.deck].append(group)
    return _weakest_first(_mastery(*names[deck], its) for deck, its in members.items())


def by_topic(groups: Iterable[Group]) -> list[Mastery]:
    """A card counts towards each of its tags."""
    alike, members = defaultdict(list), defaultdict[str, list[Group]](list)
    for group in groups:
        alike[group.tags].append(group)
    for tags, its in alike.items():
        for tag in set(filter(None, tags.split("\n"))):
            members[tag] += its
    return _weakest_first(_mastery(tag, tag, its) for tag, its in members.items())


def knowledge(decks: Sequence[Mastery]) -> Knowledge:
    items = sum(deck.items for deck in decks)
    sums = (
        sum(deck.seen for deck in decks),
        sum(deck.seen * (deck.recall or 0) for deck in decks),
        sum(deck.items * deck.score for deck in decks),
    )
    return Knowledge(items, *(total / max(items, 1) for total in sums))


def weakest(topics: Sequence[Mastery], untagged_decks: Sequence[Mastery], target: float) -> list[Advice]:
    """Those most missed or most forgotten, if they are below the target; then those least begun."""

    def accuracy(each: Mastery) -> float:
        return (each.right + _BENEFIT_OF_DOUBT * target) / (each.answers + _BENEFIT_OF_DOUBT)

    def recall(each: Mastery) -> float:
        return 1 if each.recall is None else each.recall

    def is_weak(each: Mastery) -> bool:
        return each.right < target * each.answers or recall(each) < target

    def advice(each: Mastery) -> Advice:
        missed = is_weak(each) and accuracy(each) <= recall(each)
        reason = f"{each.items - each.seen:,} of {counted(each.items, 'item')} not yet seen"
        if missed:
            reason = f"{each.right:,} of {counted(each.answers, 'answer')} right"
        elif is_weak(each):
            reason = f"recall has faded to {recall(each):.0%}"
        return Advice("topic" if each in topics else "deck", each.name, reason, practice=missed)

    everything = [*topics, *untagged_decks]
    weak = sorted(filter(is_weak, everything), key=lambda each: min(accuracy(each), recall(each)))
    unseen = [each for each in everything if each.seen < each.items and not is_weak(each)]
    unseen.sort(key=lambda each: (each.seen / each.items, -each.items))
    return list(map(advice, (weak + unseen)[:ADVICE_OF_A_KIND]))


def _mastery(name: str, title: str, groups: Sequence[Group]) -> Mastery:
    sums = groups[0][2:] if len(groups) == 1 else map(sum, list(zip(*groups, strict=True))[2:])
    items, seen, mature, answers, misses, recall, score = sums
    right = answers - misses
    return Mastery(name, title, items, seen, mature, answers, right, recall / seen if seen else None, score / items)


def _weakest_first(found: Iterable[Mastery]) -> list[Mastery]:
    return sorted(found, key=lambda each: (each.score, each.name))
