"""Simulates studying for an exam: quizzer's own queue against the best-configured 90% retention policy.

Exits with 1 if the plan misses one of the bars that it is held to.
"""

import argparse
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import UTC, date
from itertools import count, product
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from learner import FORGETFUL, RETENTIVE, Learner

from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.plans.outlook import outlook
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

ITEMS, DAYS, BUDGETS = 500, 30, (15, 20, 30)
TUNING_SEEDS, FIRST_REPORTED_SEED = range(3), 1000
CALENDAR, START = StudyCalendar(4, UTC), date(2030, 3, 4).toordinal()
SCENARIOS = {  # the learner's true parameters, and how many days are missed
    "As modelled": (DEFAULT_PARAMETERS, 0),
    "A fifth of days missed": (DEFAULT_PARAMETERS, DAYS // 5),
    "Forgets faster": (FORGETFUL, 0),
    "Forgets slower": (RETENTIVE, 0),
}
SMALLER_BUDGETS = (12, 13, 14, 17, 18, 22, 24, 26)  # to find the time at which the plan matches the baseline


class Baseline(NamedTuple):
    new_limit: int
    order: str
    best_remembered_first: bool

    def __str__(self):
        first = {"new": "new first", "reviews": "reviews first", "mixed": "mixed"}[self.order]
        return f"{self.new_limit} new, {first}, {'best' if self.best_remembered_first else 'worst'} remembered first"


BASELINES = [
    Baseline(*choice)
    for choice in product(
        (13, 15, 17, 18, 19, 21, 23, 25, 27, 29, 32, 35, 40, ITEMS), ("new", "reviews", "mixed"), (True, False)
    )
]


class Result(NamedTuple):
    score: float  # true mean recall on the exam day, in percent
    minutes: float  # studied in all
    promised: float = 0.0  # the score that the plan foresaw on its first day


class Course:
    """One learner's days, with every answer placed by quizzer's scheduler."""

    def __init__(self, scenario, minutes, seed):
        parameters, missed = SCENARIOS[scenario]
        self.places = {}  # keys in the order first studied: the nth item is as hard under every policy
        self.learner, self.budget, self.uids = Learner(seed, parameters), minutes * 60, count(1)
        self.days = sorted(Random(seed).sample(range(START, START + DAYS), DAYS - missed))
        self.entries, self.schedules, self.load = defaultdict(list), defaultdict(Schedule), Counter()
        self.scheduler = Scheduler(MemoryModel(), Settings(), CALENDAR, self.load.__getitem__)
        self.now, self.seconds, self.left = CALENDAR.start(START).timestamp(), 0.0, 0.0

    def each_day(self):
        for day in self.days:
            self.now = CALENDAR.start(day).timestamp() + 5 * 3600
            self.left = self.budget + min(self.left, 0)  # running over is paid back
            yield day

    def study(self, keys, day):
        """Takes items through their steps until the day's time is up. Gives the entries made."""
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
        return Result(100 * fmean(self.learner.recall(item, START + DAYS) for item in range(ITEMS)), self.seconds / 60)

    def _answer(self, key, day):
        rating, seconds = self.learner.answer(
            self.places.setdefault(key, len(self.places)), self.schedules[key].phase, day
        )
        self.now, self.seconds, self.left = self.now + seconds, self.seconds + seconds, self.left - seconds
        at = round(self.now * 1000)
        answer = LogEntry(at, next(self.uids), key, Action.REVIEW, at, day, rating, round(seconds * 1000))
        self.entries[key].append(self.scheduler.review(answer, self.schedules[key]))
        self.schedules[key] = replay(self.entries[key], self.scheduler.memory)
        return self.entries[key][-1]


def with_baseline(scenario, minutes, seed, policy):
    course, keys = Course(scenario, minutes, seed), range(1, ITEMS + 1)
    for day in course.each_day():
        seen = {key: schedule for key, schedule in course.schedules.items() if schedule.reviews}
        due = [key for key in seen if seen[key].due_day <= day]
        due.sort(key=lambda k: (day - seen[k].last_day) / seen[k].stability, reverse=not policy.best_remembered_first)
        new = [key for key in keys if key not in seen][: policy.new_limit]
        mixed = Queue((), *([QueuedItem(key, 0, key) for key in part] for part in (due, new))).mixed()
        course.study({"new": new + due, "reviews": due + new, "mixed": mixed}[policy.order], day)
    return course.result()


def with_plan(scenario, minutes, seed):
    """Through a real library and store: the plan learns the pace from the log, and knows nothing of missed days."""
    course, plan = Course(scenario, minutes, seed), Plan("exam", START + DAYS, minutes)
    with TemporaryDirectory() as folder:
        home = Home(Path(folder))
        home.decks.mkdir()
        (home.decks / "deck.yaml").write_text("".join(f"- question: Q{n}\n  answer: A{n}\n" for n in range(ITEMS)))
        library = Library(home, lambda: course.now, UTC)
        with closing(library.db):
            scope = library.select()
            save_plan(library, plan)
            promised = 100 * outlook(library, plan).score
            for day in course.each_day():
                while made := course.study(todays_queue(library, scope).mixed(), day):
                    log.append(library.db, made)
            return course.result()._replace(promised=promised)


def tuned(scenario, minutes):
    """The best baseline: all are tried on one seed, and the best few on the others."""
    first, *others = TUNING_SEEDS
    scores = {policy: with_baseline(scenario, minutes, first, policy).score for policy in BASELINES}
    return max(
        sorted(scores, key=scores.get)[-8:],
        key=lambda policy: scores[policy] + sum(with_baseline(scenario, minutes, n, policy).score for n in others),
    )


def compare(scenario, minutes, seeds):
    policy = tuned(scenario, minutes) if minutes in BUDGETS else None
    baseline = [with_baseline(scenario, minutes, seed, policy) for seed in seeds if policy]
    return policy, baseline, [with_plan(scenario, minutes, seed) for seed in seeds]


def mean(results):
    return Result(*map(fmean, zip(*results, strict=True)))


def times_needed(runs, learners):
    """For each budget: the baseline's score, the minutes that the plan needs to match it, and the baseline's."""
    usual = next(iter(SCENARIOS))
    curve = (mean(plan[n] for n in learners) for (name, _), (*_, plan) in runs.items() if name == usual)
    scores, times, _ = zip(*sorted(curve), strict=True)
    baselines = (mean(runs[usual, minutes][1][n] for n in learners) for minutes in BUDGETS)
    return [(score, np.interp(score, scores, times, right=np.inf), minutes) for score, minutes, _ in baselines]


def report(runs):
    """Prints the figures, and says whether the plan cleared every bar."""
    usual, gains = next(iter(SCENARIOS)), {}
    print("| Learner | Minutes a day | Baseline | Plan | Gain | Foreseen | Best baseline |\n" + "|---" * 7 + "|")
    for scenario, minutes in product(SCENARIOS, BUDGETS):
        policy, baseline, plan = runs[scenario, minutes]
        each = [ours.score - theirs.score for ours, theirs in zip(plan, baseline, strict=True)]
        gains[scenario, minutes], error = fmean(each), stdev(each) / len(each) ** 0.5
        scores = f"{mean(baseline).score:.1f} | {mean(plan).score:.1f} | {fmean(each):+.1f} ± {error:.1f}"
        print(f"| {scenario} | {minutes} | {scores} | {mean(plan).promised:.1f} | {policy} |")
    learners, savings = range(len(plan)), []
    for score, ours, theirs in times_needed(runs, learners):
        savings.append(100 * (1 - ours / theirs))
        print(f"For {score:.1f}: {ours:.0f} minutes against {theirs:.0f}, {savings[-1]:.1f}% less")
    without_one = [times_needed(runs, [n for n in learners if n != left_out]) for left_out in learners]
    jackknife = [fmean(100 * (1 - ours / theirs) for _, ours, theirs in rows) for rows in without_one]
    error = np.std(jackknife) * (len(learners) - 1) ** 0.5
    gain, saving = fmean(gains[usual, minutes] for minutes in BUDGETS), fmean(savings)
    print(f"Mean: {gain:+.2f} points (bar 2, target 3) and {saving:.1f}% ± {error:.1f} less time (bar 10, target 15)")
    print(f"Smallest gain in any row: {min(gains.values()):+.2f} points (bar 0)")
    return gain >= 2 and saving >= 10 and min(gains.values()) >= 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=12, help="how many learners to report on; at least 2")
    parser.add_argument("--jobs", type=int, default=None, help="processes; by default one a core")
    arguments = parser.parse_args()
    seeds = range(FIRST_REPORTED_SEED, FIRST_REPORTED_SEED + max(arguments.seeds, 2))
    cases = [*product(SCENARIOS, BUDGETS), *product(list(SCENARIOS)[:1], SMALLER_BUDGETS)]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        futures = {case: pool.submit(compare, *case, seeds) for case in cases}
        sys.exit(not report({case: future.result() for case, future in futures.items()}))
