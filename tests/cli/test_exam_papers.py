"""A deck's own exams, marks, seeds and printing."""

import json
import re
from html.parser import HTMLParser

import pytest
from PIL import Image

from quizzer.app.exams.sitting import unfinished
from quizzer.reports.exam_results import MockResult
from quizzer.reports.render.card_html import card_html
from quizzer.study.exam import ExamOptions, Paper
from quizzer.tui.screens.exam import SetupScreen
from tests.support import running, screen_text


def choices(topic, count, more=""):
    card = "  - {{question: '{} {}?', tags: [{}], shuffle: false, choices: [Good, Bad], answer: Good{}}}\n"
    return "".join(card.format(topic, number, topic, more) for number in range(count))


EXAMS = "exams: [{id: final, title: The final, minutes: 9, pass: 75%, topics: {North: 1, south: 2}}]\n"
DECK = f"{EXAMS}cards:\n{choices('north', 4, ', marks: 6')}{choices('south', 4)}"
EVERY_KIND = r"""
- {term: Acid, definition: Gives a proton., ask: definition, points: [Names the proton]}
- {question: Capital of Peru?, answer: Lima, typed: true, marks: 3}
- {question: Primes?, choices: [2, 3, 4], answer: [2, 3]}
- {cloze: "Water boils at {{a hundred}}."}
- {question: In order, steps: [One, Two, Three]}
- {question: Match them., pairs: {Chile: Santiago, Cuba: Havana, Mali: Bamako}}
- {question: Name it., image: map.png, masks: [{box: [0.1, 0.1, 0.4, 0.4], answer: The delta}]}
- {question: "Find $\\sqrt{x^2}$.\n\n| x |\n|---|\n| 7 |", answer: Seven}
- question: "{a} times {b}"
  variables: {a: 11..999, b: 11..999}
  number: a * b
  solution: Multiply {a} by {b}.
"""


def asked(output):
    return re.sub(r"\d+:\d+ left", "", output[output.index("[Question 1") : output.index("Enter hands in")])


def test_a_defined_exam_has_its_topics_time_pass_mark_and_marks(run, write_deck):
    write_deck(DECK)
    output = run("exam", "deck", "--paper", "FINAL", input="1\n1\n1\n").stdout
    assert "The final. 3 questions, pass mark 75%" in output and "9:00 left" in output and "6 marks" in output
    assert sorted(re.findall(r"(north|south) \d\?", output)) == ["north", "south", "south"]
    assert "3 of 3 right, 8 of 8 marks (100%): passed" in output


def test_marks_decide_the_score(run, write_deck):
    write_deck(DECK)
    order = re.findall(r"(north|south) \d\?", run("exam", "--paper", "final", "--seed", 1, input="\n\n\n").stdout)
    answers = "".join("1\n" if topic == "north" else "2\n" for topic in order)
    output = run("exam", "--paper", "final", "--seed", 1, "--restart", input=answers).stdout
    assert "1 of 3 right, 6 of 8 marks (75%): passed" in output
    result = json.loads(run("report", "--json").stdout)["mocks"][0]
    assert (result["score"], result["paper"], result["seed"]) == (0.75, "final", 1)


def test_a_seed_gives_one_paper_whatever_was_studied(run, tmp_path, monkeypatch):
    call = ("exam", "model-evaluation", "--paper", "final", "--seed", 7)
    skip_all = "\n" * 200  # a problem in parts reads a line for each part
    first = asked(run(*call, input=skip_all).stdout)
    assert re.search("Write|Type", first) and "Question 24 of 24" in first
    monkeypatch.setenv("QUIZZER_HOME", str(tmp_path / "other"))
    run("exam", "metric-drills", "ml-glossary", "model-evaluation", input=skip_all)
    assert run("edit", "--search", "tag:leakage", "--suspend").exit_code == 0
    assert asked(run(*call, input=skip_all).stdout) == first


def test_an_exam_draws_on_a_required_deck_beside_it_and_printing_adds_nothing_to_the_library(run, tmp_path):
    (tmp_path / "main.yaml").write_text(f"requires: [base]\n{EXAMS}cards:\n{choices('north', 1)}")
    (tmp_path / "base.yaml").write_text(f"cards:\n{choices('south', 2)}")
    assert run("lint", tmp_path / "main.yaml").exit_code == 0
    assert run("exam", tmp_path / "main.yaml", "--paper", "final", "-o", tmp_path / "p.txt").exit_code == 0
    assert "south 1?" in (tmp_path / "p.txt").read_text()
    assert "nothing to ask" in run("exam").stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("North: 1", "nort: 1", "Did you mean 'north'?"),
        ("North: 1", "north: 5", "5 questions on 'north', but the cards give 4"),
        ("North: 1", "north: some", "needs a whole number"),
        ("75%", "175", "from 0 to 100"),
        ("minutes: 9", "minutes: 0", "above 0"),
        ("minutes: 9", "questions: 9", "add up to 3"),
    ],
)
def test_a_faulty_exam_is_found_by_lint_and_is_not_set(run, write_deck, old, new, message):
    path = write_deck(DECK.replace(old, new))
    for result in (run("lint", path), run("exam", "--paper", "final")):
        assert result.exit_code == 1 and message in result.output


def test_an_answered_exam_does_not_stand_in_for_another_paper(run, write_deck):
    write_deck(DECK)
    run("exam", "deck", input="1\n")
    assert "--restart" in run("exam", "deck", "--paper", "final").stderr
    assert "The exams here are: final" in run("exam", "deck", "--paper", "resit").stderr


