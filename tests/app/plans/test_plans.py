from contextlib import closing
from pathlib import Path
from statistics import fmean

import pytest

from quizzer.app.plans.editing import exam_day
from quizzer.app.plans.outlook import forecast_of, outlook
from quizzer.app.plans.saved import covering, pace_of, plans, remove_plan, save_plan, scope_of
from quizzer.app.study.lessons_read import mark_lesson_read
from quizzer.app.study.today import counts_by_deck, counts_of, plan_tomorrow, todays_plans, todays_queue
from quizzer.app.study.up_next import what_is_next
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Action
from quizzer.scheduling.plans import Plan
from quizzer.store.fast import log
from quizzer.store.fast.database import Database
from quizzer.store.items import items_in
from tests.support import plain_deck, study


def set_exam(library, *decks, days=10, minutes=5, name="exam", target=0.9):
    scope = library.select(decks)
    plan = covering(library, Plan(name, library.today + days, minutes, target=target), scope.decks if decks else [])
    save_plan(library, plan)
    return plan


def study_the_day(library, *decks):
    """Gives the minutes taken."""
    answers = 0
    while taken := len(study(library, *decks).answers):
        answers += taken
    return answers / 6


def queue(library, *decks, **options):
    return todays_queue(library, library.select(decks), **options)


def recall_on(library, day):
    memory, schedules = log.memory_of(library.db), (item.schedule for item in items_in(library.db, library.select()))
    return fmean(memory.recall(each.stability, day - each.last_day) for each in schedules)


def test_a_plan_fills_its_budget_at_the_learners_pace_and_gives_what_it_promised(library, write_deck, clock):
    write_deck(plain_deck("a", 150))
    plan = set_exam(library, days=8)
    assert len(queue(library).new) == 14  # five minutes, at the default 21 s each
    study_the_day(library)
    assert pace_of(library, library.select()).learn == pytest.approx(12, abs=2)  # one answer of 10 s
    promised = outlook(library, plan).recall
    for _ in range(7):
        clock.advance(days=1)
        assert study_the_day(library) == pytest.approx(4.6, abs=0.5)
    assert promised <= recall_on(library, plan.day) < promised + 0.12  # this learner never misses


def test_a_day_that_is_finished_early_is_done_and_more_is_offered(library, write_deck):
    write_deck(plain_deck("a", 150))
    set_exam(library)
    assert len(study(library).answers) == 14  # in under half of the time
    mark_lesson_read(library, library.select().decks[0], "any")
    assert queue(library).size == 0
    assert what_is_next(library, library.select()).startswith("Today's plan is done. To go on, + or --more adds 10 ")
    assert len(study(library, more=True).answers) == 10
    assert queue(library).size == 0


@pytest.mark.parametrize(("days", "new_after_edit"), [(10, 4), (2, 6)])
def test_a_very_large_plan_follows_edits_only_in_the_last_days(library, write_deck, monkeypatch, days, new_after_edit):
    monkeypatch.setattr("quizzer.app.plans.days._MOST_RANKED_AFTER_AN_EDIT", 3)
    write_deck(plain_deck("a", 4))
    set_exam(library, days=days)
    queue(library)
    write_deck(plain_deck("a", 6).replace("question: a0", "question: a0 reworded"))
    assert len(queue(library).new) == new_after_edit


def test_the_range_is_there_before_any_answer_and_narrows(library, write_deck, clock):
    write_deck(plain_deck("a", 150))
    plan = set_exam(library, minutes=8)
    at_first = outlook(library, plan)
    assert at_first.low + 0.15 < at_first.score < at_first.high
    for _ in range(6):
        study_the_day(library)
        clock.advance(days=1)
    later = outlook(library, plan)
    assert later.high - later.low < (at_first.high - at_first.low) / 2


def test_missed_days_make_no_pile_up_and_lower_the_outlook(library, write_deck, clock):
    write_deck(plain_deck("a", 300))
    plan = set_exam(library)
    study_the_day(library)
    before = outlook(library, plan).score
    clock.advance(days=5)
    assert outlook(library, plan).score < before - 0.1
    assert study_the_day(library) == pytest.approx(4.6, abs=0.5)


def test_on_the_eve_it_reviews_what_is_not_due_and_afterwards_due_dates_rule(library, write_deck, clock):
    write_deck(plain_deck("a", 10))
    study(library)
    clock.advance(days=3)
    study(library)
    clock.advance(days=4)
    assert queue(library).size == 0
    set_exam(library, days=1)
    assert len(study(library).answers) == 10
    clock.advance(days=2)
    assert plans(library) == [] and queue(library).size == 0
    clock.advance(days=100)
    assert len(queue(library).reviews) == 10


def test_a_distant_exam_still_gives_the_ordinary_days_work(library, write_deck):
    write_deck(plain_deck("a", 30))
    set_exam(library, days=900, minutes=60)
    assert len(queue(library).new) >= 20


def test_other_decks_keep_their_own_limits(library, write_deck):
    write_deck(plain_deck("a", 100), "a.yaml")
    write_deck(plain_deck("b", 30), "b.yaml")
    set_exam(library, "a", minutes=10)
    assert [counts.new for counts in counts_by_deck(library, library.select()).values()] == [29, 20]
    assert counts_of(queue(library)).new == 49
    study_the_day(library, "a")
    assert len(queue(library).new) == 20
    assert len(queue(library, "a", more=True).new) == 10


