"""Driving screens that run long jobs."""

from quizzer.tui.screens.jobs import JobDialog
from tests.support import screen_text


async def shown_after(pilot, *keys):
    """Press the keys, wait for any job that they start, and return the screen's words."""
    await pilot.press(*keys)
    await pilot.pause()
    while isinstance(pilot.app.screen, JobDialog):
        await pilot.pause(0.01)
    await pilot.pause()
    return " ".join(screen_text(pilot).replace("│", " ").split())
