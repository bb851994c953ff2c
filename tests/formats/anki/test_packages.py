import zipfile
from datetime import timedelta
from random import Random

import pytest

from quizzer.app.importing.importer import Import
from quizzer.app.importing.reading import read_path
from quizzer.formats.anki import package as container
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Action, Phase
from quizzer.store.fast import log
from quizzer.store.items import items_in
from tests.formats.anki.packages import CLOZE, CREATED, GENERATIONS, note, package, review
from tests.support import cards, study

DAY_ZERO = CREATED.toordinal()
STUDIED = {"type": 2, "queue": 2, "due": 70, "ivl": 60, "reviews": [review(0, 3, 10, type=0), review(10, 3, 60)]}


@pytest.fixture
def bring(tmp_path, library):
    """Imports the notes, and gives every item's schedule."""

    def bring(*notes, **options):
        Import(library, [read_path(package(tmp_path / "birds.apkg", notes, **options))]).apply()
        return [item.schedule for item in items_in(library.db, library.select())]

    return bring


def logged(library):
    return [entry for _, entries in log.histories_of(library.db) for entry in entries]


@pytest.mark.parametrize("generation", GENERATIONS)
def test_every_generation_gives_its_cards_media_and_history(bring, library, generation):
    wren = note('wren<img src="a%20b.png">', "[sound:c.mp3]", deck="Birds::Small", tags=" uk ", cards=[STUDIED])
    swan = note("{{c2::Swans}} hiss", "", type=CLOZE, deck="Birds::Large", cards=[{"ord": 1, "queue": -1, "flags": 2}])
    second, first = bring(wren, swan, generation=generation, media={"a b.png": b"one", "c.mp3": b"two"})
    assert [(card["deck"], card["prompt"], card["answer"], card["tags"]) for card in cards(library)] == [
        ("large", "{{c2::Swans}} hiss", "Swans", []),
        ("small", "wren![image](media/a b.png)", "![sound](media/c.mp3)", ["uk"]),
    ]
    assert {deck.title for deck in library.decks.values()} == {"Birds / Small", "Birds / Large"}
    assert (library.home.decks / "birds/media/c.mp3").read_bytes() == b"two"
    assert (first.phase, first.due_day, first.reviews) == (Phase.REVIEW, DAY_ZERO + 70, 2)
    assert (second.phase, second.suspended, second.flagged) == (Phase.NEW, 1, 1)
    assert not library.problems()


SOON = int(CREATED.timestamp()) + 600


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ({"type": 1, "queue": 1, "due": SOON, "left": 1001}, (Phase.LEARNING, 0, DAY_ZERO, SOON)),
        ({"type": 1, "queue": -1, "due": SOON, "left": 2}, (Phase.LEARNING, 0, DAY_ZERO, SOON)),
        ({"type": 3, "queue": 3, "due": 5, "left": 1}, (Phase.RELEARNING, 0, DAY_ZERO + 5, 0)),
        ({**STUDIED, "due": -100_000, "odue": 80, "odid": 1, "did": 9}, (Phase.REVIEW, 0, DAY_ZERO + 80, 0)),
        ({**STUDIED, "due": 75}, (Phase.REVIEW, 0, DAY_ZERO + 75, 0)),
        ({"due": 40, "reviews": STUDIED["reviews"]}, (Phase.NEW, 0, 0, 0)),
    ],
)
def test_a_card_is_due_when_anki_had_it(bring, card, expected):
    assert bring(note("a", "b", cards=[card]))[0][:4] == expected


def test_days_count_from_the_date_where_the_collection_was_made(bring):
    (schedule,) = bring(note("a", "b", cards=[STUDIED]), config={"schedVer": 2, "creationOffset": -13 * 60})
    assert schedule.due_day == (CREATED + timedelta(hours=13)).toordinal() + 70


def test_the_first_schedulers_learning_buttons_are_renumbered(bring, library):
    reviews = [review(0, 2, 1, type=0), review(1, 2, 3)]
    bring(note("a", "b", cards=[{**STUDIED, "reviews": reviews}]), config={"activeDecks": []})
    assert [entry.rating for entry in logged(library) if entry.action == Action.REVIEW] == [3, 2]


def test_resets_cramming_and_manual_changes_are_not_reviews(bring, library):
    reviews = [
        review(0, 3, 9, 0),
        review(1, 0, 0, 4, 0),
        review(2, 3, 4, 0),
        review(3, 1, 0, 3, 0),
        review(4, 0, 66, 4),
    ]
    (schedule,) = bring(note("a", "b", cards=[{**STUDIED, "reviews": reviews}]))
    assert (schedule.reviews, schedule.answers, schedule.due_day) == (1, 2, DAY_ZERO + 70)


def test_an_interval_without_reviews_still_grows(bring, library):
    bring(note("a", "b", cards=[{"type": 2, "queue": 2, "due": 62, "ivl": 100}]))
    study(library)
    (item,) = items_in(library.db, library.select())
    assert item.schedule.due_day > library.today + 100


def test_importing_again_adds_only_what_is_new(bring, library):
    bring(note("a", "b", cards=[STUDIED]))
    before = logged(library)
    bring(note("a", "b", cards=[STUDIED]))
    assert logged(library) == before
    later = {**STUDIED, "due": 200, "reviews": [*STUDIED["reviews"], review(50, 3, 140)]}
    (schedule,) = bring(note("a", "b", cards=[later]))
    assert (schedule.reviews, schedule.due_day) == (3, DAY_ZERO + 200)
    (schedule,) = bring(note("reworded", "entirely", guid="a", cards=[later]))
    assert (schedule.reviews, schedule.changed, schedule.due_day) == (3, 1, library.today)


