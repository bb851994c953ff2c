"""Keys that arrive in one burst, from a quick typist or a slow connection, do what they would do one at a time."""

import pytest
from textual import events
from textual.screen import Screen

from quizzer.decks.reader import read_deck
from quizzer.tui.screens.browser import BrowserScreen
from quizzer.tui.screens.home import HomeScreen
from tests.support import plain_deck, running, screen_text

CHARACTERS = {"space": " ", "enter": "\r", "tab": "\t"}


async def burst(pilot, keys):
    """Send every key before the app can handle any. A word in quotes is pasted."""
    for key in keys.split():
        if key.startswith("'"):
            pilot.app.post_message(events.Paste(key.strip("'")))
        else:
            pilot.app.post_message(events.Key(key, key if len(key) == 1 else CHARACTERS.get(key)))
    await pilot.pause()


@pytest.mark.parametrize(
    ("keys", "added"),
    [
        (
            "z b tab c ctrl+s d tab e f ctrl+s",
            [{"term": "zb", "definition": "c"}, {"term": "d", "definition": "ef"}],
        ),
        (
            "z x backspace c left b enter 'de' home f shift+tab end g ctrl+s",
            [{"term": "zbcg", "definition": "fde"}],
        ),
        (
            "ctrl+n down down enter q tab r tab space tab tab w tab tab y ctrl+s",
            [{"question": "q", "choices": [{"text": "r", "correct": True}, {"text": "w", "explanation": "y"}]}],
        ),
    ],
    ids=["two cards", "corrections", "fields that appear on the way"],
)
async def test_a_form_is_opened_and_filled_in(library, home, keys, added):
    async with running(library, HomeScreen) as pilot:
        await burst(pilot, f"a {keys}")
    assert [card.fields for card in read_deck(home.decks / "my-cards.yaml").cards] == added


async def test_a_search_is_opened_typed_and_corrected(library, write_deck):
    write_deck(plain_deck("card", 30))
    async with running(library, HomeScreen) as pilot:
        await burst(pilot, "b c a r d 1 backspace 2 7")
        assert "about card27" in screen_text(pilot) and "card1" not in screen_text(pilot)


async def test_keys_do_not_wait_for_the_paint_of_a_screen_that_is_covered_first(library):
    async with running(library, Screen) as pilot:
        app = pilot.app
        app.screen._invoke_later = lambda *waiting_for_paint: app.push_screen(BrowserScreen(library.select()))
        await burst(pilot, "f9 z")
        assert app.screen.search_field.value == "z"
