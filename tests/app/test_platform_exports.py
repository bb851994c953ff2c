import zipfile
from xml.etree.ElementTree import fromstring

import pytest

from quizzer.app.importing.reading import read_path
from quizzer.decks.reader import read_deck
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from tests.formats.reading import options_of

DECK = r"""
    title: Mixed
    cards:
      - id: sign
        question: 'What does ![a sign](a sign.png) mean if $x < 4$?'
        hint: Look closely.
        marks: 2
        explanation: It is **red**.
        choices:
          - {text: Stop, correct: true, explanation: It has eight sides.}
          - {text: '`<go>`', explanation: That is green., mistake: Mixes up the colours}
          - None of the above
      - {question: Which are prime?, choices: ['2', '3', '4', '5'], answer: ['2', '3', '5']}
      - {question: Area?, answer: length*width, accept: [R&D]}
      - {question: In order?, steps: [Wake, Eat, Work]}
      - {question: Capitals?, pairs: {Peru: Lima, Mali: Bamako}}
      - question: Gravity?
        number: 9.81 m/s²
        tolerance: 0.05
        mistakes: [{number: 98.1, explanation: Too big.}]
      - {question: Why?, answer: Because.}
"""
TEMPLATE = """
    title: Areas
    cards:
      - question: Area of {w} by 3/1?
        variables: {w: 5..400}
        number: w * 3
        mistakes: [{number: w + 3, explanation: That is a sum.}]
      - {question: Capital of Peru?, answer: Lima, typed: true}
"""


@pytest.fixture
def export(run, tmp_path, write_deck, home):
    def export(deck, name):
        write_deck(deck)
        (home.decks / "a sign.png").write_bytes(b"picture")
        options = ["--format", "qti"] if name.endswith(".zip") else []
        result = run("export", "--output", tmp_path / name, "--seed", "1", *options)
        assert result.exit_code == 0, result.output
        return tmp_path / name, result.output

    return export


def returned(path):
    reading = read_path(path).reading
    assert not reading.skipped
    return reading, [draft.fields for draft in reading.drafts]


