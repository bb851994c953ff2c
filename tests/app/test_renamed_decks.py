"""What is saved under a deck's name is still found after that name changes."""

import shutil

import pytest

from quizzer.app.config_edits import save_settings
from quizzer.app.course import course_lessons
from quizzer.app.deck_options import option_of
from quizzer.app.exams.results import mock_results
from quizzer.app.exams.sitting import deck_file_of, exam_to_resume, hand_in, lesson_of_task, start_exam
from quizzer.app.plans.saved import covering, plans, save_plan, scope_of
from quizzer.app.study.lessons_read import mark_lesson_read
from quizzer.reports.figures import Period
from quizzer.scheduling.plans import Plan
from quizzer.study.exam import ExamOptions

LESSONS = "lessons: [{id: mouths, title: Mouths, text: A river ends at its mouth.}]\ncards:\n"
CARDS = [f"- {{question: River {n}, answer: Sea {n}, typed: true, lesson: mouths}}\n" for n in range(6)]
RIVERS = LESSONS + "".join(CARDS)
PLACE = "europe/rivers.yaml"


@pytest.fixture(params=["file", "file, less a card", "id", "namesake"])
def rename(request, library, write_deck):
    """A function that changes the name of the deck at PLACE, and returns the deck's scope."""

    def change():
        path = library.home.decks / PLACE
        if request.param == "id":
            write_deck("id: waters\n" + RIVERS, PLACE)
        elif request.param == "namesake":
            write_deck(RIVERS.replace("River", "Stream").replace("Sea", "Lake"), "asia/rivers.yaml")
        else:
            path.unlink()
            path = write_deck(RIVERS if request.param == "file" else LESSONS + "".join(CARDS[1:]), "waters.yaml")
        scope = library.select([str(path)])
        assert library.decks[scope.decks[0]].name != "rivers"
        return scope

    write_deck(RIVERS, PLACE)
    write_deck(RIVERS.replace("River", "Canal").replace("Sea", "Lock"), "canals.yaml")
    return change


def test_a_lesson_stays_read(library, rename):
    mark_lesson_read(library, library.select(["rivers"]).decks[0], "mouths")
    [deck] = rename().decks
    assert [each.place.deck for each in course_lessons(library, library.select()) if each.is_read] == [deck]


def test_a_plan_still_covers_the_deck(library, rename):
    decks = library.select(["rivers"]).decks
    save_plan(library, covering(library, Plan(name="Final", day=library.today + 9), decks))
    scope = rename()
    assert scope_of(library, plans(library)[0]) == scope


def test_a_mock_exam_stays_among_its_results(library, rename):
    hand_in(library, start_exam(library, library.select(["rivers"]), ExamOptions()))
    assert len(mock_results(library, rename(), Period())) == 1
    assert mock_results(library, library.select(["canals"]), Period()) == []


def test_an_unfinished_exam_is_resumed_with_its_images_and_lessons(library, rename):
    start_exam(library, library.select(["rivers"]), ExamOptions()).write("Sea 1")
    scope = rename()
    exam = exam_to_resume(library, scope, ExamOptions())
    task = next(task for task in exam.paper.tasks if task.card.fields["question"] == "River 3")
    assert deck_file_of(library, task) == library.path_of(scope.decks[0])
    assert lesson_of_task(library, task).title == "Mouths"
    hand_in(library, exam)
    assert len(mock_results(library, scope, Period())) == 1


def test_options_stay_with_the_deck(library, rename):
    save_settings(library, {"new_per_day": 3}, "europe/rivers")
    library.refresh()
    [deck] = rename().decks
    library.reload_settings()
    assert [each for each in library.decks if option_of(library, each, "new_per_day") == 3] == [deck]


@pytest.mark.parametrize(("folder", "limit"), [("eurasia", 3), ("asia", 20)])
def test_a_folder_passes_its_options_to_its_new_name_and_to_no_other_folder(library, write_deck, folder, limit):
    path = write_deck(RIVERS, PLACE)
    write_deck(RIVERS.replace("River", "Canal"), "asia/canals.yaml")
    save_settings(library, {"new_per_day": 3}, "europe")
    library.refresh()
    shutil.rmtree(path.parent)
    [deck] = library.select([str(write_deck(RIVERS, f"{folder}/rivers.yaml"))]).decks
    assert option_of(library, deck, "new_per_day") == limit


@pytest.mark.parametrize("moved", [0, 2, 5])
def test_a_deck_that_is_given_one_card_of_a_deleted_deck_does_not_take_its_plan(library, write_deck, moved):
    canals = RIVERS.replace("River", "Canal").replace("Sea", "Lock")
    write_deck(canals, "canals.yaml")
    path = write_deck(RIVERS, PLACE)
    save_plan(library, covering(library, Plan(name="Final", day=library.today + 9), library.select(["rivers"]).decks))
    path.unlink()
    write_deck(canals + CARDS[moved], "canals.yaml")
    library.refresh()
    assert not scope_of(library, plans(library)[0]).decks
