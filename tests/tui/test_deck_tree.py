import pytest

from quizzer.app.study.today import todays_queue
from quizzer.tui.screens.home import HomeScreen
from quizzer.tui.screens.jobs import JobDialog
from tests.support import plain_deck, running, screen_text, study


@pytest.fixture(autouse=True)
def decks(write_deck):
    write_deck("title: Verbs\ncards:\n" + plain_deck("v", 6), "spanish/verbs.yaml")
    write_deck("title: Nouns\ncards:\n" + plain_deck("n", 4), "spanish/nouns.yaml")
    write_deck("title: Zoology\ncards:\n" + plain_deck("z", 2), "zoology.yaml")


async def press(pilot, *keys):
    """Press keys, and wait for any job that they start."""
    await pilot.press(*keys)
    await pilot.pause()
    while isinstance(pilot.app.screen, JobDialog):
        await pilot.pause(0.02)
    await pilot.pause()


def places(library):
    return sorted(deck.place for deck in library.decks.values())


async def test_a_folder_is_studied_as_one_and_stays_folded(library):
    async with running(library, HomeScreen) as pilot:
        await press(pilot, "down", "down", "left", "left")
        assert "▸ Spanish" in screen_text(pilot) and "Verbs" not in screen_text(pilot)
    async with running(library, HomeScreen) as pilot:
        assert "Verbs" not in screen_text(pilot)
        await press(pilot, "down", "enter")
        assert {library.decks[deck].name for deck in pilot.app.screen.scope.decks} == {"verbs", "nouns"}


async def test_decks_and_folders_are_made_moved_renamed_removed_and_brought_back(library):
    async with running(library, HomeScreen) as pilot:
        await press(pilot, "N", *"Art", "enter")
        await press(pilot, "n", *"Oil", "enter")
        assert "Art/oil" in places(library) and pilot.app.screen.decks.chosen.title == "Oil"
        await press(pilot, "M", "end", "enter")
        await press(pilot, "left", "R", *"Es", "enter")
        assert places(library) == ["Es/nouns", "Es/oil", "Es/verbs", "zoology"]
        await press(pilot, "delete", "y")
        assert places(library) == ["zoology"]
        await press(pilot, "u")
        assert len(places(library)) == 4 and pilot.app.screen.decks.chosen.title == "Es"


async def test_a_folders_options_are_checked_saved_and_in_force_at_once(library):
    async with running(library, HomeScreen) as pilot:
        await press(pilot, "down", "o", "3", "down", "down", "5")
        assert "must be from 70% to 99%" in screen_text(pilot) and "200, from the library" in screen_text(pilot)
        await press(pilot, "backspace", "8", "0")
        assert "fewer reviews" in screen_text(pilot)
        await press(pilot, "enter")
        assert library.settings.decks == {"spanish": {"new_per_day": 3, "desired_retention": 0.8}}
        assert "5 items to study" in screen_text(pilot)


async def test_a_backlog_is_spread_and_taken_back(library, clock):
    study(library)
    clock.advance(days=60)
    async with running(library, HomeScreen) as pilot:
        await press(pilot, "w", "4")
        assert "12 overdue reviews over 4 days: 3 due today" in screen_text(pilot)
        await press(pilot, "enter")
        assert len(todays_queue(library, library.select()).reviews) == 3
        await press(pilot, "u")
        assert len(todays_queue(library, library.select()).reviews) == 12
