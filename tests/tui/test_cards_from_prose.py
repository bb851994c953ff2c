"""Suggested cards on the import screen, and making a card from a line of a lesson."""

from quizzer.decks.reader import read_deck
from quizzer.model.cards import lessons_of
from quizzer.tui.screens.importing import ImportScreen
from quizzer.tui.screens.lesson import LessonScreen
from tests.support import running
from tests.tui.jobs import shown_after

PROSE = (
    "Dew is the film of water that forms on cold grass. Fog is a cloud. "
    "Sleet is the mixture of rain and snow that melts on landing. Hail is ice that falls from tall clouds. It stings."
)


async def test_suggestions_from_a_folder_are_accepted_edited_and_rejected(library, tmp_path):
    (folder := tmp_path / "notes").mkdir()
    (folder / "water.md").write_text(f"# Water\n\n{PROSE}\n")
    (folder / "words.csv").write_text("term,definition\nuno,one\n")
    async with running(library, ImportScreen) as pilot:
        pilot.app.screen.query_one("PathField").value = str(folder)
        assert "3 more cards" in await shown_after(pilot, "ctrl+s")
        assert "2 of 3 · 1 accepted" in await shown_after(pilot, "s", "n", "u", "y")
        assert "1 more card" in await shown_after(pilot, "n", "escape") + await shown_after(pilot)
        await shown_after(pilot, "s", "e")
        await shown_after(pilot, "end", "s", "ctrl+s")
        assert "3 cards and 1 lesson from 2 of 2 files" in await shown_after(pilot)
        await shown_after(pilot, "enter")
    cards = read_deck(library.home.decks / "notes/water.yaml").cards
    assert [(card.fields["term"], card.fields["lesson"]) for card in cards] == [
        ("Dew", "water"),
        ("Hails", "water"),
    ]


async def test_a_line_of_a_lesson_becomes_a_card_that_opens_it(library):
    path = library.home.decks / "water.yaml"
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"title: Water\nlessons:\n  - {{id: forms, title: Forms, text: {PROSE}}}\ncards:\n")
    library.refresh()
    lesson = lessons_of(read_deck(path).header, path)["forms"]
    async with running(library, lambda: LessonScreen([lesson])) as pilot:
        assert "● Fog is a cloud" in await shown_after(pilot, "a")
        await shown_after(pilot, "down", "enter")
        await shown_after(pilot, "ctrl+s")
        await shown_after(pilot, "end", "enter")
        await shown_after(pilot, "Q", "ctrl+s")
    assert [dict(card.fields) for card in read_deck(path).cards] == [
        {"term": "Fog", "definition": "a cloud.", "lesson": "forms"},
        {"question": "Q", "answer": "It stings.", "lesson": "forms"},
    ]
