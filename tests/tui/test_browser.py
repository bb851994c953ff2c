import json
import re
from itertools import product

import pytest

from quizzer.app.search import find
from quizzer.tui.screens.browser import BrowserScreen
from tests.support import cards, running, screen_text, study

DECK = """
- {question: What does recall miss?, answer: False negatives, tags: [metrics]}
- {term: Recall, definition: Positives found., ask: term}
- {question: 再現率とは, answer: Straße}
"""


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("recall", ["Recall", "What does recall miss?"]),
        ("ＲＥＣ false", ["What does recall miss?"]),
        ('"negatives false"', []),
        ("現率", ["再現率とは"]),
        ("STRASSE", ["再現率とは"]),
        ("tag:metrics", ["What does recall miss?"]),
        ("deck:other recall", []),
        ("is:due", []),
        ("%", []),
    ],
)
def test_search_finds_parts_of_words_in_any_script_best_first(run, write_deck, query, found):
    write_deck(DECK)
    assert [card["prompt"] for card in json.loads(run("cards", "--search", query, "--json").stdout)] == found


@pytest.mark.parametrize(
    ("written", "typed", "is_found"),
    [
        *(("Café", "cafe", True), ("cafe", "CAFÉ", True), ("νότα", "νοτα", True), ("ёж", "еж", True)),
        *(("كَتَبَ", "كتب", True), ("שָׁלוֹם", "שלום", True), ("がく", "かく", False), ("한국", "하", False)),
    ],
)
def test_search_overlooks_accents_but_not_other_letters(run, write_deck, written, typed, is_found):
    write_deck(f"- question: {written}\n  answer: x")
    assert bool(run("cards", "--search", typed).stdout) == is_found


def test_search_follows_edits_across_blocks(run, write_deck):
    deck = "".join(f"- {{question: Q{number}x, answer: answer {number}}}\n" for number in range(600))
    write_deck(deck)
    assert run("cards", "--search", "q511x").stdout == "deck:512\tQ511x\tanswer 511\n"
    write_deck(deck.replace("Q511x", "Renamed"))
    assert (run("cards", "--search", "q511x").stdout, run("cards", "--search", "renamed").stdout.count("\n")) == ("", 1)


@pytest.mark.parametrize("query", ["", "a", "ab", "b a", "aba", "*", "["])
def test_the_first_results_are_the_start_of_all_results(library, write_deck, query):
    words = ["".join(letters) for letters in product("ab*[", repeat=3)]
    write_deck("".join(f"- {{question: '{word}', answer: z}}\n" for word in reversed(words)))
    scope = library.select()
    everything = find(library, scope, query)
    assert everything and all(find(library, scope, query, limit=n) == everything[:n] for n in (1, 4, 5, 16, 17, 99))


async def test_look_up_suspend_and_undo_a_reset(library, write_deck):
    write_deck(DECK)
    study(library)
    async with running(library, lambda: BrowserScreen(library.select())) as pilot:
        await pilot.press(*"reca")
        assert "2 cards" in screen_text(pilot)
        assert "Positives found." in screen_text(pilot)
        await pilot.press("enter", "r")
        assert cards(library)[1]["items"][0]["reviews"] == 0
        await pilot.press("u", "@")
        assert re.search(r"Name the term +suspended +100% +1 +0", screen_text(pilot))
        await pilot.press("escape", "tab", "tab", "tab", "tab")
        assert pilot.app.screen.filters.active == "suspended"
        assert "1 card" in screen_text(pilot)


async def test_dormant_history_is_relinked_only_once_confirmed(library, write_deck):
    write_deck(DECK)
    study(library)
    write_deck(
        DECK.replace("What does recall miss?, answer: False negatives", "Recall overlooks what?, answer: Misses")
    )
    async with running(library, lambda: BrowserScreen(library.select())) as pilot:
        assert "Dormant (1)" in screen_text(pilot)
        await pilot.press("shift+tab", "enter")
        assert "in no deck now" in screen_text(pilot)
        await pilot.press("k", "1")
        assert cards(library)[0]["items"][0]["reviews"] == 0
        await pilot.press("y")
        await pilot.pause()
        assert cards(library)[0]["items"][0]["reviews"] == 1
        assert "Dormant (" not in screen_text(pilot)


async def test_rows_are_added_as_the_cursor_nears_the_end(library, write_deck):
    write_deck("".join(f"- {{question: Q{number}x, answer: answer {number}}}\n" for number in range(120)))
    async with running(library, lambda: BrowserScreen(library.select())) as pilot:
        table = pilot.app.screen.table
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        assert table.row_count < 120 and "120 cards" in screen_text(pilot)
        await pilot.press(*["pagedown"] * 12)
        assert table.current.summary.prompt == "Q119x"
        await pilot.press("enter", "escape")
        await pilot.pause()
        assert table.current.summary.prompt == "Q119x" and "Q118x" in screen_text(pilot)


async def test_no_list_shows_the_notation_of_a_deck(library, write_deck, run):
    write_deck("""
- {generator: confusion-matrix, metrics: [fpr], forms: [base-rate, story]}
- {question: 'Double {n}', variables: {n: [4]}, number: 2 * n}
- {cloze: '{{c1::Ice}} is cold'}
""")
    async with running(library, lambda: BrowserScreen(library.select()), size=(120, 40)) as pilot:
        for shown in (screen_text(pilot), run("cards").stdout):
            assert all(words in shown for words in ("false positive rate from a story", "Double 4", "[…] is cold"))
            assert not re.search(r"[{}*]|fpr|confusion-matrix", shown)
    assert run("cards", "--search", '"false positive rate"').stdout.startswith("deck:1\tWork out false")
