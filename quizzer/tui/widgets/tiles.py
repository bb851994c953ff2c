"""The three boxes at the top of the home screen."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from quizzer.app.overview import Overview
from quizzer.text.amounts import counted, score_range
from quizzer.tui.content import line

if TYPE_CHECKING:
    from quizzer.app.plans.outlook import ExpectedScore  # Importing it loads NumPy.

_MUTED = "$text-muted"


class Tiles(Horizontal):
    """Shows today's work, the streak and the next exam."""

    def compose(self) -> ComposeResult:
        for name in ("today", "streak", "exam"):
            tile = Static(id=name)
            tile.border_title = name.title()
            yield tile

    def show(self, overview: Overview, scores: Mapping[str, "ExpectedScore"] | None) -> None:
        """Fill the boxes. `scores` has each exam's expected score, or is None while they are being worked out."""
        self.query_one("#today", Static).update(_today(overview))
        self.query_one("#streak", Static).update(_streak(overview))
        exam = self.query_one("#exam", Static)
        exam.update(_exam(overview, scores))
        later = len(overview.exams) - 1
        exam.border_subtitle = f"and {later} more: g" if later > 0 else ""


def _today(overview: Overview) -> Content:
    items = sum(overview.total.today)
    done = overview.last_week[-1]
    so_far = f"{counted(done, 'answer')} so far"
    if not items:
        headline = Content.styled("✓ All done" if done else "Nothing is due", "bold $success")
        return _lines(headline, so_far if done else "", Content.styled("Press p to practise", _MUTED))
    headline = Content.styled(f"{counted(items, 'item')} to study", "bold $accent")
    minutes = max(round(overview.seconds / 60), 1)
    note = so_far if done else "Press Enter to start"
    return _lines(headline, f"About {counted(minutes, 'minute')}", Content.styled(note, _MUTED))


def _streak(overview: Overview) -> Content:
    days = overview.streak_days
    headline = Content.styled(counted(days, "day"), "bold") if days else Content("Start one today")
    marks = [Content.styled("●", "$success") if count else Content.styled("○", _MUTED) for count in overview.last_week]
    tomorrow = overview.day.weekday() + 1
    initials = "MTWTFSS"[tomorrow:] + "MTWTFSS"[:tomorrow]
    return _lines(headline, Content(" ").join(marks), Content.styled(" ".join(initials), _MUTED))


def _exam(overview: Overview, scores: Mapping[str, "ExpectedScore"] | None) -> Content:
    if not overview.exams:
        return _lines("No date is set", "", Content.styled("Press g to plan for one", _MUTED))
    plan = overview.exams[0]
    days = plan.day - overview.day.toordinal()
    countdown = {0: "Today", 1: "Tomorrow"}.get(days, f"In {days:,} days")
    if scores is None or plan.name not in scores:
        expected = Content("Expect …" if scores is None else "")
    else:
        outlook = scores[plan.name]
        shown = score_range(outlook.low, outlook.high)
        if outlook.score >= plan.target:
            expected = Content.assemble("Expect ", (shown, "$success"))
        else:
            expected = Content.assemble("Expect ", (f"{shown}, too low", "$warning"))
    return _lines(Content.styled(countdown, "bold"), expected, Content.styled(line(plan.name).plain, _MUTED))


def _lines(*lines: Content | str) -> Content:
    return Content("\n").join(lines)
