import pytest

from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.errors import QuizzerError
from tests.formats.reading import arrival, cards_in, keys_in, skipped_in


def answer(fraction, text, rest=""):
    return f'<answer fraction="{fraction}"><text>{text}</text>{rest}</answer>'


def quiz(kind, *parts, text="Q?", files=""):
    question = f'<questiontext format="html"><text><![CDATA[{text}]]></text>{files}</questiontext>'
    return f'<?xml version="1.0"?>\n<quiz><question type="{kind}">{question}{"".join(parts)}</question></quiz>'


def wrapped(**texts):
    return "".join(f"<{tag}><text>{text}</text></{tag}>" for tag, text in texts.items())


@pytest.mark.parametrize(
    ("single", "fractions", "right"),
    [
        ("true", (50, 100, 0), "b"),
        ("false", (33.3, -100, 66.7), "ac"),
        ("", (50, 50, 0), "ab"),
        ("", (0, 50, 100), "c"),
    ],
)
def test_fractions_give_the_key(single, fractions, right):
    setting = f"<single>{single}</single>" * bool(single)
    assert keys_in(quiz("multichoice", setting, *map(answer, fractions, "abc"))) == [list(right)]


@pytest.mark.parametrize(
    ("right", "partly", "wrong", "kept"),
    [
        ("Your answer is correct.", "", "Count the legs.", "Count the legs."),
        ("Respuesta correcta", "Respuesta parcialmente correcta", "Cuenta las patas.", "Cuenta las patas."),
        ("Respuesta correcta", "Respuesta parcialmente correcta", "Respuesta incorrecta", None),
        ("Six legs.", "Six legs.", "Six legs.", "Six legs."),
    ],
)
def test_short_feedback_that_the_author_wrote_is_kept(right, partly, wrong, kept):
    feedback = wrapped(correctfeedback=right, partiallycorrectfeedback=partly, incorrectfeedback=wrong)
    (card,) = cards_in(quiz("multichoice", feedback, answer(100, "a"), answer(0, "b")))
    assert card.get("explanation") == kept


def test_feedback_stays_with_its_option_and_stock_feedback_goes():
    advice = "Count the legs, and then count the wings, before you choose."
    feedback = wrapped(generalfeedback="All.", correctfeedback="Your answer is correct.", incorrectfeedback=advice)
    answers = answer(100, "caf&eacute; & tea"), answer(0, "&lt;b&gt;b&lt;/b&gt;", wrapped(feedback="No."))
    assert cards_in(quiz("multichoice", feedback, *answers)) == [
        {
            "question": "Q?",
            "choices": [{"text": "café & tea", "correct": "true"}, {"text": "**b**", "explanation": "No."}],
            "explanation": f"All.\n\n{advice}",
        }
    ]


UNIT = "<units><unit><multiplier>1</multiplier><unit_name>kg</unit_name></unit></units>"
DATASET = wrapped(name="n", minimum=1, maximum=9, decimals=0)
DATASETS = f"<dataset_definitions><dataset_definition>{DATASET}</dataset_definition></dataset_definitions>"
WORDS = "".join(f"<selectoption><text>{word}</text><group>1</group></selectoption>" for word in ("dog", "cat"))


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (quiz("truefalse", answer(0, "true"), answer(100, "false")), {"answer": "False"}),
        (quiz("shortanswer", answer(50, "c"), answer(100, "a"), answer(100, "b")), {"answer": "a", "accept": ["b"]}),
        (quiz("numerical", answer(100, 9.8, "<tolerance>0.1</tolerance>"), UNIT), {"tolerance": "0.1", "unit": "kg"}),
        (
            quiz("calculated", answer(100, "2*{n}", "<tolerance>0.01</tolerance>"), DATASETS, text="Twice {n}?"),
            {"number": "2 * n", "tolerance": "1%"},
        ),
        (quiz("ordering", answer(2, "b"), answer(1, "a"), answer(3, "c")), {"steps": ["b", "a", "c"]}),
        (quiz("matching", f"<subquestion><text>a</text>{wrapped(answer='b')}</subquestion>"), {"definition": "b"}),
        (quiz("cloze", text="{1:MC:b~%100%a} is {:NM:=3:0.5}"), {"cloze": "{{a::a / b}} is {{3 ± 0.5}}"}),
        (quiz("gapselect", WORDS, text="The [[2]] purrs"), {"cloze": "The {{cat::cat / dog}} purrs"}),
    ],
)
def test_kinds_of_question(text, fields):
    assert fields.items() <= cards_in(text)[0].items()


