import re

import pytest

from quizzer.kinds import kind_named
from quizzer.kinds.cards import make_card


def listed(written):
    card, _ = make_card(written)
    kind = kind_named(card.kind)
    return kind.summary(card.fields), [kind.part_title(card.fields, part.name) for part in kind.parts(card.fields)]


@pytest.mark.parametrize(
    ("options", "prompt", "first_item"),
    [
        ({}, "Work out 12 metrics in 9 kinds of problem", "Accuracy from a confusion matrix"),
        (
            {"metrics": ["f1", "npv"], "forms": ["story"]},
            "Work out F1 score or negative predictive value from a story",
            "F1 score from a story",
        ),
    ],
)
def test_a_generator_card_is_listed_by_what_it_asks(options, prompt, first_item):
    summary, items = listed({"generator": "confusion-matrix", **options})
    assert (summary.prompt, items[0]) == (prompt, first_item)


def test_a_template_is_listed_as_one_of_its_problems():
    template = {"question": "Double {n}", "variables": {"n": "10..99"}, "number": "2 * n", "explanation": "{n} twice"}
    summary, _ = listed(template)
    n = int(re.fullmatch(r"Double (\d+)", summary.prompt)[1])
    assert (summary.answer, summary.explanation) == (f"{2 * n} (the numbers vary)", f"{n} twice")
    assert listed(template)[0] == summary


def test_a_cloze_is_listed_with_blanks_and_its_items_by_their_words():
    summary, items = listed({"cloze": "{{c1::Ice}} is {{c2::cold::feel}}."})
    assert (summary.prompt, summary.answer, items) == ("[…] is […].", "Ice, cold", ["Ice", "cold"])
