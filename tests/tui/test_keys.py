"""Keys as terminals send them: held down, full-width or pasted."""

import pytest
from textual import events

from quizzer.app.exams.sitting import start_exam
from quizzer.decks.reader import read_deck
from quizzer.kinds import kind_named
from quizzer.study.exam import ExamOptions
from quizzer.tui.held_key import REPEAT_GAP, HeldKey
from quizzer.tui.screens.exam_sitting import ExamScreen
from quizzer.tui.screens.home import HomeScreen
from tests.support import cards, running, screen_text

BASICS = "".join(f"- {{question: Q{number}, answer: A{number}}}\n" for number in range(4))
CHOICES = "".join(f"- {{question: C{n}, choices: [x, y, z], answer: z, shuffle: false}}\n" for n in range(4))
TYPED = "".join(f"- {{question: T{number}, answer: one two, typed: true}}\n" for number in range(4))
CHARACTERS = {"space": " ", "enter": "\r"}


def held_down(delay=0.5, repeats=12):
    """Return the times at which a terminal sends a held key."""
    return [100, *(100 + delay + repeat / 30 for repeat in range(repeats))]


async def press_at(pilot, key, times):
    for time in times:
        event = events.Key(key, CHARACTERS.get(key, key))
        event.time = time
        pilot.app.post_message(event)
    await pilot.pause()
    await pilot.pause(2 * REPEAT_GAP)


@pytest.fixture
def sitting(library, write_deck):
    def start(deck):
        write_deck(deck)
        return running(library, lambda: ExamScreen(start_exam(library, library.select(), ExamOptions())))

    return start


def reviews(library):
    return [item["reviews"] for card in cards(library) for item in card["items"]]


@pytest.mark.parametrize(("key", "delay"), [("space", 0.25), ("enter", 1.0)])
async def test_a_held_key_reveals_and_does_not_grade(studying, library, key, delay):
    async with studying(BASICS) as pilot:
        await press_at(pilot, key, held_down(delay))
        assert "A0" in screen_text(pilot)
        assert reviews(library) == [0, 0, 0, 0]


async def test_a_held_enter_stays_on_the_verdict(studying):
    async with studying(TYPED) as pilot:
        await pilot.press("x")
        await press_at(pilot, "enter", held_down())
        assert "✗ Wrong" in screen_text(pilot)


@pytest.mark.parametrize("following", [CHOICES, TYPED])
async def test_a_held_grade_does_nothing_to_the_next_question(studying, library, following):
    async with studying("- {question: Q, answer: A}\n" + following) as pilot:
        await pilot.press("space")
        await press_at(pilot, "3", held_down())
        assert reviews(library) == [1, 0, 0, 0, 0]
        assert "❯ 3" not in screen_text(pilot)


async def test_quick_separate_presses_all_count(studying, library):
    async with studying(BASICS) as pilot:
        await press_at(pilot, "space", [100 + press * 0.16 for press in range(6)])
        assert reviews(library) == [1, 1, 1, 0]


@pytest.mark.parametrize(("times", "answered"), [(held_down(), 1), (held_down(1.0), 1), ([100, 100.2, 100.4], 3)])
async def test_an_exam_takes_one_answer_for_each_press(sitting, times, answered):
    async with sitting(CHOICES) as pilot:
        await press_at(pilot, "1", times)
        assert f"Question {answered + 1} of 4" in screen_text(pilot)
        assert f"{answered} of 4 answered" in screen_text(pilot)


async def test_a_double_click_answers_one_exam_question(sitting):
    async with sitting(CHOICES) as pilot:
        row, line = next((y, line) for y, line in enumerate(screen_text(pilot).split("\n")) if line.endswith(" z"))
        await pilot.click(offset=(len(line) - 1, row), times=2)
        assert "1 of 4 answered" in screen_text(pilot)


def test_a_press_that_was_put_off_runs_before_the_next_key_and_only_once():
    timers, done = [], []
    held = HeldKey(lambda seconds, callback: timers.append(callback))
    held.press("space", 10, held.page_turned, commits=True)
    held.press("space", 10.3, lambda: done.append("space"), commits=True)
    assert done == []
    held.press("3", 10.31, lambda: done.append("3"), commits=True)
    timers[0]()
    assert done == ["space", "3"]


async def test_full_width_keys_grade_and_pick_but_are_typed_as_they_are(studying, library):
    async with studying("- {question: Q, answer: A}\n" + CHOICES.splitlines(True)[0] + TYPED) as pilot:
        await press_at(pilot, "\u3000", [100])
        await pilot.press("４", "３")
        assert "✓ Right" in screen_text(pilot)
        await pilot.press("enter", "１")
        assert "❯ １" in screen_text(pilot)


@pytest.mark.parametrize("line_end", ["\r", "\r\n", "\n"])
async def test_a_pasted_line_end_is_a_space(studying, line_end):
    async with studying(TYPED) as pilot:
        pilot.app.post_message(events.Paste(f"one{line_end}two{line_end}"))
        await pilot.pause()
        await pilot.press("enter")
        assert "✓ Right" in screen_text(pilot)


@pytest.mark.parametrize("filler", ["a", "語"])
async def test_a_search_wider_than_the_window_shows_the_text_at_the_cursor(library, write_deck, filler):
    write_deck(BASICS)
    async with running(library, HomeScreen) as pilot:
        await pilot.press("b")
        pilot.app.post_message(events.Paste(f"START {filler * 120} the END"))
        await pilot.pause()
        await pilot.wait_for_scheduled_animations()  # the field scrolls after its next paint
        assert "the END" in screen_text(pilot)
        await pilot.press("home")
        await pilot.wait_for_scheduled_animations()
        assert "START" in screen_text(pilot)


async def test_wrong_options_can_be_cleared_from_first_to_last(library, write_deck):
    write_deck(BASICS)
    async with running(library, HomeScreen) as pilot:
        await pilot.press("a")
        pilot.app.screen.query_one("#kind").value = kind_named("choice")
        await pilot.pause()
        await pilot.press("Q", "tab", "R", "tab", "space", "tab", "tab", "w", *["tab"] * 3, "x")
        await pilot.press(*["shift+tab"] * 3, "end", "backspace", *["tab"] * 3, "end", "backspace", "N", "ctrl+s")
        assert "Added to" in screen_text(pilot)
    options = read_deck(library.home.decks / "deck.yaml").cards[-1].fields["choices"]
    assert [option if isinstance(option, str) else option["text"] for option in options] == ["R", "N"]
