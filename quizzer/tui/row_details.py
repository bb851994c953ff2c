"""What the home screen says, under the tree, about the row that the cursor is on."""

from rich.text import Text

from quizzer.app.deck_tree import TreeRow
from quizzer.app.library import Library
from quizzer.app.overview import Overview, counts_alone, deck_details
from quizzer.model.deck_progress import MATURE_DAYS, DeckProgress
from quizzer.text.amounts import counted, workload
from quizzer.tui.content import line

_BACKLOG = 100  # overdue reviews, from which on spreading them is suggested
_LIBRARY_KEYS = "Press l for lessons, x for a mock exam, n for a new deck, o for settings."
_ROW_KEYS = "Press o for its options, R to rename it, or M to move it."


def about_row(library: Library, row: TreeRow, overview: Overview) -> Text:
    """Return a line of figures and a line of advice or description."""
    if not row.place:
        advice = overview.up_next or _about_backlog(overview.overdue) or _LIBRARY_KEYS
        lines = [progress_in_words(row.progress) + _about_reading(overview.reading_seconds), advice]
    elif row.deck is None:
        lines = [_figures(library, row), _ROW_KEYS]
    else:
        lines = [_figures(library, row) if row.scope.decks else "", _about_deck(library, row, row.deck)]
    return Text("\n").join(line(each) for each in lines if each)


def _about_deck(library: Library, row: TreeRow, deck: int) -> str:
    if row.errors:
        return "Press ! to see what is wrong in its file, and e to edit it."
    details = deck_details(library, deck)
    best_after = f"Best after {', '.join(details.best_after)}." if details.best_after else ""
    return f"{best_after} {details.description}".strip() or _ROW_KEYS


def _figures(library: Library, row: TreeRow) -> str:
    if row.deck is None and not row.children:
        return "This folder is empty. Press n for a new deck, or M on a deck to move it here."
    if not row.progress.items and not row.errors:
        return "There is nothing to study here yet. Press a to add a card."
    figures = progress_in_words(row.progress)
    alone = counts_alone(library, row.scope)
    if sum(alone) > sum(row.today):
        figures += f" On its own today: {workload(alone.learning + alone.due, alone.new)}."
    return figures


def _about_backlog(overdue: int) -> str:
    if overdue < _BACKLOG:
        return ""
    return f"{overdue:,} reviews are overdue. Press w to spread them over the coming days."


def _about_reading(seconds: float) -> str:
    minutes = round(seconds / 60)
    return f" Today's lessons add about {counted(minutes, 'minute')}." if minutes else ""


def progress_in_words(progress: DeckProgress) -> str:
    """Return a sentence on how many items were seen, and how many of them are mature."""
    seen = f"{progress.seen:,} of {counted(progress.items, 'item')} seen"
    return f"{seen}; {progress.mature:,} should last {MATURE_DAYS} days or more." if progress.mature else f"{seen}."
