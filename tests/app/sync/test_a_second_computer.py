"""All that a learner has done reaches a second computer, by an archive or by sync."""

import shutil
from datetime import UTC

import pytest

from quizzer.app.backup.archives import archive_home
from quizzer.app.backup.restore import restore
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.study.lessons_read import lessons_read, mark_lesson_read
from quizzer.app.sync.shared_folder import share_through, sync
from quizzer.model.progress import Rating
from quizzer.model.questions import Outcome
from tests.support import session_on

RIVERS = """
lessons: [{id: mouths, title: Mouths, text: Rivers end in the sea.}]
cards: [{question: 'Which city is on the Seine?', answer: Paris, typed: true}]
"""
MASKED = "- {question: Name it., image: media/river.png, masks: [{box: [0.1, 0.1, 0.2, 0.2], answer: Source}]}"


def mouths(library):
    return library.select(["rivers"]).decks[0], "mouths"


def by_archive(library, other, folder):
    restore(other, archive_home(library.home, folder / "backup.zip", library.clock), library.clock)


def by_sync(library, other, folder):
    shutil.copytree(library.home.decks, other.decks)
    with Library(other, library.clock, UTC) as second:
        for each in (library, second):
            share_through(each, folder / "shared")
            sync(each)


@pytest.mark.parametrize("carry", [by_archive, by_sync])
def test_lessons_read_and_accepted_wordings_arrive(library, write_deck, tmp_path, carry):
    write_deck(RIVERS, "rivers.yaml")
    mark_lesson_read(library, *mouths(library))
    session = session_on(library)
    session.respond("The French capital")
    session.overrule(Rating.GOOD)
    session.accept_wording()
    carry(library, other := Home(tmp_path / "other"), tmp_path)
    with Library(other, library.clock, UTC) as second:
        assert {mouths(second)} == lessons_read(second)
        session = session_on(second, practice=True)
        session.respond("The French capital")
        assert session.turn.verdict.outcome is Outcome.RIGHT


def test_an_archive_brings_deck_options_and_the_masked_image_of_a_deck_outside_the_home(library, tmp_path):
    (tmp_path / "notes/media").mkdir(parents=True)
    (tmp_path / "notes/media/river.png").write_text("a river")
    (tmp_path / "notes/parts.yaml").write_text(MASKED)
    library.home.config.write_text("[decks.parts]\nnew_per_day = 3\n")
    library.select([str(tmp_path / "notes/parts.yaml")])
    archive = archive_home(library.home, tmp_path / "backup.zip", library.clock)
    shutil.rmtree(tmp_path / "notes")
    restore(other := Home(tmp_path / "other"), archive, library.clock)
    [deck] = other.decks.rglob("parts.yaml")
    assert (deck.parent / "media/river.png").read_text() == "a river"
    assert other.config.read_text() == library.home.config.read_text()
