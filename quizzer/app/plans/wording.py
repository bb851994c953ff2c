"""Exam plans in words, for the command and the screens alike."""

from datetime import date
from typing import TYPE_CHECKING

from quizzer.app.library import Library
from quizzer.app.plans.days import PlanDay
from quizzer.app.study.lessons_read import reading_seconds
from quizzer.reports.readiness import CONFIDENCE, PAPER
from quizzer.scheduling.plans import MAX_MINUTES, Plan
from quizzer.text.amounts import counted, percent, score_range, workload
from quizzer.text.dates import spelled

if TYPE_CHECKING:
    from quizzer.app.plans.outlook import PlanForecast  # Importing it loads numpy.


def when(plan: Plan, today: int) -> str:
    """Return how far away the exam is, such as "tomorrow" or "in 12 days"."""
    days = plan.day - today
    return {0: "today", 1: "tomorrow"}.get(days, f"in {days:,} days")


def headline(plan: Plan, today: int) -> str:
    """Return one line with the plan's name and date."""
    return f"{plan.name}: exam {when(plan, today)}, on {spelled(date.fromordinal(plan.day))}"


def work_today(library: Library, day: PlanDay) -> str:
    """Return what is left to do today, such as "3 reviews and 1 new item, about 2 minutes"."""
    if not day.picked and not day.steps:
        return "done" if day.budget.today < day.budget.seconds else "nothing to study"
    minutes = max(round(day.seconds / 60), 1)
    work = f"{workload(day.due + day.steps, day.new)}, about {counted(minutes, 'minute')}"
    reading = round(reading_seconds(library, (item.key for item in day.picked if item.is_new)) / 60)
    return f"{work}, and {reading} more to read lessons" if reading else work


def forecast_lines(plan: Plan, forecast: "PlanForecast") -> list[str]:
    """Return sentences on the expected score, on what the target needs, and on what the figures rest on."""
    expected = forecast.outlook
    if not expected.items:
        return ["These decks have nothing to study."]
    items = counted(expected.items, "item")
    lines = [
        f"At {counted(plan.minutes, 'minute')} a day, expect to score {score_range(expected.low, expected.high)} "
        f"({percent(expected.untouched)} with no more study).",
        _target_advice(plan, forecast),
    ]
    if unseen := round(expected.items * (1 - expected.seen)):
        lines.append(f"About {unseen:,} of the {items} would go unstudied.")
    lines.append(
        f"If you keep to the plan, a paper of {counted(min(PAPER, expected.items), 'question')} should score in that "
        f"range {CONFIDENCE * 10:g} times in 10. It is for {items}, at {forecast.pace.learn:.0f} s to learn one and "
        f"{forecast.pace.review:.0f} s to review one, and narrows as quizzer learns your pace and memory. "
        "Time spent reading is extra."
    )
    return lines


def _target_advice(plan: Plan, forecast: "PlanForecast") -> str:
    target = f"{plan.target * 100:g}%"
    needed = forecast.minutes_needed
    best = percent(forecast.best)
    if forecast.is_capped:
        return f"More time would give at most {best}, not {target}: you sometimes miss an item even when it is fresh."
    if needed is None:
        return f"There is not enough time for {target}: {MAX_MINUTES // 60} hours a day would give {best}."
    if needed > plan.minutes:
        return f"That is not enough time for your target of {target}, which needs {needed} minutes a day."
    if needed:
        return f"Your target of {target} probably needs {counted(needed, 'minute')} a day."
    return f"You would reach your target of {target} with no more study."