def canvas_quiz(path):
    with zipfile.ZipFile(path) as archive:
        manifest = fromstring(archive.read("imsmanifest.xml"))
        return fromstring(archive.read(manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")))


@pytest.mark.parametrize("name", ["out.xml", "out.zip"])
def test_an_export_comes_back_with_the_same_keys(export, name):
    reading, (one, several, typed, steps, pairs, number, essay) = returned(export(DECK, name)[0])
    ((picture, content),) = reading.media.items()
    assert b"".join(content()) == b"picture"
    assert one["question"] == f"What does ![a sign](media/{picture}) mean if $x < 4$?"
    assert one["explanation"] == "It is **red**."
    assert {"text": "Stop", "correct": "true", "explanation": "It has eight sides."} in one["choices"]
    assert {"text": "`<go>`", "explanation": "That is green."} in one["choices"]
    assert one["choices"][-1] == {"text": "None of the above"}
    assert sorted(several["answer"]) == ["2", "3", "5"]
    assert (typed["answer"], typed["accept"], typed["typed"]) == ("length*width", ["R&D"], "true")
    assert steps["steps"] == ["Wake", "Eat", "Work"]
    assert pairs["pairs"] == {"Peru": "Lima", "Mali": "Bamako"}
    assert (number["number"], number["tolerance"]) == ("9.81", "0.05")
    assert "m/s²" in number["question"]
    assert essay["answer"] == "Because."


def test_moodle_gets_names_marks_hints_units_and_only_safe_shuffling(export):
    _, one, several, *_, number, _ = fromstring(export(DECK, "out.xml")[0].read_bytes())
    assert several.findtext("name/text") == "Which are prime?"
    assert [one.findtext(path) for path in ("idnumber", "defaultgrade", "hint/text")] == ["sign", "2", "Look closely."]
    assert [each.findtext("shuffleanswers") for each in (one, several)] == ["false", "true"]
    assert [each.get("fraction") for each in several.iter("answer")] == ["33.33333", "33.33333", "-100", "33.33333"]
    assert number.findtext("units/unit/unit_name") == "m/s²"
    assert number.findtext("answer[@fraction='0']/feedback/text") == "Too big."


def test_canvas_is_given_no_wrong_number_and_the_losses_are_listed(export):
    path, said = export(DECK, "out.zip")
    assert "98.1" not in "".join(canvas_quiz(path).itertext())
    for loss in ("known mistakes of 1 card", "no hints", "no ordering question", "no names for mistakes", "essay"):
        assert loss in said


@pytest.mark.parametrize("last", ["c", "None of the above"])
def test_the_right_option_is_not_always_in_one_place_in_canvas(export, last):
    deck = "".join(f"- {{question: Q{n}, choices: [a, b, {last}], answer: a}}\n" for n in range(20))
    _, cards = returned(export(deck, "out.zip")[0])
    assert len({options_of(card).index(("a", True)) for card in cards}) > 1


def test_draws_have_a_moodle_category_of_their_own_and_keep_their_mistakes(export):
    path, _ = export(TEMPLATE, "out.xml")
    assert [each.findtext("category/text") for each in fromstring(path.read_bytes())] == [
        "$course$/top/Areas/Area of {w} by 3//1?",
        *[None] * 3,
        "$course$/top/Areas",
        None,
    ]
    reading, cards = returned(path)
    assert {draft.deck for draft in reading.drafts} == {"Areas"}
    for card in cards[:3]:
        width = int(card["question"].split()[2])
        assert card["number"] == str(width * 3)
        assert card["mistakes"] == [{"number": str(width + 3), "explanation": "That is a sum."}]


def test_draws_are_a_canvas_group_that_gives_one_question(export):
    group, other = canvas_quiz(export(TEMPLATE, "out.zip")[0]).find(".//{*}section")
    assert group.findtext(".//{*}selection_number") == "1"
    assert len({item.get("ident") for item in group.iterfind("{*}item")}) == 3
    assert other.get("title") == "Capital of Peru?"


PARTS = """
    - question: Three scores add up to {sum(x)}.
      variables: {x: 3 of 1..90}
      table: {Score: x}
      plot: {kind: histogram, x: x, bins: [0, 50, 100]}
      parts:
        - {id: top, question: Highest?, number: max(x)}
        - {question: Twice that?, number: 2 * top, mistakes: [{number: top / 1000, explanation: Far too small.}]}
        - {question: Is it a sample?, choices: [Sure, Never], answer: Sure}
        - {question: Of what?, answer: [scores, marks]}
"""


def test_each_part_is_a_group_of_questions_with_the_table_and_the_plot(export):
    path, said = export(PARTS, "out.zip")
    assert "no follow-through" in said
    groups = canvas_quiz(path).find(".//{*}section")
    assert [group.get("title")[:3] for group in groups] == ["(a)", "(b)", "(c)", "(d)"]
    for item in groups[1].iterfind("{*}item"):
        text = item.findtext(".//{*}mattext")
        scores = [int(cell.partition(">")[2].partition("<")[0]) for cell in text.split("<td")[1:]]
        assert item.findtext(".//{*}varequal") == str(2 * max(scores))
        assert text.index("<table") < text.index("<img") < text.index("(a) Highest?") < text.index("(b) Twice that?")
        plot = text.partition("FILEBASE%24/")[2].partition('"')[0]
        with zipfile.ZipFile(path) as archive:
            assert archive.read(plot).startswith(b"<svg")
    assert [each.text for each in groups[3].find("{*}item").iterfind(".//{*}varequal")] == ["scores", "marks"]


FIXED_PARTS = """
    - question: Two scores.
      table: {Score: [3, 8]}
      parts: [{id: top, question: Highest?, number: 8}, {question: Twice that?, number: 2 * top}]
"""


def test_parts_with_no_variables_are_questions_too(export):
    _, cards = returned(export(FIXED_PARTS, "out.xml")[0])
    assert [card["number"] for card in cards] == ["8", "16"]
    assert all("Score" in card["question"] for card in cards)


def test_anki_gets_all_the_parts_on_one_card(export):
    _, (card,) = returned(export(FIXED_PARTS, "out.apkg")[0])
    assert card["question"].endswith("| 8 |\n\n(a) Highest?\n\n(b) Twice that?")
    assert card["answer"] == "(a) 8\n(b) 16"


def test_a_generated_deck_keeps_the_parts_and_the_plot(write_deck, run, tmp_path):
    result = run("generate", write_deck(PARTS), "--count", "1", "--output", tmp_path / "set.yaml")
    assert result.exit_code == 0, result.output
    (card,) = read_deck(tmp_path / "set.yaml").cards
    question = kind_named(card.kind).ask(card.fields, "", AskContext(0))
    assert int(question.parts[1].answer) == 2 * int(question.parts[0].answer)
    assert (question.plot.series[0].x, sum(question.plot.series[0].y)) == ((0, 50, 100), 3)
