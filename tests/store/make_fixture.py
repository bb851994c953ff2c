"""Writes the fixture of the store's latest format: `python -m tests.store.make_fixture`.

Run it when a format is new. Once that format is released its fixture is never made again, as users' stores are not.
"""

import io
import json
import shutil
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from quizzer.app import browse
from quizzer.app.backup.archives import archive_home
from quizzer.app.exams.results import mock_results
from quizzer.app.exams.sitting import hand_in, start_exam
from quizzer.app.exporting import export_cards
from quizzer.app.home import SYNC_SUBFOLDER, Home
from quizzer.app.importing.importer import Import
from quizzer.app.importing.reading import read_path
from quizzer.app.library import Library
from quizzer.app.plans.saved import covering, plans, save_plan
from quizzer.app.study.lessons_read import mark_lesson_read
from quizzer.app.sync.shared_folder import share_through, sync
from quizzer.model.progress import LIBRARY, Action, Phase, Rating
from quizzer.reports.figures import Period
from quizzer.scheduling.memory import DEFAULT_PARAMETERS
from quizzer.scheduling.plans import Plan
from quizzer.store.fast import log
from quizzer.store.fast.migrations import latest_format
from quizzer.store.items import items_in
from quizzer.study.exam import ExamOptions
from tests.support import Clock, answer, cards, session_on, study

LAST_DAY = datetime(2026, 3, 20, 9, tzinfo=UTC).timestamp()
DECK = """\
title: Rivers
lessons:
  - {id: mouths, title: River mouths, text: A river slows where it meets the sea.}
cards:
  - term: Delta
    lesson: mouths
    definition: Land built from silt where a river meets the sea.
  - id: longest
    question: Which is the longest river in Europe?
    answer: The Volga
  - question: Which city lies on the Seine?
    answer: Paris
    typed: true
  - question: Where does a river flow fastest?
    choices:
      - {text: On the outside of a bend, correct: true}
      - {text: On the inside of a bend, mistake: Swaps the banks of a bend}
  - cloze: The {{Blue}} and the {{White}} Nile meet at Khartoum.
  - question: Put a river's course in order.
    steps: [Source, Meander, Mouth]
  - question: A stream carries {q} litres a second. How many in {t} seconds?
    variables: {q: 2..9, t: 10..30}
    number: q * t
  - generator: confusion-matrix
    metrics: [recall]
    forms: [value]
  - {question: el río, answer: the river, reverse: true}
  - question: Match each river to its sea.
    pairs: {Danube: Black Sea, Rhine: North Sea}
  - {question: 川?, answer: River, explanation: As a noun}
  - {question: 川?, answer: River, explanation: As a radical}
  - question: What is a river's source called?
    answer: Its headwaters
"""
ANKI_DECK = "- {question: Deepest lake?, answer: Baikal}\n- {question: Largest lake?, answer: The Caspian Sea}\n"
REVIEW_LOG = b"card_id,review_time,review_rating\n1,1767258000000,1\n1,1767344400000,3\n"
_KEPT = ("name", "reviews", "due", "suspended", "flagged", "phase", "lapses", "mistakes")


def progress_of(library):
    """What a user would miss, as JSON holds it. Memory states are left out, as a better model may change them."""
    actions = Counter(Action(entry.action).name for _, history in log.histories_of(library.db) for entry in history)
    return {
        "entries": dict(sorted(actions.items())),
        "items": [
            [card["deck"], card["prompt"], *(item[field] for field in _KEPT)]
            for card in sorted(cards(library), key=lambda card: card["deck"])
            for item in card["items"]
        ],
        "plans": [[plan.name, plan.day, plan.minutes, *plan.decks] for plan in plans(library)],
        "exams": [[exam.at, exam.right, exam.questions] for exam in mock_results(library, None, Period(0, 10**7))],
    }


def study_for_days(library, days, rng):
    for _ in range(days):
        study(library, right=lambda turn: rng.random() < 0.75)
        library.clock.advance(days=2)


