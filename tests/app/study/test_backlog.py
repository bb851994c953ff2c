from collections import Counter

import pytest

from quizzer.app.study.backlog import spread_backlog, undo_spread
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Action, Phase
from quizzer.store.entry_validation import sound_entry
from quizzer.store.fast import log
from quizzer.store.items import items_in
from tests.support import plain_deck, study


def schedules(library):
    return {item.key: item.schedule._replace(tick=0) for item in items_in(library.db, library.select())}


def load(library):
    days = Counter(schedule.due_day - library.today for schedule in schedules(library).values())
    return [days[day] for day in range(max(days) + 1)]


@pytest.fixture
def after_a_break(library, write_deck, clock):
    write_deck(plain_deck("a", 20))
    study(library)
    clock.advance(days=63)  # a Monday


def test_a_backlog_is_spread_evenly_and_only_the_dates_change(library, after_a_break):
    before = schedules(library)
    spread_backlog(library, library.select(), 4)
    assert load(library) == [5, 5, 5, 5]
    assert {key: each._replace(due_day=before[key].due_day) for key, each in schedules(library).items()} == before
    rows = log.arrived_between(library.db, 0, log.last_id(library.db))
    assert [tuple(sound_entry(row)) for row in rows] == rows  # so that sync takes them
    assert undo_spread(library) == 20 and schedules(library) == before
    with pytest.raises(QuizzerError, match="No backlog"):
        undo_spread(library)


def test_an_easy_day_gets_half(library, after_a_break):
    library.settings = library.settings._replace(easy_days=("tuesday",))
    spread_backlog(library, library.select(), 3)
    assert load(library) == [8, 4, 8]


def test_undo_leaves_what_was_reviewed_since(library, after_a_break):
    spread_backlog(library, library.select(), 4)
    study(library)
    undo_spread(library)
    assert sum(schedule.due_day > library.today for schedule in schedules(library).values()) == 5


def test_an_item_imported_without_reviews_keeps_its_stability(library, write_deck, clock):
    write_deck(plain_deck("a", 1))
    (key,) = schedules(library)
    imported = library.entry(key, Action.SET_DUE)._replace(phase=Phase.REVIEW, due_day=library.today + 50)
    stability = log.record(library.db, [imported]).stability
    clock.advance(days=60)
    spread_backlog(library, library.select(), 2)
    assert schedules(library)[key].stability == stability


def test_the_command_says_when_there_is_nothing_to_spread(run):
    assert "No review is overdue" in run("spread").output
    assert "from 2 to 365" in run("spread", "--days", 0).output
