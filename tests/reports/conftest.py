import pytest

from quizzer.app.study.sessions import LibrarySessionStore
from quizzer.model.progress import Action
from quizzer.store.items import items_in

BIO = """
title: Biology
cards:
  - question: Which organelle makes ATP?
    tags: [cells]
    choices:
      - {text: Mitochondrion, correct: true}
      - {text: Ribosome, mistake: Mixes up organelles}
      - {text: Nucleus}
      - {text: Vacuole}
  - {question: What does glycolysis split?, answer: Glucose, tags: [cells, energy]}
  - {question: Is ATP a protein?, choices: [Yes, No], answer: No, tags: [energy]}
"""
CHEM = """
- {term: Acid, definition: Gives a proton., ask: term}
- {question: What is pH 7?, answer: Neutral}
"""
CONFUSION = "Confuses “Acid” with “Base”"

# Days ago, the item by its place in the two decks, rating, seconds, answer, mistake.
HISTORY = [
    (20, 0, 1, 10, "Ribosome", "Mixes up organelles"),
    (20, 0, 3, 5, "Mitochondrion", ""),
    (20, 1, 4, 15, "", ""),
    (19, 0, 3, 6, "Mitochondrion", ""),
    (18, 3, 1, 4, "Base", CONFUSION),
    (17, 3, 3, 20, "Acid", ""),
    (2, 0, 1, 30, "Ribosome", "Mixes up organelles"),
    (1, 1, 3, 10, "", ""),
]


@pytest.fixture
def answer_on(library):
    """Logs an answer some days before today, and gives its entry."""

    def log(days_ago, place, rating, seconds=5, answer="", mistake="", *, practice=False):
        item = sorted(items_in(library.db, library.select()), key=lambda each: library.decks[each.deck].name)[place]
        library.clock.advance(days=-days_ago, seconds=1)
        store = LibrarySessionStore(library)
        entry = store.entry(item.key, Action.PRACTICE)
        entry = entry._replace(rating=rating, millis=1000 * seconds, answer=answer, mistake=mistake)
        store.record([entry := entry if practice else store.scheduler.review(entry, item.schedule)])
        library.clock.advance(days=days_ago)
        return entry

    return log


@pytest.fixture
def studied(library, write_deck, answer_on):
    """Eight reviews and one answer in practice, up to Monday 4 March 2030. Gives the reviews."""
    write_deck(BIO, "bio.yaml")
    write_deck(CHEM, "chem.yaml")
    reviews = [answer_on(*row) for row in HISTORY]
    answer_on(1, 3, 1, 20, "Base", CONFUSION, practice=True)
    return reviews
