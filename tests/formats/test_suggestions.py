"""The cards that prose suggests."""

from random import Random

import pytest

from quizzer.formats.suggestions.lessons import passages, suggested_passages


def cards(markdown, title="Weather"):
    found = [passage.card for passage in suggested_passages(title, markdown)]
    return [{key: value for key, value in card.items() if value} for card in found]


@pytest.mark.parametrize(
    ("markdown", "card"),
    [
        ("- Dew: water that condenses overnight.", {"term": "Dew", "definition": "water that condenses overnight."}),
        ("**Dew** – water on cold grass", {"term": "Dew", "definition": "water on cold grass"}),
        ("The state of the air", {"term": "Weather", "definition": "The state of the air"}),
        ("An isobar is a line of equal pressure.", {"term": "isobar", "definition": "a line of equal pressure."}),
        ("**Definition**: what the air does today", {"term": "Weather", "definition": "what the air does today"}),
        (
            "Speed = distance / time = 6 / 2 = 3.",
            {"question": "What is the formula for Speed?", "answer": "distance / time"},
        ),
        ("**Density**\n$$d = m/V$$", {"question": "What is the formula for Density?", "answer": "$$d = m/V$$"}),
        (
            "Warm air that rises and cools may form **cumulus** by noon.",
            {"cloze": "Warm air that rises and cools may form {{cumulus}} by noon."},
        ),
        (
            "A barometer measures the pressure of the air around it.",
            {"cloze": "A {{barometer}} measures the pressure of the air around it."},
        ),
        ("| Cloud | Height |\n|-|-|\n| Cirrus | High |", {"question": "Weather: Cirrus — Height?", "answer": "High"}),
        (
            "The stages of the water cycle:\n\n1. Evaporate\n2. Condense\n3. Fall",
            {
                "question": "The stages of the water cycle. Put the steps in order.",
                "steps": ["Evaporate", "Condense", "Fall"],
            },
        ),
    ],
)
def test_each_shape_gives_its_card(markdown, card):
    assert cards(markdown) == [card]


@pytest.mark.parametrize(
    "markdown",
    [
        "Example:\n\n- Sample size: half of each class",
        "This is a very common mistake.",
        "- Note: bring a coat to the field trip.",
        "- Reading: see https://example.org for the chapter",
        "Fog is the kind of cloud shown above.",
        "My favourite clouds:\n\n1. Cirrus\n2. Stratus\n3. Cumulus",
        "| Day | Rain |\n|-|-|\n| Monday | 12 |",
        "```\nspeed = distance / time\n```",
    ],
)
def test_remarks_and_examples_give_none(markdown):
    assert not cards(markdown)


def test_a_lesson_about_the_course_gives_none():
    assert not cards("- Week one: clouds and their names", title="Course outline")


def test_any_text_can_be_divided_into_passages():
    pieces = [
        "**",
        "$$",
        "|",
        "\n",
        "\n\n",
        "1. ",
        "- ",
        ": ",
        " = ",
        "Dew",
        " is a ",
        "steps",
        "|-|-|",
        "#",
        "`",
        ". ",
    ]
    for seed in range(300):
        markdown = "".join(Random(seed).choices(pieces, k=30))
        assert all(isinstance(passage.text, str) for passage in passages("Steps", markdown))
