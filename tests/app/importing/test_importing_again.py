"""Which deck an import updates, what it asks first, and how it is taken back."""

import json
import shlex
import tracemalloc
from random import Random

import pytest

from quizzer.app.importing.importer import Import
from quizzer.app.importing.reading import read_path
from quizzer.store.fast.imports import import_record, save_import_record
from tests.support import cards, study

SPANISH = ["casa,house", "agua,water", "libro,book", "queso,cheese", "sol,the sun"]
FRENCH = ["maison,house", "eau,water", "livre,book", "fromage,cheese", "soleil,the sun"]
CORRECTED = ["casa,home", *SPANISH[1:]]


@pytest.fixture
def write(tmp_path):
    def write(name, rows, header="Front,Back"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join([header, *rows]) + "\n")
        return path

    return write


@pytest.fixture
def bring(run):
    def bring(*arguments):
        result = run("import", *arguments, "--json")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return bring


@pytest.fixture
def spanish(write, bring, library, home):
    bring(write("es/vocab.csv", SPANISH))
    study(library)
    return home.decks / "vocab.yaml"


def studied(library):
    return sorted(card["prompt"] for card in cards(library) if card["items"][0]["reviews"])


def deck_names(home):
    return sorted(path.name for path in home.decks.iterdir())


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("fr/vocab.csv", FRENCH),
        ("es/vocab.csv", FRENCH),
        ("es/vocab (1).csv", SPANISH[:1]),
        ("es/vocab.txt", CORRECTED),
        ("copy/vocab.csv", CORRECTED),
    ],
)
def test_a_namesake_makes_a_new_deck(spanish, write, bring, library, home, name, rows):
    before, learned = spanish.read_text(), studied(library)
    assert bring(write(name, rows))["namesakes"] == [str(spanish)]
    assert (spanish.read_text(), studied(library)) == (before, learned)
    assert bring(write(name, rows))["unchanged"] == len(rows)
    assert deck_names(home) == ["vocab-2.yaml", "vocab.yaml"]


def test_namesakes_in_one_command_are_separate_and_a_repeated_file_is_not(write, bring, library):
    files = [write(f"{week}/nouns.csv", [f"{week},noun", "Haus,house"]) for week in ("one", "two", "three")]
    assert len(set(bring(*files, files[0])["decks"])) == 3
    assert bring(*reversed(files))["unchanged"] == len(cards(library)) == 6


def test_two_pastes_are_two_decks(run, home):
    for rows in (SPANISH, CORRECTED):
        run("import", input="\n".join(["Front,Back", *rows]))
    assert deck_names(home) == ["pasted-2.yaml", "pasted.yaml"]


@pytest.mark.parametrize("sub_decks", [["", ""], ["Home", "Food"]])
def test_the_advice_on_updating_works(write, run, library, home, sub_decks):
    def rows(pairs):
        return [f"{pair},{sub_decks[number % 2]}" for number, pair in enumerate(pairs)]

    run("import", write("es/vocab.csv", rows(SPANISH), "Front,Back,Deck"))
    study(library)
    moved = write("my words/vocab.csv", rows(CORRECTED), "Front,Back,Deck")
    advice = run("import", moved).stdout.partition("To update it instead: ")[2]
    for command in advice.split(", then "):
        assert run(*shlex.split(command)[1:]).exit_code == 0
    assert len(cards(library)) == len(studied(library)) == 5
    assert "home" in [card["answer"] for card in cards(library)]
    assert "5 unchanged" in run("import", moved).stdout


def test_the_same_deck_id_is_the_same_source(write, bring, home):
    rows = ["- {question: casa, answer: house}", "- {question: agua, answer: water}"]
    bring(write("course.yaml", rows, "id: spanish\ncards:"))
    assert (
        bring(write("course-v2.yaml", [*rows, "- {question: sol, answer: sun}"], "id: spanish\ncards:"))["added"] == 1
    )
    assert deck_names(home) == ["course.yaml"]


@pytest.mark.parametrize(("rows", "added"), [(CORRECTED, 0), (FRENCH, 5)])
def test_card_ids_are_the_same_source_only_with_the_same_cards(write, bring, rows, added):
    def numbered(pairs):
        return [f"{number},{pair}" for number, pair in enumerate(pairs)]

    bring(write("a/vocab.csv", numbered(SPANISH), "guid,Front,Back"))
    summary = bring(write("b/vocab.csv", numbered(rows), "guid,Front,Back"))
    assert (summary["added"], summary["updated"]) == (added, 0 if added else 1)


@pytest.mark.parametrize(
    ("rows", "is_updated"), [([*CORRECTED, "luna,moon"], True), (SPANISH[:4], False), (FRENCH, False)]
)
def test_a_record_without_a_path_is_trusted_only_if_every_card_is_still_there(
    spanish, write, bring, library, rows, is_updated
):
    record = import_record(library.db, library.home.location(spanish))
    del record["source"]
    save_import_record(library.db, library.home.location(spanish), record)
    before = spanish.read_text()
    assert (bring(write("es/vocab.csv", rows))["decks"] == [str(spanish)]) == is_updated
    assert (spanish.read_text() != before) == is_updated


