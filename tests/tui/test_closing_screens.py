"""Work that ends while its screen is closing. Textual takes a screen's widgets away before it cancels its workers."""

import asyncio

import pytest

from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.home import HomeScreen
from tests.support import plain_deck, running


@pytest.fixture
def late_results(monkeypatch):
    """Hold back what threads return until a screen has lost its widgets. Give an event that says that one is held."""
    run_in_executor = asyncio.BaseEventLoop.run_in_executor
    is_holding, is_closing = asyncio.Event(), asyncio.Event()

    async def run_and_hold(loop, *arguments):
        result = await run_in_executor(loop, *arguments)
        is_holding.set()
        await is_closing.wait()
        return result

    async def linger(screen):
        is_closing.set()
        await asyncio.sleep(0.01)

    monkeypatch.setattr(asyncio.BaseEventLoop, "run_in_executor", run_and_hold)
    monkeypatch.setattr(QuizzerScreen, "on_unmount", linger, raising=False)
    monkeypatch.setattr(HomeScreen, "preload", lambda screen: None)
    return is_holding


@pytest.mark.parametrize("keys", ["b", "g 2 w", "r"], ids=["browser", "plan form", "report"])
async def test_a_result_that_arrives_as_its_screen_closes_is_dropped(library, write_deck, late_results, keys):
    write_deck(plain_deck("card", 250))  # more than the browser finds at first
    async with running(library, HomeScreen) as pilot:
        await pilot.press(*keys.split())
        await asyncio.wait_for(late_results.wait(), 60)
        await pilot.press("escape")
    assert pilot.app.failure is None
