"""Simulates studying for an exam: quizzer's own queue against the best-configured 90% retention policy.

The policy is run with Anki's default learning steps and with quizzer's. Exits with 1 if the plan misses a target.
"""

import argparse
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, date
from functools import cache
from itertools import count, product
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

import numpy as np
from learner import FORGETFUL, RETENTIVE, Learner

from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.plans.saved import save_plan
from quizzer.app.study.today import todays_queue
from quizzer.model.progress import Action, LogEntry, Phase, Schedule
from quizzer.model.settings import Settings
from quizzer.scheduling.days import StudyCalendar
from quizzer.scheduling.intervals import Scheduler
from quizzer.scheduling.memory import DEFAULT_PARAMETERS, MemoryModel
from quizzer.scheduling.plans import Plan
from quizzer.scheduling.replay import replay
from quizzer.store.fast import log
from quizzer.study.queue import Queue, QueuedItem

ITEMS = 500
DAYS = 30
BUDGETS = (15, 20, 30)  # In minutes a day.
OTHER_BUDGETS = (9, 11, 13, 17)  # These help to find the time in which the plan matches a baseline's score.
NEW_LIMITS = (15, 17, 19, 21, 23, 25, 28, 32, 36, 42, 50, ITEMS)
TUNING_SEEDS = range(3)
CALENDAR = StudyCalendar(4, UTC)
START = date(2030, 3, 4).toordinal()


@dataclass(frozen=True, kw_only=True)
class Scenario:
    """A kind of learner, whose parameters the scheduler is not told."""

    name: str
    parameters: tuple = DEFAULT_PARAMETERS
    days_missed: int = 0


@dataclass(frozen=True, kw_only=True, eq=False)
class Steps:
    """A baseline's learning steps, and the percentage of its time that the plan should save."""

    name: str
    settings: Settings
    target: int


@dataclass(frozen=True, kw_only=True)
class Baseline:
    """One way to configure the 90% retention policy."""

    steps: Steps
    new_limit: int
    order: str = "new first"
    best_remembered_first: bool = True


@dataclass(frozen=True, kw_only=True)
class Result:
    """How one learner's course ended."""

    score: float  # The true mean recall on the exam day, in percent.
    minutes: float  # The time studied in all.


