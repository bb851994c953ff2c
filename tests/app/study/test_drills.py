from collections import Counter
from random import Random

from quizzer.app.study.drills import drill_items, start_drill
from quizzer.generators.confusion_matrix import skills
from quizzer.model.progress import Action
from quizzer.model.questions import Mode
from quizzer.tui.screens.home import HomeScreen
from tests.support import answer, cards, running, screen_text

DECK = """
    - {generator: confusion-matrix, metrics: [accuracy, precision, recall, f1, npv], forms: [value]}
    - {question: Not drawn, number: 4}
    """


def drill(library):
    return start_drill(library, drill_items(library, library.select()), Random(0))


def test_weak_skills_come_more_often_and_the_schedule_stays(library, write_deck):
    write_deck(DECK)
    session = drill(library)
    for _ in range(120):
        answer(session, right=session.turn.item.name != "f1 value")
    (weakest, most), *others = Counter(each.turn.item.name for each in session.answers).most_common()
    assert (weakest, len(others)) == ("f1 value", 4)
    assert most > 2 * others[0][1]
    modes = {each.turn.item.name: each.turn.question.mode for each in session.answers}
    assert (modes["f1 value"], modes["recall value"]) == (Mode.PICK_ONE, Mode.TYPE)
    assert {item["due"] for card in cards(library) for item in card["items"]} == {None}


def test_it_ends_when_every_skill_is_set_aside(library, write_deck):
    write_deck(DECK)
    session = drill(library)
    for _ in range(5):
        session.set_aside(Action.BURY)
    assert session.turn is None


def test_plain_mode_keeps_a_running_score_and_needs_no_deck(run):
    result = run("drill", "--metric", "recall", "--form", "value", "--limit", 2, input="1\n1\n1\n")
    assert result.exit_code == 0
    assert result.stdout.count("Recall = ") == 2
    assert " of 1 right]" in result.stdout


def test_the_bundled_drills_hold_every_skill_once(library):
    items = drill_items(library, library.select(["metric-drills"]), skills())
    assert sorted(item.name for item in items) == sorted(skill.name for skill in skills())


def test_a_skill_that_no_deck_of_ones_own_has_comes_from_the_bundled_drills(run, write_deck):
    write_deck(DECK)
    own = run("drill", "--metric", "sensitivity")
    assert ("What is its recall?" in own.stdout, "was added" in own.stderr) == (True, False)
    other = run("drill", "--metric", "npv", "--form", "threshold")
    assert ("predictive value on these cases now?" in other.stdout, "was added" in other.stderr) == (True, True)


def test_a_deck_that_asks_for_sensitivity_is_pointed_to_recall(run, write_deck):
    assert "'recall'?" in run("lint", write_deck("- {generator: confusion-matrix, metrics: [sensitivity]}")).stdout


def test_a_deck_with_nothing_to_draw_says_what_to_do(run, write_deck):
    result = run("drill", write_deck("- {question: Q, answer: A}"))
    assert (result.exit_code, "quizzer drill metric-drills" in result.stderr) == (1, True)


async def test_home_offers_the_bundled_drills_where_no_card_draws_numbers(library, write_deck):
    write_deck("- {question: Q, answer: A}")
    async with running(library, HomeScreen) as pilot:
        await pilot.press("d")
        assert "no card here" in screen_text(pilot)
        await pilot.press("enter")
        assert "Metric drills" in screen_text(pilot)
        assert "✓ 0  ✗ 0" in screen_text(pilot)