def test_a_weight_of_zero_leaves_a_topic_out(run, write_deck):
    write_deck(DECK)
    assert "north" not in run("exam", "--weight", "North=0", input="\n" * 4).stdout
    assert "Did you mean 'north'" in run("exam", "--weight", "nort=2").stderr


def test_an_imported_deck_keeps_its_exams(run, tmp_path):
    (tmp_path / "given.yaml").write_text(DECK)
    assert run("import", tmp_path / "given.yaml").exit_code == 0
    assert "3 of 3 right, 8 of 8 marks" in run("exam", "--paper", "final", input="1\n1\n1\n").stdout


def test_what_the_first_release_stored_is_read():
    assert Paper.from_json(["Rivers", ["rivers"], [], [4, None, 60, 1], []]).options == ExamOptions(4, None, 60, 1)
    stored = {"right": 29, "questions": 50, "score": 29 / 50, "pass_mark": 0.6, "passed": False, "topics": []}
    assert MockResult.from_stored(stored).summary.startswith("29 of 50 right (58%): not passed")


def test_versions_have_the_same_cards_with_other_numbers_and_each_its_own_key(run, write_deck, tmp_path):
    Image.new("RGB", (40, 40), "blue").save(write_deck(EVERY_KIND).with_name("map.png"))
    call = ("exam", "--output", tmp_path / "paper.html", "--versions", 3, "--seed", 4)
    assert run(*call).exit_code == 0
    products, orders = set(), set()
    for letter in "ABC":
        paper, key = ((tmp_path / f"paper-{letter}{end}.html").read_text() for end in ("", "-key"))
        assert paper.count("<li>") == 9 and "11 marks" in paper
        assert all(tag in paper for tag in ("<msqrt>", "<td", '<img src="data:image/png'))
        for secret in ("Lima", "Names the proton", "a hundred", "The delta", "Multiply", "Seed 4"):
            assert secret in key and secret not in paper
        first, second = map(int, re.search(r"(\d+) times (\d+)", paper).groups())
        assert f">{first * second}<" in key.replace(",", "")
        letter_of = {text: at for at, text in re.findall(r'<b>(\w)\.</b> <div class="text">(\w+)', paper)}
        assert f"Cuba → {letter_of['Havana']}. Havana" in key
        assert "\n".join(f"{letter_of[step]}. {step}" for step in ("One", "Two", "Three")) in key
        products.add(first * second)
        orders.add(tuple(re.findall("Acid|Peru|Primes|Water|In order|Match them|Name it|Find| times ", paper)))
    assert len(products) == len(orders) == 3
    before = (tmp_path / "paper-C.html").read_text()
    (tmp_path / "paper-A.html").unlink()
    assert "--force" in run(*call).stderr and not (tmp_path / "paper-A.html").exists()
    assert run(*call, "--force").exit_code == 0 and (tmp_path / "paper-C.html").read_text() == before


def test_a_problem_in_parts_is_printed_with_its_table_and_plot(run, write_deck, tmp_path):
    write_deck("""
        - question: Some scores.
          variables: {x: 4 of 10..99, y: 2 * x}
          table: {First: x, Second: y}
          plot: {kind: scatter, x: x, y: y, x_label: <i>First</i>}
          parts:
            - {question: Add the first., number: sum(x), solution: Add all four.}
            - {question: The trend?, choices: [Up, Down], answer: Up, shuffle: false}
    """)
    for name in ("paper.html", "paper.txt"):
        assert run("exam", "-o", tmp_path / name).exit_code == 0
    paper, key = ((tmp_path / name).read_text() for name in ("paper.html", "paper-key.html"))
    assert all(text in paper for text in ("<svg", "(a)", "(b)", "The trend?", "&lt;i&gt;First"))
    scores = list(map(int, re.findall(r"<td>(\d+)</td>", paper)))
    assert f'answer">{sum(scores) // 3}<' in key and "A. Up" in key
    assert "Add all four." in key and "Add all four." not in paper
    assert "(b) The trend?" in (tmp_path / "paper.txt").read_text()


def test_an_image_that_cannot_be_printed_is_named(run, write_deck, tmp_path):
    write_deck("- {question: 'Where? ![a map](gone.png)', answer: Here}")
    assert "'gone.png' is not in" in run("exam", "-o", tmp_path / "paper.html").stderr
    assert "[a map]" in (tmp_path / "paper.html").read_text()


@pytest.mark.parametrize(
    "text", ["<b>x</b>", r"$\text{<b>a & b</b>}$", r"$\href{page}{y} \style{color:red}{x}$", r"$\frac{1}{$", "$a<b>c$"]
)
def test_card_text_stays_text_on_a_page(text):
    names = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: names.update([tag, *dict(attributes)])
    parser.feed(card_html(text, lambda name: None))
    assert names <= {"math", "mrow", "mi", "mo", "mtext", "display"}


async def test_the_setup_screen_starts_a_decks_own_exam(library, write_deck):
    write_deck(DECK)
    async with running(library, lambda: SetupScreen(library.select())) as pilot:
        await pilot.press("down", "enter")
        assert "Question 1 of 3" in screen_text(pilot) and "9:00 left" in screen_text(pilot)


async def test_the_setup_screen_weights_topics(library, write_deck):
    write_deck(DECK)
    async with running(library, lambda: SetupScreen(library.select())) as pilot:
        await pilot.press("f2", "left", "left")
        assert re.search(r"north +4 +× 0 +0", screen_text(pilot))
        await pilot.press("escape", "enter")
        assert {task.topic for task in unfinished(library)[0].tasks} == {"south"}