def test_an_attached_file_becomes_media_under_a_safe_name():
    file, image = '<file name="a b.png" encoding="base64">aGk=</file>', '<img src="@@PLUGINFILE@@/../a%20b.png">'
    reading = arrival(quiz("shortanswer", answer(100, "a"), text=image, files=file)).reading
    [(name, read)] = reading.media.items()
    assert (reading.drafts[0].fields["question"], b"".join(read())) == (f"![](media/{name})", b"hi")
    assert "/" not in name


def test_an_unknown_type_is_named():
    assert skipped_in(quiz("ddmarker")) == ["question 1: questions of the type 'ddmarker' are not supported"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (quiz("essay")[:-12], "file:2: broken XML"),
        ('<?xml version="1.0"?><page/>', "not Moodle's"),
        ('<!-- <quiz> --><!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "XML entities"),
        ("<quiz>" + "<a>" * 5000, "levels of nested tags"),
    ],
    ids=["cut", "other", "entities", "deep"],
)
def test_bad_xml_is_refused(text, message):
    with pytest.raises(QuizzerError, match=message):
        arrival(text)


def calculated(formula, *rows, feedback=""):
    """A question whose wildcards a and b take these pairs of values, whatever their ranges are."""
    datasets = ""
    for name, values in zip("ab", zip(*rows, strict=True), strict=True):
        items = "".join(f"<dataset_item><value>{value}</value></dataset_item>" for value in values)
        limits = wrapped(name=name, minimum=1, maximum=9)
        datasets += f"<dataset_definition>{limits}<dataset_items>{items}</dataset_items></dataset_definition>"
    rest = f"<dataset_definitions>{datasets}</dataset_definitions>{wrapped(generalfeedback=feedback)}"
    (block,) = arrival(quiz("calculated", answer(100, formula), rest, text="{a} and {b}?")).blocks
    return [kind_named("number").ask(block.card.fields, "", AskContext(seed)) for seed in range(12)]


@pytest.mark.parametrize(
    ("formula", "row", "key"),
    [
        ("{a} % {b}", (-7, 3), -1),
        ("{a} % {b}", (7.9, -3), 1),
        ("fmod({a}, {b})", (-7.5, 2), -1.5),
        ("{b} * sin(deg2rad({a}))", (30, 4), 2),
        ("pow(({a} + 1), pow({b}, 2))", (1, 2), 16),
        ("1 / rad2deg(pi() / {a}) * {b}", (2, 180), 2),
    ],
)
def test_a_formula_has_the_value_that_php_gives(formula, row, key):
    assert float(calculated(formula, row)[0].answer.replace("−", "-")) == key


def test_listed_values_stay_together_and_formulas_in_text_are_worked_out():
    asked = calculated("{a} / {b}", (120, 2), (180, 6), feedback="Not {={a}*{b}}.")
    assert {(each.prompt, each.answer, each.explanation) for each in asked} == {
        ("120 and 2?", "60", "Not 240."),
        ("180 and 6?", "30", "Not 1080."),
    }


def test_matching_is_one_card():
    pairs = [f"<subquestion><text>{a}</text>{wrapped(answer=b)}</subquestion>" for a, b in ("ax", "by", ("", "z"))]
    assert cards_in(quiz("matching", *pairs)) == [{"question": "Q?", "pairs": {"a": "x", "b": "y"}}]


@pytest.mark.parametrize(("key", "is_typed"), [("fuel*oxygen", False), ("colo*r", False), ("2*3", True)])
def test_an_answer_with_a_wildcard_is_self_graded(key, is_typed):
    assert ("typed" in cards_in(quiz("shortanswer", answer(100, key)))[0]) == is_typed


def test_of_options_that_are_each_enough_one_is_asked_for():
    (card,) = cards_in(quiz("multichoice", "<single>true</single>", *map(answer, (100, 100, 0), "abc")))
    assert (card["choices"], card["answer"], card["explanation"]) == (["a", "c"], "a", "Also right: b")