USUAL = Scenario(name="As modelled")
SCENARIOS = (
    USUAL,
    Scenario(name="A fifth of days missed", days_missed=DAYS // 5),
    Scenario(name="Forgets faster", parameters=FORGETFUL),
    Scenario(name="Forgets slower", parameters=RETENTIVE),
)
OUR_STEPS = Steps(name="quizzer's steps", settings=Settings(), target=10)
ANKI_STEPS = Steps(name="Anki's steps", settings=Settings(learning_steps=(1, 10), relearning_steps=(10,)), target=25)
STEPS = (ANKI_STEPS, OUR_STEPS)


class Course:
    """One learner's days, with every answer placed by quizzer's scheduler."""

    def __init__(self, scenario, minutes, seed, steps):
        self.places = {}  # The keys in the order first studied, so that the nth item is as hard under every policy.
        self.learner = Learner(seed, scenario.parameters)
        self.budget = minutes * 60
        self.uids = count(1)
        self.days = sorted(Random(seed).sample(range(START, START + DAYS), DAYS - scenario.days_missed))
        self.entries = defaultdict(list)
        self.schedules = defaultdict(Schedule)
        self.load = Counter()
        self.scheduler = Scheduler(MemoryModel(), steps.settings, CALENDAR, self.load.__getitem__)
        self.now = CALENDAR.start(START).timestamp()
        self.seconds = 0.0
        self.left = 0.0

    def each_day(self):
        for day in self.days:
            self.now = CALENDAR.start(day).timestamp() + 5 * 3600
            self.left = self.budget + min(self.left, 0)  # running over is paid back
            yield day

    def study(self, keys, day):
        """Take items through their steps until the day's time is up, and return the entries made."""
        made = []
        for key in keys:
            if self.left <= 0:
                break
            self.load[self.schedules[key].due_day] -= 1
            made.append(self._answer(key, day))
            while made[-1].phase != Phase.REVIEW:
                made.append(self._answer(key, day))
            self.load[made[-1].due_day] += 1
        return made

    def result(self):
        recall = fmean(self.learner.recall(item, START + DAYS) for item in range(ITEMS))
        return Result(score=100 * recall, minutes=self.seconds / 60)

    def _answer(self, key, day):
        rating, seconds = self.learner.answer(
            self.places.setdefault(key, len(self.places)), self.schedules[key].phase, day
        )
        self.now += seconds
        self.seconds += seconds
        self.left -= seconds
        at = round(self.now * 1000)
        answer = LogEntry(at, next(self.uids), key, Action.REVIEW, at, day, rating, round(seconds * 1000))
        self.entries[key].append(self.scheduler.review(answer, self.schedules[key]))
        self.schedules[key] = replay(self.entries[key], self.scheduler.memory)
        return self.entries[key][-1]


@cache
def with_baseline(scenario, minutes, seed, policy):
    """Return the result of studying by due dates."""
    course = Course(scenario, minutes, seed, policy.steps)
    for day in course.each_day():
        seen = {key: schedule for key, schedule in course.schedules.items() if schedule.reviews}
        due = [key for key in seen if seen[key].due_day <= day]
        due.sort(key=lambda k: (day - seen[k].last_day) / seen[k].stability, reverse=not policy.best_remembered_first)
        new = [key for key in range(1, ITEMS + 1) if key not in seen][: policy.new_limit]
        mixed = Queue((), *([QueuedItem(key, 0, key) for key in part] for part in (due, new))).mixed()
        course.study({"new first": new + due, "reviews first": due + new, "mixed": mixed}[policy.order], day)
    return course.result()


def with_plan(scenario, minutes, seed):
    """Return the result of a plan in a real library. It learns the pace itself, and is not told of missed days."""
    course = Course(scenario, minutes, seed, OUR_STEPS)
    with TemporaryDirectory() as folder:
        home = Home(Path(folder))
        home.decks.mkdir()
        (home.decks / "deck.yaml").write_text("".join(f"- question: Q{n}\n  answer: A{n}\n" for n in range(ITEMS)))
        library = Library(home, lambda: course.now, UTC)
        with closing(library.db):
            scope = library.select()
            save_plan(library, Plan("exam", START + DAYS, minutes))
            for day in course.each_day():
                log.append(library.db, course.study(todays_queue(library, scope).mixed(), day))
                # A learner who finishes early takes up the offer of more, until the day's time is up.
                while course.left > 0 and (more := todays_queue(library, scope, more=True).mixed()):
                    log.append(library.db, course.study(more, day))
    return course.result()


def best_baseline(scenario, minutes, steps):
    """Return the baseline that scores best: every limit is tried, then every order with the best three limits."""

    def best(policies, seeds, how_many):
        scores = {each: sum(with_baseline(scenario, minutes, seed, each).score for seed in seeds) for each in policies}
        return sorted(scores, key=scores.get, reverse=True)[:how_many]

    limited = best([Baseline(steps=steps, new_limit=limit) for limit in NEW_LIMITS], TUNING_SEEDS[:1], 3)
    ordered = [
        replace(policy, order=order, best_remembered_first=is_best_first)
        for policy, order, is_best_first in product(limited, ("new first", "reviews first", "mixed"), (True, False))
    ]
    return best(best(ordered, TUNING_SEEDS[:1], 4), TUNING_SEEDS, 1)[0]


def run_baseline(scenario, minutes, steps, seeds):
    policy = best_baseline(scenario, minutes, steps)
    return [with_baseline(scenario, minutes, seed, policy) for seed in seeds]


def run_plan(scenario, minutes, seeds):
    return [with_plan(scenario, minutes, seed) for seed in seeds]


def mean(results):
    return Result(score=fmean(each.score for each in results), minutes=fmean(each.minutes for each in results))


def show_scores(plans, baselines):
    """Print the scores at equal budgets, and return whether the plan is ahead in every row."""
    headings = "".join(f" Baseline, {steps.name} | Gain |" for steps in STEPS)
    print(f"| Learner | Minutes a day | Plan |{headings}\n{'|---' * 7}|")
    mean_gains = []
    for scenario, minutes in product(SCENARIOS, BUDGETS):
        plan = plans[scenario, minutes]
        row = f"| {scenario.name} | {minutes} | {mean(plan).score:.1f} |"
        for steps in STEPS:
            baseline = baselines[scenario, minutes, steps]
            gains = [ours.score - theirs.score for ours, theirs in zip(plan, baseline, strict=True)]
            mean_gains.append(fmean(gains))
            row += f" {mean(baseline).score:.1f} | {fmean(gains):+.1f} ± {stdev(gains) / len(gains) ** 0.5:.1f} |"
        print(row)
    return min(mean_gains) > 0


def show_savings(plans, baselines):
    """Print the time in which the plan matches each baseline's score, and return whether both targets are met."""
    curve = [mean(plans[USUAL, minutes]) for minutes in sorted(BUDGETS + OTHER_BUDGETS)]
    print(f"\n| Baseline | Minutes a day | Its score | Its minutes in all | The plan's | Saved |\n{'|---' * 6}|")
    savings = defaultdict(list)
    for steps, minutes in product(STEPS, BUDGETS):
        theirs = mean(baselines[USUAL, minutes, steps])
        ours = np.interp(theirs.score, [each.score for each in curve], [each.minutes for each in curve], right=np.inf)
        saved = 100 * (1 - ours / theirs.minutes)
        savings[steps].append(saved)
        print(f"| {steps.name} | {minutes} | {theirs.score:.1f} | {theirs.minutes:.0f} | {ours:.0f} | {saved:.1f}% |")
    for steps in STEPS:
        print(f"Against {steps.name}: {fmean(savings[steps]):.1f}% less time (target {steps.target}%)")
    return all(fmean(savings[steps]) >= steps.target for steps in STEPS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5, help="how many learners to report on; at least 2")
    parser.add_argument("--first-seed", type=int, default=2000, help="nothing was tuned on seeds from 2000 up")
    parser.add_argument("--jobs", type=int, default=None, help="processes; by default one a core")
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + max(arguments.seeds, 2))
    plan_cases = [*product(SCENARIOS, BUDGETS), *product([USUAL], OTHER_BUDGETS)]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        plans = {case: pool.submit(run_plan, *case, seeds) for case in plan_cases}
        baselines = {case: pool.submit(run_baseline, *case, seeds) for case in product(SCENARIOS, BUDGETS, STEPS)}
    plans = {case: future.result() for case, future in plans.items()}
    baselines = {case: future.result() for case, future in baselines.items()}
    is_ahead = show_scores(plans, baselines)
    saves_enough = show_savings(plans, baselines)
    return 0 if is_ahead and saves_enough else 1


if __name__ == "__main__":
    sys.exit(main())
