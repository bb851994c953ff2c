"""Accepting, editing and rejecting suggested cards on a terminal."""

import pytest

from quizzer.app.importing.importer import Import
from quizzer.app.importing.reading import read_path
from quizzer.app.importing.suggestions import suggestions_for, with_accepted
from quizzer.cli import suggestions
from quizzer.decks.reader import read_deck
from quizzer.model.errors import QuizzerError

NOTES = (
    "# Weather\n\n## Water\n\nDew is the film of water that forms on cold grass, on leaves and on the roofs of cars "
    "during still and cloudless nights. Fog is the low cloud of tiny drops that touches the ground.\n"
)


@pytest.fixture
def reviewed(library, tmp_path, monkeypatch):
    """Import the notes with these keys and these texts from the editor, and return the cards that are saved."""

    def review(keys, *texts):
        pressed, typed = iter(keys), iter(texts)

        def edit(path, _line):
            text = next(typed)
            if isinstance(text, Exception):
                raise text
            path.write_text(text or path.read_text())

        monkeypatch.setattr("click.getchar", lambda: next(pressed))
        monkeypatch.setattr(suggestions, "edit_file", edit)
        (tmp_path / "notes.md").write_text(NOTES)
        file = read_path(tmp_path / "notes.md")
        accepted = suggestions.review(suggestions_for(Import(library, [file]).plans))
        planned = Import(library, [with_accepted(file, accepted)])
        planned.apply()
        deck = read_deck(planned.plans[0].decks[0])
        assert not [problem for problem in deck.problems if problem.severity == "error"]
        return [(card.fields["term"], card.fields["lesson"]) for card in deck.cards]

    return review


@pytest.mark.parametrize(("keys", "terms"), [("xny", ["Fog"]), ("a", ["Dew", "Fog"]), ("yq", ["Dew"])])
def test_one_key_decides(reviewed, keys, terms):
    assert reviewed(keys) == [(term, "water") for term in terms]


@pytest.mark.parametrize(
    "typed", ["- term: Mist\n  definition: Mine\n", "    - {term: Mist, definition: Mine, lesson: x}"]
)
def test_an_edited_card_fits_its_deck_and_keeps_its_lesson(reviewed, typed):
    assert reviewed("ye", typed) == [("Dew", "water"), ("Mist", "water")]


def test_text_that_is_no_card_is_opened_again(reviewed, capsys):
    assert reviewed("e n", "- term: [", "- {term: Mist, definition: Mine}") == [("Mist", "water")]
    assert "That is not a card" in capsys.readouterr().err


@pytest.mark.parametrize("outcome", ["", QuizzerError("The editor did not start.")])
def test_an_edit_that_is_given_up_asks_again(reviewed, outcome):
    assert reviewed("yen", outcome) == [("Dew", "water")]


def test_lines_break_between_words(reviewed, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    reviewed("q")
    assert "  → the film of water that forms on cold\n    grass, on leaves" in capsys.readouterr().err
