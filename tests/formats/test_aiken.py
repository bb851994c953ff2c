import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzer.model.errors import QuizzerError
from quizzer.text.markup import plain
from tests.formats.reading import arrival, cards_in, keys_in, options_of, skipped_in

TWO = "Which is a gas?\nA. Iron\nB. Neon\nANSWER: B\n\nWhich is a metal?\nA. Tin\nB. Argon\nANSWER: A\n"
CARDS = [
    {"question": "Which is a gas?", "choices": ["Iron", "Neon"], "answer": "Neon"},
    {"question": "Which is a metal?", "choices": ["Tin", "Argon"], "answer": "Tin"},
]
FOUR = "Pick.\nA) red\nB) dark blue\nC) green\nD) A\n"


@pytest.mark.parametrize(
    "text",
    [
        TWO,
        TWO.replace("\n\n", "\n"),
        TWO.replace("\n", "\n\n"),
        TWO.replace("\n", " \r\n").encode("utf-16"),
        TWO.replace("ANSWER: B", "answer: b").replace("ANSWER", "Ans"),
        TWO.replace("A. ", "(a) ").replace("B. ", "(b) "),
        TWO.replace(". ", ")\t"),
        TWO.replace("ANSWER:", "Correct answer is"),
        TWO.replace("Which is a g", "1. Which is a g").replace("Which is a m", "2) Which is a m"),
        TWO.replace("Which", "1. Which"),
        TWO.replace("Which is a g", "1 Which is a g").replace("Which is a m", "2-Which is a m"),
        TWO.replace("Which", "Question 1 (2 marks)\nWhich").replace("ANSWER: ", "Ans)"),
        TWO.replace("\nANSWER", " ANSWER"),
        TWO.replace("ANSWER: ", "正确答案：").replace("?\n", "?\n选项：\n"),
        TWO.replace("\nANSWER", "\nView Answer\n→ Answer"),
        "1) Which is a gas?\nIron\n*Neon\n\n2) Which is a metal?\n*Tin\nArgon\n",
        "Which is a gas?\nIron\n> Neon\n\nWhich is a metal?\n> Tin\nArgon\n",
        "1. Which is a gas?\n- Iron\n- Neon\nAnswer: 2\n\n2. Which is a metal?\n- Tin\n- Argon\nAnswer: 1\n",
        f"```text\n{TWO}```\n",
        f"Chemistry quiz\n\n{TWO}",
        TWO.replace("\n\n", "\n\nChapter 2\n\n"),
        "Which is a gas?\nA. Iron  B. Neon\nANSWER: B\nWhich is a metal?\nA. Tin  B. Argon\nANSWER: A",
        "1. Which is a gas?\na) Iron\n*b) Neon\n\n2. Which is a metal?\n*a) Tin\nb) Argon\n",
        "Which is a gas?\na) Iron\n*b) Neon\n\nWhich is a metal?\n*a) Tin\nb) Argon\n",
        "1. Which is a gas?\nA. Iron\nB. Neon\n\n2. Which is a metal?\nA. Tin\nB. Argon\n\nAnswer key\n1. B\n2. A\n",
        "1. Which is a gas?\n1) Iron\n2) Neon\nAnswer: 2\n2. Which is a metal?\n1) Tin\n2) Argon\nAnswer: 1\n",
        "Which is a gas?\n1. Iron\n2. Neon\nAnswer: 2\n\nWhich is a metal?\n1. Tin\n2. Argon\nAnswer: 1\n",
    ],
)
def test_an_exam_reads_the_same_however_it_was_typed(text):
    assert cards_in(text) == CARDS


@pytest.mark.parametrize(
    ("key", "right"),
    [
        ("A", ["red"]),
        ("b", ["dark blue"]),
        ("(C)", ["green"]),
        ("Option B", ["dark blue"]),
        ("Dark blue", ["dark blue"]),
        ("B) dark blue", ["dark blue"]),
        ("B dark blue", ["dark blue"]),
        ("B) dark blue - A is red", ["dark blue"]),
        ("red, green", ["red", "green"]),
        ("B - since the sea is", ["dark blue"]),
        *[
            (key, ["red", "green"])
            for key in ("A, C", "AC", "A and C", "A C", "A) red, C) green", "\nA) red\nC) green")
        ],
        ("A, C\nAnswer: A, C", ["red", "green"]),
    ],
)
def test_a_key_names_options(key, right):
    assert keys_in(f"{FOUR}ANSWER: {key}\n") == [right]


@pytest.mark.parametrize(
    "key", ["E", "A or C", "2", "B) green", "A, E", "", "A cat", "A) wrong, C) other", "A\nANSWER: C", "A/C?", "A - C"]
)
def test_a_doubtful_key_makes_no_card(key):
    read = arrival(f"{FOUR}ANSWER: {key}\n\n{TWO}")
    assert [draft.fields for draft in read.blocks.values()] == CARDS
    assert read.reading.skipped[0].where == "line 1"


def test_a_broken_question_leaves_its_neighbours_whole():
    text = (
        f"One option\nA) x\nANSWER: A\n\nNo key\nA) x\nB) y\n\n{TWO}\nTwice\nA) x\nB) y\nB) z\n"
        f"ANSWER: B\n\nCut\nA) x\nB) y"
    )
    assert [draft.fields for draft in arrival(text).blocks.values()] == CARDS
    assert [each.partition(":")[0] for each in skipped_in(text)] == ["line 1", "line 5", "line 19", "line 25"]


def test_a_stem_keeps_its_lines_and_lists():
    stem = "Consider these:\n1. ice\n2. steam\n\nWhich are water?"
    assert cards_in(f"{TWO}\n{stem}\nA. 1 only\nB. both\nANSWER: B")[2]["question"] == stem
    assert (
        cards_in(f"{TWO}\nA. Volta made what?\nA. cells\nB. lamps\nANSWER: A")[2]["question"] == "A. Volta made what?"
    )


