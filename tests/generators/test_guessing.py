"""The tricks of someone who knows nothing, the choice of options that defeats them, and lint's warning."""

import json
from fractions import Fraction
from functools import partial
from itertools import cycle, islice
from random import Random

import pytest

from quizzer.app.home import bundled_decks
from quizzer.decks.reader import read_deck
from quizzer.generators.confusion_matrix import FORMS, Skill, skills
from quizzer.generators.exercise import Figures
from quizzer.generators.fair_options import fair_round
from quizzer.generators.stable_random import StableRandom
from quizzer.generators.tricks import Clues, Sample, audit, gains, numbers_in, printed_numbers
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.questions import Mode, Option
from quizzer.text.numbers import Notation
from quizzer.text.typed_numbers import WrongAnswer


def options(right, *wrong):
    return [Option(right, True), *(Option(text, False) for text in wrong)]


def best_trick(exercises):
    samples = [Sample(options=each.options, printed=printed_numbers(each.prompt, each.table)) for each in exercises]
    return audit(samples)[0]


@pytest.mark.parametrize(
    ("trick", "texts"),
    [
        ("the larger of two complements", ("80.00%", "20.00%", "91.18%", "75.00%")),
        ("the smaller of two complements", ("0.333", "0.667", "0.100", "0.500")),
        ("the second largest number", ("$1,200", "$900", "$15,000", "$3")),
        ("the smallest number", ("−4", "2", "-1", "3")),
        ("the lower of the two closest numbers", ("41", "42", "10", "90")),
        ("the number nearest 76%", ("74.10%", "12.00%", "55.00%", "99.00%")),
        ("a number that is not in the question", ("5", "12", "30", "7")),
        ("the only option without a number", ("undefined", "0%", "100%", "3%")),
        ("the roundest number", ("50.00%", "48.12%", "51.30%", "2.25%")),
        ("the shortest option", ("red", "green", "yellow")),
        ("the usual answer", ("never", "often", "daily")),
        ("the option that has most in common with the others", ("red cat", "red dog", "tan cat", "old hen")),
    ],
)
def test_a_trick_picks_its_option(trick, texts):
    clues = Clues(printed=printed_numbers("Of 30 cases, 12 and 7."), usual_answer="never")
    chance = 1 / len(texts)
    assert gains(options(*texts), clues)[trick] == 1 - chance
    assert gains(options(*reversed(texts)), clues)[trick] == -chance


def test_numbers_are_read_as_options_show_them():
    assert numbers_in("F1 score 7.5%, at $1,200 or 2.0 × 10⁻³") == (7.5, 1200, 0.002)


@pytest.mark.parametrize("form", FORMS)
def test_no_trick_wins_a_third_of_a_form(form):
    """The benchmark measures each metric alone. Every problem of a round is as likely to be shown."""
    rng = StableRandom(Random(form))
    shown = []
    for skill in islice(skills(forms=[form]) * 120, 120):
        shown += fair_round(partial(skill.draw, rng), rng)
    assert best_trick(shown).score < 0.33


def test_a_template_that_random_options_give_away_is_made_fair():
    card = next(card for card in read_deck(bundled_decks()["metric-drills"]).cards if card.id == "fold-sizes")
    kind, rng = kind_named("number"), Random(0)
    drawn = [kind.exercise(kind.drawn(card.fields, rng, frozenset()), "", rng) for _ in range(200)]
    again = cycle(drawn)
    fair = [problem for _ in range(100) for problem in fair_round(lambda: next(again), StableRandom(rng))]
    assert best_trick(fair).score < 0.33 < best_trick(drawn).score


@pytest.mark.parametrize("seed", range(5))
def test_the_key_takes_each_place_by_size_once_in_a_round(seed):
    rng = StableRandom(Random(seed))
    places = []
    for problem in fair_round(partial(Skill("f1", "value").draw, rng), rng):
        ascending = sorted(problem.options, key=lambda option: numbers_in(option.text))
        places.append([option.correct for option in ascending].index(True))
    assert sorted(places) == [0, 1, 2, 3]


