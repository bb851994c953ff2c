from collections import Counter

import pytest

from quizzer.app.study.today import DueCounts, counts_by_deck, counts_of, todays_queue
from quizzer.app.study.up_next import what_is_next
from quizzer.store.fast.items import item_by_key
from quizzer.store.items import items_in
from tests.support import answer, cards, plain_deck, session_on, study


def queue(library, *decks, tags=(), **options):
    return todays_queue(library, library.select(decks, tags), **options)


def prompts(library, items):
    return [item_by_key(library.db, item.key).card.fields["question"] for item in items]


def configure(library, **settings):
    library.settings = library.settings._replace(**settings)


def test_new_items_come_in_deck_order_with_decks_in_turn(library, write_deck):
    write_deck(plain_deck("a", 30), "a.yaml")
    write_deck(plain_deck("b", 2), "b.yaml")
    new = prompts(library, queue(library).new)
    assert [prompt for prompt in new if prompt[0] == "a"] == [f"a{n}" for n in range(18)]
    assert sorted(new[:2]) == ["a0", "b0"] and sorted(new[2:4]) == ["a1", "b1"]


def test_the_limits_cover_the_library_and_last_until_the_next_study_day(library, write_deck, clock):
    write_deck(plain_deck("a", 40), "a.yaml")
    write_deck(plain_deck("b", 40), "b.yaml")
    study(library, "a")
    assert queue(library, "b").size == 0
    assert "limit of 20 new items across all decks" in what_is_next(library, library.select(["b"]))
    assert len(queue(library, "b", more=True).new) == 10
    clock.advance(minutes=18 * 60)  # past midnight, and not yet 04:00
    assert queue(library).size == 0
    clock.advance(minutes=60)
    assert len(queue(library).new) == 20


def test_reviews_are_limited_and_shared_between_decks(library, write_deck, clock):
    write_deck(plain_deck("a", 16), "a.yaml")
    write_deck(plain_deck("b", 4), "b.yaml")
    study(library)
    configure(library, reviews_per_day=10)
    clock.advance(days=30)
    decks = [prompt[0] for prompt in prompts(library, queue(library).reviews)]
    assert "".join(decks) in ("ababababaa", "babababaaa")
    study(library, limit=4)
    assert len(queue(library).reviews) == 6
    assert len(queue(library, more=True).reviews) == 16


def test_with_more_decks_than_new_items_a_day_every_deck_gets_a_turn(library, write_deck, clock):
    for name in "abcdef":
        write_deck(plain_deck(name, 9), f"{name}.yaml")
    configure(library, new_per_day=2)
    offered = set()
    for _ in range(3):
        offered |= {item.deck for item in queue(library).new}
        clock.advance(days=1)
    assert len(offered) == 6


def test_a_backlog_starts_with_what_is_best_remembered(library, write_deck, clock):
    write_deck(plain_deck("a", 3))
    configure(library, new_per_day=1, reviews_per_day=0)
    for _ in range(3):
        study(library)
        clock.advance(days=10)
    configure(library, reviews_per_day=200)
    assert prompts(library, queue(library).reviews) == ["a2", "a1", "a0"]


def test_a_queue_longer_than_a_page_has_each_item_once(library, write_deck):
    write_deck(plain_deck("a", 200))
    configure(library, new_per_day=500)
    assert prompts(library, queue(library).new) == [f"a{n}" for n in range(200)]


def test_siblings_never_share_a_day(library, write_deck, clock):
    write_deck("- cloze: '{{a}} and {{b}} and {{c}}'\n- term: T\n  definition: D")
    seen = set()
    for _ in range(12):
        items = {each.turn.item.key: each.turn.item for each in study(library).answers}
        assert max(Counter(item.card.line for item in items.values()).values(), default=1) == 1
        assert queue(library, more=True).size == 0
        seen |= set(items)
        clock.advance(days=1)
    assert len(seen) == 5


def test_the_decks_counts_add_up_to_the_session_on_them(library, write_deck, clock):
    write_deck("".join(f"- cloze: '{{{{a}}}} {n} {{{{b}}}}'\n" for n in range(12)), "cloze.yaml")
    write_deck(plain_deck("a", 30), "a.yaml")
    configure(library, new_per_day=8, reviews_per_day=5)
    for day in range(8):
        study(library, limit=3 + 4 * day, right=lambda turn: turn.item.card.line % 5 > 0)
        clock.advance(days=day % 3)
        counts = counts_by_deck(library, library.select())
        assert tuple(map(sum, zip(*counts.values(), strict=True))) == counts_of(queue(library))


def test_a_tag_narrows_new_items_and_reviews(library, write_deck, clock):
    write_deck("- {question: in, answer: x, tags: [t]}\n- {question: out, answer: y}")
    assert prompts(library, queue(library, tags=["t"]).new) == ["in"]
    study(library)
    clock.advance(days=30)
    assert prompts(library, queue(library, tags=["t"]).reviews) == ["in"]


def test_items_learned_together_come_due_on_evenly_loaded_days(library, write_deck, clock):
    write_deck(plain_deck("a", 60))
    configure(library, new_per_day=60)
    study(library)
    clock.advance(days=4)
    study(library)
    load = Counter(item.schedule.due_day for item in items_in(library.db, library.select()))
    assert len(load) >= 5
    assert max(load.values()) - min(load.values()) <= 1


def test_an_item_is_a_leech_at_its_eighth_lapse(library, write_deck, clock):
    write_deck(plain_deck("a", 1))
    study(library)
    leech = []
    for _ in range(8):
        clock.advance(days=30)
        answer(session_on(library), right=False)
        study(library)
        leech.append(cards(library)[0]["items"][0]["leech"])
    assert leech == [False] * 7 + [True]


@pytest.mark.parametrize("answers", [1, None], ids=["on a learning step", "learned"])
def test_an_item_seen_under_a_clock_years_ahead_is_due_again_once(library, write_deck, clock, answers):
    write_deck(plain_deck("a", 1))
    clock.advance(days=3000)
    study(library, limit=answers)
    clock.advance(days=-3000)
    assert list(counts_by_deck(library, library.select()).values()) == [DueCounts(due=1)]
    assert len(study(library).answers) == 1
    assert queue(library).size == 0
    clock.advance(days=30)
    assert len(queue(library).reviews) == 1


def test_it_says_when_the_next_item_is_due(library, write_deck):
    write_deck(plain_deck("a", 1))
    assert what_is_next(library, library.select()) == "1 item still waiting today."
    study(library, limit=1, right=lambda turn: False)
    assert what_is_next(library, library.select()) == "The next item is due in 10m."
    study(library)
    assert what_is_next(library, library.select()) == "Next: 1 review on Wed 06 Mar 2030, in 2 days."


def test_it_says_when_reviews_come_even_if_new_items_come_first(library, write_deck):
    write_deck(plain_deck("a", 2))
    configure(library, new_per_day=1)
    study(library)
    assert what_is_next(library, library.select()).endswith("new items. Then 1 review on Wed 06 Mar 2030, in 2 days.")


def test_what_is_still_waiting_counts_learning_steps(library, write_deck):
    write_deck(plain_deck("a", 5))
    study(library, limit=2, right=lambda turn: False)
    assert what_is_next(library, library.select()) == "5 items still waiting today."
