"""Exam plans in words, for the command and the screens alike."""

from datetime import date
from math import floor
from typing import TYPE_CHECKING

from quizzer.app.plans.days import PlanDay
from quizzer.scheduling.plans import MAX_MINUTES, Plan
from quizzer.text.amounts import counted, workload
from quizzer.text.dates import spelled

if TYPE_CHECKING:
    from quizzer.app.plans.outlook import PlanForecast


def when(plan: Plan, today: int) -> str:
    days = plan.day - today
    return {0: "today", 1: "tomorrow"}.get(days, f"in {days:,} days")


def headline(plan: Plan, today: int) -> str:
    return f"{plan.name}: exam {when(plan, today)}, on {spelled(date.fromordinal(plan.day))}"


def work_today(day: PlanDay) -> str:
    new = sum(item.is_new for item in day.picked)
    reviews = len(day.picked) - new + day.steps
    if not new + reviews:
        return "done" if day.budget.today < day.budget.seconds else "nothing to study"
    return f"{workload(reviews, new)}, about {counted(max(round(day.seconds / 60), 1), 'minute')}"


def promised(plan: Plan, promise: "PlanForecast") -> list[str]:
    """What the budget buys, what the target needs, and what the figures rest on."""
    outlook, needed, pace = promise.outlook, promise.minutes_needed, promise.pace
    if not outlook.items:
        return ["These decks have nothing to study."]
    target, unseen = f"{plan.target * 100:g}%", round(outlook.items * (1 - outlook.seen))
    lines = [
        f"At {counted(plan.minutes, 'minute')} a day, expect to score about {_percent(outlook.score)} "
        f"({_percent(outlook.untouched)} with no more study)."
    ]
    if promise.is_capped:
        cause = "you sometimes miss an item even when it is fresh"
        lines.append(f"More time would give at most {_percent(promise.best)}, not {target}: {cause}.")
    elif needed is None:
        hours = MAX_MINUTES // 60
        lines.append(f"There is not enough time for {target}: {hours} hours a day would give {_percent(promise.best)}.")
    elif needed > plan.minutes:
        lines.append(f"That is not enough time for your target of {target}, which needs {needed} minutes a day.")
    elif needed:
        lines.append(f"Your target of {target} needs {counted(needed, 'minute')} a day.")
    else:
        lines.append(f"You would reach your target of {target} with no more study.")
    if unseen:
        lines.append(f"About {unseen:,} of the {counted(outlook.items, 'item')} would go unstudied.")
    lines.append(
        f"This is an estimate for {counted(outlook.items, 'item')}, at {pace.learn:.0f} s to learn one and "
        f"{pace.review:.0f} s to review one. It follows your own pace as you answer."
    )
    return lines


def _percent(share: float) -> str:
    """Rounded down, so that a score short of its target never reads as equal to it."""
    return f"{floor(share * 100 + 1e-9)}%"
