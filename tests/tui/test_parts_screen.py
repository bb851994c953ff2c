"""Answering a problem in parts on the screen."""

from quizzer.tui.screens.study import first_screen
from tests.support import running, screen_text, session_on

DECK = """
- question: A box holds 4 red balls and 6 blue.
  parts:
    - {id: n, question: How many, number: 4 + 6}
    - question: Over a dozen
      shuffle: false
      choices: [{text: More, correct: n > 12}, {text: Fewer, correct: n <= 12}]
    - {question: Twice as many, number: 2 * n}
"""


async def test_parts_are_asked_in_turn_and_an_error_is_followed_through(library, write_deck):
    write_deck(DECK)
    async with running(library, lambda: first_screen(session_on(library), library.select())) as pilot:
        await pilot.press("x", "enter")
        assert "not a number" in screen_text(pilot)
        await pilot.press("backspace", "2", "4", "enter", "1", "4", "8", "enter")
        assert "2 of 3 parts right" in screen_text(pilot)
        assert "The error entered at (a)" in screen_text(pilot)


async def test_an_earlier_part_can_be_changed(library, write_deck):
    write_deck(DECK)
    async with running(library, lambda: first_screen(session_on(library), library.select())) as pilot:
        await pilot.press("1", "enter", "2", "shift+tab", "shift+tab", "0", "enter", "2", "2", "0", "enter")
        assert "✓ 1  ✗ 0" in screen_text(pilot)


async def test_a_small_screen_shows_a_plot_of_eleven_rows_with_its_labels_and_every_option(library, write_deck):
    write_deck("""
        - question: Which shape?
          plot: {kind: line, label: Model, x: [0, 1], y: [0, 1], x_label: False positive rate, y_label: Recall}
          choices: [{text: Straight, correct: true}, {text: Bowed}, {text: Sagging}, {text: Stepped}]
        """)
    async with running(library, lambda: first_screen(session_on(library), library.select())) as pilot:
        shown = screen_text(pilot)
    assert shown.count("┤") + shown.count("│") == 11
    for words in ("Which shape?", "Model", "False positive rate", "Recall", "Straight", "Bowed", "Sagging", "Stepped"):
        assert words in shown


async def test_a_plot_has_a_zero_line_and_its_points_show_over_lines(library, write_deck):
    write_deck(
        "- question: Residuals\n  answer: A\n  plot:\n"
        "    - {kind: line, x: [1, 3], y: [-3, 3]}\n    - {kind: scatter, x: [1, 2, 3], y: [-3, 0, 3]}"
    )
    async with running(library, lambda: first_screen(session_on(library), library.select())) as pilot:
        assert "0┤┈┈┈" in screen_text(pilot) and screen_text(pilot).count("●") == 3
