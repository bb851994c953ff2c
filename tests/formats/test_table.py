import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.formats.tabular.markdown_tables import markdown_tables
from quizzer.model.errors import QuizzerError
from quizzer.text.markup import plain
from tests.formats.reading import arrival, cards_in, keys_in, skipped_in

PAIRS = [{"question": "Größe, etwa?", "answer": "1,5 m"}, {"question": "Où est l’été ?", "answer": "0.80"}]
ROWS = "Größe, etwa?;1,5 m\nOù est l’été ?;0.80\n"


@pytest.mark.parametrize(
    "data",
    [
        ROWS,
        ROWS.replace(";", "\t"),
        f"```csv\n{ROWS}```\n",
        f"\n```csv\n{ROWS}```\n",
        f"sep=;\nFrage;Antwort\n{ROWS}",
        f"Week 1;\n;\n FRONT ; Back \n\n{ROWS};\n".replace("\n", "\r\n"),
        f"Subject:;Words\nLevel:;A1\n\nQuestion;Answer\n{ROWS}",
        f"Question;Réponse\n{ROWS}".encode("cp1252"),
        f"Question;Answer\n{ROWS}".encode("utf-16"),
        'No.,Answer,Question\n1, "1,5 m", "Größe, etwa?"\n2,0.80 ,Où est l’été ?\n3,,\n',
        "| Question | Answer |\n|---|---|\n| Größe, etwa? | 1,5 m |\n| Où est l’été ? | 0.80 |\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(data):
    assert cards_in(data) == PAIRS


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("well-being - health - of mind\nATP - energy\n", [["well-being", "health - of mind"], ["ATP", "energy"]]),
        ("dog,a pet, loyal;cat,a pet;", [["dog", "a pet, loyal"], ["cat", "a pet"]]),
        ("a\tone\nand more\nb\ttwo\nc\tx\n", [["a", "one\nand more"], ["b", "two"], ["c", "x"]]),
        ("question\tpregunta\nproblem\tproblema\n", [["question", "pregunta"], ["problem", "problema"]]),
        ('q,a\n"He said \\"hi\\", twice",yes\nb,c\n', [['He said "hi", twice', "yes"], ["b", "c"]]),
        ("Front,Back\nx<sup>2</sup>,a<br>b &amp; c\nList<int>,'=1\n", [["x²", "a\nb & c"], ["List<int>", "=1"]]),
        ("Term,Meaning,Sort,Use,Grade\na,b,c,d,A\n", [["a", "b", "Sort: c\nUse: d\nGrade: A"]]),
        ("Word,Question,Answer\ndog,What barks?,A dog\n", [["What barks?", "A dog", "Word: dog"]]),
    ],
)
def test_flashcards(text, faces):
    assert [list(card.values()) for card in cards_in(text)] == faces


@pytest.mark.parametrize(
    "text",
    [
        "Question,A,B,C,Answer\nP?,no,yes,nay,b \nQ?,no,nay,yes,C",
        "Question,B,A,C,Answer\nP?,no,yes,nay,A\nQ?,yes,nay,no,B",
        "Question,A,B,D,Answer\nP?,no,nay,yes,D\nQ?,yes,nay,no,A",
        "P?,no,yes,nay,B\nQ?,no,nay,yes,C",
        "Question,a,b,c,Key\nP?,no,yes,nay,2\nQ?,no,nay,yes,3",
        "Question,Option 1,Option 2,Option 3,Answer\nP?,no,yes,nay,2\nQ?,yes,nay,no,1",
        "Question,Option 1,Option 2,Option 3,Answer\nP?,no,yes,nay,1\nQ?,yes,nay,no,0",
        "Question,Option 1,Option 2,Option 3,Answer\nP?,no,yes,nay,0 1 0\nQ?,yes,nay,no,1 0 0",
        "Question,A,B,C,Answer\nP?,no,yes,nay,Yes\nQ?,no,nay,yes,Option C",
        "Question,A,B,C,Answer,Solution\nP?,no,yes,nay,B,Since it is\nQ?,no,nay,yes,C,It must be",
        "Question,A,B,Answer 1,Answer 2\nP?,no,yes,B,\nQ?,yes,nay,A,",
        "Question,Answer 1,Answer 2,Correct 1,Correct 2\nP?,no,yes,0,1\nQ?,yes,no,TRUE,FALSE",
        "Question,Answer 1,Answer 2,Answer 3,Correct 1,Correct 2\nP?,no,yes,nay,2,\nQ?,yes,no,nay,1,",
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\nP?,yes,no,\nQ?,yes,no,nay",
        "Question,Answer,Option 1,Option 2\nP?,yes,no,nay\nQ?,yes,no,nay",
        "Question,Options,Answer\nP?,A) no B) yes,B\nQ?,\"['yes', 'no']\",A",
        "Question,A,B\nP?,no,*yes\nQ?,*yes,no",
        "Question,Option,Is correct\nP?,no,0\nP?,yes,1\nQ?,yes,1\n,no,0",
        'Question #,Question,Answer 1,"Answer 2\n(Optional)",Correct Answer(s)\n1,P?,no,yes,2\n2,Q?,yes,no,1\n3,,,,',
    ],
)
def test_every_way_of_naming_the_right_option(text):
    assert keys_in(text) == [["yes"], ["yes"]]


