import base64
import json
from pathlib import Path

import pytest

from quizzer.decks.reader import read_deck
from quizzer.model.errors import QuizzerError
from tests.formats.reading import arrival, cards_in, keys_in, skipped_in

BUNDLED = Path(__file__).parents[2] / "decks"


@pytest.mark.parametrize(
    "text",
    [
        "- front: No\n  back: 0.80\n- front: 1:30\n  back: null\n",
        "name: Odd\nflashcards:\n  - {q: No, a: 0.80}\n  - {q: '1:30', a: null}\n",
        "---\nfront: No\nback: 0.80\n---\nfront: 1:30\nback: null\n",
        '{"data": {"cards": [{"Question": "No", "Answer": 0.80}, {"Question": "1:30", "Answer": "null"}]}}',
        '{"prompt": "No", "answer": 0.80, "correct": 3, "wrong": 1}\n'
        '{"prompt": "1:30", "answer": "null", "key": "x1"}\n',
        "```yaml\n- front: No\n  back: 0.80\n- front: 1:30\n  back: null\n```\n",
        '// mine\n[{"q": "No", "a": 0.80}, /* two */ {"q": "1:30", "a": "null",},]',
        '{"No": 0.80, "1:30": "null"}',
        '[["No", 0.80], ["1:30", "null"]]',
        '[{"es": "No", "en": 0.80}, {"es": "1:30", "en": "null"}]',
    ],
)
def test_text_stays_as_written_in_any_layout(text):
    assert cards_in(text) == [{"question": "No", "answer": "0.80"}, {"question": "1:30", "answer": "null"}]


@pytest.mark.parametrize(
    "rest",
    [
        {"options": ["Tin", "Neon"], "answer": "Neon"},
        {"answers": ["Tin", "Neon"], "correct": "b"},
        {"choices": ["A) Tin", "B) Neon"], "correctAnswer": "B"},
        {"choices": ["Tin", "Neon"], "answer": 2},
        {"options": {"A": "Tin", "B": "Neon"}, "answer": ["B"]},
        {"options": {"0": "Tin", "1": "Neon"}, "answer": 1},
        {"options": {"Tin": False, "Neon": True}},
        {"options": [["Tin", False], ["Neon", True]]},
        {"options": [{"id": 17, "text": "Tin"}, {"id": 4, "text": "Neon"}], "answer": 4},
        {"answers": [{"value": "Tin"}, {"value": "Neon", "isCorrect": True}]},
        {
            "answers": {"answer_a": "Tin", "answer_b": "Neon", "answer_c": None},
            "correct_answers": {"answer_b_correct": "true"},
        },
        {"choices": [{"o": "Tin"}, {"x": "Neon"}]},
        {"choices": {"label": ["A", "B"], "text": ["Tin", "Neon"]}, "answerKey": "B"},
        {"a": "Tin", "b": "Neon", "correct": "b"},
        {"option1": "Tin", "option2": "Neon", "answer": 2},
        {"answer": "Neon", "distractors": ["Tin"]},
        {"options": ["Tin", "Neon"], "answer": "B", "solution": "It glows red."},
    ],
)
def test_the_right_option_is_marked_in_many_ways(rest):
    assert keys_in(json.dumps([{"question": "Gas?", **rest}])) == [["Neon"]]


def test_an_index_that_may_count_from_0_or_1_needs_the_user():
    entry = {"question": "Gas?", "options": ["Tin", "Neon", "Lead"], "answer": 1}
    with pytest.raises(QuizzerError, match="--key"):
        arrival(json.dumps([entry]))
    assert keys_in(json.dumps([entry]), key="index") == [["Neon"]]
    assert keys_in(json.dumps([entry, entry | {"answer": 0}])) == [["Neon"], ["Tin"]]


@pytest.mark.parametrize("encode", [str, lambda text: base64.b64encode(text.encode()).decode()])
def test_open_trivia(encode):
    texts = {"type": "multiple", "difficulty": "easy", "category": "Web &amp; net", "question": "Is &lt;b&gt; bold?"}
    entry = {key: encode(text) for key, text in (texts | {"correct_answer": "S&iacute;"}).items()}
    assert cards_in(json.dumps({"response_code": 0, "results": [entry | {"incorrect_answers": [encode("No")]}]})) == [
        {"question": "Is <b> bold?", "choices": ["No", "Sí"], "answer": "Sí", "tags": ["Web & net"]}
    ]


def test_jupyterquiz_ranges():
    answers = [
        {"type": "range", "range": [1.5, 2.5], "correct": True},
        {"type": "value", "value": 3, "feedback": "Over."},
    ]
    assert cards_in(json.dumps([{"question": "About two?", "type": "numeric", "answers": answers}])) == [
        {
            "question": "About two?",
            "number": "2.0",
            "tolerance": "0.5",
            "mistakes": [{"number": "3", "explanation": "Over."}],
        }
    ]


