"""A search at every key gives the same results as any other search."""

import weakref
from random import Random

import pytest

from quizzer.app.gc_control import gc_paused
from quizzer.app.library import Library
from quizzer.app.live_search import LiveSearch
from quizzer.app.search import Sort, find
from quizzer.store import shortlist
from quizzer.store.shortlist import Shortlister
from tests.support import study

QUERIES = ["a", "ab", "abab", "я猫", "ab я", "ba aя", "ab -ba", "ab (猫 or *)", '"a b"', "a tag:rare", "zz", "ab zz"]


def random_deck(seed):
    rng = Random(seed)
    cards = []
    for number in range(150):
        question = "".join(rng.choices("ab я猫*", k=rng.randrange(40)))
        cards.append(f"- {{question: '{question}{number}', answer: x, tags: [{'usual' if number % 30 else 'rare'}]}}")
    return "\n".join(cards)


@pytest.mark.parametrize("tags", [(), ("rare",)])
@pytest.mark.parametrize("sort", [Sort(), Sort(column="question", descending=True)])
async def test_the_first_rows_are_the_start_of_all_results(library, write_deck, monkeypatch, tags, sort):
    monkeypatch.setattr(shortlist, "_CHUNK", 101)  # so that words lie across chunks
    write_deck(random_deck(1))
    scope = library.select(tags=tags)
    live = LiveSearch(library)
    await live.prepare(scope)
    for query in QUERIES:
        await live.prepare(scope, query[:-1])
        everything = find(library, scope, query, sort=sort)
        assert await live.all_rows(scope, query, (), sort) == everything
        for limit in (1, 3, 20):
            assert live.first_rows(scope, query, (), sort, limit) == everything[:limit], query


@pytest.mark.parametrize("query", ["a", "ab", "abab", "я猫", "ba aя", "zz"])
def test_a_shortlist_of_plain_words_is_the_best_results(library, write_deck, query):
    write_deck(random_deck(2))
    scope = library.select()
    shortlister = Shortlister(library.db, scope, library.db.change_mark())
    assert shortlister.is_current(library.db, scope)
    for count in (1, 10, 1000):
        assert set(shortlister.best_rows(query.split(), count)) == set(find(library, scope, query, limit=count))


@pytest.mark.parametrize("by_another_process", [False, True])
async def test_results_follow_edits_and_answers_made_after_preparing(library, write_deck, by_another_process):
    write_deck("- {question: Peru, answer: Lima}\n- {question: Cuba, answer: Havana}")
    scope = library.select()
    live = LiveSearch(library)

    def counts(*queries):
        return [len(live.first_rows(scope, query, (), Sort(), 10)) for query in queries]

    with Library(library.home, clock=library.clock) as other:
        changer = other if by_another_process else library
        await live.prepare(scope)
        write_deck("- {question: Peru, answer: Cusco}\n- {question: Chile, answer: Santiago}")
        changer.refresh()
        assert counts("chile", "cusco", "lima", "cuba") == [1, 1, 0, 0]
        await live.prepare(scope)
        assert counts("chile", "chile is:new") == [1, 1]
        study(changer)
        assert counts("chile", "chile is:new") == [1, 0]


async def test_an_empty_library_finds_nothing(library):
    live = LiveSearch(library)
    await live.prepare(library.select())
    assert live.first_rows(library.select(), "word", (), Sort(), 10) == []


async def test_a_copy_that_is_out_of_date_is_freed_without_the_collector(library, write_deck):
    write_deck("- {question: Peru, answer: Lima}")
    live = LiveSearch(library)
    with gc_paused():
        await live.prepare(scope := library.select())
        assert len(live.first_rows(scope, "lima", (), Sort(), 10)) == 1
        texts = weakref.ref(live._shortlister._texts)
        study(library)
        await live.prepare(scope)
        assert texts() is None
