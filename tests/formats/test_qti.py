import io
import zipfile

import pytest

from quizzer.formats.qti import package
from quizzer.model.errors import QuizzerError
from tests.formats.reading import arrival, cards_in, keys_in, skipped_in


def material(text, kind="text/plain"):
    return f'<material><mattext texttype="{kind}"><![CDATA[{text}]]></mattext></material>'


def menu(*options, ident="r", label="", cardinality="Single"):
    labels = "".join(f'<response_label ident="{text}">{material(text)}</response_label>' for text in options)
    heading = material(label) if label else ""
    opening = f'<response_lid ident="{ident}" rcardinality="{cardinality}">'
    return f"{opening}{heading}<render_choice>{labels}</render_choice></response_lid>"


def equal(value, ident="r"):
    return f'<varequal respident="{ident}">{value}</varequal>'


def rule(condition, score="100", feedback="", action="Set"):
    link = f'<displayfeedback linkrefid="{feedback}"/>' if feedback else ""
    change = f'<setvar action="{action}">{score}</setvar>'
    return f"<respcondition><conditionvar>{condition}</conditionvar>{change}{link}</respcondition>"


def item(responses, *rules, text="Q?", rest=""):
    presentation = f"<presentation>{material(text, 'text/html')}{responses}</presentation>"
    return f'<item ident="i">{presentation}<resprocessing>{"".join(rules)}</resprocessing>{rest}</item>'


def quiz(*items, title="Quiz"):
    opening = '<?xml version="1.0"?>\n<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">'
    return f'{opening}<assessment title="{title}"><section>{"".join(items)}</section></assessment></questestinterop>'


def item_2(body, *right, cardinality="single", base="identifier", rest=""):
    values = "".join(f"<value>{value}</value>" for value in right)
    declaration = f'<responseDeclaration identifier="R" cardinality="{cardinality}" baseType="{base}">'
    declaration += f"<correctResponse>{values}</correctResponse></responseDeclaration>"
    opening = '<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1">'
    return f"{opening}{declaration}<itemBody>{body}</itemBody>{rest}</assessmentItem>"


def interaction(kind, *options, tag="simpleChoice", inside="<prompt>Q?</prompt>"):
    listed = "".join(f'<{tag} identifier="{text[0]}">{text}</{tag}>' for text in options)
    return f'<{kind}Interaction responseIdentifier="R">{inside}{listed}</{kind}Interaction>'


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


BOX = '<response_str ident="r"><render_fib/></response_str>'
ONE = item(menu(*"ab"), rule(equal("b")))
FORMULA = """<itemproc_extension><calculated><answer_tolerance>1%</answer_tolerance><var_sets>
<var_set><var name="x">2</var><answer>4</answer></var_set></var_sets></calculated></itemproc_extension>"""


@pytest.mark.parametrize(
    ("cardinality", "rules", "right"),
    [
        ("Single", [rule(equal("a"), "0"), rule(equal("b"), "1")], "b"),
        ("Single", [rule(equal("a"), "1", action="Subtract"), rule(equal("c"), "SCORE.max")], "c"),
        ("Multiple", [rule(f"<and>{equal('a')}<not>{equal('b')}</not>{equal('c')}</and>")], "ac"),
        ("Multiple", [rule(equal("a"), "-1", action="Add"), *(rule(equal(x), "1", action="Add") for x in "bc")], "bc"),
    ],
)
def test_the_scoring_gives_the_key(cardinality, rules, right):
    assert keys_in(quiz(item(menu(*"abc", cardinality=cardinality), *rules))) == [list(right)]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (quiz(item(BOX, rule(equal("rows*columns") + equal("$n$")))), {"answer": "rows*columns", "typed": "true"}),
        (quiz(item(BOX, rule("<vargte>1</vargte><varlte>2</varlte>"))), {"number": "1.5", "tolerance": "0.5"}),
        (quiz(item(menu(*"ab", cardinality="Ordered"), rule(equal("b") + equal("a")))), {"steps": ["b", "a"]}),
        (quiz(item(menu(*"ab", label="x"), rule(equal("b")), text="It is [x].")), {"cloze": "It is {{b::a / b}}."}),
        (quiz(item(BOX, text="Twice [x]?", rest=FORMULA)), {"question": "Twice {row.x}?", "tolerance": "1%"}),
        (
            quiz(item(BOX, rule(equal("a")), text='<img src="/equation" data-equation-content="x&lt;2">?')),
            {"question": "$x<2$?"},
        ),
        (item_2(interaction("choice", *"abc"), "a", "c", cardinality="multiple"), {"answer": ["a", "c"]}),
        (item_2(interaction("order", *"abc"), *"cab", cardinality="ordered"), {"steps": ["c", "a", "b"]}),
        (
            item_2(interaction("match", *"abxy", tag="simpleAssociableChoice"), "a y", "b x", cardinality="multiple"),
            {"pairs": {"a": "y", "b": "x"}},
        ),
        (
            item_2(interaction("gapMatch", "cat", "dog", tag="gapText", inside='A <gap identifier="G"/> purrs'), "c G"),
            {"cloze": "A {{cat::cat / dog}} purrs"},
        ),
        (
            item_2(
                f"<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> is {interaction('textEntry')}",
                "0.5",
                base="float",
                rest='<responseProcessing><equal toleranceMode="relative" tolerance="10"/></responseProcessing>',
            ),
            {"number": "0.5", "tolerance": "0.05", "question": "$\\frac{1}{2}$ is […]\n\nQ?"},
        ),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_kinds_of_item(text, fields):
    (card,) = cards_in(text)
    assert {key: card.get(key) for key in fields} == fields