def test_groups_become_tags_and_other_keys_are_kept_or_named():
    read = arrival(
        "verbs:\n- {word: ir, meaning: go, usage: voy a casa, box: 3}\nnouns:\n- {word: sol, meaning: sun}\n"
    )
    assert [draft.fields for draft in read.blocks.values()] == [
        {"term": "ir", "definition": "go", "explanation": "Usage: voy a casa", "tags": ["verbs"]},
        {"term": "sol", "definition": "sun", "tags": ["nouns"]},
    ]
    assert "Keys left out: box." in read.reading.how


def test_a_key_that_quizzer_also_has_does_not_make_a_file_its_own():
    assert cards_in("- {question: a, answer: b, lesson: One}") == [{"question": "a", "answer": "b", "tags": ["One"]}]


def test_unknown_keys_can_be_named():
    text = '[{"x": "a", "y": "b", "z": "c"}]'
    with pytest.raises(QuizzerError, match="x, y, z"):
        arrival(text)
    assert cards_in(text, columns="z=question,x=answer") == [{"question": "c", "answer": "a"}]


@pytest.mark.parametrize(
    "back", ["the # of rows", "!important", "*args", "b\n  back: c", "{{x}}", "z\n  options: [c, d]", "''"]
)
def test_an_entry_that_yaml_would_damage_is_skipped(back):
    (skipped,) = skipped_in(f"- front: a\n  back: b  # sound\n- front: c\n  back: {back}\n")
    assert skipped.startswith("line 3: ")


ALIASES = "a0: &a0 [xxxxxxxxxx]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"question": "a",\n"answer": ', "file:2:11: .* cut short"),
        ("- question: a: b\n  answer: c\n", "file:1:14: this is not valid YAML"),
        ('{"a": ' * 40 + "1" + "}" * 40, "nested over"),
        ("[" * 100_000, "nested over"),
        ("- question: " + "[" * 100_000, "nested over"),
        (f"{ALIASES}cards:\n- question: *a9\n  answer: b\n", "aliases expand"),
        ("cards:\n- cloze: '{{a}}'\n  lesson: gone\n", "a lesson that is missing"),
        ("format: 2\ncards:\n- cloze: '{{a}}'\n", "later deck format"),
    ],
    ids=range(8),
)
def test_a_broken_or_oversized_file_is_refused(text, message):
    with pytest.raises(QuizzerError, match=message):
        arrival(text)


def test_a_quizzer_deck_is_copied_as_it_is(run, tmp_path):
    for source in sorted(BUNDLED.rglob("*.yaml")):
        assert run("import", source, "--output", tmp_path / source.name).exit_code == 0
        original, copy = read_deck(source), read_deck(tmp_path / source.name)
        assert [card.fields for card in copy.cards] == [card.fields for card in original.cards] != []
        assert {"format": 1} | copy.header == {"format": 1} | original.header


@pytest.mark.parametrize(
    "key",
    [
        '"answers": ["A", "B", "C"], "correctAnswers": ["B"]',
        '"correct_answer": "a", "correct_answers": {"a_correct": "false", "b_correct": "true"}',
        '"answer": "oak", "correct": 1',
        '"correct_option_letter": "B"',
    ],
)
def test_two_keys_never_add_up(key):
    assert keys_in('[{"question": "Acorns?", "options": ["ash", "oak", "elm"], ' + key + "}]") == [["oak"]]


def test_two_keys_that_disagree_are_reported():
    entry = '[{"question": "Acorns?", "options": ["ash", "oak", "elm"], "answer": "oak", "correct": "C"}]'
    assert skipped_in(entry) == ["entry 1: its two answers disagree"]


def test_a_key_named_as_an_index_is_not_the_text_of_an_option():
    assert keys_in('[{"question": "Moons of Mars?", "options": ["2", "0"], "correctIndices": [0]}]') == [["2"]]


def test_two_languages_are_the_sides():
    assert cards_in('[{"id": 1, "english": "oak", "spanish": "roble"}]') == [{"question": "oak", "answer": "roble"}]


def test_a_second_answer_in_words_explains():
    (card,) = cards_in('[{"question": "Acorns?", "options": ["ash", "oak"], "correct": "B", "answer": "Only it."}]')
    assert (card["answer"], card["explanation"]) == ("oak", "Answer: Only it.")


def test_an_order_is_not_read_as_every_option_being_right():
    assert skipped_in('[{"question": "Sort", "options": ["elm", "ash", "oak"], "answer": [1, 0, 2]}]')
