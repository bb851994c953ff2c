from collections import Counter
from random import Random

from quizzer.app.home import bundled_decks
from quizzer.model.progress import Phase
from quizzer.model.questions import Mode
from quizzer.store.items import items_in
from tests.support import study


def test_sixty_days_on_the_bundled_course(library):
    rng, days = Random(7), []
    scope = library.select(list(bundled_decks()))
    for _ in range(60):
        before = {item.key: item.schedule for item in items_in(library.db, scope)}
        session = study(library, right=lambda turn: rng.random() < 0.88, seed=rng.random())
        turns = [answer.turn for answer in session.answers]
        asked = {turn.item.key: turn.item for turn in turns}
        new = {key for key in asked if before[key].phase == Phase.NEW}
        assert len(new) <= library.settings.new_per_day
        assert all(before[key].due_day <= library.today for key in asked)
        terms = Counter(item.card.line for item in asked.values() if item.card.kind == "term")
        assert max(terms.values()) == 1, "siblings share no day"
        days.append(turns)
        library.clock.now = library.calendar.start(library.today + 1).timestamp() + 5 * 3600

    assert {"term", "choice", "generator"} <= {turn.item.card.kind for turns in days[:10] for turn in turns}
    schedules = [item.schedule for item in items_in(library.db, scope)]
    assert all(schedule.reviews and schedule.due_day >= library.today - 2 for schedule in schedules)
    assert sum(schedule.reviews for schedule in schedules) == sum(map(len, days))
    assert sum(map(len, days[-10:])) < sum(map(len, days[10:20])) / 2, "the load falls as intervals grow"

    generated = [turn for turns in days for turn in turns if turn.item.card.kind == "generator"]
    assert len({(turn.question.prompt, turn.question.table) for turn in generated}) == len(generated)
    for kind in ("term", "generator"):
        assert {Mode.PICK_ONE, Mode.TYPE} <= {t.question.mode for day in days for t in day if t.item.card.kind == kind}
