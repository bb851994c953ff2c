import json
import re

import pytest

from quizzer.app.exams.sitting import hand_in, resume_exam, start_exam, unfinished
from quizzer.app.reports import build_report
from quizzer.model.errors import StaleAnswerError
from quizzer.model.questions import Mode, Outcome
from quizzer.study.exam import ExamOptions
from quizzer.text.markup import plain
from quizzer.tui.screens.exam import SetupScreen
from quizzer.tui.screens.exam_sitting import ExamScreen
from tests.support import cards, response_to, running, screen_text, session_on

CHOICES = "lessons: [{id: why, title: The lesson, text: Read this.}]\ncards:\n" + "".join(
    f"""  - question: Question on {topic} {number}?
    tags: [{topic}]
    lesson: why
    shuffle: false
    choices: [{{text: Good, correct: true}}, {{text: Bad, mistake: Falls for it, explanation: That is the trap.}}]
"""
    for topic in ("north", "south")
    for number in (1, 2)
)
EVERY_KIND = """
- {term: Acid, definition: Gives a proton.}
- {term: Base, definition: Takes a proton.}
- {question: Why?, answer: Because}
- {question: Capital of Peru?, answer: Lima, typed: true}
- {question: Primes?, choices: [2, 3, 4], answer: [2, 3]}
- {cloze: "{{Water}} boils at {{100}}."}
- {question: In order, steps: [One, Two, Three]}
- {question: "{a} times {b}", variables: {a: 11..999, b: 11..999}, number: a * b}
"""


def read_the_lesson(library):
    session_on(library).next_page()


def sit(library, **terms):
    return start_exam(library, library.select(), ExamOptions(**terms))


def fill_in(exam, right=lambda position: True):
    for position, question in enumerate(exam.questions):
        exam.go_to(position)
        written = question.mode is Mode.REVEAL
        exam.write(plain(question.answer) if written else response_to(question, right=right(position)))


def test_every_kind_can_be_sat_resumed_and_marked_with_no_two_siblings(library, write_deck):
    write_deck(EVERY_KIND)
    fill_in(first := sit(library, seed=1))
    write_deck(EVERY_KIND.replace("Lima", "Cusco").replace("- {question: Why?, answer: Because}", ""))
    library.refresh()
    exam = resume_exam(library)
    assert [q._replace(judge=None) for q in exam.questions] == [q._replace(judge=None) for q in first.questions]
    assert hand_in(library, exam).summary == "8 of 8 right (100%): passed. The pass mark is 60%."
    assert unfinished(library) is None


def test_a_seed_repeats_a_paper_and_without_one_the_numbers_are_fresh(library, write_deck):
    write_deck(EVERY_KIND)
    prompts = [[question.prompt for question in sit(library, seed=seed).questions] for seed in (5, 5, 6)]
    assert prompts[0] == prompts[1] and set(prompts[0]) != set(prompts[2])
    assert len({q.prompt for _ in range(3) for q in sit(library).questions if "times" in q.prompt}) > 1


def test_nothing_is_logged_until_handing_in_and_then_misses_feed_schedule_and_mistakes(library, write_deck):
    write_deck(CHOICES)
    read_the_lesson(library)
    exam = sit(library, pass_mark=50)
    fill_in(exam, lambda position: exam.paper.tasks[position].topic == "north")
    assert build_report(library, library.select()).reviews == 0
    result = hand_in(library, exam)
    assert (result.score, result.passed) == (0.5, True)
    assert [(each.topic, each.right, each.questions) for each in result.topics] == [("south", 0, 2), ("north", 2, 2)]
    report = build_report(library, library.select())
    assert (report.mocks, report.forecast[0].reviews) == ([result], 2)
    mistake = report.mistakes[0]
    assert (mistake.mistake, mistake.count, mistake.open) == ("Falls for it", 2, 2)
    with pytest.raises(StaleAnswerError):
        hand_in(library, exam)