def test_feedback_stays_with_its_option_and_out_of_the_question():
    feedback = "".join(f'<itemfeedback ident="{text}">{material(text)}</itemfeedback>' for text in ("All.", "No."))
    rules = rule("<other/>", "0", "All."), rule(equal("a"), "0", "No."), rule(equal("b"))
    choices = interaction("choice", 'a<feedbackInline identifier="a">No.</feedbackInline>', "b")
    guide = '<rubricBlock view="scorer">It is b.</rubricBlock>'
    expected = {
        "question": "Q?",
        "choices": [{"text": "a", "explanation": "No."}, {"text": "b", "correct": "true"}],
        "explanation": "All.",
    }
    assert cards_in(quiz(item(menu(*"ab"), *rules, rest=feedback))) == [expected]
    assert cards_in(item_2(guide + choices, "b", rest="<modalFeedback>All.</modalFeedback>")) == [expected]


def test_every_item_is_a_card_or_is_reported():
    bank = (
        "<section><selection_ordering><selection><sourcebank_ref>b1</sourcebank_ref></selection></selection_ordering>"
    )
    text = quiz(ONE, item(""), item(menu(*"ab")), item(BOX), item("<response_xy/>"), bank + "</section>")
    assert len(arrival(text).blocks) == 1
    assert skipped_in(text) == [
        "item 2: it is a text or a file upload, with no answers",
        "item 3: no option is marked as right",
        "item 4: an essay has no answer to learn",
        "item 5: it is answered by pointing at an image",
        "'b1': the quiz takes questions from it, but it is not in this file",
    ]


@pytest.mark.parametrize("folder", ["", "export/"])
def test_a_package_gives_a_deck_for_each_quiz_and_keeps_images_of_one_name_apart(folder):
    def showing(source, title):
        return quiz(item(menu(*"ab"), rule(equal("b")), text=f'<img src="{source}">'), title=title)

    members = {
        "imsmanifest.xml": "<manifest/>",
        "one/quiz.xml": showing("%24IMS-CC-FILEBASE%24/a%20b.png?canvas_download=1", "One"),
        "two/quiz.xml": showing("a b.png", "Two"),
        "web_resources/a b.png": "first",
        "two/a b.png": "second",
    }
    reading = arrival(zipped({folder + name: data for name, data in members.items()})).reading
    shown = {draft.deck: draft.fields["question"].removeprefix("![](media/")[:-1] for draft in reading.drafts}
    assert {deck: b"".join(reading.media[name]()) for deck, name in shown.items()} == {
        "One": b"first",
        "Two": b"second",
    }


@pytest.mark.parametrize(
    "data", [quiz(ONE).encode("utf-16"), quiz(ONE).encode("utf-8-sig"), zipped({"q.xml": quiz(ONE)})]
)
def test_it_is_recognised_however_it_is_saved(data):
    assert keys_in(data) == [["b"]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (quiz(ONE)[:-30], "broken XML"),
        (zipped({"imsmanifest.xml": "<manifest/>"}), "holds no QTI quiz"),
        (zipped({"imsmanifest.xml": "<manifest/>", "q.xml": quiz(ONE)})[:-30], "cut short"),
        ('<!DOCTYPE questestinterop [<!ENTITY a "b">]><questestinterop/>', "defines XML entities"),
        ("<qti-assessment-item/>", "QTI 3"),
    ],
    ids=["cut XML", "no quiz", "cut zip", "entities", "version 3"],
)
def test_a_file_that_cannot_be_read_says_why(data, message):
    with pytest.raises(QuizzerError, match=message):
        arrival(data)


def test_an_item_past_the_limit_is_skipped():
    (skipped,) = skipped_in(quiz(ONE, item(menu(*"ab"), *[rule(equal("b"))] * 501)))
    assert skipped.startswith("item 2: it is over the limit")


def test_a_package_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(package, "MAX_EXPANDED_BYTES", 100)
    with pytest.raises(QuizzerError, match="over the limit"):
        arrival(zipped({"imsmanifest.xml": "<manifest/>", "q.xml": quiz(ONE)}))
