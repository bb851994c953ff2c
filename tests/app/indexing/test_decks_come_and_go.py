"""Decks that are away for a while, second copies of a deck, and files that are not decks."""

import shutil
from datetime import UTC
from random import Random

import pytest

from quizzer.app.backup.checks import check
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.sync.shared_folder import share_through, sync
from quizzer.model.errors import QuizzerError
from tests.support import cards, plain_deck, study

SHARED = "- {question: hotel, answer: a hotel}\n- {question: taxi, answer: a taxi}\n"
SPANISH = "- {question: house, answer: casa}\n" + SHARED
FRENCH = "- {question: house, answer: maison}\n" + SHARED
WITH_ID = "id: spanish\ncards:\n" + SPANISH


def reviews(library, name):
    return [card["items"][0]["reviews"] for card in cards(library, str(name))]


def test_a_deck_that_is_away_passes_nothing_to_cards_that_were_there(library, write_deck):
    spanish, _ = write_deck(SPANISH, "spanish.yaml"), write_deck(FRENCH, "french.yaml")
    study(library, "spanish")
    spanish.unlink()
    assert reviews(library, "french") == [0, 0, 0]
    write_deck(SPANISH, "spanish.yaml")
    assert (reviews(library, "spanish"), reviews(library, "french")) == ([1, 1, 1], [0, 0, 0])


