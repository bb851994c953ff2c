"""Each figure against the history in conftest, worked out without the code under test."""

from dataclasses import astuple
from datetime import date, timedelta

import pytest
from pytest import approx

from quizzer.app.browse import apply, take_back
from quizzer.app.plans.outlook import forecast_of, outlook
from quizzer.app.plans.saved import calibration_of, save_plan
from quizzer.app.plans.wording import forecast_lines
from quizzer.app.reports import build_report, period_of
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Action
from quizzer.reports.history import Sums
from quizzer.reports.readiness import Knowledge, readiness
from quizzer.scheduling.calibration import Calibration, Curve, Outcomes, calibrated
from quizzer.scheduling.plans import Plan
from quizzer.store.fast import log
from quizzer.store.fast.items import item_by_key
from quizzer.store.items import items_in
from quizzer.text.amounts import percent

ATP = "Which organelle makes ATP?"
TODAY = date(2030, 3, 4)


def ago(days):
    return TODAY - timedelta(days)


def rows(records):
    return [astuple(record) for record in records]


def report_on(library, *decks, tags=(), in_full=False, **period):
    scope = library.select(decks, tags)
    return build_report(library, scope, period_of(library, **period), named=bool(decks), in_full=in_full)


def curve(days, stability):
    return (1 + (0.9 ** (-1 / 0.1542) - 1) * days / stability) ** -0.1542


def test_answers_time_and_streak(library, studied):
    report = report_on(library)
    assert (report.reviews, report.practice, report.seconds) == (8, 1, 120)
    assert rows(report.activity) == [
        (ago(20), 3, 30), (ago(19), 1, 6), (ago(18), 1, 4), (ago(17), 1, 20), (ago(2), 1, 30), (ago(1), 2, 30),
    ]  # fmt: skip
    assert (report.streak_days, report.longest_streak_days) == (2, 4)


@pytest.mark.parametrize(("hours", "streak"), [(18.9, 2), (19.1, 0)])
def test_a_streak_lasts_until_a_study_day_has_been_missed(library, studied, hours, streak):
    library.clock.advance(minutes=60 * hours)  # from 09:00 to either side of 04:00
    assert report_on(library).streak_days == streak


def test_a_share_is_never_rounded_to_none_or_all():
    shares = (0, 1 / 214, 0.29, 5 / 9, 427 / 428, 1 - 1e-12)
    assert list(map(percent, shares)) == [
        "0%",
        "1%",
        "29%",
        "55%",
        "99%",
        "100%",
    ]


def test_retention_counts_only_reviews_after_a_day_or_more(library, studied):
    report = report_on(library)
    assert (report.retention, report.retention_reviews, report.target_retention) == (3 / 4, 4, 0.9)
    assert rows(report.retention_by_week) == [(ago(14), 2, 1), (ago(7), 0, None), (TODAY, 2, 0.5)]


def test_predicted_is_held_against_actual(library, studied):
    tests = [(review.recall, review.rating > 1) for review in studied if review.recall]
    assert tests[-1][0] == approx(curve(19, 8.2956), abs=1e-4)  # the stability after a first Easy
    bands = report_on(library).calibration
    assert sum(band.reviews for band in bands) == 4
    for band in bands:
        recalls, passes = zip(*(test for test in tests if band.low <= test[0] < band.high), strict=True)
        assert astuple(band)[2:] == approx(
            (len(passes), sum(recalls) / len(passes), sum(passes) / len(passes)), abs=1e-4
        )


