"""Indexing in batches and skipping unchanged cards, which large libraries need, change no result."""

from contextlib import closing
from random import Random

import pytest

from quizzer.app.home import Home
from quizzer.app.indexing import indexer
from quizzer.app.library import Library
from quizzer.decks import reader
from quizzer.model.progress import Action
from quizzer.store.audit import audit
from quizzer.store.fast import log, queued_items
from quizzer.store.items import items_in
from tests.support import cards, plain_deck, study

HEADERS = ["cards:\n"] * 9 + ["title: Moved down\n\ncards:\n", "tags: [all]\ncards:\n", "title: [\ncards:\n", ""]
ENDINGS = [""] * 6 + ["  explanation: Why\n", "\n# a comment\n", "  unknown: key\n", "  broken: [\n", "  id: c{}\n"]


def random_card(rng):
    number = rng.randrange(25)
    text = f"- question: Question {number}?\n  answer: Answer {number}\n  # {rng.random()}\n"
    return text + rng.choice(ENDINGS).format(rng.randrange(2))


def edit(texts, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(texts) + 1)
        cut = texts[at : at + rng.randrange(4)]
        texts[at : at + len(cut)] = [random_card(rng) for _ in range(rng.randrange(4))]
        if rng.random() < 0.4:
            at = rng.randrange(len(texts) + 1)
            texts[at:at] = cut


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(indexer, "CARDS_AT_ONCE", 4)


def after_each_edit(home, folder, seed):
    rng, library, states = Random(seed), Library(home), []
    decks = {name: [random_card(rng) for _ in range(20)] for name in ("one.yaml", "two.yaml", "more/one.yaml")}
    (folder / "more").mkdir(parents=True, exist_ok=True)
    with closing(library.db):
        for step in range(12):
            for name in decks if not step else [rng.choice(list(decks))]:
                edit(decks[name], rng)
                (folder / name).write_text(rng.choice(HEADERS) + "".join(decks[name]) + "#" * step)
            items = list(items_in(library.db, library.select([str(folder)])))
            log.append(library.db, [library.entry(item.key, Action.FLAG) for item in items[::5]])
            states.append(([item.key for item in items], cards(library), library.problems(), log.last_id(library.db)))
        assert not audit(library.db).faults
    return states


@pytest.mark.parametrize("seed", range(4))
def test_keys_lines_progress_and_problems_are_the_same(request, tmp_path, seed):
    expected = after_each_edit(Home(tmp_path / "long"), tmp_path / "decks", seed)
    request.getfixturevalue("small_batches")
    assert after_each_edit(Home(tmp_path / "short"), tmp_path / "decks", seed) == expected


def test_an_edit_parses_only_the_changed_cards(library, write_deck, monkeypatch):
    write_deck(plain_deck("a", 30))
    library.refresh()
    parsed, make_card = [], reader.make_card
    monkeypatch.setattr(reader, "make_card", lambda raw, line: parsed.append(line) or make_card(raw, line))
    write_deck(plain_deck("b", 1) + plain_deck("a", 30).replace("about a13", "other"))
    assert [card["line"] for card in cards(library)] == list(range(1, 32))
    assert parsed == [1, 15]


@pytest.mark.parametrize("few", [0, 1000])
def test_new_cards_come_in_the_decks_order_however_many_there_are(library, write_deck, monkeypatch, few):
    monkeypatch.setattr(queued_items, "_FEW_NEW", few)
    write_deck(plain_deck("a", 3))
    study(library, limit=1)
    write_deck(plain_deck("b", 2) + plain_deck("a", 3))
    scope = library.select()
    keys = [item.key for item in items_in(library.db, scope)]
    assert [new.key for new in queued_items.new_in(library.db, *scope.decks, scope, library.today)] == keys[:2] + keys[
        3:
    ]
