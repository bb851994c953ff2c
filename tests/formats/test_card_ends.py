"""Where a front and a back end, in files that do not mark it."""

import pytest

from tests.formats.reading import arrival, cards_in

FRUITS = {"oak": "Acorns.", "fir": "Cones.", "yew": "Berries.", "ash": "Keys."}


def written(shape):
    return "".join(shape.format(at=at, tree=tree, fruit=fruit) for at, (tree, fruit) in enumerate(FRUITS.items(), 1))


@pytest.mark.parametrize(
    "shape",
    [
        "{at}. What does the {tree} bear?\nAnswer: {fruit}\n\n",
        "### What does the {tree} bear?\n\n{fruit}\n\n",
        "What does the {tree} bear?\n\n- {fruit}\n\n",
        "Q{at}- What does the {tree} bear?\n{fruit}\n\n",
        "Question What does the {tree} bear?\nAnswer {fruit}\n\n",
        "# Question {at}\nWhat does the {tree} bear?\n\n## Solution to Question {at}\n{fruit}\n\n",
    ],
)
def test_closing_words_join_no_answer_and_are_accounted_for(shape):
    text = written(shape) + "Good luck, all.\n"
    assert [tuple(card.values()) for card in cards_in(text)] == [
        (f"What does the {tree} bear?", fruit) for tree, fruit in FRUITS.items()
    ]
    reading = arrival(text).reading
    assert reading.lessons or f"Text that is no card is left out: line {len(text.splitlines())}." in reading.how


@pytest.mark.parametrize("more", ["They are:\n\nWinged.", "They spin.\n\n- in wind", "They spin.\n\n```\nfall\n```"])
def test_a_last_answer_keeps_what_it_leads_on_to(more):
    text = written("### What does the {tree} bear?\n{fruit}\n\n").removesuffix("Keys.\n\n") + more
    assert cards_in(text)[-1]["answer"] == more.replace("- ", "• ")


def test_a_last_answer_may_be_as_long_as_another():
    text = written("{at}. What does the {tree} bear?\nAnswer: {fruit}\n\n").replace("Cones.", "Cones.\n\nBrown.")
    assert cards_in(text + "Winged.\n")[-1]["answer"] == "Keys.\n\nWinged."


def test_a_question_with_no_question_mark_joins_no_answer():
    text = written("What does the {tree} bear?\n\n{fruit}\n\n").replace("Cones.", "Cones.\n\nElms bear\n\nSeeds.")
    assert [card["answer"] for card in cards_in(text)] == list(FRUITS.values())


def test_a_wrapped_question_is_whole():
    cards = cards_in(written("{at}. Name the fruit that is borne by the\n{tree} in autumn.\n{fruit}\n\n"))
    assert cards[0] == {"question": "Name the fruit that is borne by the\noak in autumn.", "answer": "Acorns."}


def test_a_heading_ends_a_tagged_answer():
    text = written("Q: The {tree}?\nA: {fruit}\n\n") + "## Pruning\n\nCut in winter.\n"
    assert [card["answer"] for card in cards_in(text)] == list(FRUITS.values())


def test_one_tagged_question_leaves_the_notes_around_it_as_lessons():
    section = "## Part {}\n\n" + "Trees lift water from their roots.\n\n" * 25
    reading = arrival(section.format(1) + "Q: The oak?\nA: Acorns.\n\n" + section.format(2)).reading
    assert [draft.fields["answer"] for draft in reading.drafts] == ["Acorns."]
    assert len(reading.lessons) == 2
