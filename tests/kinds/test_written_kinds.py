"""Questions and answers, multiple choice, steps and cloze."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.kinds.cards import make_card
from quizzer.model.questions import Mode, Outcome
from quizzer.text.markup import plain

CLOZE = kind_named("cloze")


def ask(written, seed=0, part=""):
    card, faults = make_card(written)
    assert faults == []
    return kind_named(card.kind).ask(card.fields, part, AskContext(seed))


def orders(*texts, **keys):
    card = {"question": "q", "choices": list(texts), "answer": texts[0], **keys}
    return {tuple(option.text for option in ask(card, seed).options) for seed in range(30)}


def test_an_answer_is_self_graded_unless_it_is_typed():
    card = {"question": "q", "answer": "Paris"}
    assert (ask(card).mode, ask(card | {"typed": "Yes"}).mode) == (Mode.REVEAL, Mode.TYPE)
    judge = ask(card | {"accept": "Lutetia"}).judge
    assert [judge(typed).outcome for typed in ("paris", "lutetia", "Rome")] == [Outcome.RIGHT] * 2 + [Outcome.WRONG]


@given(st.integers(0, 2**32))
def test_explanations_follow_their_options(seed):
    choices = [{"text": n, "explanation": f"why {n}", "mistake": f"m{n}", "correct": str(n < "c")} for n in "abcd"]
    question = ask({"question": "q", "choices": choices}, seed)
    assert question.mode is Mode.PICK_MANY
    assert sorted(question.options) == [(n, n < "c", f"why {n}", f"m{n}") for n in "abcd"]


def test_options_are_shuffled_except_those_that_depend_on_their_place():
    assert len(orders("x", "y", "z")) == 6
    ends = ("All of the above", "None of these")
    assert orders("x", ends[0], "y", ends[1]) == {("x", "y", *ends), ("y", "x", *ends)}
    assert orders("x", "y", "z", shuffle="no") == {("x", "y", "z")}


@pytest.mark.parametrize(
    "text", ["Both A and B", "a and c", "Options 1 and 2", "(a) or (b)", "1, 2", "(A and B)", "The first option"]
)
def test_options_that_name_others_keep_their_order(text):
    assert orders("x", "y", text) == {("x", "y", text)}


@pytest.mark.parametrize(
    "texts",
    [
        ("[-1, 1]", "[0, 1]", "(-inf, inf)"),
        ("x", "y", "[1, 2]"),
        ("x", "y", "(1, 2)"),
        ("x", "y", "{a, b}"),
        ("x", "y", "`1, 2`"),
        ("x", "y", "-1 and 2"),
        ("x", "y", "5 and 7"),
        ("x", "y", "1, 1"),
        ("2 and 3", "0 and 1", "1 and 2"),
    ],
)
def test_intervals_points_and_pairs_of_numbers_are_shuffled(texts):
    assert len(orders(*texts)) == 6


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (r"$z = \frac{x - {{\mu}}}{\sigma}$", "μ"),
        (r"Area is $$A = {{c1:: \pi r^2 }}$$", "π r²"),
        (r"{{c1::$\alpha$}} or {{c1::a^2}}, as in $b^2 = {{c1::c^2}}$", "α, a^2, c²"),
        ("It costs $5, or {{x_1}} for $6.", "x_1"),
    ],
)
def test_a_deletion_taken_from_maths_is_shown_as_maths(text, answer):
    assert plain(ask({"cloze": text}, part="c1").answer) == plain(CLOZE.faces({"cloze": text})[1]) == answer


def test_an_answer_with_nothing_to_type_is_self_graded():
    assert ask({"question": "q", "answer": "![sound](bark.mp3)", "typed": "true"}).mode is Mode.REVEAL


def test_letters_among_pairs_of_numbers_name_options():
    assert len(orders("1 and 2", "3 and 4", "A and B")) == 1


def test_the_answer_names_an_option_in_any_case_that_leaves_no_doubt():
    def key(choices, answer):
        return ask({"question": "q", "choices": choices, "answer": answer}).answer

    assert (key(["Yes", "No"], "no"), key(["M", "m"], "m")) == ("No", "m")


def test_steps_are_shown_out_of_order_with_their_key():
    for seed in range(30):
        question = ask({"question": "q", "steps": ["a", "b", "c"]}, seed)
        assert [question.options[at].text for at in question.order] == ["a", "b", "c"]
        assert question.order != (0, 1, 2)


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        ("{{a}} and {{b::hint}}", [("[…] and b", "a"), ("a and [hint]", "b")]),
        ("{{c2::a}} {{b}} {{C2::c}}", [("a […] c", "b"), ("[…] b […]", "a, c")]),
        ("{{c1::a {{c2::b}}}}", [("[…]", "a b"), ("a […]", "b")]),
        ("{{c1,2::a}} {{c2::b}}", [("[…] b", "a"), ("[…] […]", "a, b")]),
        ("{{x^{2}}} {y}", [("[…] {y}", "x^{2}")]),
        (r"\{{a}} {{std\::map}}", [("{{a}} […]", "std::map")]),
        ("{{`std::map`::type}}", [("[type]", "`std::map`")]),
    ],
)
def test_deletions(text, questions):
    asked = [ask({"cloze": text}, part=part.name) for part in CLOZE.parts({"cloze": text})]
    assert [(plain(question.prompt), question.answer) for question in asked] == questions


@given(st.lists(st.sampled_from(["{{", "}}", "{", "}", "::", "c1::", "c2::", "\\", "a", " ", "`", "$"]), max_size=12))
def test_any_cloze_is_refused_or_has_items_that_can_be_told_apart(pieces):
    card, faults = make_card({"cloze": "".join(pieces) + "{{z}}"})
    parts = CLOZE.parts(card.fields) if card else []
    assert bool(faults) != bool(parts)
    assert len({part.signature for part in parts}) == len(parts)
    assert all(ask(dict(card.fields), part=part.name).answer.strip() for part in parts)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"question": "q", "choices": ["a"], "answer": "a"}, "2 to 26 options"),
        ({"question": "q", "choices": ["x", "y"], "answer": "B"}, "not one of the options"),
        ({"question": "q", "choices": [{"text": "x", "correct": "true"}, "y"], "answer": "y"}, "different options"),
        ({"question": "q", "steps": ["a", "b", "a"]}, "step 3 repeats step 1"),
        ({"question": "q", "steps": list("abcdefghij")}, "2 to 9 steps"),
        ({"cloze": "no braces"}, "words to hide"),
        ({"cloze": "{{ }}"}, "words to hide"),
        ({"cloze": "{{a} and {{b}}"}, "never closed"),
        ({"cloze": "{{a and {{b}}"}, "never closed"),
        ({"cloze": "{{c1:a}}"}, "two colons"),
        ({"cloze": "{{c1::" * 9 + "a" + "}}" * 9}, "8 deep"),
        ({"cloze": "{{a}}" * 201}, "at most 200"),
        ({"qestion": "q", "answer": "a"}, "no known kind"),
    ],
)
def test_a_card_that_cannot_be_asked_says_why(written, message):
    card, (fault,) = make_card(written)
    assert card is None
    assert message in fault.message


def test_a_deletion_may_stand_right_inside_the_braces_of_maths():
    card = {"cloze": r"$\frac{{{c1::a}}}{b} + \sqrt{{{c2::2}}}$"}
    assert [plain(ask(card, part=part).answer) for part in ("c1", "c2")] == ["a", "2"]
    assert plain(ask(card, part="c1").prompt) == "([…])/b + √2"