def test_importing_again_keeps_what_was_studied_here(bring, library, clock):
    bring(note("a", "b", cards=[STUDIED]))
    clock.advance(days=20)
    study(library)
    (item,) = items_in(library.db, library.select())
    assert item.schedule.reviews == 3
    assert bring(note("a", "b", cards=[{**STUDIED, "due": 71}])) == [item.schedule]


def test_the_log_replays_to_the_same_schedules_and_totals(bring, library):
    notes = [note(f"q{n}", "a", cards=[{**STUDIED, "due": n, "queue": -(n % 2)}]) for n in range(600)]
    schedules, totals = bring(*notes), library.db.rows("SELECT * FROM total")
    log.replay_all(library.db)
    assert [item.schedule for item in items_in(library.db, library.select())] == schedules
    assert library.db.rows("SELECT * FROM total") == totals
    assert len([entry for entry in logged(library) if entry.recall]) == 600


def test_media_names_cannot_leave_the_decks_folder(bring, home, tmp_path):
    names = ["../../../up.png", "C:\\side.png", "run.sh"]
    bring(note("".join(f'<img src="{name}">' for name in names), "b"), media=dict.fromkeys(names, b"x"))
    written = {
        path.relative_to(home.decks).as_posix() for path in tmp_path.rglob("*") if path.suffix in (".png", ".sh")
    }
    assert written == {"media/up.png", "media/side.png"}


@pytest.mark.parametrize("generation", GENERATIONS)
def test_a_package_that_is_cut_short_is_refused(tmp_path, generation):
    path = package(tmp_path / "a.apkg", [note("a", "b")], generation)
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(QuizzerError, match="damaged or cut short"):
        read_path(path)


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"collection.anki2": b"no database" * 99}, "damaged"),
        ({"collection.anki21b": b"not zstd"}, "damaged"),
        ({"collection.anki2": b"", "meta": b"\x08\x04"}, "newer Anki"),
        ({"collection.anki21b": container.zstd.compress(bytes(3 * 2**20))}, "expands past the limit of 2 MB"),
    ],
)
def test_a_wrong_package_is_refused(tmp_path, monkeypatch, members, message):
    monkeypatch.setattr(container, "MAX_COLLECTION_BYTES", 2 * 2**20)
    with zipfile.ZipFile(tmp_path / "a.apkg", "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    with pytest.raises(QuizzerError, match=message):
        read_path(tmp_path / "a.apkg")


def test_a_failure_part_way_leaves_nothing(bring, library, monkeypatch):
    monkeypatch.setattr(container, "MAX_FILE_BYTES", 100)
    with pytest.raises(QuizzerError, match="one media file"):
        bring(
            note('<img src="a.png"><img src="b.png">', "b", cards=[STUDIED]), media={"a.png": b"x", "b.png": bytes(200)}
        )
    assert not list(library.home.decks.rglob("*"))
    assert not logged(library)


def test_history_waits_for_a_deck_written_elsewhere(tmp_path, library):
    path = package(tmp_path / "a.apkg", [note("a", "b", cards=[STUDIED]), note("c", "d", deck="Other")])
    Import(library, [read_path(path)], tmp_path / "out.yaml").apply()
    assert not cards(library)
    found = [(card["tags"], card["items"][0]["reviews"]) for card in cards(library, str(tmp_path / "out.yaml"))]
    assert found == [(["Birds"], 2), (["Other"], 0)]


def test_a_small_package_that_expands_a_thousandfold_is_refused_early(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.apkg", "w") as archive:
        archive.writestr("collection.anki21b", container.zstd.compress(bytes(2**20)) * 100)
    with pytest.raises(QuizzerError, match=r"limit of 3\d MB"):
        read_path(tmp_path / "a.apkg")


def test_imported_schedules_are_those_that_replaying_the_log_gives(bring, library):
    rng = Random(1)
    notes = []
    for number in range(150):
        days = sorted(rng.uniform(0, rng.choice([2, 60])) for _ in range(rng.randrange(6)))
        kinds = [0, *rng.choices([0, 1, 2, 3, 4], [1, 12, 3, 1, 1], k=len(days))][rng.random() < 0.2 :]
        reviews = [
            review(day, 0 if kind == 4 else rng.randint(1, 4), rng.choice([-600, 1, 9]), kind, 0 if kind > 2 else 2300)
            for day, kind in zip(days, kinds, strict=False)
        ]
        state = {"type": rng.randrange(4), "queue": rng.choice([2, -1]), "reviews": reviews}
        notes.append(note(f"bird {number}", "b", cards=[STUDIED | state]))
    imported = bring(*notes)
    log.replay_all(library.db)
    assert imported == [item.schedule for item in items_in(library.db, library.select())]
    assert sum(schedule.lapses for schedule in imported) > 20


def test_a_deletion_that_becomes_a_card_of_its_own_keeps_the_reviews_made_here(bring, library):
    fields = ("The {{c1::Nile}} reaches Cairo.", "The Nile reaches {{c2::Cairo}}.")
    two_fields = CLOZE | {"templates": [("{{cloze:Text}}<br>{{cloze:Extra}}", "")]}
    bring(note("<br>".join(fields), "", guid="nile", type=CLOZE, cards=[STUDIED, STUDIED]))
    for item in items_in(library.db, library.select()):
        log.record(library.db, [library.entry(item.key, Action.REVIEW)._replace(rating=3, was=Phase.REVIEW, seed=1)])
    for _ in range(2):
        schedules = bring(note(*fields, guid="nile", type=two_fields, cards=[STUDIED, STUDIED]))
        assert (len(cards(library)), [schedule.reviews for schedule in schedules]) == (2, [3, 3])
