"""Fixtures that make Textual's pilot quick, and independent of how busy the machine is.

After each key, the pilot sleeps until the process uses little of the processor. That takes 40 ms at least, and a
process that is starved looks idle too. Here it waits for the work itself: the event loop, threads and painting.
"""

import asyncio
from itertools import count

import pytest
from textual import events
from textual._compositor import Compositor
from textual._context import active_app
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.drivers.headless_driver import HeadlessDriver

SECONDS_BETWEEN_KEYS = 2  # too long for the app to take two presses for one held key


class Threads:
    """The jobs that screens have handed to threads. A test that holds one up sets `are_awaited` to False."""

    def __init__(self):
        self.jobs = []
        self.are_awaited = True

    def unfinished(self):
        loop = asyncio.get_running_loop()
        return [job for job in self.jobs if self.are_awaited and job.get_loop() is loop and not job.done()]


async def _until_idle(threads):
    loop = asyncio.get_running_loop()
    async with asyncio.timeout(60):
        while True:
            await asyncio.sleep(0)
            if loop._ready:
                continue
            if unpainted := [screen for screen in active_app.get().screen_stack if _awaits_paint(screen)]:
                unpainted[0]._on_timer_update()
            elif jobs := threads.unfinished():
                await asyncio.wait(jobs)
            else:
                return


def _awaits_paint(screen):
    return screen.is_running and screen._update_timer._active.is_set()


@pytest.fixture(autouse=True)
def threads():
    """Make the pilot wait until the app has nothing left to do but to wait for a timer.

    Frames on the way there are laid out, but only the last is drawn.
    """
    threads = Threads()
    run_in_executor = asyncio.BaseEventLoop.run_in_executor
    draw = Compositor.render_update

    def run_and_note(*arguments):
        threads.jobs.append(run_in_executor(*arguments))
        return threads.jobs[-1]

    def draw_if_screenshot(compositor, full=False, **options):
        return draw(compositor, full, **options) if full else None

    async def wait_for_idle(*limits):
        await _until_idle(threads)
        for screen in active_app.get().screen_stack[-1:]:
            draw(screen._compositor)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Compositor, "render_update", draw_if_screenshot)
        patch.setattr(asyncio.BaseEventLoop, "run_in_executor", run_and_note)
        for module in ("textual.app", "textual.pilot"):
            patch.setattr(f"{module}.wait_for_idle", wait_for_idle)
        yield threads


@pytest.fixture(autouse=True, scope="session")
def _the_pilot_never_holds_a_key_down():
    send_message = HeadlessDriver.send_message
    presses = count(1)

    def send_later(driver, message):
        if isinstance(message, events.Key):
            message.time += SECONDS_BETWEEN_KEYS * next(presses)
        send_message(driver, message)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(HeadlessDriver, "send_message", send_later)
        yield


@pytest.fixture(autouse=True, scope="session")
def _styles_are_parsed_once():
    parse_rules = Stylesheet._parse_rules
    parsed = {}

    def parse_once(stylesheet, css, **options):
        key = (frozenset(stylesheet._variables.items()), css, *options.values())
        if key not in parsed:
            parsed[key] = parse_rules(stylesheet, css, **options)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "_parse_rules", parse_once)
        patch.setattr(RuleSet, "__hash__", object.__hash__)  # as good as its own, which is written in Python
        yield
