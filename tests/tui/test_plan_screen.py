import re
from threading import Event

from quizzer.app.plans.outlook import forecast_of
from quizzer.app.plans.saved import plans, save_plan
from quizzer.scheduling.plans import Plan
from quizzer.tui.screens.home import HomeScreen
from quizzer.tui.screens.plan import PlanForm, PlansScreen
from tests.support import plain_deck, running, screen_text


async def forecast_shown(pilot):
    while "Working out" in screen_text(pilot):
        await pilot.pause(0.02)


async def test_the_form_takes_keys_while_a_forecast_is_worked_out(library, write_deck, monkeypatch, threads):
    threads.are_awaited = False
    write_deck("title: Cell biology\ncards: [{question: q, answer: a}]", "bio.yaml")
    started, released = Event(), Event()

    def slow_forecast(library, plan):
        started.set()
        assert released.wait(30)
        return forecast_of(library, plan)

    monkeypatch.setattr("quizzer.tui.screens.plan.forecast_of", slow_forecast)
    async with running(library, lambda: PlanForm(library.select())) as pilot:
        await pilot.press(*"2w")
        while not started.is_set():
            await pilot.pause(0.02)
        await pilot.press("tab", "7")
        assert "Working out" in screen_text(pilot)
        released.set()
        await forecast_shown(pilot)
        assert all(text in screen_text(pilot) for text in ("Cell biology: exam in 14 days", "At 7 minutes a day"))


async def test_an_exam_is_set_from_home_then_changed_removed_and_brought_back(library, write_deck):
    write_deck(plain_deck("a", 100))
    async with running(library, HomeScreen) as pilot:
        await pilot.press("g", *"5/6", "enter")
        assert "could be" in screen_text(pilot) and plans(library) == []
        await pilot.press("ctrl+u", *"2w")
        await forecast_shown(pilot)
        assert re.search(r"At 20 minutes a day, expect to score \d\d–100%", screen_text(pilot))
        await pilot.press("enter")
        await pilot.pause()
        assert all(text in screen_text(pilot) for text in ("In 14 days", "57 items to study", "About 20 minutes"))
        await pilot.press("g", "e", "tab", "2", "tab", "tab", "tab", "end", *"[/]", "enter")
        assert [(plan.name, plan.minutes) for plan in plans(library)] == [("deck[/]", 2)]
        assert "not enough time" in screen_text(pilot)
        await pilot.press("delete")
        assert plans(library) == [] and "Press n" in screen_text(pilot)
        await pilot.press("u")
        assert len(plans(library)) == 1


async def test_the_form_takes_a_deck_by_the_title_that_home_shows(library, write_deck):
    write_deck("title: Cells\ncards: [{question: q, answer: a}]", "bio.yaml")
    write_deck(plain_deck("a", 1))
    async with running(library, HomeScreen) as pilot:
        await pilot.press("g", *"2w", "up", "up", *"cells,bio", "enter")
        assert [plan.decks for plan in plans(library)] == [["bio"]]


async def test_a_name_in_use_is_refused_by_the_form_and_by_undo(library, write_deck):
    write_deck(plain_deck("a", 1))
    library.refresh()
    save_plan(library, Plan(name="Final", day=library.today + 5))
    async with running(library, lambda: PlansScreen(library.select())) as pilot:
        await pilot.press("n", *"2w", "up", *"final", "enter")
        assert "Another plan is called 'final'" in screen_text(pilot)
        await pilot.press("escape", "delete", "n", *"2w", "up", *"final", "enter", "u")
        assert [(plan.name, plan.day - library.today) for plan in plans(library)] == [("final", 14)]


async def test_the_highlighted_label_follows_the_focus(library, write_deck):
    write_deck(plain_deck("a", 1))
    async with running(library, lambda: PlanForm(library.select())) as pilot:
        await pilot.press("tab")
        await pilot.pause()
        labels = pilot.app.screen.query(".field > Label")
        assert [str(label.content) for label in labels if label.styles.text_style.bold] == ["Minutes a day"]
