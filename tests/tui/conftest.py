import pytest

from quizzer.tui.screens.study import first_screen
from tests.support import running, session_on


@pytest.fixture
def studying(library, write_deck):
    """Writes a deck, and runs the app on a session of it."""

    def start(deck, **options):
        write_deck(deck)
        return running(library, lambda: first_screen(session_on(library), library.select()), **options)

    return start
