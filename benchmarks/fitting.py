"""Log loss of default and fitted FSRS parameters on a review log, each review predicted only from earlier ones."""

import argparse
import csv
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC
from itertools import groupby
from math import log
from statistics import fmean

from quizzer.scheduling.days import StudyCalendar
from quizzer.scheduling.fitting import ReviewHistory, TrainingReview, fitted, is_fit_due, personal_model, samples_of
from quizzer.scheduling.memory import MemoryModel

SPLITS = 5
_SUREST = 1e-4  # This keeps one surprise from outweighing all else.


def log_loss(memory: MemoryModel, samples: Sequence[TrainingReview]) -> float:
    """Return how badly the model predicts the samples. Lower is better."""
    total = 0.0
    for sample in samples:
        position, days, ratings = sample.position, sample.past.days, sample.past.ratings
        stability, _ = memory.state(ratings[:position], days[:position])
        recall = memory.recall(stability, days[position] - days[position - 1])
        total -= log(max(recall if ratings[position] > 1 else 1 - recall, _SUREST))
    return total / len(samples)


def read_pasts(path, day_starts_at):
    calendar, reviews = StudyCalendar(day_starts_at, UTC), defaultdict(list)
    with open(path, encoding="utf-8") as file:
        for row in csv.DictReader(file):
            at = int(row["review_time"])
            reviews[row["card_id"]].append((at, calendar.day(at / 1000), int(row["review_rating"])))
    return [ReviewHistory(*zip(*sorted(rows), strict=True)) for rows in reviews.values()]


def models_in_force(samples, pasts):
    """Yield each sample with the model that quizzer has in force, which it may fit again after each day."""
    review_times = sorted(time for past in pasts for time in past.times)
    memory = MemoryModel()
    reviews_at_last_fit = 0
    seen = []
    for _, group in groupby(samples, key=lambda sample: sample.past.days[sample.position]):
        day = list(group)
        yield from ((sample, memory) for sample in day)
        seen += day
        reviews = bisect_left(review_times, day[-1].at) + 1
        if is_fit_due(reviews, reviews_at_last_fit):
            memory = personal_model(seen) or memory
            reviews_at_last_fit = reviews


def losses(pasts):
    """Return the log loss over the last five sixths of the reviews, for each way of choosing parameters.

    "fitted" is the library's own fit before each sixth. "same cuts" is quizzer's model, made at those same points.
    "adopted" is the parameters that quizzer would have had in force on each day.
    """
    samples = samples_of(pasts)
    size = len(samples) // (SPLITS + 1)
    first_scored = len(samples) - SPLITS * size
    totals = defaultdict(float)
    for start in range(first_scored, len(samples), size):
        models = {
            "default": MemoryModel(),
            "fitted": fitted(samples[:start]),
            "same cuts": personal_model(samples[:start]) or MemoryModel(),
        }
        for name, memory in models.items():
            totals[name] += log_loss(memory, samples[start : start + size]) / SPLITS
    scored = list(models_in_force(samples, pasts))[first_scored:]
    totals["adopted"] = fmean(log_loss(memory, [sample]) for sample, memory in scored)
    return totals


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", help="a CSV file with card_id, review_time and review_rating")
    parser.add_argument("--day-starts-at", type=int, default=4, help="the hour, in UTC")
    arguments = parser.parse_args()
    for name, loss in losses(read_pasts(arguments.log, arguments.day_starts_at)).items():
        print(f"{name:9} {loss:.4f}")
