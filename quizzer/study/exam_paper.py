"""Setting a mock exam's paper."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from random import Random
from typing import Any, NamedTuple

from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card
from quizzer.model.questions import Mode, Option, Question


class ExamCandidate(NamedTuple):
    """An item that an exam may ask."""

    key: int
    deck: int
    family: int
    tags: str  # One on each line.
    seen_at: int  # This is 0 for an item never seen.


class Task(NamedTuple):
    """A question on the paper. It holds a copy of its card, so an edit to the deck cannot change it mid-exam."""

    key: int
    deck: int
    topic: str
    card: Card
    part: str
    seed: int
    mode: str
    options: Sequence[Option]  # These are kept because a term's options come from the rest of its deck.

    def question(self) -> Question:
        """Return the question, which is the same each time."""
        asked = kind_named(self.card.kind).ask(self.card.fields, self.part, AskContext(self.seed))
        if not self.options:
            return asked
        return asked._replace(mode=Mode(self.mode), options=tuple(self.options), judge=None)

    @classmethod
    def from_json(cls, values: Sequence[Any]) -> "Task":
        """Return the task that was stored as these lists."""
        task = cls._make(values)
        return task._replace(card=Card(*task.card), options=[Option(*option) for option in task.options])


class _QueuedQuestion(NamedTuple):
    """A question in its topic's queue. The fields are in the order by which the queue is sorted."""

    seen_at: int
    tie_break: float
    key: int
    topic: str


def choose(
    candidates: Iterable[ExamCandidate], titles: Mapping[int, str], count: int, rng: Random
) -> list[tuple[int, str]]:
    """Return the key and topic of each question for a paper, shuffled.

    Topics take turns, each giving what was seen least recently. Siblings give each other away, so a family has one
    question at most.
    """
    families = defaultdict(list)
    for candidate in candidates:
        families[candidate.family].append(candidate)
    oldest = {family: min(members, key=lambda member: member.seen_at) for family, members in families.items()}
    topic_of = _topics(list(oldest.values()), titles)
    queues = defaultdict(list)
    for family, chosen in oldest.items():
        topic = topic_of[chosen.deck, chosen.tags]
        seen_at = max(member.seen_at for member in families[family])
        queues[topic].append(_QueuedQuestion(seen_at=seen_at, tie_break=rng.random(), key=chosen.key, topic=topic))
    in_turn: list[_QueuedQuestion] = []
    for one_of_each in zip_longest(*(sorted(queue)[:count] for queue in queues.values())):
        in_turn += sorted(filter(None, one_of_each))
        if len(in_turn) >= count:
            break
    paper = [(question.key, question.topic) for question in in_turn[:count]]
    rng.shuffle(paper)
    return paper


def _topics(candidates: Sequence[ExamCandidate], titles: Mapping[int, str]) -> dict[tuple[int, str], str]:
    """Return the topic for each pair of a deck and a card's tags.

    A card's topic is its first tag that not all of its deck shares, or else its first tag, or else its deck's title.
    """
    tags_of = {(each.deck, each.tags): [tag for tag in each.tags.split("\n") if tag] for each in candidates}
    lists_in_deck = Counter(deck for deck, _ in tags_of)
    lists_with_tag = Counter((deck, tag) for (deck, _), tags in tags_of.items() for tag in set(tags))
    topics = {}
    for (deck, joined_tags), tags in tags_of.items():
        distinctive = [tag for tag in tags if lists_with_tag[deck, tag] < lists_in_deck[deck]]
        topics[deck, joined_tags] = (distinctive or tags or [titles[deck]])[0]
    return topics
