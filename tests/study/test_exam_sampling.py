from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.generators.stable_random import StableRandom
from quizzer.model.errors import QuizzerError
from quizzer.study.exam_sampling import ExamCandidate, by_tag, by_topic, choose, fair_counts, without_siblings


def rng(seed=1):
    return StableRandom(Random(seed))


def candidate(key, *tags, kind="basic"):
    return ExamCandidate(key=key, deck=1, family=key, tags="".join(f"\n{tag}\n" for tag in tags), kind=kind)


@given(
    st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from(["basic", "term", "number"])), min_size=1, max_size=60),
    st.integers(1, 40),
    st.integers(0, 1000),
)
def test_a_paper_reaches_every_topic_and_has_its_share_of_calculations(cards, length, seed):
    topics = by_topic([candidate(key, tag, kind=kind) for key, (tag, kind) in enumerate(cards)], {1: "Deck"})
    counts = fair_counts({topic: len(members) for topic, members in topics.items()}, {}, length, rng(seed))
    paper = choose(topics, counts, rng(seed))
    assert len(paper) == min(length, len(cards))
    assert len(set(paper.values())) == min(length, len(topics))
    share = sum(counts[topic] / len(topics[topic]) for topic, kind in cards if kind == "number")
    assert abs(sum(each.kind == "number" for each in paper) - share) < 1


@pytest.mark.parametrize(
    ("weights", "expected"),
    [({}, {"a": 12, "b": 6, "c": 2}), ({"a": 0}, {"b": 15, "c": 5}), ({"a": 0.5, "c": 4}, {"a": 6, "b": 6, "c": 8})],
)
def test_a_topics_share_is_its_size_times_its_weight(weights, expected):
    assert fair_counts({"a": 60, "b": 30, "c": 10}, weights, 20, rng()) == expected


def test_every_card_of_a_topic_is_as_likely_as_another():
    topics = {"a": [candidate(key, "a", kind=kind) for key, kind in enumerate(["number", "term", *["basic"] * 6])]}
    asked = Counter(each.key for seed in range(800) for each in choose(topics, {"a": 2}, rng(seed)))
    assert len(asked) == 8 and all(150 < times < 250 for times in asked.values())


@pytest.mark.parametrize("seed", range(10))
def test_topics_that_share_cards_are_filled_whenever_they_can_be(seed):
    topics = by_tag([candidate(1, "a", "b"), candidate(2, "a", "b"), candidate(3, "a")], ["a", "b"])
    paper = choose(topics, {"a": 1, "b": 2}, rng(seed))
    assert {each.key: topic for each, topic in paper.items()} == {1: "b", 2: "b", 3: "a"}
    with pytest.raises(QuizzerError, match="2 questions on 'b', but the cards give 1 that its other topics"):
        choose(topics, {"a": 2, "b": 2}, rng(seed))


def test_either_sibling_may_be_asked_but_never_both():
    siblings = [candidate(1, "north"), candidate(2, "south")._replace(family=1)]
    assert {tuple(each.key for each in without_siblings(siblings, rng(seed))) for seed in range(20)} == {(1,), (2,)}
