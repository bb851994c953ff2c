import json
import re
import subprocess
import sys

import pytest

from tests.support import plain_deck


@pytest.fixture(autouse=True)
def decks(write_deck):
    write_deck(plain_deck("a", 100), "a.yaml")
    write_deck(plain_deck("b", 10), "b.yaml")


def listed(run):
    return [(plan["name"], plan["decks"], plan["minutes"]) for plan in json.loads(run("plan", "--json").stdout)]


def test_it_says_what_the_budget_buys_and_what_the_target_needs(run):
    text = run("plan", "a", "--date", "in 10 days", "--minutes", 2).stdout
    assert re.search(r"At 2 minutes a day, expect to score [23]\d–[56]\d% ", text)
    assert "not enough time for your target of 90%, which needs" in text
    assert "About 43 of the 100 items would go unstudied." in text
    assert "Today: 6 new items, about 2 minutes." in text
    assert run("due", "a").stdout == "0 due, 0 learning, 6 new\n"
    assert "There is not enough time for 99%" in run("plan", "a", "--date", "tomorrow", "--target", "99%").stdout


def test_plans_are_set_changed_and_removed(run):
    run("plan", "a", "--date", "3 weeks")
    run("plan", "b", "--date", "2 weeks", "--minutes", 5)
    run("plan", "--date", "4 weeks", "--name", "Finals")
    run("plan", "a", "--minutes", 30)
    assert listed(run) == [("b", ["b"], 5), ("a", ["a"], 30), ("Finals", ["a", "b"], 20)]
    assert "Say which plan with --name" in run("plan", "--remove").stderr
    run("plan", "--remove", "--name", "finals")
    run("plan", "b", "--remove")
    assert listed(run) == [("a", ["a"], 30)]


def test_a_new_date_moves_the_exam_and_says_so_unless_it_has_a_name_of_its_own(run):
    run("plan", "b", "--date", "2 weeks")
    assert "This moves 'b' from" in run("plan", "b", "--date", "3 weeks").stderr
    assert run("plan", "b", "--date", "4 weeks", "--name", "Final").stderr == ""
    assert [name for name, *_ in listed(run)] == ["b", "Final"]


def test_a_dry_run_keeps_neither_the_plan_nor_the_deck(run):
    assert "expect to score" in run("plan", "ml-glossary", "--date", "3 weeks", "--dry-run").stdout
    assert listed(run) == []
    assert "ml-glossary" not in run("decks").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 0, "To set one: quizzer plan"),
        (["a", "--date", "2001-02-03"], 1, "Sat 3 Feb 2001 is in the past"),
        (["a", "--date", "05/06/2099"], 1, "could be"),
        (["a", "--minutes", 5], 1, "--date"),
        (["a", "--remove"], 1, "There is no exam plan"),
        (["a", "--date", "2 weeks", "--target", 100], 2, "--target"),
        (["a", "--date", "2 weeks", "--remove"], 2, "--remove takes only"),
    ],
)
def test_what_sets_no_plan(run, arguments, status, message):
    result = run("plan", *arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr
    assert listed(run) == []


def test_a_launch_after_planning_does_not_load_numpy(run):
    run("plan", "a", "--date", "3 weeks")
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "quizzer", "due"], capture_output=True, text=True
    )
    assert result.stdout == "0 due, 0 learning, 67 new\n"
    assert "plans.days" in result.stderr and "numpy" not in result.stderr


def test_a_deck_may_be_named_by_its_title(run, write_deck):
    write_deck("title: Cell biology\ncards: [{question: q, answer: a}]", "bio.yaml")
    run("plan", "cell Biology", "--date", "2 weeks")
    assert listed(run) == [("Cell biology", ["bio"], 20)]
