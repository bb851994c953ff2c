import json

import pytest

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
        assert "recall now 100% · 2 reviews" in screen_text(pilot)
        await pilot.press("escape", "tab", "tab", "tab", "tab")
        assert "[suspended]" in screen_text(pilot)
        assert "1 card" in screen_text(pilot)


async def test_dormant_history_is_relinked_only_once_confirmed(library, write_deck):
    write_deck(DECK)
    study(library)
    write_deck(
        DECK.replace("What does recall miss?, answer: False negatives", "Recall overlooks what?, answer: Misses")
    )
    async with running(library, lambda: BrowserScreen(library.select())) as pilot:
        assert "dormant (1 to relink)" in screen_text(pilot)
        await pilot.press("shift+tab", "enter")
        assert "❯ dormant · recall" in screen_text(pilot)
        await pilot.press("k", "1")
        assert cards(library)[0]["items"][0]["reviews"] == 0
        await pilot.press("y")
        await pilot.pause()
        assert cards(library)[0]["items"][0]["reviews"] == 2
        assert "to relink" not in screen_text(pilot)