def test_mastery_counts_guesses_and_unseen_items(library, studied):
    ceiling, power, _ = calibration_of(library, library.select())
    assert (ceiling, power) == approx((1, 1), abs=0.1)  # four tests say little
    atp, glycolysis, acid = (
        ceiling * curve(days, item_by_key(library.db, studied[row].item).schedule.stability) ** power
        for row, days in ((0, 2), (2, 1), (4, 17))
    )
    report = report_on(library)
    found = {each.name: astuple(each)[2:] for each in (*report.decks, *report.topics)}
    picked = atp + (1 - atp) / 4
    assert found == {
        "bio": approx((3, 2, 1, 6, 4, (atp + glycolysis) / 2, (picked + glycolysis + 0.5) / 3)),
        "chem": approx((2, 1, 0, 3, 1, acid, (acid + (1 - acid) / 4) / 2)),
        "cells": approx((2, 2, 1, 6, 4, (atp + glycolysis) / 2, (picked + glycolysis) / 2)),
        "energy": approx((2, 1, 1, 2, 2, glycolysis, (glycolysis + 0.5) / 2)),
    }
    assert list(found) == ["chem", "bio", "energy", "cells"]
    assert astuple(report.readiness)[:5] == (5, approx(3 / 5), 8, 6, None)


def test_mistakes_are_ranked_with_their_trend(library, studied, answer_on):
    answer_on(0, 0, 1, mistake="Mixes up organelles", practice=True)
    answer_on(0, 2, 1, mistake="Takes ATP for an enzyme", practice=True)
    report = report_on(library)
    # 5 answers in the last week and 6 before it: 2 in 5 is over 1.5 times 1 in 6, and 1 in 5 is not.
    assert rows(report.mistakes) == [
        ("Mixes up organelles", 3, 1, 2, 1, "rising", TODAY),
        ("Confuses “Acid” with “Base”", 2, 1, 1, 1, "steady", ago(1)),
        ("Takes ATP for an enzyme", 1, 1, 1, 0, "new", TODAY),
    ]
    assert rows(report.confusions) == [(("Acid", "Base"), 2)]
    library.clock.advance(days=8)
    assert {each.trend for each in report_on(library).mistakes} == {"quiet"}
    answer_on(0, 1, 3)
    assert {each.trend for each in report_on(library).mistakes} == {"falling"}


def test_advice_is_the_weakest_first_and_then_the_open_mistakes(library, studied):
    assert [(each.about, each.name, each.reason) for each in report_on(library).next] == [
        ("deck", "chem", "1 of 3 answers right"),
        ("topic", "cells", "4 of 6 answers right"),
        ("topic", "energy", "1 of 2 items not yet seen"),
        ("mistake", "Confuses “Acid” with “Base”", "open on 1 item"),
        ("mistake", "Mixes up organelles", "open on 1 item"),
    ]
    library.clock.advance(days=300)
    (faded,) = (each for each in report_on(library).next if each.name == "energy")
    assert faded.reason.startswith("recall has faded") and not faded.practice


def test_the_load_has_overdue_items_today_and_no_suspended_ones(library, studied):
    entry = library.entry(studied[2].item, Action.SET_DUE)._replace(phase=2, due_day=library.today + 29)
    log.record(library.db, [entry])
    report = report_on(library)
    assert ([day.reviews for day in report.forecast], report.overdue) == ([2, *[0] * 28, 1], 2)
    assert astuple(report.waiting) == (2, 2)
    assert report.forecast[29].date == date(2030, 4, 2)
    apply(library, studied[0].item, Action.SUSPEND)
    report = report_on(library)
    assert (report.forecast[0].reviews, report.readiness.items, report.reviews) == (1, 4, 8)


def test_leeches(library, studied):
    assert report_on(library).leeches == []
    library.settings = library.settings._replace(leech_lapses=1)
    report = report_on(library)
    assert (report.leech_count, rows(report.leeches)) == (1, [("bio", 3, "", ATP, ATP, 1, False)])


