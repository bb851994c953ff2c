import csv
import json
from datetime import UTC
from random import Random

import pytest

from quizzer.app.classes.sharing import results_to_share, write_results
from quizzer.app.home import Home
from quizzer.app.library import Library
from tests.support import session_on

WRONG_KEY, MISCONCEPTION, QUESTIONS = 3, 7, 14


def deck_text(questions=QUESTIONS):
    """The true answer is always "true", but one card's key says "false"."""
    lines = ["id: rocks", "title: Rocks", "lessons: [{id: heat, title: Heat and rocks, text: Rocks melt.}]", "cards:"]
    for number in range(questions):
        mistake = "Takes heat for pressure" if number == MISCONCEPTION else f"Slip {number}"
        lines += [
            f"- question: Question {number}?",
            f"  tags: [{'heat' if number == MISCONCEPTION else 'general'}]",
            f"  lesson: {'heat' if number == MISCONCEPTION else ''}",
            f"  choices: ['true', 'false', {{text: tempting, mistake: {mistake}}}, silly]",
            f"  answer: '{'false' if number == WRONG_KEY else 'true'}'",
        ]
    return "\n".join(lines)


def learner_in(folder, clock, *, ability=1.0, misled=False, deck=None, seed=0):
    """A learner's library after one try at each question."""
    home, rng = Home(folder), Random(seed)
    home.decks.mkdir(parents=True)
    (home.decks / "rocks.yaml").write_text(deck or deck_text())
    library = Library(home, clock, UTC)
    session = session_on(library, practice=True, seed=seed)
    while session.turn:
        question = session.turn.question
        text = "true" if rng.random() < ability else rng.choice(["false", "tempting"])
        if misled and question.prompt == f"Question {MISCONCEPTION}?":
            text = "tempting"
        clock.advance(seconds=10)
        session.respond([[option.text for option in question.options].index(text)])
        session.advance()
    return library


def share(library, path, name):
    with library:
        write_results(path, results_to_share(library, library.select(["rocks"]), name))


@pytest.fixture
def handed_in(tmp_path):
    return tmp_path / "handed-in"


def report_of(run, folder):
    result = run("report", "--class", folder, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_simulated_class_shows_its_planted_wrong_key_and_misconception(run, tmp_path, clock, handed_in, home):
    for number in range(20):
        ability = 0.45 + number * 0.027
        library = learner_in(tmp_path / str(number), clock, ability=ability, misled=number < 13, seed=number)
        share(library, handed_in / f"{number}.json", f"Learner {number}")

    report = report_of(run, handed_in)

    assert [each["title"] for each in report["questions"] if "probable wrong key" in each["flags"]] == ["Question 3?"]
    assert all("unused option" in each["flags"] for each in report["questions"])
    top = report["mistakes"][0]
    assert (top["mistake"], top["lesson"]) == ("Takes heat for pressure", "Heat and rocks")
    assert top["learners"] == 14  # the 13 who were misled, and one who slipped
    assert [each["topic"] for each in report["topics"]] == ["heat", "general"]
    assert {(each["seen"], each["answers"]) for each in report["learners"]} == {(QUESTIONS, QUESTIONS)}
    text = run("report", "--class", handed_in).output
    assert "self-reported" in text and "Keys to check" in text
    assert not home.store.exists()


def test_a_shared_file_tells_of_no_other_deck_and_of_nothing_typed(run, write_deck, tmp_path):
    write_deck("- {question: Capital of Peru, answer: Lima, typed: true}", "peru.yaml")
    write_deck("- {question: Secret diary, answer: Private, typed: true, tags: [secret]}", "secret.yaml")
    run("study", "--plain", input="a rude word\n" * 2)
    run("exam", "--plain", "--questions", 2, input="x\nx\n\n")
    file = tmp_path / "results.json"

    result = run("report", "peru", "--share", file, "--name", "A. Learner")

    assert "nothing about your other decks" in result.stderr
    assert "Capital of Peru" in file.read_text()
    assert "secret" not in file.read_text().lower() and "rude" not in file.read_text()
    assert json.loads(file.read_text())["mocks"] == []
    assert run("report", "peru", "--share", file, "--name", "A. Learner").exit_code == 1
    assert run("report", "--share", file, "--name", "A. Learner").exit_code == 2


def test_a_later_file_replaces_an_earlier_but_not_a_namesakes(run, tmp_path, clock, handed_in):
    share(learner_in(tmp_path / "one", clock), handed_in / "z-early.json", "Same Name")
    clock.advance(days=1)
    share(Library(Home(tmp_path / "one"), clock, UTC), handed_in / "a-late.json", "same  name")
    assert [each["shared"] for each in report_of(run, handed_in)["learners"]] == ["2030-03-05"]

    share(learner_in(tmp_path / "two", clock), handed_in / "other.json", "Same Name")
    assert [each["name"] for each in report_of(run, handed_in)["learners"]] == ["Same Name", "same name (2)"]


def test_damaged_files_and_older_decks_are_named_and_the_rest_are_read(run, tmp_path, clock, handed_in, write_deck):
    share(learner_in(tmp_path / "one", clock), handed_in / "good.json", "One")
    share(learner_in(tmp_path / "two", clock, deck=deck_text(5)), handed_in / "old.json", "Two")
    write_deck(deck_text())
    good = (handed_in / "good.json").read_text()
    (handed_in / "cut.json").write_text(good[:200])
    (handed_in / "deep.json").write_text("[" * 100_000)
    (handed_in / "newer.json").write_text(good.replace('"quizzer_results":1', '"quizzer_results":2'))

    report = report_of(run, handed_in)

    assert [each["name"] for each in report["learners"]] == ["One", "Two"]
    cut, deep, newer, old = report["notes"]
    assert "cut.json" in cut and "deep.json" in deep and "Upgrade" in newer
    assert "old.json" in old and "good.json" not in old


def test_a_name_stays_text_in_a_page_and_a_spreadsheet(run, tmp_path, clock, handed_in):
    share(learner_in(tmp_path / "one", clock), handed_in / "one.json", "=1+1<script>")

    run("report", "--class", handed_in, "--html", tmp_path / "class.html", "--csv", tmp_path / "class.csv")

    assert "<script>" not in (tmp_path / "class.html").read_text()
    [row] = csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert (row["name"], row["seen"]) == ("'=1+1<script>", str(QUESTIONS))
    assert "Question 3?" in (tmp_path / "class-questions.csv").read_text("utf-8-sig")


def test_a_tag_on_the_whole_deck_is_a_topic(run, tmp_path, clock, handed_in):
    deck = "tags: [Geology, heat]\n" + deck_text()
    share(learner_in(tmp_path / "learner", clock, deck=deck), handed_in / "a.json", "A")
    answers = {each["topic"]: each["answers"] for each in report_of(run, handed_in)["topics"]}
    assert answers == {"geology": QUESTIONS, "heat": QUESTIONS, "general": QUESTIONS - 1}
