from PIL import Image

from quizzer.tui.screens.course import CourseScreen
from tests.support import running, screen_text, study

DECK = """
lessons:
  - {id: one, title: Rivers, text: Water runs.}
  - id: two
    title: "Deltas [/]"
    text: |
      See ![the map](map.png) for the shape.

      | River | Sea |
      |---|---|
      | Nile | Mediterranean |
cards:
  - {question: Which way?, answer: Down, lesson: one}
  - {question: What settles?, answer: Silt, lesson: two}
"""


async def test_the_next_lesson_is_read_with_its_image_and_table_and_then_studied(library, write_deck, monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")
    Image.new("RGB", (20, 8), "red").save(write_deck(DECK).with_name("map.png"))
    study(library, limit=1)
    async with running(library, lambda: CourseScreen(library.select())) as pilot:
        await pilot.pause()
        assert "1/1" in screen_text(pilot) and "0/1" in screen_text(pilot)
        await pilot.press("enter")
        await pilot.pause(0.1)
        for shown in ("See [the map] for", "▀" * 20, "Mediterranean"):
            assert shown in screen_text(pilot)
        await pilot.press("escape")
        await pilot.pause()
        assert "✓" in next(row for row in screen_text(pilot).splitlines() if "Deltas [/]" in row)
        await pilot.press("s")
        await pilot.pause()
        assert "What settles?" in screen_text(pilot)
