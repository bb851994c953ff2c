"""What a worked solution prints can be typed as the answer."""

import re
from pathlib import Path
from random import Random

import pytest

import quizzer
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.generators.confusion_matrix import Skill, skills
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds import kind_named
from quizzer.model.questions import Outcome
from quizzer.text.markup import plain

DRILLS = next(Path(quizzer.__file__).parent.parent.glob("[dq]*/**/metric-drills.yaml"))
TEMPLATES = [
    card.fields
    for card in parse_deck(Source(DRILLS.read_text(encoding="utf-8"), DRILLS.name)).cards
    if "number" in card.fields
]
WORDS = re.compile(r"\b(?!(?:mean|sum|of|ln|undefined)\b)[^\W\d²]+")


def equations(exercise):
    """Return the solution's lines that end in an equation, each joined to the lines that continue it."""
    lines = re.sub(r"\n +=", " =", plain(exercise.solution)).splitlines()
    return [line for line in lines if "=" in line and not WORDS.search(line.rpartition("=")[2].partition(", to ")[0])]


def assert_can_be_typed_back(exercise):
    """Every equation can be read, and the one that gives the answer is right, whole and from each step on numbers."""
    lines = equations(exercise)
    assert not any(exercise.judge(line).unreadable for line in lines), lines
    right = [line for line in lines if exercise.judge(line).outcome is Outcome.RIGHT]
    assert right or not lines, (exercise.answer, lines)
    for step in right[-1].split("=")[1:] if right else ():
        if not WORDS.search(step):
            assert exercise.judge(step).outcome is Outcome.RIGHT, (exercise.answer, step)


@pytest.mark.parametrize("skill", [skill for skill in skills() if skill.form != "pair"], ids=lambda skill: skill.name)
def test_generated_solutions(skill):
    for seed in range(10):
        assert_can_be_typed_back(skill.draw(StableRandom(Random(seed))))


@pytest.mark.parametrize("card", TEMPLATES, ids=lambda card: card["id"])
def test_bundled_number_cards(card):
    for seed in range(3):
        assert_can_be_typed_back(kind_named("number").exercise(card, "", Random(seed)))


@pytest.mark.parametrize("skill", skills(forms=["pair"]), ids=lambda skill: skill.name)
def test_both_workings_of_a_pair_in_either_order(skill):
    for seed in range(10):
        exercise = skill.draw(StableRandom(Random(seed)))
        first, second = equations(exercise)
        assert exercise.judge(f"{first}, {second}").outcome is Outcome.RIGHT
        assert exercise.judge(f"{second} {first}").outcome is Outcome.RIGHT


@pytest.mark.parametrize("first", ["77", "40", "77.42"])
def test_an_unreadable_half_of_a_pair_is_asked_again_whatever_the_other_is(first):
    exercise = Skill("f1", "pair").exercise(StableRandom(Random(0)), counts=Counts(24, 8, 6, 62))
    assert exercise.judge(f"{first} abc").unreadable
    assert not exercise.judge(f"{first} 75").unreadable