def test_the_clock_runs_only_while_the_exam_is_open_and_a_late_answer_does_not_count(library, write_deck, clock):
    write_deck(CHOICES)
    read_the_lesson(library)
    exam = sit(library, minutes=2)
    clock.advance(seconds=50)
    exam.write([0])
    exam.go_to(1)
    clock.advance(days=1)
    exam = resume_exam(library)
    assert (exam.seconds_left, exam.script.position) == (70, 1)
    clock.advance(seconds=71)
    exam.write([0])
    result = hand_in(library, exam)
    assert (result.right, result.questions, result.seconds) == (1, 4, 120)
    assert sum(card["items"][0]["reviews"] for card in cards(library)) == 2  # two were never shown


def test_an_exam_before_the_lesson_leaves_its_items_to_be_taught(library, write_deck):
    write_deck(CHOICES)
    exam = sit(library)
    fill_in(exam, right=lambda position: position < 2)
    assert hand_in(library, exam).right == 2
    assert [card["items"][0]["reviews"] for card in cards(library)] == [0, 0, 0, 0]
    assert session_on(library).turn.page.title == "The lesson"


def test_a_second_terminal_takes_the_exam_over(library, write_deck):
    write_deck(CHOICES)
    first, second = sit(library), resume_exam(library)
    with pytest.raises(StaleAnswerError, match="another terminal"):
        first.write([1])
    second.write([0])
    assert hand_in(library, second).right == 1


def test_plain_mode_skips_flags_goes_back_and_resumes(run, write_deck):
    write_deck(CHOICES)
    first = run("exam", "--pass", "75%", input="\n/flag\n2\n9\n1\n")
    assert "Give one number from 1 to 2" in first.stdout and "is saved" in first.stderr
    assert "trap" not in first.stdout and "Wrong" not in first.stdout
    second = run("exam", input="1\n/go 1\n1\n/submit\n")
    assert "[Question 4 of 4" in second.stdout and "Unanswered: 1. Flagged: 2." in second.stdout
    after = second.stdout.split("Score: ")[1]
    assert after.startswith("3 of 4 right (75%): passed")
    assert all(text in after for text in ("Missed question 2", "Falls for it", "That is the trap.", "Read this."))
    assert json.loads(run("report", "--json").stdout)["mocks"][0]["score"] == 0.75


def test_written_answers_are_marked_by_the_learner_after_handing_in(run, write_deck):
    write_deck("- {question: Why?, answer: Because of rain}")
    output = run("exam", input="It rained\n\nperhaps\ny\n").stdout
    assert output.index("Enter hands in") < output.index("Because of rain") and "1 of 1 right" in output


def test_an_unfinished_exam_is_not_lost_to_another(run, write_deck):
    write_deck(CHOICES)
    write_deck(EVERY_KIND, "other.yaml")
    run("exam", "deck", input="1\n")
    refused = run("exam", "other")
    assert refused.exit_code == 1 and "--restart" in refused.stderr
    assert "Mock exam: other" in run("exam", "other", "--restart").stdout


@pytest.mark.parametrize("call", ["--questions 0", "--minutes 0", "--minutes nan", "--pass 101", "--pass x"])
def test_impossible_terms_are_a_wrong_call(run, call):
    assert run("exam", *call.split()).exit_code == 2


def test_an_empty_library_has_nothing_to_ask(run):
    result = run("exam")
    assert result.exit_code == 1 and "nothing to ask" in result.stderr


async def test_the_screens_from_setting_to_the_lesson(library, write_deck):
    write_deck(CHOICES)
    async with running(library, lambda: SetupScreen(library.select())) as pilot:
        await pilot.press("3", "enter")
        assert "Question 1 of 3" in screen_text(pilot) and "4:30 left" in screen_text(pilot)
        await pilot.press("*", "tab", "2", "1")
        assert re.search("1 +unanswered +⚑", screen_text(pilot)) and "trap" not in screen_text(pilot)
        await pilot.press("enter", "1", "h", "y")
        assert "2 of 3 right (66%): passed" in screen_text(pilot)
        await pilot.press("enter")
        assert "Wrong: Falls for it" in screen_text(pilot) and "That is the trap." in screen_text(pilot)
        await pilot.press("l")
        assert "Read this." in screen_text(pilot)


