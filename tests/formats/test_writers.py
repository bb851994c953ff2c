"""What each writer makes of each kind of card."""

import re
import sys
from fractions import Fraction
from random import Random
from types import SimpleNamespace

import pytest

from quizzer import kinds
from quizzer.app.exporting import export_cards
from quizzer.app.importing.reading import read_path
from quizzer.decks.reader import read_deck
from quizzer.formats.registry import WRITERS
from quizzer.kinds.base import QUESTION, AskContext, Kind, card_fields
from quizzer.kinds.fields import Field, Shape, declare
from quizzer.model.cards import Part
from quizzer.model.questions import Mode, Outcome, Question
from quizzer.plugins import Registry

SAMPLES = {
    "basic": "{question: Capital of Peru, answer: Lima}",
    "choice": "{question: Capital of Peru, choices: [{text: Lima, correct: true}, Quito]}",
    "cloze": "{cloze: 'Capital of Peru: {{Lima}}'}",
    "generator": "{generator: confusion-matrix, metrics: [recall], forms: [value]}",
    "number": "{question: Neighbours of Peru, number: 5}",
    "masks": "{question: Capital of Peru, image: media/map.png, masks: [{box: [0, 0, 1, 1], answer: Lima}]}",
    "pairs": "{question: Match, pairs: {Lima: Peru, Cusco: 'Peru, inland'}}",
    "parts": "{question: On Peru., parts: [{question: Neighbours, number: 5}, {question: Capital, answer: Lima}]}",
    "steps": "{question: Cities of Peru by size, steps: [Lima, Arequipa]}",
    "term": "{term: Lima, definition: Capital of Peru}",
}
COUPLES = """
    - question: Capital of
      couples: [{left: Peru, right: Lima}, {left: Chile, right: Santiago}, {left: Cuba, right: Havana}]
"""


class Couples(Kind):
    """A kind that no writer knows, with records and several items."""

    name = key = "couples"
    fields = card_fields(
        QUESTION,
        Field("couples", "", Shape.RECORDS, required=True, members=declare(Field("left", ""), Field("right", ""))),
    )

    def parts(self, card):
        return [Part(pair["left"], pair["left"]) for pair in card["couples"]]

    def faces(self, card):
        return card["question"], ", ".join(pair["right"] for pair in card["couples"])

    def question(self, card, part, context, rng):
        [right] = [pair["right"] for pair in card["couples"] if pair["left"] == part]
        return Question(Mode.REVEAL, f"{card['question']} {part}", right)


@pytest.fixture
def new_kind(monkeypatch):
    monkeypatch.setitem(sys.modules, "couples_kind", SimpleNamespace(KIND=Couples()))
    monkeypatch.setattr(
        kinds, "KINDS", Registry("quizzer.kinds", Kind, {"couples": "couples_kind:KIND", **kinds.KINDS.built_in})
    )


@pytest.fixture
def export(write_deck, library, tmp_path):
    def export(text, name):
        deck = write_deck(text)
        with (path := tmp_path / f"out.{name}").open("wb") as file:
            exported = export_cards(library, library.select(), name, 1, Random(0), file, progress=True)
        return SimpleNamespace(path=path, remarks=exported.remarks, written=read_deck(deck).cards)

    return export


def read_back(exported):
    arrival = read_path(exported.path)
    assert not arrival.reading.skipped
    return [block.card for block in arrival.blocks]


@pytest.mark.parametrize("name", WRITERS.built_in)
@pytest.mark.parametrize("kind", [kind.name for kind in kinds.all_kinds()])
def test_every_kind_goes_through_every_writer(export, kind, name):
    exported = export(f"- {SAMPLES[kind]}", name)
    cards = read_back(exported)
    if kind == "generator":
        assert ["recall" in card.fields["question"].lower() for card in cards] == [True]
    elif name == "csv" or (name == "apkg" and kind not in ("masks", "parts")):
        assert [(card.kind, card.fields) for card in cards] == [(kind, exported.written[0].fields)]
    else:  # the other tool has no such card, or lays it out in its own way
        assert set(re.findall("Peru|Lima", str(cards))) == set(re.findall("Peru|Lima", SAMPLES[kind]))


def test_a_new_kind_goes_to_csv_and_back(new_kind, export):
    exported = export(COUPLES, "csv")
    assert [card[:2] for card in read_back(exported)] == [("couples", exported.written[0].fields)]


@pytest.mark.parametrize("name", ["apkg", "gift"])
def test_each_item_of_a_new_kind_becomes_a_question(new_kind, export, name):
    faces = [(card.fields["question"], card.fields["answer"]) for card in read_back(export(COUPLES, name))]
    assert faces == [("Capital of Peru", "Lima"), ("Capital of Chile", "Santiago"), ("Capital of Cuba", "Havana")]


