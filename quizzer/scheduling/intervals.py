"""Where each rating puts an item: learning steps, then fuzzed intervals on the least loaded day."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from quizzer.model.progress import Action, LogEntry, Phase, Rating, Schedule
from quizzer.model.settings import Settings
from quizzer.scheduling.days import StudyCalendar
from quizzer.scheduling.memory import MemoryModel

_SHORTEST_FUZZED = 2.5  # In days.
_MINUTES_AFTER_A_MISS = 10


class Placement(NamedTuple):
    """Where a rating puts an item."""

    phase: Phase
    step: int
    due_day: int
    due_at: int
    wait: float  # The seconds until it is due, to show beside the grade.


class Scheduler(NamedTuple):
    """Chooses when an item is next due."""

    memory: MemoryModel
    settings: Settings
    calendar: StudyCalendar
    load: Callable[[int], int]  # Returns how many reviews are due on a day.
    retention: Callable[[int], float] | None = None  # Returns an item's own desired retention, given its key.

    def review(self, answer: LogEntry, schedule: Schedule) -> LogEntry:
        """Return the answer as a review, which records where it put the item so that a replay need not choose again."""
        placement = self.placements(answer.item, schedule, answer.at / 1000)[Rating(answer.rating)]
        elapsed = answer.day - schedule.last_day
        recall = self.memory.recall(schedule.stability, elapsed) if schedule.stability and elapsed > 0 else None
        return answer._replace(
            action=Action.REVIEW,
            was=schedule.phase,
            phase=placement.phase,
            step=placement.step,
            due_day=placement.due_day,
            due_at=placement.due_at,
            recall=recall,
        )

    def placements(self, key: int, schedule: Schedule, now: float) -> dict[Rating, Placement]:
        """Return where each rating, given now, would put the item."""
        today = self.calendar.day(now)
        retention = self.retention(key) if self.retention else self.settings.desired_retention
        ideal = self.memory.intervals(schedule, today, retention)
        rng = Random(key + schedule.reviews)
        placements = {}
        shortest = 1
        for rating in Rating:
            if on_step := self._learning_step(schedule, rating, now):
                placements[rating] = on_step
                continue
            days = self._fuzzed(ideal[rating], shortest, today, rng)
            placements[rating] = Placement(
                phase=Phase.REVIEW, step=0, due_day=today + days, due_at=0, wait=days * 86_400
            )
            shortest = days if rating == Rating.AGAIN else days + 1  # A better pass waits longer.
        return placements

    def _learning_step(self, schedule: Schedule, rating: Rating, now: float) -> Placement | None:
        """Return the learning step that a rating leads to, or None if the item leaves its steps or stays out."""
        learned = schedule.phase in (Phase.REVIEW, Phase.RELEARNING)
        steps = self.settings.relearning_steps if learned else self.settings.learning_steps
        if steps is None:
            steps = (_MINUTES_AFTER_A_MISS,) if rating == Rating.AGAIN else ()
        step = {Rating.AGAIN: 0, Rating.GOOD: schedule.step + 1}.get(rating, schedule.step)
        if rating == Rating.EASY or step >= len(steps) or (schedule.phase == Phase.REVIEW and rating != Rating.AGAIN):
            return None
        minutes = steps[step]
        if rating == Rating.HARD and step == 0:
            minutes = (steps[0] + steps[1]) / 2 if len(steps) > 1 else steps[0] * 1.5
        due_at = round(now + minutes * 60)
        phase = Phase.RELEARNING if learned else Phase.LEARNING
        return Placement(phase=phase, step=step, due_day=self.calendar.day(due_at), due_at=due_at, wait=minutes * 60)

    def _fuzzed(self, ideal: float, shortest: int, today: int, rng: Random) -> int:
        """Return the interval near the ideal one that ends on the day with the fewest reviews."""
        spread = fuzz_spread(ideal)
        longest = self.settings.max_interval_days
        low, high = (min(max(round(days), shortest), longest) for days in (ideal - spread, ideal + spread))
        return min(range(low, high + 1), key=lambda days: (self._weighted_load(today + days), rng.random()))

    def _weighted_load(self, day: int) -> float:
        """Return how full a day would be with one more review. An easy day fills sooner."""
        return (self.load(day) + 1) / self.settings.share_of_load(day)


def fuzz_spread(days: float) -> float:
    """Return how many days either way an interval may move: 2 at 10 days, 6 at 100, 12 at a year."""
    return 0.0 if days < _SHORTEST_FUZZED else 0.63 * float(days**0.5)