def test_authors_see_difficulty_and_the_options_chosen(library, studied):
    options = [("Mitochondrion", True, 2), ("Ribosome", False, 2), ("Nucleus", False, 0), ("Vacuole", False, 0)]
    assert rows(report_on(library, in_full=True).questions) == [
        ("chem", 1, "term", "Acid", "Acid · Name the term", 3, 2 / 3, [("Base", False, 2)]),
        ("bio", 3, "", ATP, ATP, 4, 1 / 2, options),
        ("bio", 10, "", "What does glycolysis split?", "What does glycolysis split?", 2, 0, []),
    ]


@pytest.mark.parametrize(
    ("decks", "tags", "expected"),
    [
        (["bio"], [], (6, 0, 76, 2 / 3, 3, [2])),  # most of the cards: the library's totals less the rest
        (["chem"], [], (2, 1, 44, 1, 2, [2])),
        ([], ["Energy"], (2, 0, 25, 1, 2, [])),
        (["bio", "chem"], [], (8, 1, 120, 3 / 4, 5, [2, 2])),
    ],
)
def test_filters_by_deck_and_tag(library, studied, decks, tags, expected):
    r = report_on(library, *decks, tags=tags)
    assert (r.reviews, r.practice, r.seconds, r.retention, r.readiness.items, [m.count for m in r.mistakes]) == expected
    assert all(day.answers for day in r.activity)


def test_a_period_limits_history_but_not_the_present(library, studied):
    report = report_on(library, days=3)
    assert (report.since, report.reviews, report.retention, report.longest_streak_days) == (ago(2), 2, 0.5, 4)
    assert [each.count for each in report.mistakes] == [1, 1]
    assert sorted((each.answers, each.difficulty) for each in report.questions) == [(1, 0), (1, 1), (1, 1)]
    assert report.decks == report_on(library).decks
    report = report_on(library, since="13 Feb", until="2030-02-14")
    assert (report.reviews, report.seconds, len(report.mistakes), len(report.calibration)) == (2, 10, 1, 1)


@pytest.mark.parametrize(
    ("period", "why"),
    [
        ({"since": "2030-03-01", "until": "2030-02-01"}, "after its end"),
        ({"since": "2031-01-01"}, "after its end"),
        ({"since": "01/02/2030"}, "could be"),
        ({"until": "soon"}, "not a date"),
        ({"until": "0001-01-01"}, "too long ago|not a date"),
    ],
)
def test_a_period_that_makes_no_sense_is_refused(library, period, why):
    with pytest.raises(QuizzerError, match=why):
        period_of(library, **period)


def test_an_undone_answer_counts_for_nothing_and_a_replay_changes_nothing(library, studied, answer_on):
    before = report_on(library, in_full=True)
    take_back(library, answer_on(0, 0, 1, answer="Nucleus", mistake="Other"))
    assert report_on(library, in_full=True) == before
    log.replay_all(library.db)
    assert report_on(library, in_full=True) == before


def test_work_on_a_deck_that_has_left_counts_only_for_the_whole_library(library, home, studied):
    (home.decks / "chem.yaml").unlink()
    assert (report_on(library).reviews, report_on(library, "bio").reviews) == (8, 6)


def test_readiness_needs_three_days_and_the_exam_agrees_with_the_plan(library, write_deck, answer_on):
    write_deck("".join(f"- {{question: Q{number}, answer: A{number}}}\n" for number in range(32)))
    plan = Plan("Final", library.today + 10, 20)
    save_plan(library, plan)
    for place in range(30):
        answer_on(9, place, 4)
        answer_on(1, place, 3)
    report = report_on(library)
    assert report.readiness.score is None
    assert report.exam.readiness.low < report.exam.readiness.score <= report.exam.readiness.high
    answer_on(0, 0, 3)
    report = report_on(library)
    now, then = report.readiness, report.exam.readiness
    assert now.score == approx(report.decks[0].score) and 0.9 < now.score < 30 / 32
    assert now.low < now.score < now.high
    assert (report.exam.date, report.exam.days_left) == (date(2030, 3, 14), 10)
    assert then.score == outlook(library, plan).score and then.low < then.score <= then.high