@pytest.mark.parametrize(
    ("text", "settled"),
    [
        ("Question,A,B,C,Answer\nP?,x,y,z,1\nQ?,x,y,z,2", {"number": "xy", "index": "yz"}),
        ("Question,Option 1,Option 2,Option 3,Correct index\nP?,x,y,z,1", {"number": "x", "index": "y"}),
        ("Question,A,B,C,D,Answer\n1+1?,2,3,4,1,2\n2+2?,2,3,4,5,4", {"text": "24", "number": "35"}),
        ("Question,A,B,C,Answer\nWhich vitamin?,C,A,D,A", {"text": "A", "letter": "C"}),
    ],
)
def test_an_ambiguous_key_stops_the_import_until_it_is_settled(text, settled):
    with pytest.raises(QuizzerError, match="line 2.*--key {} or --key {}".format(*settled)):
        arrival(text)
    for key, right in settled.items():
        assert keys_in(text, key=key) == [[each] for each in right]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Question,Answer 1,Answer 2\nP?,x,y\n", "no column says which is right"),
        ("Question,Answer,A,B,C\nP?,Lima,x,y,z\n2+2?,4,3,5,6\n1+1?,2,3,5,6", "like most, names no option"),
        ("aa,bb,cc,dd,ee\nff,gg,hh,ii,jj\n", "5 columns and no header"),
        ('Question,Answer\na,b\nc,"cut\nshort, and', "file:3: a quote is never closed"),
        ("Question,Answer\n" + "x," * 300, "limit of 200 columns"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(text, message):
    with pytest.raises(QuizzerError, match=message):
        arrival(text, format="table")


def test_a_doubtful_row_is_skipped_and_named():
    head = "Question,A,B,Correct option,Correct answer\nO?,no,yes,B,yes\n"
    assert skipped_in(f"{head}P?,no,yes,A,yes\nQ, then?,no,yes,B,yes\nR?,no,yes,B,yes\nS?,no,yes,B,yes") == [
        "line 3: its two answer columns disagree",
        "line 4: it has more cells than there are columns; a separator may need quotes around it",
    ]


def test_quizizz_and_udemy_columns():
    text = (
        "Question Text,Question Type,Option 1,Explanation 1,Option 2,Option 3,Correct Answer,Answer explanation,Topic\n"
        'Primes?,Checkbox,4,Even,3,"1,009","2,3",Two divisors,Number theory\n'
        "Half of 4 is __,Fill-in-the-Blank,2,,two,,,,\n"
    )
    wrong, right = {"text": "4", "explanation": "Even"}, [{"text": n, "correct": "true"} for n in ("3", "1,009")]
    assert cards_in(text) == [
        {"question": "Primes?", "choices": [wrong, *right], "explanation": "Two divisors", "tags": ["Number theory"]},
        {"question": "Half of 4 is __", "answer": "2", "typed": "true", "accept": ["two"]},
    ]


def test_options_settle_what_a_table_leaves_open(run, tmp_path):
    def first_card(*options):
        (path := tmp_path / "t.txt").write_text("Metal%Sign%Aside\n<b>Iron</b>%Fe%x\n")
        return run("import", path, "--dry-run", "--separator", "%", *options).stdout.partition("\n\n")[2].split()[:3]

    assert first_card() == ["Metal", "→", "Sign"]
    assert first_card("--header") == ["Iron", "→", "Fe"]
    assert first_card("--header", "--markup", "plain", "--columns", "answer,question") == ["Fe", "→", "<b>Iron</b>"]
    assert first_card("--header", "--columns", "Aside=question,Sign=answer") == ["x", "→", "Fe"]
    assert len(cards_in("Question,Answer\na,b", header=False)) == 2


def test_columns_may_name_more_roles_than_an_entry_has():
    assert cards_in('[{"x": "P?", "y": "p"}]', columns="question,answer,tags") == [{"question": "P?", "answer": "p"}]


CELLS = st.text("ab é日,;|\t\n\"'<>&*`$\\{}[]#-=", min_size=1).map(lambda text: f"x{text}y")


def written(rows, separator):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=6), st.sampled_from(",;\t"))
def test_any_text_shows_as_it_was_written(rows, separator):
    cards = cards_in(written([("Question", "Answer"), *rows], separator), markup="plain", encoding="utf-8")
    assert [(plain(card["question"]), plain(card["answer"])) for card in cards] == rows


