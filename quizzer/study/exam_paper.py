"""Setting a mock exam's paper."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, zip_longest
from random import Random
from typing import Any, NamedTuple

from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card
from quizzer.model.questions import Mode, Option, Question


class Candidate(NamedTuple):
    key: int
    deck: int
    family: int
    tags: str  # a line each
    seen_at: int  # 0 if never


class Task(NamedTuple):
    """A question on the paper. It holds a copy of its card, so an edit to the deck cannot change it mid-exam."""

    key: int
    deck: int
    topic: str
    card: Card
    part: str
    seed: int
    mode: str
    options: Sequence[Option]  # kept because a term's come from the rest of its deck

    def question(self) -> Question:
        asked = kind_named(self.card.kind).ask(self.card.fields, self.part, AskContext(self.seed))
        return asked._replace(mode=Mode(self.mode), options=tuple(self.options), judge=None) if self.options else asked

    @classmethod
    def from_json(cls, values: Sequence[Any]) -> "Task":
        task = cls(*values)
        return task._replace(card=Card(*task.card), options=[Option(*option) for option in task.options])


def choose(
    candidates: Iterable[Candidate], titles: Mapping[int, str], count: int, rng: Random
) -> list[tuple[int, str]]:
    """Keys with their topics. Topics take turns, each giving what was seen least recently.

    Siblings give each other away, so a family has one question at most: the first of those least recently seen.
    """
    families = defaultdict(list)
    for candidate in candidates:
        families[candidate.family].append(candidate)
    topic_of = _topics([members[0] for members in families.values()], titles)
    by_topic = defaultdict(list)
    for members in families.values():
        chosen = min(members, key=lambda member: member.seen_at)
        topic = topic_of[chosen.deck, chosen.tags]
        by_topic[topic].append((max(member.seen_at for member in members), rng.random(), chosen.key, topic))
    rounds = zip_longest(*(sorted(waiting)[:count] for waiting in by_topic.values()))
    turns = chain.from_iterable(sorted(filter(None, each_topic)) for each_topic in rounds)
    paper = [(key, topic) for _, (_, _, key, topic) in zip(range(count), turns, strict=False)]
    rng.shuffle(paper)
    return paper


def _topics(candidates: Sequence[Candidate], titles: Mapping[int, str]) -> dict[tuple[int, str], str]:
    """A card's topic is its first tag that not all of its deck shares; else its first tag; else its deck."""
    tags_of = {(each.deck, each.tags): list(filter(None, each.tags.split("\n"))) for each in candidates}
    tag_sets = Counter(deck for deck, _ in tags_of)
    spread = Counter((deck, tag) for (deck, _), tags in tags_of.items() for tag in set(tags))
    return {
        (deck, marks): next(chain((tag for tag in tags if spread[deck, tag] < tag_sets[deck]), tags), titles[deck])
        for (deck, marks), tags in tags_of.items()
    }
