import re
import sys

import pytest
from rich.cells import cell_len

from tests.support import cards, screen_text

BASICS = "".join(f"- question: Q{number}\n  answer: A{number}\n" for number in range(4))
CHOICE = """
- question: Zero over zero?
  shuffle: false
  choices:
    - {text: One, explanation: Any number would do.}
    - {text: Zero, explanation: Only a convention., mistake: Reads undefined as zero}
    - {text: Undefined, correct: true, explanation: Nothing divides by zero.}
"""


def reviews(library):
    return [item["reviews"] for card in cards(library) for item in card["items"]]


async def test_reveal_grade_undo_and_summary(studying, library):
    async with studying(BASICS) as pilot:
        assert "A0" not in screen_text(pilot)
        await pilot.press("space")
        assert all(text in screen_text(pilot) for text in ("A0", "Again 10m", "Hard 1d", "Good 2d"))
        await pilot.press("3", "enter", "4", "u")
        assert ("Q1" in screen_text(pilot), "✓ 1" in screen_text(pilot), reviews(library)) == (True, True, [1, 0, 0, 0])
        await pilot.press("space", "1", "q")
        assert all(text in screen_text(pilot) for text in ("1 of 2 right", "Missed", "Q1"))


async def test_feedback_explains_the_choice_then_the_key_then_the_rest(studying):
    async with studying(CHOICE) as pilot:
        await pilot.press("2")
        text = screen_text(pilot)
        order = ["✗ Wrong: Reads undefined as zero", "Only a convention.", "Nothing divides", "Any number"]
        assert sorted(order, key=text.index) == order


async def test_the_cards_explanation_stays_next_to_the_right_answer(studying, run):
    async with studying(CHOICE + "  explanation: It has no value.") as pilot:
        await pilot.press("2")
        shown = screen_text(pilot)
    for text in shown, run("study", "--practice", input="2\n").stdout:
        assert text.index("Nothing divides") < text.index("It has no value") < text.index("Any number")


async def test_the_verdict_and_the_whole_solution_come_into_view(studying):
    lines = "\\n".join(f"line {number}" for number in range(11))
    async with studying(f'- {{question: "{lines}", number: 4, solution: "{lines}\\nso four"}}') as pilot:
        await pilot.press("5", "enter")
        await pilot.pause()
        assert all(text in screen_text(pilot) for text in ("✗ Wrong", "so four"))


async def test_a_key_that_changes_the_question_says_so_until_the_next_key(studying):
    async with studying(BASICS) as pilot:
        for key, remark in ("-", "Buried until tomorrow"), ("@", "Suspended until"), ("u", "Suspension undone"):
            await pilot.press(key)
            assert remark in screen_text(pilot)
        await pilot.press("space")
        assert "undone" not in screen_text(pilot)


async def test_the_count_falls_with_each_new_item_and_a_session_can_be_continued(studying, library):
    library.settings = library.settings._replace(learning_steps=(1, 10))
    async with studying(BASICS) as pilot:
        await pilot.press("space", "3")
        assert "3 left + 1 to repeat" in screen_text(pilot)
        await pilot.press("escape", "c", "space", "4", "space", "4", "space", "4")
        assert all(text in screen_text(pilot) for text in ("Q0", "✓ 4  ✗ 0  1 to repeat"))


async def test_the_mouse_picks_and_presses_keys(studying, library):
    async with studying(CHOICE) as pilot:

        async def click(text):
            row, line = next((y, line) for y, line in enumerate(screen_text(pilot).split("\n")) if text in line)
            await pilot.click(offset=(line.index(text), row))

        await click("Undefined")
        await click("I guessed")
        assert "Counted as a guess" in screen_text(pilot)
        assert library.db.rows("SELECT rating FROM entry WHERE rating AND NOT undone") == [(1,)]


async def test_letters_are_text_while_typing_and_a_typo_is_one_key(studying, library):
    async with studying("- {question: Say it, answer: quiet lute, typed: true}") as pilot:
        await pilot.press(*"quiet-", "backspace", "space", *"lutte", "enter")
        assert "Close, but not the same" in screen_text(pilot)
        await pilot.press("y")
        assert library.db.rows("SELECT rating, answer FROM entry WHERE rating AND NOT undone") == [(3, "quiet lutte")]