def test_two_exams_on_one_deck_add_their_budgets_and_share_no_item(library, write_deck):
    write_deck(plain_deck("a", 200))
    set_exam(library, days=20, minutes=4, name="final")
    set_exam(library, days=5, minutes=2, name="quiz")
    quiz, final = todays_plans(library)
    assert (quiz.plan.name, len(quiz.picked), len(final.picked)) == ("quiz", 6, 11)
    assert not set(quiz.picked) & set(final.picked)
    assert len(study(library).answers) == 17


@pytest.mark.parametrize(("days", "items"), [(10, 1), (2, 3)])
def test_siblings_share_a_day_only_just_before_the_exam(library, write_deck, days, items):
    write_deck("- cloze: '{{a}} and {{b}} and {{c}}'")
    set_exam(library, days=days)
    assert len(queue(library).new) == items


def test_the_days_queue_follows_edits_and_suspensions(library, write_deck):
    write_deck(plain_deck("a", 2))
    set_exam(library)
    first = queue(library).new[0].key
    write_deck(plain_deck("a", 4))
    assert len(queue(library).new) == 4
    for action, left in (Action.SUSPEND, 3), (Action.RESUME, 4), (Action.BURY, 3):
        log.record(library.db, [library.entry(first, action)])
        assert len(queue(library).new) == left


def test_a_day_planned_the_night_before_is_not_planned_again(library, write_deck, clock, monkeypatch):
    write_deck(plain_deck("a", 100))
    set_exam(library)
    study_the_day(library)
    plan_tomorrow(library)
    monkeypatch.setattr("quizzer.app.plans.days.by_worth", None)
    clock.advance(days=1)
    assert study_the_day(library) > 4


def test_an_item_left_on_a_step_under_a_wrong_clock_is_planned(library, write_deck, clock):
    write_deck(plain_deck("a", 1))
    clock.advance(days=3000)
    study(library, limit=1, right=lambda turn: False)
    clock.advance(days=-3000)
    set_exam(library)
    assert study_the_day(library) == 1 / 6


def test_in_simulation_the_plan_beats_a_well_set_ordinary_schedule(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "benchmarks")
    from exam_plan import ANKI_STEPS, USUAL, Baseline, with_baseline, with_plan

    baseline = with_baseline(USUAL, 15, 0, Baseline(steps=ANKI_STEPS, new_limit=32))
    planned = with_plan(USUAL, 15, 0)
    assert planned.minutes < 15 * 30 + 2
    assert planned.score > baseline.score + 2


def test_a_plan_follows_a_renamed_deck(library, write_deck):
    path = write_deck(plain_deck("a", 3), "a.yaml")
    write_deck(plain_deck("b", 3), "b.yaml")
    plan = set_exam(library, "a")
    path.rename(path.with_name("c.yaml"))
    assert library.select(["c"]) == scope_of(library, plan)


def test_a_plan_whose_deck_is_gone_asks_for_nothing(library, write_deck):
    path = write_deck(plain_deck("a", 3), "a.yaml")
    write_deck(plain_deck("b", 3), "b.yaml")
    plan = set_exam(library, "a")
    path.unlink()
    assert len(queue(library).new) == 3
    assert forecast_of(library, plan).outlook.items == 0
    remove_plan(library, plan)
    assert plans(library) == []


def test_the_minutes_needed_are_the_fewest_that_reach_the_target(library, write_deck):
    write_deck(plain_deck("a", 200))
    plan = set_exam(library, target=0.8)
    needed = forecast_of(library, plan).minutes_needed
    fewer, enough = (outlook(library, plan._replace(minutes=minutes)).score for minutes in (needed - 1, needed))
    assert fewer < 0.8 <= enough
    assert forecast_of(library, plan._replace(day=library.today + 1, target=0.99)).minutes_needed is None


def test_no_plan_promises_full_marks(library, write_deck):
    write_deck(plain_deck("a", 5))
    assert outlook(library, set_exam(library, days=60, minutes=60)).score == 0.99


def test_the_score_counts_lucky_guesses_at_unseen_items(library, write_deck):
    write_deck("".join(f"- {{question: q{n}, choices: [a, b, c, d], answer: a}}\n" for n in range(100)))
    found = outlook(library, set_exam(library, days=2, minutes=1))
    assert found.untouched == 0.25
    assert found.seen == pytest.approx(120 / 21 / 100)
    assert found.score == pytest.approx(0.25 + 0.75 * found.recall)


@pytest.mark.parametrize(("typed", "reason"), [("2030-03-03", "in the past"), ("2300-01-01", "ten years")])
def test_an_unlikely_date_is_refused(library, typed, reason):
    with pytest.raises(QuizzerError, match=reason):
        exam_day(library, typed)


def test_the_day_is_planned_without_waiting_for_another_writer(library, write_deck, monkeypatch):
    write_deck(plain_deck("a", 20))
    set_exam(library, days=8)
    monkeypatch.setattr("quizzer.store.fast.write_lock.BUSY_SECONDS", 0)
    with closing(Database(library.home.store)) as other, other.writing():
        assert len(queue(library).new) == 14
