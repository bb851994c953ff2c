"""Checks in simulation that the readiness range holds a paper's score as often as the report says it does.

Each learner forgets, slips and takes time in a way of their own, which quizzer is not told, and studies through its
real queue, log, fitting and report. Exits with 1 if any forecast's coverage, over all learners, is over 5 points below
the claim.
"""

import argparse
import sys
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime
from math import exp
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from typing import NamedTuple

from learner import FORGETFUL, Learner, unlike_the_defaults

from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.plans.saved import save_plan
from quizzer.app.reports import build_report
from quizzer.app.study.refit import fit_if_due
from quizzer.app.study.sessions import LibrarySessionStore
from quizzer.app.study.today import todays_queue
from quizzer.model.progress import Action, Phase, Rating
from quizzer.reports.readiness import CONFIDENCE, PAPER
from quizzer.scheduling.plans import Plan
from quizzer.store.items import items_in

PAPERS, OPTIONS, TOLERANCE = 200, 4, 0.05
TODAY, AFTER_A_BREAK, EXAM_DAY = "Today, while studying", "Today, after a break", "Exam day, foreseen on a later day"
FIRST_DAY = "Exam day, foreseen before any answer"
FORGETS, SLIPS, STEADY = "who only forgets", "who also slips", "with a steady share right"
FORGETS_FAST = "who forgets much faster"


class Trial(NamedTuple):
    """One forecast against many papers."""

    covered: float
    width: float
    error: float  # the expected score less the true one
    expected: float
    kind: str


class Fallible(Learner):
    """Of a kind that the memory model may have no way to describe."""

    def __init__(self, seed, rng):
        speed = rng.uniform(-1, 1)  # from first memories that last 0.4 times as long as the default to 2.7 times
        parameters = unlike_the_defaults(exp(speed), 0.4 * speed, rng.uniform(0.1, 0.35))
        self.kind = rng.choice((FORGETS, FORGETS, FORGETS_FAST, SLIPS, STEADY))
        super().__init__(seed, FORGETFUL if self.kind == FORGETS_FAST else parameters)
        self._care = {SLIPS: rng.uniform(0.88, 0.98), STEADY: rng.uniform(0.8, 0.96)}.get(self.kind, 1)
        self.slowness = rng.uniform(0.7, 1.4)

    def recall(self, key, day):
        remembered = super().recall(key, day)
        return self._care * (bool(remembered) if self.kind == STEADY else remembered)


class Student:
    def __init__(self, seed, folder):
        self.rng = rng = Random(seed)
        self.learner = Fallible(seed, rng)
        self.now = datetime(2030, 3, 4, 9, tzinfo=UTC).timestamp()
        home, picked = Home(Path(folder)), rng.choice((0, 0.5, 1))
        home.decks.mkdir()
        cards = (
            f"- {{question: Q{n}, answer: A{', choices: [A, B, C, D]' * (rng.random() < picked)}}}\n"
            for n in range(rng.choice((40, 100, 200, 400)))
        )
        (home.decks / "deck.yaml").write_text("".join(cards))
        self.library = Library(home, lambda: self.now, UTC)
        self.scope = self.library.select()
        self.luck = {item.key: (item.card.kind == "choice") / OPTIONS for item in items_in(self.library.db, self.scope)}

    def study(self, days, missed):
        library = self.library
        for _ in range(days):
            start = self.now
            if self.rng.random() >= missed:
                with library.db.writing():
                    self._sitting()
                fit_if_due(library, lambda notice: None)
            self.now = start + 86_400

    def _sitting(self):
        store = LibrarySessionStore(self.library)
        while keys := todays_queue(self.library, self.scope).mixed():
            for key in keys:
                schedule = self._answer(store, key, store.item(key).schedule)
                while schedule.phase != Phase.REVIEW:
                    schedule = self._answer(store, key, schedule)

    def _answer(self, store, key, schedule):
        on_sight = self.luck[key] and schedule.reviews  # an option picked minutes ago is not missed
        rating, seconds = self.learner.answer(key, Phase.REVIEW if on_sight else schedule.phase, self.library.today)
        if self.luck[key]:  # the program grades it, and cannot tell a lucky guess
            rating = Rating.GOOD if rating > Rating.AGAIN or self.rng.random() < self.luck[key] else Rating.AGAIN
        seconds *= self.learner.slowness
        self.now += seconds
        entry = store.entry(key, Action.REVIEW)._replace(rating=rating, millis=round(1000 * seconds))
        return store.record([store.scheduler.review(entry, schedule)])

    def report(self):
        return build_report(self.library, self.scope)

    def sit_papers(self, forecast):
        """None where the report gave no figure."""
        if forecast.score is None:
            return None
        rng, today = self.rng, self.library.today
        items = [(self.learner.recall(key, today), luck) for key, luck in self.luck.items()]
        scores = [
            fmean(rng.random() < recall or rng.random() < luck for recall, luck in rng.sample(items, PAPER))
            for _ in range(PAPERS)
        ]
        covered = fmean(forecast.low <= score <= forecast.high for score in scores)
        width, error = forecast.high - forecast.low, forecast.score - fmean(scores)
        return Trial(covered, width, error, forecast.score, self.learner.kind)


def trials(seed):
    with TemporaryDirectory() as folder, closing((student := Student(seed, folder)).library.db):
        rng, days = student.rng, student.rng.randint(5, 14)
        if seed % 2:
            minutes = len(student.luck) / days * rng.uniform(0.1, 0.5)
            save_plan(student.library, Plan("exam", student.library.today + 2 * days, minutes))
            at_first = student.report().exam.readiness
            student.study(before := rng.randrange(1, 2 * days), missed=0)
            foreseen = student.report().exam.readiness
            student.study(2 * days - before, missed=0)
            yield FIRST_DAY, student.sit_papers(at_first)
            yield EXAM_DAY, student.sit_papers(foreseen)
            return
        student.study(days, missed=0.2)
        yield TODAY, student.sit_papers(student.report().readiness)
        student.now += rng.randint(7, 45) * 86_400
        yield AFTER_A_BREAK, student.sit_papers(student.report().readiness)


def show_row(name, found):
    """Gives the coverage."""
    if len(found) < 2:
        return 0
    covered, widths, errors, *_ = zip(*found, strict=True)
    coverage = f"{fmean(covered):.1%} ± {100 * stdev(covered) / len(covered) ** 0.5:.1f}"
    print(f"| {name} | {len(found)} | {coverage} | {100 * fmean(widths):.0f} | {100 * fmean(errors):+.1f} |")
    return fmean(covered)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=160)
    parser.add_argument("--first-seed", type=int, default=2000, help="the range's constants were chosen on 0 to 399")
    arguments = parser.parse_args()
    results = defaultdict(list)
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.learners):
        for name, trial in trials(seed):
            results[name].append(trial)
    print(f"| Forecast | Forecasts | Covered ({CONFIDENCE:.0%} claimed) | Width | Mean error |\n{'|---' * 5}|")
    given, misses = {name: list(filter(None, found)) for name, found in results.items()}, []
    for name, found in given.items():
        misses.append(CONFIDENCE - show_row(name, found))
        for kind in (FORGETS, FORGETS_FAST, SLIPS, STEADY):
            show_row(f"… a learner {kind}", [trial for trial in found if trial.kind == kind])
    show_row("Any forecast above 95%", [trial for found in given.values() for trial in found if trial.expected > 0.95])
    print(f"\nToo little evidence for a forecast: {sum(found.count(None) for found in results.values())}")
    return max(misses) > TOLERANCE


if __name__ == "__main__":
    sys.exit(main())
