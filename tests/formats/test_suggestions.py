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
        ("- Dew: drops that form on cold grass", {"term": "Dew", "definition": "drops that form on cold grass"}),
        ("**Dew** – the water found on cold grass", {"term": "Dew", "definition": "the water found on cold grass"}),
        ("The state of the air today", {"term": "Weather", "definition": "The state of the air today"}),
        (
            "An isobar is a line of equal air pressure.",
            {"term": "isobar", "definition": "a line of equal air pressure."},
        ),
        ("**Definition**: what the air is doing now", {"term": "Weather", "definition": "what the air is doing now"}),
        (
            "Speed = distance / time = 6 / 2 = 3.",
            {"question": "What is the formula for Speed?", "answer": "distance / time"},
        ),
        ("**Density**\n$$d = m/V$$", {"question": "What is the formula for Density?", "answer": "$$d = m/V$$"}),
        (
            "Warm air may rise to a heap called **cumulus** by noon.",
            {"cloze": "Warm air may rise to a heap called {{cumulus}} by noon."},
        ),
        (
            "A barometer measures the pressure of the air around it.",
            {"cloze": "A {{barometer}} measures the pressure of the air around it."},
        ),
        (
            "| Cloud | Height |\n|-|-|\n| Cirrus | Above 6 km |",
            {"question": "Weather: Cirrus — Height?", "answer": "Above 6 km"},
        ),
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
        "Fog is the biggest nuisance that a pilot can meet.",
        "Fog is a nuisance.",
        "| Aspect | Fog | Mist |\n|-|-|-|\n| Sight | Less of it | More of it |",
        "The gauge measures the depth of what fell in the night.",
        "- Safety: stay indoors until the storm has passed",
        "- Clouds\n  - Height: the distance from the ground to the base",
        "A forecast for next week is worth **very little** to anybody who farms.",
        "| Cloud | Rain |\n|-|-|\n| Cirrus | No |",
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
