"""Log loss of default and fitted FSRS parameters on a review log, each review predicted only from earlier ones."""

import argparse
import csv
from collections import defaultdict
from datetime import UTC

from quizzer.scheduling.days import StudyCalendar
from quizzer.scheduling.fitting import ReviewHistory, fitted, improved, log_loss, samples_of
from quizzer.scheduling.memory import MemoryModel

SPLITS = 5


def read_pasts(path, day_starts_at):
    calendar, reviews = StudyCalendar(day_starts_at, UTC), defaultdict(list)
    with open(path, encoding="utf-8") as file:
        for row in csv.DictReader(file):
            at = int(row["review_time"])
            reviews[row["card_id"]].append((at, calendar.day(at / 1000), int(row["review_rating"])))
    return [ReviewHistory(*zip(*sorted(rows), strict=True)) for rows in reviews.values()]


def losses(samples):
    """The first sixth is not scored. "Adopted" keeps a fit only if it wins on unseen reviews, as quizzer does."""
    size, totals, adopted = len(samples) // (SPLITS + 1), defaultdict(float), MemoryModel()
    for start in range(len(samples) - SPLITS * size, len(samples), size):
        adopted = improved(adopted, samples[:start]) or adopted
        for name, memory in {"default": MemoryModel(), "fitted": fitted(samples[:start]), "adopted": adopted}.items():
            totals[name] += log_loss(memory, samples[start : start + size]) / SPLITS
    return totals


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", help="a CSV file with card_id, review_time and review_rating")
    parser.add_argument("--day-starts-at", type=int, default=4, help="the hour, in UTC")
    arguments = parser.parse_args()
    for name, loss in losses(samples_of(read_pasts(arguments.log, arguments.day_starts_at))).items():
        print(f"{name:8} {loss:.4f}")
