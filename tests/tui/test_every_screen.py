"""Checks that hold for every screen. A new screen gets a row in ROUTES."""

from random import Random

import pytest
from textual import events

from quizzer.tui.screens.home import HomeScreen
from tests.support import running, screen_text, study

# The keys that lead from the home screen to each screen.
ROUTES = {
    "home": [],
    "study": ["p"],
    "course": ["l"],
    "lesson": ["l", "enter"],
    "drill": ["d"],
    "exam-setup": ["x"],
    "exam-topics": ["x", "f2"],
    "exam": ["x", "enter"],
    "exam-overview": ["x", "enter", "f3"],
    "exam-result": ["x", "enter", "f3", "y"],
    "plan-form": ["g"],
    "plans": ["g", "2", "w", "enter", "g"],
    "report": ["r"],
    "browser": ["b"],
    "card": ["b", "enter"],
    "edit": ["b", "ctrl+e"],
    "add": ["a"],
    "import": ["i"],
    "maintenance": ["s"],
    "settings": ["o"],
    "deck-options": ["down", "o"],
}

# Every text holds something that Textual or Rich would read as markup.
AWKWARD_DECK = """
title: "Lists [/] [red]"
description: "About a[i] [/]"
lessons:
  - {id: intro, title: "Brackets [/]", text: "Write `a[i]` or [/]."}
cards:
  - {question: "What is a[i] [/]?", answer: "[@click=app.quit]An element[/]", tags: ["[/]"], lesson: intro}
  - {term: "Slice [/]", definition: "A part of a list [/]."}
  - question: "Which closes a tag [/]?"
    choices:
      - {text: "[/]", correct: true, explanation: "It does [/]."}
      - {text: "[b]", explanation: "It opens one [/].", mistake: "Opens [/] for closes"}
  - {question: "What is {n} + 1 [/]?", variables: {n: 1..9}, number: n + 1}
  - {question: "Order them [/].", steps: ["First [/]", "Second [/]", "Third [/]"]}
"""
KEYS = [*"abcdefghijklmnopqrstuvwxyz12349+-*@!?/[", "space", "enter", "escape", "tab", "shift+tab", "backspace"]
KEYS += ["up", "down", "left", "right", "pagedown", "end", "delete", "f1", "f2", "ctrl+s", "ctrl+z", "ctrl+p"]
PASTES = ["[/]", "two\r\nlines", "７", "x" * 300, "\x1b[2J"]


@pytest.fixture
def studied(library, write_deck, monkeypatch, tmp_path):
    """A library with some history, where no key can start an editor or write outside the test's folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("VISUAL", "true")
    write_deck(AWKWARD_DECK)
    study(library, right=lambda turn: turn.item.schedule.answers > 0)
    library.clock.advance(days=3)
    return library


@pytest.mark.parametrize("name", ROUTES)
async def test_help_keeps_the_place_and_random_keys_clicks_and_pastes_never_crash(studied, name):
    rng = Random(name)
    async with running(studied, HomeScreen) as pilot:
        await pilot.press(*ROUTES[name])
        await _open_and_close_help(pilot)
        depth = len(pilot.app.screen_stack)
        for _ in range(25):
            await _act_at_random(pilot, rng, may_leave=len(pilot.app.screen_stack) > depth)
    assert pilot.app.failure is None


async def _open_and_close_help(pilot):
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    before = screen_text(pilot)
    await pilot.press("f1")
    assert "Help" in screen_text(pilot) and screen_text(pilot) != before
    await pilot.press("escape")
    assert screen_text(pilot) == before


async def _act_at_random(pilot, rng, *, may_leave):
    choice = rng.random()
    if choice < 0.15:
        await pilot.click(offset=(rng.randrange(80), rng.randrange(22)))
    elif choice < 0.25:
        pilot.app.post_message(events.Paste(rng.choice(PASTES)))
        await pilot.pause()
    else:
        await pilot.press(rng.choice([key for key in KEYS if may_leave or key not in ("q", "escape")]))


async def test_no_color_leaves_only_greys_around_a_question(studied, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running(studied, HomeScreen) as pilot:
        await pilot.press(*ROUTES["study"])
        backgrounds = {pilot.app.screen.get_style_at(x, y).bgcolor for x in (0, 40) for y in range(24)}
    assert all(len(set(colour.get_truecolor())) == 1 for colour in backgrounds)