def test_many_cards_are_removed_only_with_force(spanish, write, bring, library):
    shorter = write("es/vocab.csv", SPANISH[:2])
    assert (bring(shorter)["spared"], len(cards(library))) == (3, 5)
    assert (bring(shorter, "--force")["removed"], len(cards(library))) == (3, 2)


def test_prompts_corrected_in_the_file_are_updates(spanish, write, bring):
    summary = bring(write("es/vocab.csv", ["la casa,house", "el agua,water", "el libro,book", *SPANISH[3:]]))
    assert [summary[change] for change in ("updated", "added", "spared")] == [3, 0, 0]


@pytest.mark.parametrize(("replies", "expected"), [("n", 7), ("yn", 5), ("yy", 2)])
def test_a_terminal_is_asked(spanish, write, home, library, replies, expected):
    pexpect = pytest.importorskip("pexpect")
    from benchmarks.crashes import QUIZZER

    command = [*map(str, QUIZZER), "import", str(write("new/vocab.csv", SPANISH[:2]))]
    child = pexpect.spawn(command[0], command[1:], timeout=60)
    for reply, question in zip(replies, ["Update that deck", "lacks 3 cards"], strict=False):
        child.expect(question)
        child.sendline(reply)
    child.expect("Saved")
    child.expect(pexpect.EOF)
    child.close()
    assert len(cards(library)) == expected


def test_undo_takes_back_each_import_in_turn(spanish, write, bring, run, library, home):
    edit(spanish, "cheese", "cheese  # mine")
    before, learned = spanish.read_bytes(), studied(library)
    changed = write("es/vocab.csv", ["casa,home", "queso,curd"])
    bring(changed, "--force", "--overwrite")
    bring(write("fr/mots.csv", FRENCH))
    assert [run("import", "--undo").exit_code for _ in range(2)] == [0, 0]
    assert (deck_names(home), spanish.read_bytes(), studied(library)) == (["vocab.yaml"], before, learned)
    assert bring(changed, "--dry-run")["updated"] == 1


def test_undo_loses_no_later_edit(spanish, run, home):
    edit(spanish, "cheese", "my cheese")
    assert "was edited after the import" in run("import", "--undo").output
    assert spanish.exists()
    assert run("import", "--undo", "--force").exit_code == 0
    assert "my cheese" in next(home.backups.rglob("*vocab.yaml")).read_text()
    assert "no import to undo" in run("import", "--undo").output


@pytest.mark.parametrize("options", [(), ("--overwrite",)])
def test_added_ids_are_kept_and_are_no_edit(spanish, write, bring, run, library, options):
    run("lint", "--add-ids")
    ids = [line for line in spanish.read_text().splitlines() if "id:" in line]
    summary = bring(write("es/vocab.csv", CORRECTED), *options)
    assert (summary["updated"], summary["unchanged"], len(studied(library))) == (1, 4, 5)
    assert [line for line in spanish.read_text().splitlines() if "id:" in line] == ids != []


@pytest.mark.parametrize(("prompt", "answer"), [("el sol", "the sun"), ("our star", "the sun"), ("sol.", "the Sun")])
def test_overwrite_replaces_a_card_whose_prompt_was_edited(spanish, write, bring, library, prompt, answer):
    edit(spanish, "question: sol\n    answer: the sun", f"question: {prompt}\n    answer: {answer}")
    spanish.write_text(spanish.read_text() + "  - question: luna\n    answer: the moon\n")
    assert bring(write("es/vocab.csv", SPANISH))["kept"] == 1
    assert bring(write("es/vocab.csv", SPANISH), "--overwrite")["overwritten"] == 1
    assert [card["prompt"] for card in cards(library)] == ["casa", "agua", "libro", "queso", "sol", "luna"]


def test_a_packages_media_is_not_held_in_memory(run, library, home, tmp_path):
    (tmp_path / "song.mp3").write_bytes(song := Random(1).randbytes(12 * 2**20))
    (tmp_path / "birds.yaml").write_text("- question: Whose song is this? ![](song.mp3)\n  answer: A wren's\n")
    run("export", tmp_path / "birds.yaml", "--output", path := tmp_path / "birds.apkg")
    assert "1 media file" in run("import", "--dry-run", input=path.read_bytes()).output
    tracemalloc.start()
    try:
        for _ in range(2):  # the second import compares the song with the one that is there
            Import(library, [read_path(path)]).apply()
        for name in ("apkg", "qti"):
            assert run("export", tmp_path / "birds.yaml", "--output", tmp_path / f"out.{name}").exit_code == 0
        assert tracemalloc.get_traced_memory()[1] < 8 * 2**20
    finally:
        tracemalloc.stop()
    assert [file.read_bytes() == song for file in (home.decks / "media").iterdir()] == [True]
