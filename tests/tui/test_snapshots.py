"""A picture of each screen. After a change that is meant, look at the report and run `pytest --snapshot-update`."""

from random import Random

import pytest

from quizzer.tui.app import QuizzerApp
from quizzer.tui.screens.home import HomeScreen
from tests.support import study
from tests.tui.test_every_screen import ROUTES

DECK = """
title: Rivers
lessons:
  - {id: course, title: A river's course, text: A river runs from its **source** to its **mouth**.}
cards:
  - {term: Delta, definition: Land built from silt where a river meets the sea., lesson: course, tags: [landforms]}
  - {question: "Which is the longest river in Europe?", answer: The Volga, tags: [places]}
  - question: Where does a river flow fastest?
    tags: [landforms]
    choices:
      - {text: On the outside of a bend, correct: true, explanation: The water has furthest to go there.}
      - {text: On the inside of a bend, explanation: That is where silt settles., mistake: Swaps the banks of a bend}
  - {question: "A stream carries {q} litres a second. How many in a minute?", variables: {q: 2..9}, number: 60 * q}
"""


@pytest.fixture
def studied(library, write_deck, monkeypatch, tmp_path):
    """A library with some history, in which every random draw is the same on each run."""
    seed = Random.seed
    monkeypatch.setattr(Random, "seed", lambda self, value=None: seed(self, value or 0))
    monkeypatch.delenv("NO_COLOR", raising=False)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    write_deck(DECK)
    study(library, right=lambda turn: turn.item.schedule.answers > 0)
    library.clock.advance(days=3)
    return library


@pytest.mark.parametrize("name", ROUTES)
def test_a_screen_looks_as_it_did(snap_compare, studied, name):
    async def open_screen(pilot):
        for key in [*ROUTES[name], None]:
            await pilot.pause()
            await pilot.app.workers.wait_for_complete()
            if key:
                await pilot.press(key)
        for field in pilot.app.screen.query("Input, TextArea"):
            field.cursor_blink = False
        await pilot.pause()

    assert snap_compare(QuizzerApp(studied, HomeScreen), run_before=open_screen)