def test_a_deck_on_an_unplugged_disk_passes_nothing_to_a_new_one(library, write_deck, tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    (disk / "spanish.yaml").write_text(SPANISH)
    study(library, str(disk))
    disk.rename(tmp_path / "unplugged")
    assert reviews(library, write_deck(FRENCH, "french.yaml")) == [0, 0, 0]
    (tmp_path / "unplugged").rename(disk)
    assert reviews(library, disk) == [1, 1, 1]


@pytest.mark.parametrize("name", ["other.yaml", "other/spanish.yaml"])
@pytest.mark.parametrize("text", [SPANISH, FRENCH, SPANISH + plain_deck("a", 4)])
@pytest.mark.parametrize("there_before", [True, False])
def test_a_deck_that_returns_takes_all_its_history_back(library, write_deck, name, text, there_before):
    spanish = write_deck(SPANISH, "spanish.yaml")
    study(library)
    if there_before:
        reviews(library, write_deck(text, name))
    for _ in range(4):
        spanish.unlink()
        other = write_deck(text, name)
        library.refresh()
        write_deck(SPANISH, "spanish.yaml")
        assert (reviews(library, spanish), sum(reviews(library, other))) == ([1, 1, 1], 0)
    assert not check(library).faults


def test_two_branches_keep_their_own_history(library, write_deck):
    spanish = write_deck(SPANISH, "spanish.yaml")
    study(library)
    spanish.unlink()
    french = write_deck(FRENCH, "french.yaml")
    assert reviews(library, french)[0] == 0
    french.unlink()
    assert reviews(library, write_deck(SPANISH, "spanish.yaml")) == [1, 1, 1]


@pytest.mark.parametrize("seed", range(40))
def test_overlapping_decks_come_and_go_and_end_as_they_began_on_both_computers(library, tmp_path, seed):
    rng = Random(seed)
    other = Library(Home(tmp_path / "other"), library.clock, UTC)
    pool = plain_deck("a", 4).splitlines(keepends=True)
    decks = {name: "".join(rng.sample(pool, rng.randint(1, 4))) for name in ("a.yaml", "b.yaml", "c/a.yaml")}

    def keep_only(computer, names):
        for name, text in decks.items():
            path = computer.home.decks / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if name not in names:
                path.unlink(missing_ok=True)
            elif not path.exists():
                path.write_text(text)
        library.clock.advance(seconds=5)
        computer.refresh()
        for each in (library, other, library):
            sync(each)

    def progress(computer):
        return [reviews(computer, computer.home.decks / name) for name in decks]

    for computer in (library, other):
        share_through(computer, tmp_path / "shared")
    for computer in (library, other):
        keep_only(computer, decks)
    study(library, *(str(library.home.decks / name) for name in rng.sample(list(decks), 2)))
    before = progress(library)
    for _ in range(4):
        keep_only(library, [name for name in decks if rng.random() < 0.5])
    keep_only(library, decks)
    assert progress(library) == progress(other) == before
    other.db.close()


def test_a_deck_that_was_edited_while_away_keeps_its_history(library, write_deck):
    spanish = write_deck(SPANISH.replace("house", "huose"))
    study(library)
    spanish.unlink()
    library.refresh()
    assert reviews(library, write_deck(SPANISH)) == [1, 1, 1]


def test_a_deck_that_is_copied_and_then_deleted_has_moved(library, write_deck):
    spanish = write_deck(SPANISH)
    study(library)
    copy = write_deck(SPANISH, "copy.yaml")
    library.refresh()
    spanish.unlink()
    assert reviews(library, copy) == [1, 1, 1]


@pytest.mark.parametrize("name", ["a copy.yaml", "spanish (conflicted copy).yaml", "downloads/spanish.yaml"])
def test_a_second_copy_waits_until_the_first_is_gone(library, write_deck, name):
    first = write_deck(WITH_ID, "spanish.yaml")
    study(library)
    second = write_deck(WITH_ID.replace("a taxi", "a cab") + plain_deck("a", 1), name)
    assert reviews(library, "spanish") == [1, 1, 1]
    assert [problem.file for problem in library.problems()] == [str(second)]
    first.unlink()
    assert reviews(library, "spanish") == [1, 1, 1, 0]
    assert library.problems() == []


def test_a_second_copy_with_another_id_is_another_deck(library, write_deck):
    write_deck(WITH_ID, "spanish.yaml")
    write_deck(WITH_ID, "spanish (copy).yaml")
    study(library)
    write_deck(WITH_ID.replace("id: spanish", "id: mine"), "spanish (copy).yaml")
    assert (reviews(library, "spanish"), reviews(library, "mine")) == ([1, 1, 1], [0, 0, 0])


@pytest.mark.parametrize("text", ["title: [\ncards:\n", "theme: minimal\n", "- question: [What\n", WITH_ID])
def test_a_file_that_fails_to_load_does_not_join_the_library(run, write_deck, tmp_path, text):
    write_deck(WITH_ID)
    path = tmp_path / "broken.yaml"
    path.write_text(text)
    assert "broken.yaml" in run("study", "--plain", path, input="").output
    assert "broken" not in run("decks").output


@pytest.mark.parametrize(
    "text", ["title: Notes\ntheme: minimal\n", "- name: Home\n  link: /\n", "a: 1\n---\nb: !x 2\n"]
)
def test_other_yaml_is_passed_over_unless_it_is_named(library, write_deck, text):
    write_deck(SPANISH)
    config = write_deck(text, "_config.yml")
    assert len(library.select().decks) == len(library.decks) == 1
    assert library.problems() == []
    with pytest.raises(QuizzerError, match=r"_config\.yml:\d"):
        library.select([str(config)])


@pytest.mark.parametrize("text", ["crads:\n- question: a\n  answer: b\n", "- front: a\n  back: b\n", "Just notes\n"])
def test_a_deck_with_a_slip_is_still_reported(library, write_deck, text):
    write_deck(text)
    library.refresh()
    assert library.problems()


def numbered(first, last, question="What lives in cage {}?", answer="The animal of cage {}"):
    return "".join(f"- question: {question.format(n)}\n  answer: {answer.format(n)}\n" for n in range(first, last))


@pytest.mark.parametrize("name", ["zoo.yaml", "elsewhere/animals.yaml"])
@pytest.mark.parametrize(
    "edited",
    [
        numbered(0, 5) + numbered(5, 8, question="Waht lives in cage {}?"),
        numbered(0, 4) + numbered(4, 8, answer="Something else, number {}"),
        numbered(0, 2) + numbered(2, 8, question="What lives in cage {} of the zoo?"),
        numbered(0, 8, answer="The animal of cage {}, and its young"),
        numbered(0, 1) + numbered(1, 3, answer="The animal of cage {}, and its young"),
    ],
    ids=["typos", "half replaced", "most reworded", "all extended", "most deleted"],
)
def test_a_deck_that_is_renamed_and_edited_at_once_keeps_its_history(library, write_deck, name, edited):
    first = write_deck(numbered(0, 8), "animals.yaml")
    study(library)
    first.unlink()
    assert set(reviews(library, write_deck(edited, name))) == {1}


def test_a_deck_that_gives_way_to_its_translation_passes_nothing_on(library, write_deck):
    spanish = write_deck(numbered(0, 8, answer="el animal-{}"), "spanish.yaml")
    study(library)
    spanish.unlink()
    assert set(reviews(library, write_deck(numbered(0, 8, answer="das Tier-{}"), "german.yaml"))) == {0}


@pytest.mark.parametrize("repeat", range(8))  # entries of one moment could be ordered by their random ids
def test_history_that_passes_through_two_twins_at_one_moment_comes_back(library, write_deck, tmp_path, repeat):
    def deck(*numbers):
        return "".join(f"- {{question: q{n}, answer: about q{n}}}\n" for n in numbers)

    decks = {"a.yaml": f"id: ax\ncards:\n{deck(2, 0, 3, 1)}", "b.yaml": f"id: bx\ncards:\n{deck(3, 2)}"}
    decks["c/a.yaml"] = deck(2, 0, 1, 3)
    with Library(Home(tmp_path / "other"), library.clock, UTC) as other:
        for name, text in decks.items():
            write_deck(text, name)
        shutil.copytree(library.home.decks, other.home.decks, dirs_exist_ok=True)
        study(library, "bx")
        other.refresh()
        for computer in (library, other):
            share_through(computer, tmp_path / "shared")
        for present in (decks, ["a.yaml", "b.yaml"], ["c/a.yaml"], decks):
            for name, text in decks.items():
                if name not in present:
                    (library.home.decks / name).unlink(missing_ok=True)
                elif not (library.home.decks / name).exists():
                    write_deck(text, name)
            library.clock.advance(seconds=5)
            library.refresh()
            for computer in (library, other, library):
                sync(computer)
        for computer in (library, other):
            assert (reviews(computer, "ax"), reviews(computer, "bx")) == ([0, 0, 0, 0], [1, 1])