@given(
    st.lists(st.tuples(st.permutations(["0", "1", "2", "3", "A", "C"]), st.integers(0, 3)), min_size=1, max_size=5),
    st.sampled_from(["letter", "number", "index", "text"]),
)
def test_a_key_is_read_rightly_or_not_at_all(questions, way):
    rows = [
        ["Which?", *options[:4], {"letter": "ABCD"[at], "number": at + 1, "index": at, "text": options[at]}[way]]
        for options, at in questions
    ]
    text = written([["Question", *"ABCD", "Answer"], *rows], ",")
    try:
        keys = keys_in(text)
    except QuizzerError as error:
        assert "--key" in str(error)
        keys = keys_in(text, key=way)
    assert keys == [[options[at]] for options, at in questions]


@pytest.mark.parametrize(
    "rows",
    [
        "MC\tAcorns?\tash\tincorrect\toak\tcorrect\nTF\tOaks are trees\ttrue\n",
        "mc;;1;Acorns?;2;ash;oak;elm\ntf;;1;Oaks are trees;true\n",
        "Type,Question,A,B,Answer\nMC,Acorns?,ash,oak,B\nTF,Oaks are trees,True,False,A\n",
    ],
)
def test_rows_that_start_with_their_type(rows):
    assert keys_in(rows) == [["oak"], ["True"]]


def test_one_stray_comma_does_not_switch_quoting_off():
    read = arrival('ash,fresno\n"holm oak","encina"\nelm,olmo\nfir, pine,abeto\n')
    assert [draft.fields["answer"] for draft in read.blocks.values()] == ["fresno", "encina", "olmo"]


def test_a_numbered_list_loses_its_numbers():
    assert [card["term"] for card in cards_in("1. ash - fresno\n2. oak - roble\n3. elm - olmo\n")] == [
        "ash",
        "oak",
        "elm",
    ]


def test_small_numbers_that_match_no_option_are_not_taken_for_places():
    table = "question,answer,option1,option2,option3\n1+1,2,3,4,5\n2+1,3,1,2,4\n"
    with pytest.raises(QuizzerError, match="--key number"):
        arrival(table)
    assert keys_in(table, columns="question,answer,wrong,wrong,wrong") == [["2"], ["3"]]
    assert keys_in(table, key="number") == [["4"], ["4"]]
    assert keys_in("question,a,b,c,answer\n5*4,10,20,30,2\n5*6,10,20,30,3\n") == [["20"], ["30"]]


def test_a_comma_inside_an_option_never_moves_the_key():
    rows = ["Colour?;red, green, blue;B", "Shape?;round, flat, long;A", "City?;Paris, Texas, Rome, Oslo;B"]
    table = "\n".join(["question;options;answer", *rows, "Town?;Paris, Texas|Rome|Oslo|Bern;B"])
    assert skipped_in(table) == ["line 4: its options may have commas of their own; put | between them"]
    assert [draft.fields["answer"] for draft in arrival(table).blocks.values()] == ["green", "round", "Rome"]


@pytest.mark.parametrize("dash", [" – ", " — ", "\xa0-\xa0", "\xa0–\xa0 "])
def test_one_dash_of_another_kind_splits_its_line_too(dash):
    found = cards_in(f"Cell{dash}a unit of life\nTissue - like cells – many\nOrgan - several tissues\n")
    assert [(card["term"], card["definition"]) for card in found[:2]] == [
        ("Cell", "a unit of life"),
        ("Tissue", "like cells – many"),
    ]


def test_numbers_in_the_first_row_are_not_the_names_of_options():
    cards = cards_in("1,How many players are in a team?,11\n2,Who keeps the goal?,The keeper\n3,How many halves?,2\n")
    assert [card["answer"] for card in cards] == ["11", "The keeper", "2"]


def test_a_long_line_that_is_nearly_a_tables_rule_is_passed_over():
    assert markdown_tables("--- | " * 100_000 + "x") == []  # which must not take time by the square