async def test_typing_survives_a_pause_and_the_end_of_time_hands_in(library, write_deck, clock):
    write_deck("- {question: Why?, answer: Because}")
    async with running(library, lambda: ExamScreen(sit(library))) as pilot:
        await pilot.press(*"why", "escape")
    async with running(library, lambda: ExamScreen(resume_exam(library))) as pilot:
        clock.advance(minutes=2)
        pilot.app.screen.tick()
        await pilot.pause()
        assert "You wrote  why" in screen_text(pilot)
        await pilot.press("n")
        assert "0 of 1 right" in screen_text(pilot)


@pytest.mark.parametrize("typed", ["3", "6", "6.26", "625", "6,250", "6 < 7"])
def test_a_sitting_reads_the_same_whatever_the_key(write_deck, run, typed):
    sittings = set()
    for key in ("6.25", "6250", "1"):
        write_deck(f"- {{question: How many?, number: {key}, decimals: 2}}")
        output = run("exam", "--plain", input=f"{typed}\n/submit\nn\n").output
        sitting = re.split(r"\[Mark question|Score:", output[output.index("How many?") :])[0]
        sittings.add(re.sub(r"\d+:\d+ left", "", sitting))
    assert len(sittings) == 1


def test_a_coarse_answer_is_kept_and_marked_wrong(library, write_deck):
    write_deck("- {question: How many?, number: 6.25}")
    exam = sit(library)
    assert exam.why_unreadable("6") == ""
    assert exam.why_unreadable("six") == "That is not a number. Type a number to 2 decimals."
    exam.write("6")
    exam.close()
    assert exam.marked()[0].verdict.outcome is Outcome.WRONG


async def test_the_setup_refuses_impossible_options_and_offers_an_unfinished_exam(library, write_deck):
    write_deck(CHOICES)
    sit(library).write([0])
    async with running(library, lambda: SetupScreen(library.select())) as pilot:
        assert "unfinished: 1 of 4 answered" in screen_text(pilot)
        await pilot.press("n", "0", "enter")
        await pilot.pause()
        assert "from 1 to 1,000" in screen_text(pilot)
        assert unfinished(library)[1].replies[0].response == [0]
    async with running(library, lambda: SetupScreen(library.select())) as pilot:
        await pilot.press("enter")
        assert "1 of 4 answered" in screen_text(pilot) and "●" in screen_text(pilot)


async def test_an_answer_can_be_revisited_and_taken_back(library, write_deck):
    write_deck(CHOICES)
    exam = sit(library)
    async with running(library, lambda: ExamScreen(exam)) as pilot:
        await pilot.press("2", "down", "enter", "shift+tab", "backspace", "f3", "n", "ctrl+f")
    assert [list(reply.response) for reply in exam.script.replies] == [[1], [], [], []]
    assert exam.flagged == [1]


@pytest.mark.parametrize("typed", ["6", "six", "6.25"])
async def test_the_screen_reads_the_same_whatever_the_key(library, write_deck, typed):
    screens = set()
    for key in ("6.25", "6250"):
        write_deck(f"- {{question: How many?, number: {key}, decimals: 2}}")
        async with running(library, lambda: ExamScreen(sit(library))) as pilot:
            await pilot.press(*typed, "enter")
            screens.add(screen_text(pilot))
    assert len(screens) == 1


async def test_a_question_mark_in_an_exam_does_not_give_away_how_the_answer_starts(library, write_deck):
    screens = set()
    for answer in ("?x", "x"):
        write_deck(f"- {{question: Which?, answer: '{answer}', typed: true}}")
        async with running(library, lambda: ExamScreen(sit(library))) as pilot:
            await pilot.press("?")
            screens.add(screen_text(pilot))
    assert len(screens) == 1


async def test_a_mark_can_be_undone(library, write_deck):
    write_deck("- {question: Why?, answer: Because}\n- {question: How?, answer: Thus}")
    async with running(library, lambda: ExamScreen(sit(library))) as pilot:
        await pilot.press("a", "enter", "b", "enter", "y")
        await pilot.pause()
        await pilot.press("n", "u", "y", "3")
        await pilot.pause()
        assert "2 of 2 right" in screen_text(pilot)