@pytest.mark.parametrize("stem", ["Claim: it floats.\nIt is ice.\nIt is cold.\nReason: it is light.", "order"])
def test_a_stem_may_look_like_a_label(stem):
    assert cards_in(f"{TWO}{stem}\nA. ✓\nB. no\nANSWER: B") == [
        *CARDS,
        {"question": stem, "choices": ["✓", "no"], "answer": "no"},
    ]


def test_feedback_stays_with_its_question():
    for gap in ("\n", "\n\n"):
        cards = cards_in(TWO.replace("B\n\n", f"B\nFeedback: It glows.{gap}"))
        assert cards == [CARDS[0] | {"explanation": "It glows."}, CARDS[1]]


def test_other_types_are_read():
    text = (
        "truefalse\n1. Ice floats.\nAnswer: True\n\nshortanswer\n2. Symbol of tin?\nAnswer: Sn, sn\n\n"
        "numerical\n3. Protons in neon?\nAnswer: 10\n\norder\n4. Lightest first\n1. Tin\n2. Neon\nANSWER: 2,1\n\n"
        "matching\n5. Match\n1. Tin\nmatch: Sn\n2. Neon\nmatch: Ne\n"
    )
    truth, short, number, order, *pairs = cards_in(text)
    assert (truth["answer"], short["accept"], number["number"], order["steps"]) == (
        "True",
        ["sn"],
        "10",
        ["Neon", "Tin"],
    )
    assert [(pair["term"], pair["definition"]) for pair in pairs] == [("Tin", "Sn"), ("Neon", "Ne")]


def test_a_number_that_is_both_a_label_and_an_option_needs_the_user():
    text = "Half of four?\n1. 2\n2. 1\nAnswer: 2\n"
    with pytest.raises(QuizzerError, match="--key"):
        arrival(text)
    assert (keys_in(text, key="text"), keys_in(text, key="number")) == ([["2"]], [["1"]])


@pytest.mark.parametrize(
    "text",
    [
        'front,back\n"Gas?\nA. Iron\nB. Neon","It is neon.\nAnswer: B"\n',
        "Dog: perro\nCat: gato\nQuestion: pregunta\nAnswer: respuesta\nSun: sol\nSea: mar\n",
        "std::map,sorted\nstd::set,unique\n",
    ],
)
def test_a_table_is_not_taken_for_an_exam_or_notes(text):
    assert arrival(text).format.startswith("table")


WORDS = st.text("xyzAB12 <>&$*`_#=.,:-é", max_size=12).map(lambda text: f"w{text}".strip())
QUESTIONS = st.tuples(WORDS, st.lists(WORDS, min_size=2, max_size=6, unique=True), st.integers(0, 5))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(QUESTIONS, min_size=1, max_size=4), st.sampled_from(".)"), st.sampled_from(["\n", "\n\n", "\r\n"]))
def test_any_aiken_file_keeps_its_text_and_keys(questions, sign, gap):
    written = [
        "\n".join(
            [
                stem,
                *(f"{x}{sign} {y}" for x, y in zip("ABCDEF", options, strict=False)),
                f"ANSWER: {'ABCDEF'[key % len(options)]}",
            ]
        )
        for stem, options, key in questions
    ]
    cards = cards_in(gap.join(written), encoding="utf-8")
    assert [(plain(card["question"]), [(plain(text), x) for text, x in options_of(card)]) for card in cards] == [
        (stem, [(text, at == key % len(options)) for at, text in enumerate(options)])
        for stem, options, key in questions
    ]


@pytest.mark.parametrize(
    "options",
    ["\na. ash    c. oak\nb. elm    d. fir", "\na. ash c. oak\nb. elm d. fir", " (A) ash (B) elm (C) oak (D) fir"],
)
def test_options_in_columns_or_on_the_questions_line(options):
    (card,) = cards_in(f"1. Acorns?{options}\nANS: C PTS: 1\n")
    assert card == {"question": "Acorns?", "choices": ["ash", "elm", "oak", "fir"], "answer": "oak"}


def test_a_key_of_two_letters_is_never_read_as_its_first():
    exam = "Evergreen?\nA. fir\nB. yew\nC. oak\nANSWER: "
    assert keys_in(exam + "A. and B.") == [["fir", "yew"]]
    assert all(skipped_in(exam + key) for key in ("A (needles), B (berries)", "A - needles; B - berries"))


def test_letters_in_prose_are_not_a_second_column():
    assert keys_in("Bones?\nA. Vitamin C. Daily\nB. Vitamin D. Daily\nANSWER: B\n") == [["Vitamin D. Daily"]]


@pytest.mark.parametrize("right", ["15", "y"])
def test_a_key_may_repeat_a_text_that_looks_like_a_label(right):
    assert keys_in(f"Which?\na) 10\nb) {right}\nANS : B) {right}\n") == [[right]]


@pytest.mark.parametrize("key", ['answer: "b"', 'ans: "Neon",', "'answer': 'Neon',"])
def test_a_programs_questions_are_not_read_as_text(key):
    with pytest.raises(QuizzerError, match="no format"):
        arrival("var questions = [\n" + f"  q: 'Which is a gas?',\n  {key}\n" * 5)


def test_a_question_with_a_ticked_number_ends_at_the_next_label():
    first, second = cards_in("Q1: Pick the gas\n1. Iron\n2. Neon (ans)\nQuestion: A metal?\nAnswer: Tin\n")
    assert (first["answer"], second["question"]) == ("Neon", "A metal?")
