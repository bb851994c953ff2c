from textual import events

from quizzer.model.progress import Rating
from tests.study.test_teaching import DEFINITIONS, LESSON, TYPED, logged
from tests.support import screen_text


async def test_one_key_skips_a_lesson_and_one_says_i_dont_know(studying, library):
    async with studying(LESSON) as pilot:
        assert "Lesson, page 1 of 2" in screen_text(pilot)
        await pilot.press("s", "0")
        assert all(text in screen_text(pilot) for text in ("Here is the answer", "At the mouth"))
        assert logged(library) == [(Rating.AGAIN, "", "")]


async def test_space_scrolls_a_page_that_does_not_fit_before_it_goes_on(studying):
    deck = "- term: Tall\n  definition: |\n" + "".join(f"    line {number}\n" for number in range(25))
    async with studying(deck) as pilot:
        assert "line 24" not in screen_text(pilot)
        await pilot.press("space")
        assert ("line 24" in screen_text(pilot), "I know this" in screen_text(pilot)) == (True, True)
        await pilot.press("enter")
        assert "I know this" not in screen_text(pilot)


async def test_a_written_answer_is_checked_against_the_points(studying, library):
    async with studying(DEFINITIONS) as pilot:
        await pilot.press("k", *"q 1x", "backspace", "enter", "a", "b")
        assert all(text in screen_text(pilot) for text in ("You wrote", "[x] Divides", "[ ] Ignores", "grades it Hard"))
        await pilot.press("space", "k", "space", "a")
        assert "Wrong: Confuses" in screen_text(pilot)
        assert [row[:2] for row in logged(library)] == [(Rating.HARD, "q 1"), (Rating.AGAIN, "Recall")]


async def test_a_paste_starts_the_writing_and_each_question_starts_empty(studying, library):
    async with studying(DEFINITIONS) as pilot:
        await pilot.press("k")
        pilot.app.post_message(events.Paste("one\r\ntwo"))
        await pilot.pause()
        await pilot.press("enter", "3", "k", "x", "enter", "3")
        assert [written for _, written, _ in logged(library)] == ["one\ntwo", "x"]


async def test_space_alone_reveals_and_then_grades_good(studying, library):
    async with studying(DEFINITIONS) as pilot:
        await pilot.press("k", "space")
        assert "Found among actual positives." in screen_text(pilot)
        await pilot.press("enter", "k", "ctrl+z", "space", "4")
        assert logged(library) == [(Rating.EASY, "", "")]


async def test_a_hint_keeps_what_was_typed_and_the_learner_has_the_last_word(studying, library):
    async with studying(TYPED) as pilot:
        await pilot.press("D", "tab", "C")
        assert "A president." in screen_text(pilot)
        await pilot.press("enter", "y", "a")
        assert all(text in screen_text(pilot) for text in ("✓ Counted as right", "from now on"))
        assert logged(library) == [(Rating.HARD, "DC", "")]
