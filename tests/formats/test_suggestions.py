"""The cards that prose suggests."""

from random import Random

import pytest

from quizzer.formats.suggestions.lessons import passages, subject_in, suggested_passages

DEW = "a film of water that forms overnight on cold grass"
AIR = "The state of the sky, wind and rain on a given day"


def cards(markdown, title="Weather"):
    found = [passage.card for passage in suggested_passages(title, markdown)]
    return [{key: value for key, value in card.items() if value} for card in found]


@pytest.mark.parametrize(
    ("markdown", "card"),
    [
        (f"- Dew: {DEW}", {"term": "Dew", "definition": DEW}),
        (f"**Dew** – {DEW}", {"term": "Dew", "definition": DEW}),
        (f"- Water\n  - Dew: {DEW}", {"term": "Dew", "definition": DEW}),
        (f"**Dew**\\\n{DEW}", {"term": "Dew", "definition": DEW}),
        (f"Dew is {DEW}", {"term": "Dew", "definition": DEW}),
        (f"| Word | Meaning |\n|-|-|\n| Dew | {DEW} |", {"term": "Dew", "definition": DEW}),
        (AIR, {"term": "Weather", "definition": AIR}),
        (f"**Definition**: {AIR}", {"term": "Weather", "definition": AIR}),
        (f"In meteorology, dew is {DEW}", {"term": "dew", "definition": DEW}),
        (f"Dew, also called night damp, is {DEW}", {"term": "Dew", "definition": DEW}),
        (f"- Dew: Dew is {DEW}", {"term": "Dew", "definition": DEW}),
        (f"· Dew: {DEW} ^block-id", {"term": "Dew", "definition": DEW}),
        (f"Dew is {DEW}, and it is gone by noon", {"term": "Dew", "definition": DEW}),
        (f"| Aspect | Dew | Fog |\n|-|-|-|\n| Meaning | {DEW} | |", {"term": "Dew", "definition": DEW}),
        (
            "The formula for density is:\n\n$$x = m/V$$",
            {"question": "Weather: What is the formula for density?", "answer": "$$x = m/V$$"},
        ),
        (f"**Dew is {DEW}**", {"term": "Dew", "definition": DEW}),
        (f"==Dew== is {DEW}", {"term": "Dew", "definition": DEW}),
        (
            "Rain may dry up before it reaches the ground. This is called virga.",
            {"cloze": "Rain may dry up before it reaches the ground. This is called {{virga}}."},
        ),
        (
            "Tall storms spread out into a flat top called the anvil.",
            {"cloze": "Tall storms spread out into a flat top called the {{anvil}}."},
        ),
        (
            "- Wind vane\n  - Function: shows where air comes from",
            {"question": "Weather: Wind vane — Function?", "answer": "shows where air comes from"},
        ),
        (
            "A gale struck during the **Crimean War** (1853–56).",
            {"question": "When was the Crimean War?", "answer": "1853–56"},
        ),
        ("Boyle's law: $k = pV$", {"question": "Weather: Boyle's law — in symbols?", "answer": "$k = pV$"}),
        (
            "Cold air drains off high ice in a flow known as a **katabatic wind**.",
            {"cloze": "Cold air drains off high ice in a flow known as a {{katabatic wind}}."},
        ),
        (
            "- Cold front: dense air pushes under lighter air and lifts clouds.\n- Warm front: a\n- Sea front: b",
            {"term": "Cold front", "definition": "dense air pushes under lighter air and lifts clouds."},
        ),
        (
            "Speed = distance / time = 6 / 2 = 3.",
            {"question": "Weather: What is the formula for Speed?", "answer": "distance / time"},
        ),
        (
            "**Density**\n$$density = m/V$$",
            {"question": "Weather: What is the formula for Density?", "answer": "$$density = m/V$$"},
        ),
        (
            "## Density\n$$d = m/V$$",
            {"question": "What is the formula for Density?", "answer": "$$d = m/V$$"},
        ),
        (
            "## Nobody teaches this?!\nSpeed = distance / time",
            {"question": "What is the formula for Speed?", "answer": "distance / time"},
        ),
        (
            "A heaped white cloud with a flat base is called cumulus.",
            {"cloze": "A heaped white cloud with a flat base is called {{cumulus}}."},
        ),
        (
            "A **barometer** measures the pressure of the open air at one place and time.",
            {"cloze": "A {{barometer}} measures the pressure of the open air at one place and time."},
        ),
        (
            "| Tool | Purpose |\n|-|-|\n| Vane | Shows the wind's direction |",
            {"question": "Weather: Vane — Purpose?", "answer": "Shows the wind's direction"},
        ),
        (
            "The stages of the water cycle:\n\n1. Evaporate\n2. Condense\n3. Fall",
            {
                "question": "Weather: The stages of the water cycle. Put the steps in order.",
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
        "- Farming: sensors that measure rain, frost and wind in each field",
        "- Frost: The ground loses heat to the clear night sky",
        "- Thunder: A storm that builds after noon is likely to bring hail",
        "Fog is a cloud that lies on low ground overnight, but mist is thinner.",
        "Fog is a low cloud formed by the cooling of damp air and its",
        "The **dew point** is a number, which can be read from a chart in the hut.",
        "- Flooding: Loss of crops, livestock, roads and bridges downstream",
        "- Warning rule: Pilot who ignores a storm report pays the whole bill\n- Fog rule: a\n- Ice rule: b",
        "**Gust speed**\n$$g = 2u + w$$",
        "The formula for lift is:\n\n$$L = \\text{whatever holds it up}$$",
        "RH = vapour / saturation",
        "Howard (1803) named the clouds.",
        "- Farming: protection of crops",
        "- Drizzle: when you need a light coat but no umbrella",
        "Radar is a tool for the busy airport forecaster.",
        "- Frost: when the night sky clears, the ground loses heat fast",
        "Below is a diagram of the layers of a tall storm cloud.",
        "Modern forecasts combine readings from ships, balloons and satellites.",
        "const rain = require('./gauges/rain')",
        "Fog is a low cloud of tiny drops, and mist is a thinner one.",
        "- Forecasting: assume that the wind will keep its speed and direction",
        "| Tool | Purpose |\n|-|-|\n| Gauge | To gauge the rain |",
        "Steps of a download:\n\n1. Click Data\n2. Choose a year\n3. Save",
        "Total = 12 + 30 / days",
        "**Wind**\n$$y = 3x$$",
        "To set up your gauge, follow the steps:\n\n1. Unpack\n2. Level\n3. Empty",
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


@pytest.mark.parametrize(
    "markdown",
    [
        "An isobar is a line of equal air pressure.",
        "A cold front is a front of cold air that pushes along the ground.",
        "NWP is the Numerical Weather Prediction that is run on large computers",
        "Fog is a type of low cloud, which closes airports, delays ferries and hides cliffs.",
        "Luke Howard is a British chemist who gave the common clouds their Latin names.",
    ],
)
def test_a_definition_that_is_short_or_gives_its_term_away_is_never_the_prompt(markdown):
    assert [card["ask"] for card in cards(markdown)] == ["definition"]


@pytest.mark.parametrize(
    ("names", "start"),
    [(("02_air-masses", "Fronts"), "air masses: "), (("Week 3", "Fronts"), "Fronts: "), (("study-guide", ""), "")],
)
def test_a_question_starts_with_the_first_name_of_the_document_that_is_a_subject(names, start):
    [passage] = suggested_passages("Weather", "Speed = distance / time", subject_in(*names))
    assert passage.card["question"] == f"{start}Weather: What is the formula for Speed?"


@pytest.mark.parametrize(
    ("lesson", "elsewhere", "count"),
    [
        (f"Dew is {DEW}.", "", 0),
        (f"Dew is {DEW}.", "Dew dries by noon.", 1),
        (f"**Dew** is {DEW}.", "", 1),
        (f"Dew is {DEW}. Rime is {DEW}. Hoar is {DEW}.", "", 3),
        ("Speed = distance / time", "", 1),
    ],
)
def test_in_long_notes_a_term_is_bold_or_used_again_or_among_other_terms(lesson, elsewhere, count):
    document = f"{lesson} {elsewhere} {'It rains. ' * 200}".casefold()
    assert len(suggested_passages("Weather", lesson, document=document)) == count


def test_a_glossary_may_say_what_each_term_does():
    [card] = cards("- **Rain gauge:** Collects whatever falls overnight", title="Vocabulary")
    assert (card["term"], card["definition"]) == ("Rain gauge", "Collects whatever falls overnight")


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