def test_on_the_exam_day_a_forgetful_learner_gets_the_same_corrected_score_as_from_the_plan(
    library, write_deck, answer_on
):
    write_deck("".join(f"- {{question: Q{number}, answer: A{number}}}\n" for number in range(30)))
    for place in range(30):
        answer_on(19, place, 4)
        answer_on(9 + place % 2, place, 3 if place % 3 else 1)
    scope = library.select()
    modelled = [curve(library.today - i.schedule.last_day, i.schedule.stability) for i in items_in(library.db, scope)]
    score = report_on(library).readiness.score
    assert score == approx(outlook(library, Plan("Today", library.today, 20)).untouched)
    assert score < sum(modelled) / 30 - 0.05


def test_the_range_is_that_of_a_paper_widened_by_doubt_in_the_model():
    def figures(items, seen, recall, score, curves=((1, 1, 1),)):
        days = [Sums(day, 10, 10, 0, 10, 8, 8) for day in (1, 2, 3)]
        known = Knowledge(items=items, seen=seen, recall=recall, score=score)
        found = readiness(known, days, Calibration(1, 1, list(map(Curve._make, curves))))
        return found.score, found.low, found.high

    reach = 1.645 * (0.8 * 0.2 / 40 + (0.8 * 0.2 * 0.2) ** 2) ** 0.5
    assert figures(100_000, 1, 0.8, 0.8) == approx((0.8, 0.8 - reach, 0.8 + reach), abs=1e-3)
    # A paper that is the whole deck, of which half is known, can score nothing else.
    assert figures(40, 0.5, 0.5, 0.5) == approx((0.5, 0.5, 0.5))
    reach = 1.645 * (0.9 * 0.1 / 40 + 0.1**2 + (0.9 * 0.1 * 0.2) ** 2) ** 0.5
    assert figures(400, 1, 1, 1, curves=[(0.5, 1, 1), (0.5, 0.8, 1)]) == approx((0.99, 0.9 - reach, 1))


@pytest.mark.parametrize(("ceiling", "power", "guess"), [(1, 1, 0), (1, 2, 0), (0.89, 1, 0), (0.95, 0.5, 0.25)])
def test_calibration_tells_slips_from_forgetting_and_from_luck(ceiling, power, guess):
    chances = {recall: 1 - (1 - ceiling * recall**power) * (1 - guess) for recall in (0.5, 0.8, 0.9, 0.99)}
    found = calibrated([Outcomes(2000, round(2000 * chance), recall, guess) for recall, chance in chances.items()])
    assert (found.ceiling, found.power) == (approx(ceiling, abs=0.01), approx(power, rel=0.12))


def test_a_fit_keeps_the_evidence_of_slips_but_not_that_of_faster_forgetting():
    def before_fit(ceiling, power):
        return [Outcomes(500, round(500 * ceiling * recall**power), recall, 0) for recall in (0.6, 0.8, 0.9, 0.99)]

    assert calibrated([], before_fit(0.89, 1)).recall(1) == approx(0.89)
    assert calibrated([], before_fit(1, 2)).recall(0.8) == approx(0.78, abs=0.02)  # and 0.64 with no fit


def test_a_learner_who_always_gets_seven_in_eight_is_not_promised_full_marks(library, write_deck, answer_on):
    write_deck("".join(f"- {{question: Q{number}, answer: A{number}}}\n" for number in range(16)))
    with library.db.writing():
        for days_ago in range(12, 0, -1):
            for place in range(16):
                answer_on(days_ago, place, 3 if (place + days_ago) % 8 else 1)
    save_plan(library, plan := Plan("Final", library.today + 10, 60, target=0.97))
    assert "More time would give at most" in forecast_lines(plan, forecast_of(library, plan))[1]
    then = report_on(library).exam.readiness
    assert then.low < 7 / 8 < then.high and then.score == approx(7 / 8, abs=0.06)