async def test_steps_and_all_that_apply_are_picked_then_checked(studying):
    deck = "- {question: Primes?, choices: ['2', '3', '4'], answer: ['2', '3'], shuffle: false}\n"
    async with studying(deck + "- {question: Order, steps: [x, y, z]}") as pilot:
        await pilot.press("1", "3", "3", "2", "enter")
        assert "✓ Right" in screen_text(pilot)
        await pilot.press("space", "1", "enter")
        assert "Give every step a place" in screen_text(pilot)
        await pilot.press("2", "3", "enter")
        assert "✗ Wrong" in screen_text(pilot)


async def test_awkward_text_is_just_text_and_long_text_scrolls(studying):
    lines = "".join(f"\\n日本語の行 {number}" for number in range(60))
    async with studying(f'- question: "E[x] [/] [@click=app.quit]x \\e[2J{lines}"\n  answer: end') as pilot:
        assert "E[x] [/] [@click=app.quit]x \ufffd[2J" in screen_text(pilot)
        assert {cell_len(strip.text) for strip in pilot.app.screen._compositor.render_strips()} == {80}
        assert "↑↓  Scroll" in screen_text(pilot)
        await pilot.press("space")
        await pilot.pause()
        assert "end" in screen_text(pilot)


async def test_a_failed_write_is_shown(studying, library):
    async with studying(CHOICE) as pilot:
        library.db.rows("PRAGMA query_only = ON")
        await pilot.press("3")
        await pilot.pause()
        assert "progress" in screen_text(pilot).lower()
        assert "Right" not in screen_text(pilot)


@pytest.fixture
def editor(monkeypatch, tmp_path):
    """Rewrites the prompt Q0, noting the line that it was opened at."""
    script = tmp_path / "editor.py"
    script.write_text(
        "import pathlib, sys\n"
        "line, path = sys.argv[1], pathlib.Path(sys.argv[2])\n"
        "path.write_text(path.read_text().replace('Q0', 'Edited at ' + line))"
    )
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" "{script}"')


async def test_an_edit_opens_at_the_card_and_shows_at_once(studying, editor):
    async with studying("cards:\n- {question: Q0, answer: A long answer, id: a}") as pilot:
        await pilot.press("e", "ctrl+e")
        assert "Edited at +2" in screen_text(pilot)


async def test_an_edit_past_recognition_offers_to_keep_the_history(studying, editor, library):
    library.settings = library.settings._replace(learning_steps=(1, 10))
    async with studying("- {question: Q0, answer: 4}") as pilot:
        await pilot.press("space", "3", "e", "ctrl+e", "1", "y")
        await pilot.pause()
        assert "Edited at +1" in screen_text(pilot)
        assert reviews(library) == [1]


async def test_lesson_and_help_are_one_key_away(studying):
    deck = "lessons: [{id: a, title: Totals, text: 'Divide $\\frac{a}{b}$ &#x202e; List<int>'}]\n"
    deck += "cards: [{question: Q, answer: A, lesson: a}]"
    async with studying(deck) as pilot:
        assert "Divide a/b \ufffd List<int>" in screen_text(pilot)
        await pilot.press("space", "l")
        assert "Divide a/b \ufffd List<int>" in screen_text(pilot)
        await pilot.press("q", "?")
        assert ("Bury: skip this item until" in screen_text(pilot), "Next page" in screen_text(pilot)) == (True, False)


async def test_the_rules_left_out_at_launch_do_not_change_how_a_question_looks(studying):
    async with studying("[{question: Two and two, number: 4}]") as pilot:
        app = pilot.app

        def picture():
            return re.sub(r"terminal-\d+", "", app.export_screenshot(simplify=True))  # the number is new each time

        rule_count, before = len(app.stylesheet.rules), picture()
        await pilot.press("f1", "escape")
        app.refresh_css()
        await pilot.pause()
        assert len(app.stylesheet.rules) > rule_count + 50
        assert picture() == before


async def test_the_notice_of_a_broken_card_names_its_place_and_leaves_the_question_in_view(studying):
    async with studying(CHOICE + "- question: Broken\n  anwser: Misspelt\n") as pilot:
        await pilot.pause()
        [notice] = pilot.app._notifications
        assert re.fullmatch(
            r"Some cards are left out \(\w+\.yaml, line \d+\)\. 'quizzer lint' says why\.", notice.message
        )
        assert all(text in screen_text(pilot) for text in ("Zero over zero?", "Undefined", "Some cards"))
