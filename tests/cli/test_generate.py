import json
from pathlib import Path

import pytest

from quizzer.generators.confusion_matrix import FORMS

TEMPLATE = """
    title: Sums <script>
    cards:
      - question: What is {a} <b> doubled?
        variables: {a: 11..99}
        number: 2 * a
      - {question: Written, answer: Once}
    """


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def problems(run):
    return lambda words: json.loads(run("generate", *words.split(), "--json").stdout)


def test_fixed_counts_as_json(problems):
    (problem,) = problems("confusion-matrix --counts tp=24,fn=8,fp=6,tn=62 --metric Specificity --count 1")
    assert (problem["form"], problem["metric"], problem["answer"]) == ("value", "specificity", "91.18%")
    assert problem["counts"] == {"tp": 24, "fn": 8, "fp": 6, "tn": 62}
    assert "62" in problem["prompt"] and "62/(62+6)" in problem["solution"]
    assert [set(choice) for choice in problem["choices"]] == [{"text", "correct", "explanation", "mistake"}] * 4


def test_a_seed_repeats_a_set_and_each_problem_repeats_from_its_own(problems):
    drawn = problems("confusion-matrix --seed 7 --count 9")
    assert drawn == problems("confusion-matrix --seed 7 --count 9")
    assert {problem["form"] for problem in drawn} == set(FORMS)
    assert not [problem for problem in problems("confusion-matrix --seed 8 --count 9") if problem in drawn]
    for each in drawn:
        assert problems("confusion-matrix --count 1 --seed {seed} --metric {metric} --form {form}".format(**each)) == [
            each
        ]


@pytest.mark.parametrize("words", ["confusion-matrix", "metric-drills", "confusion-matrix --typed"])
def test_a_written_deck_lints_clean(run, words):
    assert run("generate", *words.split(), "--count", 30, "--seed", 1, "-o", "set.yaml").exit_code == 0
    assert "No problems in 1 deck; 30 cards" in run("lint", "set.yaml").output


@pytest.mark.parametrize("suffix", ["txt", "html"])
def test_a_worksheet_holds_no_answer_and_its_key_is_beside_it(run, problems, suffix):
    run("generate", "confusion-matrix", "--seed", 3, "--form", "value", "--typed", "-o", f"sheet.{suffix}")
    sheet, key = (Path(f"{name}.{suffix}").read_text(encoding="utf-8") for name in ("sheet", "sheet-key"))
    for problem in problems("confusion-matrix --seed 3 --form value"):
        assert problem["answer"] in key and problem["answer"] not in sheet


def test_a_deck_of_templates_keeps_its_text_as_text_and_stays_out_of_the_store(run, problems, write_deck, home):
    path = write_deck(TEMPLATE)
    assert all(int(each["answer"]) == 2 * each["variables"]["a"] for each in problems("deck"))
    page = run("generate", path, "--format", "html").stdout
    assert "&lt;b&gt; doubled" in page and "<script>" not in page and "Written" not in page
    assert not home.store.exists()


def test_a_template_that_fails_is_an_error_with_its_line(run, write_deck):
    result = run("generate", write_deck(TEMPLATE.replace("2 * a", "2 * b")))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "deck.yaml:5:" in result.stderr


def test_no_file_is_replaced_unasked(run):
    Path("sheet-key.txt").write_text("mine")
    assert run("generate", "confusion-matrix", "-o", "sheet.txt").exit_code == 1
    assert (Path("sheet-key.txt").read_text(), Path("sheet.txt").exists()) == ("mine", False)
    assert run("generate", "confusion-matrix", "-o", "sheet.txt", "--force").exit_code == 0


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("confusion-matrx", 1, "Did you mean 'confusion-matrix'?"),
        ("ml-glossary", 1, "draws its numbers"),
        ("confusion-matrix --metric recal", 2, "Did you mean 'recall'?"),
        ("confusion-matrix --metric mcc --form base-rate", 2, "asks for precision, npv, accuracy"),
        ("confusion-matrix --counts tp=1", 2, "a count is needed"),
        ("confusion-matrix --counts tp=1,fn=1,fp=1,tn=1 --form cost", 2, "takes no --counts"),
        ("confusion-matrix --counts tp=1,fn=1,fp=1,tn=1 --form imbalance", 1, "always says one class"),
        ("confusion-matrix -o sheet.pdf", 2, "does not say what to write"),
        ("confusion-matrix -o a.txt --key a.txt", 2, "the same file"),
    ],
)
def test_wrong_calls(run, words, code, message):
    result = run("generate", *words.split())
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in result.stderr


def test_no_problem_comes_twice_until_the_card_has_no_others(problems):
    Path("few.yaml").write_text("cards: [{question: 'Double {a}.', variables: {a: 1..9}, number: 2 * a}]")
    answers = [problem["answer"] for problem in problems("few.yaml --seed 1 --count 12")]
    assert sorted(map(int, answers[:9])) == list(range(2, 20, 2))
    assert len(answers) == 12