@pytest.mark.parametrize("name", ["csv", "apkg", "gift"])
@pytest.mark.parametrize("control", [r"\0", r"\x01", r"\x1f"])
def test_a_control_character_spoils_no_file(export, name, control):
    exported = export(f'- {{question: "a{control}b", answer: c, typed: true}}\n- {SAMPLES["choice"]}', name)
    assert [card.fields["question"] for card in read_back(exported)] == ["a\ufffdb", "Capital of Peru"]
    assert "Control characters" in exported.remarks[0]


def gift_answers(exported):
    """Return the lines between the braces of the only question."""
    body = re.search(r"(?s)(?<!\\)\{#?\n(.*)\n\}", exported.path.read_text())[1]
    return [line.strip() for line in body.split("\n")]


@pytest.mark.parametrize(
    ("keys", "answers", "instruction"),
    [
        ("number: 6.02e23, tolerance: 1%", ["=602000000000000000000000:6020000000000000000000"], "within 1%"),
        ("number: 1.6e-19, tolerance: 1%", ["=1.6e-19:1.6e-21"], "within 1%"),
        ("number: 1/8, decimals: 2", ["=0.13:0.005"], "to 2 decimals"),
        ("number: 5/2, decimals: 0", ["=3:0.5"], "whole number"),
        ("number: 1.5, unit: km", ["=1.5:0.05"], "in km"),
        ("number: $1200", ["=1200:0"], "in $"),
        ("number: 25%", ["=25:0"], "percentage"),
        ("number: -4, tolerance: ±0.5", ["=-4:0.5"], "within 0.5"),
        ("number: 1/8, decimals: 1, tolerance: 0.01", ["=0.125:0.01", "=0.1:0"], "within 0.01"),
        ("number: 6, mistakes: [{number: 3/4 * 8 + 1, explanation: Over.}]", ["=6:0", "=%0%7:0 #Over."], "whole"),
    ],
)
def test_gift_has_the_key_margin_and_instruction_of_a_number(export, keys, answers, instruction):
    exported = export(f"- {{question: How much, {keys}}}", "gift")
    assert gift_answers(exported) == answers
    assert instruction in exported.path.read_text()
    judge = kinds.kind_named("number").ask(exported.written[0].fields, "", AskContext(0)).judge
    assert judge(answers[0][1:].partition(":")[0]).outcome is Outcome.RIGHT


def test_gift_accepts_the_unrounded_answer_to_a_drawn_question(export):
    exported = export("- {question: 'A third of {a}', variables: {a: [10, 20, 40]}, number: a / 3}", "gift")
    exact = Fraction(re.search(r"of (\d+)", exported.path.read_text())[1]) / 3
    key, margin = map(Fraction, gift_answers(exported)[0][1:].split(":"))
    assert abs(key - exact) <= margin == Fraction("0.005")


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        ("p->x", "%100%p->x"),
        ("a = b->c", r"%100%a \= b->c"),
        ("a*b", r"=a\*b"),
        ("*", r"=\*"),
        ("%20%", "=%100%%20%"),
        ("[html]", "=[plain][html]"),
        ("{a: ~b} #c", r"=\{a\: \~b\} \#c"),
    ],
)
def test_gift_escapes_a_typed_answer(export, answer, line):
    exported = export(f"- {{question: Type it, answer: '{answer}', typed: true}}", "gift")
    assert gift_answers(exported) == [line]
    [card] = read_back(exported)
    assert kinds.kind_named("basic").ask(card.fields, "", AskContext(0)).judge(answer).outcome is Outcome.RIGHT


def test_gift_says_when_an_arrow_leaves_an_answer_out(export):
    exported = export("- {question: Member, answer: (p).x, accept: ['p->x', p.x]}", "gift")
    assert gift_answers(exported) == ["=(p).x", "=p.x"]
    assert "left out" in exported.remarks[0]


def test_gift_shares_the_marks_of_eleven_options_in_grades_that_moodle_has(export):
    letters = ", ".join("abcdefghijk")
    exported = export(f"- {{question: Pick, choices: [{letters}, z], answer: [{letters}]}}", "gift")
    assert [line.split("%")[1] for line in gift_answers(exported)] == ["10"] * 9 + ["5"] * 2 + ["-100"]


def test_gift_keeps_a_hint_and_lists_the_steps_to_order(export):
    text = export(f"- cloze: 'Two is {{{{even::parity}}}}.'\n- {SAMPLES['steps']}", "gift").path.read_text()
    assert "} (parity)." in text
    assert "• Arequipa" in text
