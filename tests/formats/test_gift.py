import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.formats.base import InputFile
from quizzer.formats.registry import reader_for
from quizzer.text.markup import plain
from tests.formats.reading import arrival, cards_in, options_of, skipped_in


def card(text):
    [only] = cards_in(text, format="gift")
    return only


@pytest.mark.parametrize(
    ("answers", "options"),
    [
        ("~a=b~c", "a *b c"),
        ("\n  ~a\n\n  =b\n", "a *b"),
        ("~%50%a ~%-100%b ~%50%c", "*a b *c"),
        ("~a ~%50%b =c", "a b *c"),
        ("=a =b ~c", "*a *b c"),
        (r"~\= =\~ ~\#", "= *~ #"),
        ("~E=mc =E=mc2", "E=mc *E=mc2"),
        ("~%50%a=b ~%50%c ~d", "*a=b *c d"),
        ("\n=a #as 1 = 1\n~b #about ~5 off\n", "*a b"),
        ("=C# ~Java ~F#", "*C# Java F#"),
        ("=<br> ~<p>", "*<br> <p>"),
        ("=&#39;a&#39; ~b", "*'a' b"),
        ("T", "*True False"),
        (" false ", "True *False"),
    ],
)
def test_the_right_options(answers, options):
    assert ["*" * right + text for text, right in options_of(card(f"Q? {{{answers}}}"))] == options.split()


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("::Name:: Q? {#3.14:0.01}", {"number": "3.14", "tolerance": "0.01"}),
        ("Q? {#-5..1}", {"number": "-2", "tolerance": "3"}),
        ("Q? {#=4 =%0%5#Too many}", {"number": "4", "mistakes": [{"number": "5", "explanation": "Too many"}]}),
        ("Q? {=x = 2 =two ####Halve it}", {"answer": "x = 2", "accept": ["two"], "explanation": "Halve it"}),
        ("It is {=a ~b} thing.", {"question": "It is _____ thing."}),
        (r"[html]<p>x<sup>2</sup>\: <b>even</b>?</p>{T}", {"question": "x²: **even**?"}),
        ("[markdown]`a` or __b__? {T}", {"question": "`a` or **b**?"}),
        ("// [id:q1] [tag:two words]\nQ? {####Model}", {"answer": "Model", "id": "q1", "tags": ["two words"]}),
        ("A {=b} and {=c ~d}.", {"cloze": "A {{b}} and {{c::c / d}}."}),
    ],
)
def test_kinds_of_question(text, fields):
    assert fields.items() <= card(text).items()


def test_true_or_false_feedback_comes_wrong_first():
    assert card("Q? {F#No.#Yes.}")["choices"] == [
        {"text": "True", "explanation": "No."},
        {"text": "False", "correct": "true", "explanation": "Yes."},
    ]


def test_pairs_are_terms_in_their_category():
    drafts = arrival(
        "$CATEGORY: $course$/top/Maps/Asia\nMatch. {=Laos -> Vientiane =Nepal -> Kathmandu}"
    ).blocks.values()
    assert [(draft.deck, draft.fields["term"], draft.fields["definition"]) for draft in drafts] == [
        ("Maps/Asia", "Laos", "Vientiane"),
        ("Maps/Asia", "Nepal", "Kathmandu"),
    ]


def test_questions_need_no_blank_line_between_them():
    assert [each["question"] for each in cards_in("P? {\n=a\n~b\n}\nQ? {T}\n::R:: R? {#1}")] == ["P?", "Q?", "R?"]


def test_a_broken_question_is_named_and_takes_no_other_with_it():
    text = "A {=a ~b\n\nB {T}\n\nC { = x = 2 ~ x = 3 }\n\nD {#1,000}\n\nE {}\n\nF {~a ~b}\n\nG {=a ~"
    assert len(arrival(text).blocks) == 1
    assert skipped_in(text) == [
        "line 1: its braces do not pair up",
        "line 5: an = in its options may be text or a second right answer; write \\= for text",
        "line 7: '1,000' is not a number that can be read one way only",
        "line 9: an essay has no answer to learn",
        "line 11: no option is marked as right",
        "line 13: its braces do not pair up",
    ]


TEXTS = st.text("ab é=~#{}:\\n\n/%<>&*`$-", max_size=12).map(lambda text: f"x{text}y")


@given(
    TEXTS,
    st.lists(st.tuples(TEXTS, TEXTS), min_size=2, max_size=4, unique_by=lambda option: option[0]),
    st.integers(0, 3),
    st.sampled_from(["", " ", "\n", "\n\n\t"]),
)
def test_any_escaped_text_comes_through_with_its_key(question, options, right, between):
    def escaped(text):
        return re.sub(r"[\\=~#{}:]", r"\\\g<0>", text).replace("\n", r"\n")

    right %= len(options)
    answers = (f"{'~='[at == right]}{escaped(text)}#{escaped(why)}" for at, (text, why) in enumerate(options))
    [read] = cards_in(f"[plain]{escaped(question)} {{{between.join(answers)}}}", format="gift", encoding="utf-8")
    assert plain(read["question"]) == question
    assert [(plain(each["text"]), plain(each["explanation"])) for each in read["choices"]] == options
    assert [at for at, each in enumerate(read["choices"]) if "correct" in each] == [right]


def test_notes_with_latex_are_not_taken_for_questions():
    notes = "# Waves\n\nThe period is $\\frac{1}{f}$ seconds.\n\nA map is written $a \\xrightarrow{f} b$ or $e^{T}$.\n"
    assert reader_for(InputFile("waves.md", notes.encode())).name == "prose"
