import re
from random import Random

import pytest

from quizzer.app.authoring.finder import Finder
from quizzer.app.authoring.preview import Preview
from quizzer.tui.screens.preview import PreviewScreen
from tests.support import running, screen_text
from tests.tui.test_every_screen import AWKWARD_DECK, KEYS

DECK = """\
lessons:
  - {id: one, text: First words}
cards:
  - question: Pick [/]
    lesson: one
    choices: [{text: good, correct: yes}, {text: bad, explanation: Because}]
    shuffle: false
  - question: Double {a}
    variables: {a: 1000..9999}
    number: 2 * a
  - question: Last
    answer: end
"""


def settled(preview):
    preview.notice_edit()
    assert preview.accept(preview.check())
    return preview.page


async def test_the_preview_asks_as_study_does_and_follows_the_file(write_deck, home):
    preview = Preview(write_deck(DECK), Finder(home))
    async with running(None, lambda: PreviewScreen(preview, seed=1)) as pilot:

        async def saved(text, expected):
            write_deck(text)
            for _ in range(200):
                if expected in screen_text(pilot):
                    return
                await pilot.pause(0.02)
            pytest.fail(screen_text(pilot))

        await pilot.press("2")
        assert "Pick [/]" in screen_text(pilot) and "Because" in screen_text(pilot)
        await pilot.press("l")
        await saved(text := DECK.replace("First", "Other"), "Other words")
        await pilot.press("q", "right")
        first = re.search(r"Double (\d+)", screen_text(pilot))[1]
        await pilot.press("r")
        second = re.search(r"Double (\d+)", screen_text(pilot))[1]
        await pilot.press("enter", *str(2 * int(second)), "enter")
        assert first != second and "Right" in screen_text(pilot)
        await saved(text.replace("end", "the: end"), "answer: 'the: end'")
        await saved(text.replace("Last", "Final"), "Final")
    assert not home.store.exists()


@pytest.mark.parametrize(
    ("old", "new", "prompt"),
    [
        ("Last", "Las", "Las"),
        ("    shuffle: false\n", "", "Pick [/]"),
        ("end\n", "end\n\n  - question: More\n    answer: b\n", "More"),
        ("  - question: Last", "  - question: Mid\n    answer: b\n  - question: Last", "Mid"),
        ("First words", "First\n\n\n\n\n\n\n     words", "Double {a}"),
    ],
)
def test_the_preview_moves_to_the_card_that_was_edited(write_deck, home, old, new, prompt):
    preview = Preview(write_deck(DECK), Finder(home))
    preview.go(1)
    write_deck(DECK.replace(old, new))
    assert settled(preview).card.fields["question"] == prompt


def test_an_edited_card_shows_before_the_deck_is_checked(write_deck, home):
    preview = Preview(write_deck(DECK), Finder(home))
    for word in ("Newer", "Newest"):
        outdated = preview.check()
        write_deck(DECK.replace("Last", word) + "    lesson: none\n")
        assert preview.notice_edit() and not preview.accept(outdated)
        assert (preview.needs_check, preview.page.line, preview.page.card.fields["question"]) == (True, 11, word)
    assert (settled(preview).card.fields["question"], len(preview.page.problems)) == ("Newest", 1)


def test_the_preview_outlives_a_file_that_is_gone_or_empty_for_a_moment(write_deck, home):
    preview = Preview(path := write_deck(DECK), Finder(home))
    path.unlink()
    assert "cannot be read" in settled(preview).problems[0].message
    write_deck("")
    assert "no cards" in settled(preview).problems[0].message
    write_deck(DECK)
    assert settled(preview).card.line == 4


async def test_random_keys_never_crash_the_preview(write_deck, home, monkeypatch):
    monkeypatch.setenv("VISUAL", "true")
    rng = Random(1)
    keys = [key for key in KEYS if key not in ("q", "escape", "f1", "?", "ctrl+p", "l", "f2")] + ["right"] * 8
    preview = Preview(write_deck(AWKWARD_DECK), Finder(home))
    async with running(None, lambda: PreviewScreen(preview, seed=1)) as pilot:
        await pilot.press(*rng.choices(keys, k=40))
    assert pilot.app.failure is None and not home.store.exists()
