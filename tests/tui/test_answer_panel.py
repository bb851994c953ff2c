"""Answering by arrow keys, and keys that arrive faster than the screen changes."""

import pytest
from textual import events

from tests.support import screen_text

BASIC = "- {question: Q, answer: A}\n"
CHOICE = "- {question: Pick, choices: [x, y, z], answer: y, shuffle: false}\n"
SEVERAL = "- {question: Primes, choices: ['2', '3', '4'], answer: ['2', '3'], shuffle: false}\n"
TYPED = "- {question: Say it, answer: quiet tune, typed: true}\n"
CHARACTERS = {"space": " ", "enter": "\r", "backspace": None, "escape": None}


async def send_at_once(pilot, keys):
    for key in keys:
        pilot.app.post_message(events.Key(key, CHARACTERS.get(key, key)))
    await pilot.pause()
    await pilot.pause()


@pytest.mark.parametrize("keys", ["down down enter", "up up space", "down down down down down enter", "space enter 2"])
async def test_arrows_reach_an_option_and_nothing_is_picked_before_they_do(studying, keys):
    async with studying(CHOICE) as pilot:
        await pilot.press(*keys.split())
        assert "✓ Right" in screen_text(pilot)


@pytest.mark.parametrize("keys", ["down space down space enter", "down enter down enter enter", "1 2 3 up space enter"])
async def test_enter_picks_an_option_just_reached_and_otherwise_checks(studying, keys):
    async with studying(SEVERAL) as pilot:
        await pilot.press(*keys.split())
        assert "✓ Right" in screen_text(pilot)


async def test_the_cursor_brings_its_option_into_view(studying):
    prompt = "\\n".join(f"line {number}" for number in range(30))
    async with studying(f'- {{question: "{prompt}", choices: [first, last], answer: last, shuffle: false}}') as pilot:
        assert "last" not in screen_text(pilot)
        await pilot.press("down", "down")
        assert "last" in screen_text(pilot)


async def test_keys_typed_ahead_reach_the_question_that_they_were_meant_for(studying):
    answer = [*"quiet", "space", *"tunx", "backspace", "e", "enter"]  # q, u, e and t are commands elsewhere
    async with studying(BASIC + TYPED + CHOICE + TYPED.replace("Say", "Repeat")) as pilot:
        await send_at_once(pilot, ["space", "4", *answer, "space", "2", "space", *answer])
        assert "✓ 4  ✗ 0" in screen_text(pilot)


async def test_keys_typed_ahead_follow_a_change_of_screen(studying):
    async with studying(BASIC + TYPED) as pilot:
        await send_at_once(pilot, ["space", "4", "escape", "c", *"quiet"])
        assert "❯ quiet" in screen_text(pilot)


@pytest.mark.parametrize(
    ("answer", "typed", "is_help"), [("why", "?", True), ("why?", "why?", False), ("'?:'", "?", False)]
)
async def test_a_question_mark_opens_help_unless_it_could_be_part_of_the_answer(studying, answer, typed, is_help):
    async with studying(f"- question: Say it\n  answer: {answer}\n  typed: true") as pilot:
        await pilot.press(*typed)
        assert ("esc closes" in screen_text(pilot)) == is_help
        assert (f"❯ {typed}" in screen_text(pilot)) != is_help


async def test_a_half_typed_answer_outlasts_help_a_flag_a_click_and_tab(studying):
    async with studying(TYPED) as pilot:
        await pilot.press(*"tune", "f1", "escape", "ctrl+f", "tab")
        await pilot.click(offset=(40, 15))
        await pilot.press("ctrl+a", *"quiet", "space", "enter")
        assert "✓ Right" in screen_text(pilot)
        assert "flagged" in screen_text(pilot)
