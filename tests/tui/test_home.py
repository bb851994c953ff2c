import subprocess
import sys

import pytest

from quizzer.app.library import Library
from quizzer.app.overview import overview
from quizzer.app.plans.outlook import outlook
from quizzer.app.plans.saved import save_plan
from quizzer.scheduling.plans import Plan
from quizzer.text.amounts import score_range
from quizzer.tui.screens.home import HomeScreen
from tests.formats.anki.packages import note, profile
from tests.support import plain_deck, running, screen_text, study

LESSONS = """
lessons:
  - {id: a, title: First, text: "A List<int> &#x202e; and $a*b*c$"}
  - {id: b, title: Second, text: Beta}
cards: [{question: Q, answer: A}]
"""


def row_of(pilot, title):
    return next(line.split() for line in screen_text(pilot).splitlines() if line.strip().startswith(title))


@pytest.fixture
def two_decks(write_deck):
    write_deck("title: Zoology\ndescription: Of animals\ncards:\n" + plain_deck("a", 15), "a.yaml")
    write_deck("title: Botany\ncards:\n" + plain_deck("b", 15), "b.yaml")


def test_the_rows_add_up_to_the_total_day_after_day(library, two_decks):
    for day, new in enumerate((20, 10, 0)):
        library.refresh()
        figures = overview(library)
        columns = zip(*(deck.today for deck in figures.total.children), strict=True)
        assert tuple(map(sum, columns)) == figures.total.today
        assert (figures.total.today.new, figures.streak_days) == (new, day)
        study(library)
        library.clock.advance(days=1)
    assert [deck.title for deck in figures.total.children] == ["Botany", "Zoology"]
    assert (figures.total.progress.seen, figures.total.progress.items) == (30, 30)


async def test_a_deck_shows_its_share_and_says_what_it_would_hold_alone(library, two_decks):
    async with running(library, HomeScreen) as pilot:
        assert "20 items to study" in screen_text(pilot) and "About 7 minutes" in screen_text(pilot)
        assert [row_of(pilot, title)[-3] for title in ("All decks", "Botany", "Zoology")] == ["20", "10", "10"]
        await pilot.press("down", "down")
        assert "On its own today: 15 new items" in screen_text(pilot) and "Of animals" in screen_text(pilot)


async def test_a_click_chooses_a_deck_and_another_studies_it_and_the_place_is_kept(library, two_decks):
    async with running(library, HomeScreen) as pilot:
        home = pilot.app.screen
        await pilot.click("DeckTree", offset=(6, 2))
        assert pilot.app.screen is home and home.decks.chosen.title == "Zoology"
        await pilot.click("DeckTree", offset=(6, 2))
        await pilot.pause()
        assert pilot.app.screen.scope == home.scope and pilot.app.screen is not home
        await pilot.press("escape")
        await pilot.pause()
        assert pilot.app.screen is home and home.decks.chosen.title == "Zoology"


async def test_a_finished_day_shows_the_streak_and_what_comes_next(library, write_deck):
    write_deck("title: Tiny\ncards: [{question: Q, answer: A}]")
    study(library)
    async with running(library, HomeScreen) as pilot:
        for expected in ("All done", "1 day ", "○ ○ ○ ○ ○ ○ ●", "T W T F S S M", "1 of 1 item seen", "1 review"):
            assert expected in screen_text(pilot)
        await pilot.press("p")
        assert "practice" in screen_text(pilot)


async def test_the_exam_counts_down_with_the_score_that_its_plan_promises(library, two_decks):
    library.refresh()
    plan = Plan("Finals [/]", library.today + 14, 2)
    save_plan(library, plan)
    async with running(library, HomeScreen) as pilot:
        await pilot.pause()
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        then = outlook(library, plan)
        for expected in ("In 14 days", f"Expect {score_range(then.low, then.high)}", "Finals [/]", "About 2 minutes"):
            assert expected in screen_text(pilot)


async def test_a_first_time_user_is_one_key_from_the_course(library):
    async with running(library, HomeScreen) as pilot:
        assert "bundled course" in screen_text(pilot) and "Report" not in screen_text(pilot)
        await pilot.press("enter")
        await pilot.pause()
        assert len(library.decks) == 3 and pilot.app.screen.session.turn


async def test_a_broken_deck_is_marked_and_enter_says_why(library, write_deck):
    write_deck("cards: [", "broken.yaml")
    async with running(library, HomeScreen) as pilot:
        assert "! 1 error" in screen_text(pilot)
        await pilot.press("down", "enter")
        assert "Problems in decks" in screen_text(pilot)


async def test_every_lesson_can_be_read_as_it_was_written(library, write_deck):
    write_deck(LESSONS)
    async with running(library, HomeScreen) as pilot:
        await pilot.press("l")
        await pilot.pause()
        for key, title, text in (
            ("enter", "First", "List<int>"),
            ("right", "Second", "Beta"),
            ("right", "First", "a*b*c"),
        ):
            await pilot.press(key)
            await pilot.pause()
            assert title in screen_text(pilot) and text in screen_text(pilot).replace(" ", "")
            assert "\u202e" not in screen_text(pilot)


def test_home_is_painted_without_slow_imports_or_a_second_look_at_the_files(home, two_decks):
    with Library(home) as library:
        library.refresh()
    script = """
import asyncio, sys
from quizzer.app.library import Library
from quizzer.tui.app import QuizzerApp
from quizzer.tui.screens.home import HomeScreen

async def main():
    library = Library()
    library.refresh()
    library.refresh = None
    HomeScreen.preload = lambda self: None
    async with QuizzerApp(library, lambda: HomeScreen(just_refreshed=True)).run_test() as pilot:
        await pilot.pause()
        print(len(pilot.app.screen.decks.root.children), *{"sqlmodel", "numpy", "jinja2"} & sys.modules.keys())

asyncio.run(main())
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "2\n"


async def test_a_profile_in_ankis_usual_place_is_offered_first(library, tmp_path):
    profile(tmp_path / "Anki2/Sam's [b]", [note("wren", "small")])
    async with running(library, HomeScreen) as pilot:
        assert "Found the profile 'Sam's [b]'" in screen_text(pilot)
        await pilot.press("enter")
        for _ in range(100):
            await pilot.pause(0.05)
            if "nothing is saved yet" in screen_text(pilot):
                break
        assert "wren" in screen_text(pilot)
