"""The cards that prose suggests."""

from random import Random

import pytest

from quizzer.formats.suggestions.lessons import passages, subject_in, suggested_passages

DEW = "the film of water that forms overnight on cold grass"
THAW = "The process by which lying snow melts in mild air"
AIR = "The state of the sky, wind and rain at one time and place"


def cards(markdown, title="Weather"):
    found = [passage.card for passage in suggested_passages(title, markdown)]
    return [{key: value for key, value in card.items() if value} for card in found]


@pytest.mark.parametrize(
    ("markdown", "card"),
    [
        (f"- Dew: {DEW}", {"term": "Dew", "definition": DEW}),
        (f"**Dew** – {DEW}", {"term": "Dew", "definition": DEW}),
        (f"- Water\n  - Dew: {DEW}", {"term": "Dew", "definition": DEW}),
        (f"**Thaw**\\\n{THAW}", {"term": "Thaw", "definition": THAW}),
        (f"## Thaw\n{THAW}", {"term": "Thaw", "definition": THAW}),
        (f"Dew is {DEW}", {"term": "Dew", "definition": DEW}),
        (f"| Word | Meaning |\n|-|-|\n| Dew | {DEW} |", {"term": "Dew", "definition": DEW}),
        (f"**Definition**: {AIR}", {"term": "Weather", "definition": AIR}),
        (f"In meteorology, dew is {DEW}", {"term": "dew", "definition": DEW}),
        (f"Dew, also called night damp, is {DEW}", {"term": "Dew", "definition": DEW}),
        (f"- Dew: Dew is {DEW}", {"term": "Dew", "definition": DEW}),
        (f"· Dew: {DEW} ^block-id", {"term": "Dew", "definition": DEW}),
        (f"Dew is {DEW}, and it is gone by noon", {"term": "Dew", "definition": DEW}),
        (f"Dew is {DEW}; see the chapter on frost", {"term": "Dew", "definition": DEW}),
        (f"| Aspect | Dew | Fog |\n|-|-|-|\n| Meaning | {DEW} | |", {"term": "Dew", "definition": DEW}),
        (
            "## Air density\nThe formula for density is:\n\n$$x = m/V$$",
            {"question": "Air density: What is the formula for density?", "answer": "$$x = m/V$$"},
        ),
        (f"**Dew is {DEW}**", {"term": "Dew", "definition": DEW}),
        (f"==Dew== is {DEW}", {"term": "Dew", "definition": DEW}),
        (
            "Tall storms spread out into a flat top called the **anvil**.",
            {"cloze": "Tall storms spread out into a flat top called the {{anvil}}."},
        ),
        (
            "A gale struck during the **Crimean War** (1853–56).",
            {"question": "When was the Crimean War?", "answer": "1853–56"},
        ),
        ("Boyle's law: $k = pV$", {"question": "Weather: Boyle's law — in symbols?", "answer": "$k = pV$"}),
        (
            "If falling rain dries up before landing, the streaks are called virga.",
            {"cloze": "If falling rain dries up before landing, the streaks are called {{virga}}."},
        ),
        (
            "**Ballot's law** states that low pressure lies to the left of the wind in the north.",
            {"cloze": "{{Ballot's law}} states that low pressure lies to the left of the wind in the north."},
        ),
        (
            "- Cold front: dense air pushes under lighter air and lifts clouds.\n- Warm front: a\n- Sea front: b",
            {
                "term": "Cold front",
                "definition": "dense air pushes under lighter air and lifts clouds.",
                "ask": "definition",
            },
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
            "## Mean Sea Level\n$$MSL = h/n$$",
            {"question": "What is the formula for Mean Sea Level?", "answer": "$$MSL = h/n$$"},
        ),
        (
            r"$$\text{Daily Range} = \text{high} - \text{low}$$",
            {
                "question": "Weather: What is the formula for Daily Range?",
                "answer": r"$$\text{Daily Range} = \text{high} - \text{low}$$",
            },
        ),
        (
            "| Quantity | Formula |\n|-|-|\n| Speed | v = distance / time |",
            {"question": "Weather: What is the formula for Speed?", "answer": "distance / time"},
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
            "| Tool | Purpose |\n|-|-|\n| [Vane](https://example.org) | Shows which direction the wind blows |",
            {"question": "Weather: Vane — Purpose?", "answer": "Shows which direction the wind blows"},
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


NEAR_MISSES = {
    "no clause that sets it apart": "An isobar is a line of equal air pressure.",
    "too short to tell from others": "Fog is a cloud that hides low hills.",
    "only vague words": "A forecast is a theoretical framework that describes a particular weather system.",
    "circular": "A cold front is a front of cold air that pushes along the flat open ground.",
    "circular by its short form": "- Cloud base (CBH): The CBH of a layer that pilots read before each landing",
    "a verb taken for a kind": "- Forecast: Decide which chart fits the morning readings best",
    "several things called one": "Clouds are a source of shade that cools fields on summer days.",
    "a main verb after the clause": "- Hail: A stone that can grow past pea size must fall from the cloud",
    "a statement after when": "- Frost: When a night sky clears exposed ground loses heat quickly",
    "a pointer late in the text": "Fog is a low cloud that forms over flat wet fields in all these cases.",
    "speaks to the reader": "Fog is a low cloud of tiny drops that you meet on autumn roads.",
    "cut short": "Fog is a low cloud of tiny drops that hides roads, thus",
    "cut inside a formula": r"- Lapse: The rate at which rising dry air cools, $\frac{top - base}{h}$",
    "clipped words": "Fog is a low cloud that forms at cond. level over wet fields.",
    "an example under a label": "- Practical application: A sensor that shuts greenhouse windows before heavy rain",
    "a first line that names no class": "## Luke Howard\nA chemist that lived near London and kept daily records",
    "an aspect outside a table": "- Wind vane\n  - Function: shows where moving air comes from",
    "a cell that repeats its name": "| Tool | Purpose |\n|-|-|\n| Rain gauge | Collects rain that falls overnight |",
    "a cell that says too little": "| Tool | Purpose |\n|-|-|\n| Vane | Shows direction |",
    "a cell that is no formula": "| Quantity | Formula |\n|-|-|\n| Order | $n$ |",
    "a name for the last sentence": "Rain may dry up before it reaches the ground. This is called virga.",
    "a name in passing": "The first tall mast was built by a retired sailor called Jones.",
    "a gap that its words give away": "Wind that blows from the cool sea toward warm land is called a sea breeze.",
    "a gap in an opinion": "**Modern forecasting** emphasizes speed, detail, local warnings and clear maps.",
    "a gap that is no law": "A **rule of thumb** states that red evening skies bring dry mornings.",
    "a short remark on a name": "Radar is a tool that busy airport forecasters like.",
    "an order as a term": "Remember dew is the film of water that forms overnight on cold grass.",
    "a gloss that is a clause": "- Cold front: which lifts warm air and brings rain.\n- Warm front: a\n- Sea front: b",
    "a gloss in Italian": "- Cold front: aria fredda solleva aria calda.\n- Warm front: a\n- Sea front: b",
    "a gap in an afterthought": "The radar draws a grid of 28 small squares, which is called the echo map.",
    "a gap in a second statement": "Storms start in warm rising air and the final calm is called decay.",
    "a rule that may be an example": "Quotient Rule: $y = x/e$",
    "a sentence that mentions steps": "The new forecast plan consists of three steps:\n\n1. Ask\n2. Train\n3. Tune",
    "a sum of words": "Storm = warm air + moisture",
    "only a first letter": "## Drift Recap\n$$d = m/V$$",
    "a formula for something else": "The formula for iterations is:\n\n$$x = m/V$$",
    "a condition": "Gale Rule: $If W(t=noon) > g$",
    "a tuple": "## Wind Vector Field\n$$WVF = (u, v, w)$$",
    "a law without a name": "gas law: $k = pV$",
    "steps of nothing": "Three main steps:\n\n1. Evaporate\n2. Condense\n3. Fall",
    "a list that is no order": "Forecast process owners:\n\n1. Observers\n2. Modellers\n3. Presenters",
    "steps that show their place": "Stages of storm growth:\n\n1. Lift\n2. Repeat step one\n3. Fall",
}


@pytest.mark.parametrize("fault", NEAR_MISSES)
def test_what_only_looks_like_a_card_gives_none(fault):
    assert not cards(NEAR_MISSES[fault])


@pytest.mark.parametrize(
    "markdown",
    [
        "Rainfall is the depth of water caught in a gauge.",
        "Sea fog is the low cloud that forms when mild damp air crosses a cold sea.",
        "NWP is the Numerical Weather Prediction that is run daily on large computers",
        "A sonde is a small instrument used to measure the air high above the ground.",
        "Frost occurs when the ground cools past freezing under clear night skies.",
    ],
)
def test_a_definition_that_fits_other_terms_or_gives_its_own_away_is_never_the_prompt(markdown):
    assert [card["ask"] for card in cards(markdown)] == ["definition"]


@pytest.mark.parametrize(
    ("names", "start"),
    [
        (("02_air-masses", "Fronts"), "air masses: "),
        (("Week 3", "Fronts"), "Fronts: "),
        (("Midterm", ""), ""),
        (("study-guide", ""), ""),
    ],
)
def test_a_question_starts_with_the_first_name_of_the_document_that_is_a_subject(names, start):
    [passage] = suggested_passages("Weather", "Speed = distance / time", subject_in(*names))
    assert passage.card["question"] == f"{start}Weather: What is the formula for Speed?"


@pytest.mark.parametrize(
    ("lesson", "elsewhere", "count"),
    [
        (f"Dew is {DEW}.", "", 0),
        (f"Dew is {DEW}.", "Dew dries by noon. Dew is wet.", 0),
        (f"Dew is {DEW}.", "\n# Dew and frost\n", 1),
        (f"**Dew** is {DEW}.", "", 1),
        (f"Thaw: {THAW}.", "", 1),
        (f"**Dew**: {DEW}.", "", 0),
        (f"**Dew**: {DEW}.", "Dew dries by noon. Dew is wet.", 1),
        (f"Night damp is {DEW}. A rime is {DEW}. Hoar is {DEW}.", "", 2),
        ("Speed = distance / time", "", 1),
    ],
)
def test_in_long_notes_a_term_needs_a_heading_or_two_other_signs(lesson, elsewhere, count):
    document = f"{lesson} {elsewhere} {'It rains. ' * 200}".casefold()
    assert len(suggested_passages("Weather", lesson, document=document)) == count


def test_a_definition_keeps_the_end_of_its_list():
    meaning = "the water that falls on the hills, the plains, and the sea"
    assert [card["definition"] for card in cards(f"Rain is {meaning}")] == [meaning]


def test_a_glossary_may_leave_out_the_article():
    line = "- **Rainfall:** Amount of water caught overnight in a gauge"
    assert [len(cards(line, title)) for title in ("Vocabulary", "Weather")] == [1, 0]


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