def test_the_options_shown_are_shuffled_and_keep_an_open_mistake():
    swap = "Swaps precision and recall"
    shown = [Skill("recall", "value").exercise(StableRandom(Random(seed)), {swap}) for seed in range(25)]
    assert {[option.correct for option in each.options].index(True) for each in shown} == {0, 1, 2, 3}
    assert all(each.offers({swap}) for each in shown)


def test_a_wrong_answer_gets_its_complement_only_where_the_key_has_one():
    swapped = WrongAnswer("Swaps", Fraction(3, 5), "That is the precision.")
    complement = WrongAnswer("Gives the complement", Fraction(1, 4))
    verdict = Figures(Fraction(3, 4), Notation(2), [swapped, complement]).judge("0.40")
    assert verdict.mistake == "Swaps"
    assert verdict.message == "That is 1 − 0.60, and 0.60 is wrong too. 0.60 is the precision."
    assert not Figures(Fraction(3, 4), Notation(2), [swapped]).judge("0.40").mistake


def test_a_model_with_exceptions_states_both_and_its_answers_vary():
    drawn = [Skill("balanced-accuracy", "imbalance").draw(StableRandom(Random(seed))) for seed in range(40)]
    assert len({each.answer for each in drawn}) > 20
    for each in drawn:
        tp, fn, fp, tn = each.facts["counts"].values()
        positives, negatives = min((tp, fp), (fn, tn), key=sum)
        assert numbers_in(each.prompt)[3:] == ((positives, negatives) if positives else ())


def template(*mistakes):
    listed = ", ".join(f"{{number: {mistake}}}" for mistake in mistakes)
    return f"- question: Triple {{n}}.\n  variables: {{n: 10..900}}\n  number: 3 * n\n  mistakes: [{listed}]\n"


def decision(limit):
    choices = f"[{{text: Over, correct: n > {limit}}}, {{text: Less, correct: n <= {limit}}}]"
    return f"- question: Is {{n}} over {limit}?\n  variables: {{n: 1..100}}\n  choices: {choices}\n"


def written(answers):
    card = "- question: Which, number {0}x?\n  choices: ['21', '34', '47', '62']\n  answer: '{1}'\n"
    return "".join(card.format(at, answer) for at, answer in enumerate(answers))


WORDS = "".join(f"- question: w{at}\n  choices: [red, tan]\n  answer: red\n" for at in range(100))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (template("4 * n", "5 * n", "6 * n"), "picking the smallest number is right in 100% of the draws"),
        (template("4 * n", "5 * n", "7 * n", "2 * n", "n + 3", "n - 3"), None),
        (template("4 * n"), None),
        (decision(5), "picking the usual answer"),
        (decision(50), None),
        (written([62] * 10), "picking the largest number is right in 100% of 10 questions"),
        (WORDS + written([62] * 15), "picking the largest number"),
        (written([62] * 3), None),
        (written([21, 34, 47, 62] * 10), None),
        (f"lint_ignore: [guessable]\ncards:\n{written([62] * 10)}", None),
    ],
    ids=range(10),
)
def test_lint_warns_when_a_trick_wins(run, write_deck, text, warning):
    write_deck(text)
    problems = json.loads(run("lint", "--json").stdout)
    assert [problem["code"] for problem in problems] == (["guessable"] if warning else [])
    assert all(warning in problem["message"] for problem in problems)


def test_a_typed_problem_is_drawn_only_once():
    kind, card = kind_named("generator"), {"generator": "confusion-matrix"}
    asked = kind.question(card, "recall value", AskContext(seed=3, learned=True), Random(3))
    assert asked.mode is Mode.TYPE
    assert asked.answer == Skill("recall", "value").draw(StableRandom(Random(3))).answer
