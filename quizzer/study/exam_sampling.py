"""Choosing the questions of an exam. Nothing here depends on what the learner has studied."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from heapq import nsmallest
from typing import NamedTuple

from quizzer.generators.stable_random import StableRandom
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.text.amounts import counted

CALCULATIONS = frozenset({"number", "generator", "parts"})
"""The kinds of card whose answers are worked out and typed."""

_STEPS = 1000  # in which a random fraction is drawn


class ExamCandidate(NamedTuple):
    """An item that an exam may ask."""

    key: int
    deck: int
    family: int
    tags: str  # One on each line.
    kind: str


Topics = Mapping[str, Sequence[ExamCandidate]]
"""The questions that each topic can give."""


def without_siblings(candidates: Iterable[ExamCandidate], rng: StableRandom) -> list[ExamCandidate]:
    """Return one item of each family, since siblings give each other away."""
    families = defaultdict(list)
    for candidate in candidates:
        families[candidate.family].append(candidate)
    return [rng.pick(members) for members in families.values()]


def by_topic(candidates: Sequence[ExamCandidate], titles: Mapping[int, str]) -> Topics:
    """Put each question under one topic.

    A card's topic is its first tag that not all of its deck shares, or else its first tag, or else its deck's title.
    """
    tags_of = {(each.deck, each.tags): [tag for tag in each.tags.split("\n") if tag] for each in candidates}
    lists_in_deck = Counter(deck for deck, _ in tags_of)
    lists_with_tag = Counter((deck, tag) for (deck, _), tags in tags_of.items() for tag in set(tags))
    topic_of = {}
    for (deck, joined_tags), tags in tags_of.items():
        distinctive = [tag for tag in tags if lists_with_tag[deck, tag] < lists_in_deck[deck]]
        topic_of[deck, joined_tags] = (distinctive or tags or [titles[deck]])[0]
    topics = defaultdict(list)
    for candidate in candidates:
        topics[topic_of[candidate.deck, candidate.tags]].append(candidate)
    return dict(sorted(topics.items()))


def by_tag(candidates: Sequence[ExamCandidate], tags: Iterable[str]) -> Topics:
    """Return the questions that have each tag. Raise QuizzerError for a tag that no card has."""
    topics = {tag: [each for each in candidates if f"\n{tag}\n" in each.tags] for tag in tags}
    for tag, questions in topics.items():
        if not questions:
            known = {name for each in candidates for name in each.tags.split("\n") if name}
            raise QuizzerError(f"No card has the tag '{tag}'. {did_you_mean(tag, known)}".strip())
    return topics


def fair_counts(sizes: Mapping[str, int], weights: Mapping[str, float], total: int, rng: StableRandom) -> Counter[str]:
    """Share a paper between topics in proportion to size times weight, by the Sainte-Laguë method.

    Every topic has one question before any has two. If that is already too many, chance decides, by the same shares.
    """
    claims = []
    for topic, size in sizes.items():
        if share := size * weights.get(topic, 1):
            claims.append((0, rng.between(1, _STEPS) / share, topic))
            claims += ((1, (given + 0.5) / share, topic) for given in range(1, min(size, total)))
    return Counter(topic for _, _, topic in nsmallest(total, claims))


def choose(topics: Topics, counts: Mapping[str, int], rng: StableRandom) -> dict[ExamCandidate, str]:
    """Return as many different questions from each topic as `counts` says, each with its topic.

    Raise QuizzerError if there are too few.
    """
    queues = {}
    calculations_owed = Fraction(rng.below(_STEPS), _STEPS)  # carried on, so that the whole paper has its share too
    for topic, count in counts.items():
        calculations = _kinds_in_turn([each for each in topics[topic] if each.kind in CALCULATIONS], rng)
        others = _kinds_in_turn([each for each in topics[topic] if each.kind not in CALCULATIONS], rng)
        calculations_owed += Fraction(count * len(calculations), len(topics[topic]))
        due, calculations_owed = divmod(calculations_owed, 1)
        queues[topic] = [*calculations[:due], *others, *calculations[due:]]
    chosen: dict[ExamCandidate, str] = {}
    for topic, count in counts.items():
        for found in range(count):
            if not _add_question(topic, queues, chosen, {topic}):
                besides = " that its other topics do not need" if found < len(topics[topic]) else ""
                raise QuizzerError(
                    f"The exam asks {counted(count, 'question')} on '{topic}', but the cards give {found}{besides}."
                )
    return chosen


def _kinds_in_turn(candidates: Iterable[ExamCandidate], rng: StableRandom) -> list[ExamCandidate]:
    """Shuffle questions so that each kind of card is spread evenly, and so has its share of the first few."""
    by_kind = defaultdict(list)
    for candidate in rng.shuffled(candidates):
        by_kind[candidate.kind].append(candidate)
    places: dict[ExamCandidate, float] = {}
    for members in by_kind.values():
        offset = rng.below(_STEPS) / _STEPS
        places |= {member: (position + offset) / len(members) for position, member in enumerate(members)}
    return sorted(places, key=places.__getitem__)


def _add_question(topic: str, queues: Topics, chosen: dict[ExamCandidate, str], tried: set[str]) -> bool:
    """Give a topic one more question, and return whether there was one.

    A card can have the tags of two topics. If all are taken, another topic gives one up and finds a replacement.
    """
    if free := next((each for each in queues[topic] if each not in chosen), None):
        chosen[free] = topic
        return True
    for taken in queues[topic]:
        holder = chosen[taken]
        if holder not in tried:
            tried.add(holder)
            if _add_question(holder, queues, chosen, tried):
                chosen[taken] = topic
                return True
    return False