def import_histories(library, folder, rng):
    with closing((other := Library(Home(folder), Clock(library.clock() - 30 * 86_400), UTC)).db):
        other.home.decks.mkdir()
        (other.home.decks / "lakes.yaml").write_text(ANKI_DECK)
        study_for_days(other, 4, rng)
        export_cards(other, other.select(), "apkg", 1, rng, package := io.BytesIO(), progress=True)
    for name, data in {"lakes.apkg": package.getvalue(), "reviews.csv": REVIEW_LOG}.items():
        (folder / name).write_bytes(data)
        Import(library, [read_path(folder / name)]).apply()


def set_items_aside(library):
    keys = [item.key for item in items_in(library.db, library.select(["rivers"]))]
    for key, *actions in [
        (keys[0], Action.SUSPEND),
        (keys[1], Action.SUSPEND, Action.RESUME, Action.FLAG),
        (keys[2], Action.FLAG, Action.UNFLAG, Action.BURY),
        (keys[3], Action.RESET),
    ]:
        for action in actions:
            browse.apply(library, key, action)
    browse.take_back(library, log.active_entries(library.db, keys[5], Action.REVIEW)[-1])
    moved = library.entry(keys[6], Action.SET_DUE)._replace(phase=int(Phase.REVIEW), due_day=library.today + 30)
    log.record(library.db, [moved])


def read_a_lesson_and_accept_a_wording(library):
    mark_lesson_read(library, library.select(["rivers"]).decks[0], "mouths")
    session = session_on(library, "rivers", practice=True)
    while not session.turn or "Seine" not in session.turn.question.prompt:
        answer(session)
    session.respond("The French capital")
    session.overrule(Rating.GOOD)
    session.accept_wording()


def live(library, folder, rng):
    """Every kind of card and of log entry, and a card that has gone dormant."""
    deck = library.home.decks / "rivers.yaml"
    deck.parent.mkdir()
    deck.write_text(DECK, encoding="utf-8")
    share_through(library, folder / "shared")
    study_for_days(library, 4, rng)
    sync(library)
    edited = DECK.replace("Which city lies", "Which capital lies").rpartition("  - question: What is")[0]
    deck.write_text(edited.replace("The Volga", "The Volga, at about 3,500 km"), encoding="utf-8")
    import_histories(library, folder / "other", rng)
    study(library, practice=True, limit=3)
    fitted = json.dumps([round(1.1 * DEFAULT_PARAMETERS[0], 4), *DEFAULT_PARAMETERS[1:]])
    log.record(library.db, [library.entry(LIBRARY, Action.PARAMETERS)._replace(data=fitted)])
    read_a_lesson_and_accept_a_wording(library)
    hand_in(library, start_exam(library, library.select(["rivers"]), ExamOptions(4, seed=1)))
    set_items_aside(library)
    save_plan(library, covering(library, Plan("Geography", library.today + 40), library.select(["rivers"]).decks))
    sync(library)
    # These are paths on this computer.
    library.sync_folder = None
    library.db.rows("UPDATE import_record SET source = 'lakes.apkg'")


def main():
    target = Path(__file__).with_name(f"format-{latest_format()}")
    shutil.rmtree(target, ignore_errors=True)
    with TemporaryDirectory() as name:
        folder = Path(name).resolve()
        library = Library(Home(folder / "home"), Clock(LAST_DAY - 8 * 86_400), UTC)
        live(library, folder, Random(1))
        progress = progress_of(library)
        assert progress["entries"].keys() == {action.name for action in Action}, progress["entries"]
        library.db.rows("VACUUM")
        library.db.close()
        shutil.copytree(library.home.path, target / "home")
        shutil.copytree(folder / "shared" / SYNC_SUBFOLDER, target / SYNC_SUBFOLDER)
        archive_home(library.home, target / "backup.zip", library.clock)
    parts = (f'"{name}": {json.dumps(part, ensure_ascii=False)}' for name, part in progress.items())
    text = "{\n" + ",\n".join(parts).replace("], [", "],\n  [") + "\n}\n"
    (target / "progress.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
