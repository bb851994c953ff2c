"""A mock exam in lines of text."""

import sys
from collections.abc import Sequence

from quizzer.app.exams.sitting import hand_in, lesson_of_task
from quizzer.app.library import Library
from quizzer.cli.output import say, show, show_table
from quizzer.cli.plain import read_line
from quizzer.cli.plain_parts import ask_parts
from quizzer.cli.plain_text import feedback_lines, how_to_answer, question_lines
from quizzer.model.questions import Mode
from quizzer.reports.exam_results import MockResult
from quizzer.study.exam import Exam, Marked, clock_face
from quizzer.study.grading import judge
from quizzer.study.part_turns import PartTurns
from quizzer.text.amounts import counted
from quizzer.text.markup import plain
from quizzer.text.typed import folded

_HELP = "An empty line skips. Commands: /back, /go N, /flag, /clear, /list, /submit to hand in, /quit to pause."
_MARKS = {"y": True, "yes": True, "2": True, "3": True, "4": True, "n": False, "no": False, "1": False}


def sit_plainly(library: Library, exam: Exam, notice: str) -> None:
    """Ask the exam's questions, have the written answers marked, and print the result and the misses."""
    if notice:
        say(notice)
    try:
        if not exam.script.closed:
            _Sitting(exam).sit()
        for each in exam.to_mark():
            exam.mark(each.number, right=_self_mark(each))
    except (EOFError, KeyboardInterrupt):
        exam.save()
        say("\nThe exam is saved and its clock has stopped. 'quizzer exam' resumes it.")
        return
    _show_result(hand_in(library, exam))
    _walk_through(library, exam.misses())


class _Sitting:
    """Reads answers and commands until the exam is closed."""

    def __init__(self, exam: Exam) -> None:
        self.exam = exam
        self.at_end = False  # True when past the last question.

    def sit(self) -> None:
        exam, paper = self.exam, self.exam.paper
        length = counted(len(paper.tasks), "question")
        show(f"Mock exam: {paper.title}. {length}, pass mark {paper.options.pass_mark:g}%.\n{_HELP}")
        while not exam.script.closed and exam.seconds_left > 0:
            if self.at_end:
                self._confirm()
            else:
                self._ask()
        if not exam.script.closed:
            show("\nTime is up. An answer given after the end does not count.")
            exam.close()

    def _ask(self) -> None:
        exam, question, reply = self.exam, self.exam.question, self.exam.reply
        place = f"Question {exam.script.position + 1} of {len(exam.questions)}"
        if (marks := exam.paper.tasks[exam.script.position].marks) != 1:
            place += f", {counted(marks, 'mark')}"
        if reply.flagged:
            place += ", flagged"
        show(
            "\n".join(
                [f"\n[{place}, {clock_face(exam.seconds_left)} left]", *question_lines(question._replace(parts=()))]
            )
        )
        if question.parts:
            if ask_parts(PartTurns(question, str(reply.response), is_exam=True), self._read_part, exam.write):
                self._go_on()
            return
        if reply.response:
            given = reply.response
            show(f"Your answer: {given if isinstance(given, str) else ' '.join(str(at + 1) for at in given)}")
        prompt = "Your answer, to mark after handing in" if question.mode is Mode.REVEAL else how_to_answer(question)
        while not self._run_command(line := read_line(prompt)) and exam.seconds_left > 0:
            if reason := exam.why_unreadable(line):
                show(plain(reason))
                continue
            if line:
                exam.write(judge(question, line).picked if question.options else line)
            self._go_on()
            return

    def _read_part(self, prompt: str) -> str | None:
        """Return the answer to one part of a problem, or None after a command or once the time is up."""
        line = read_line(prompt)
        return None if self._run_command(line) or self.exam.seconds_left <= 0 else line

    def _confirm(self) -> None:
        """Ask whether to hand in. From a pipe, any line hands in, and so does its end once all is answered."""
        exam, piped = self.exam, not sys.stdin.isatty()
        self._list()
        try:
            line = read_line("Enter hands in; /back or /go N returns to the paper")
        except EOFError:
            if exam.unanswered or not piped:
                raise
            line = ""
        if not self._run_command(line) and (piped or folded(line) in ("", "y", "yes")):
            exam.close()

    def _run_command(self, line: str) -> bool:
        """Run the line if it is a command, and return whether it was."""
        exam = self.exam
        match line.split():
            case ["/quit"]:
                raise EOFError
            case ["/submit"]:
                exam.close()
            case ["/back"]:
                self._go(exam.script.position if self.at_end else exam.script.position - 1)
            case ["/skip"]:
                self._go_on()
            case ["/go", number] if number.isdecimal() and len(number) < 9 and 0 < int(number) <= len(exam.questions):
                self._go(int(number) - 1)
            case ["/flag"]:
                exam.toggle_flag()
            case ["/clear"]:
                exam.write("")
            case ["/list"]:
                self._list()
            case ["/help" | "/go", *_]:
                show(_HELP)
            case _:
                return False
        return True

    def _go_on(self) -> None:
        following = self.exam.script.position + 1
        self.at_end = following == len(self.exam.questions)
        self.exam.go_to(following)

    def _go(self, position: int) -> None:
        self.exam.go_to(position)
        self.at_end = False

    def _list(self) -> None:
        def numbers(positions: Sequence[int]) -> str:
            return ", ".join(str(position + 1) for position in positions) or "none"

        exam = self.exam
        left = clock_face(exam.seconds_left)
        show(f"\nUnanswered: {numbers(exam.unanswered)}. Flagged: {numbers(exam.flagged)}. {left} left.")


def _self_mark(each: Marked) -> bool:
    show("\n".join([f"\n[Mark question {each.number}]", *question_lines(each.question)]))
    show(f"You wrote: {each.verdict.given}\nAnswer: {plain(each.question.answer)}")
    while (mark := _MARKS.get(folded(read_line("Were you right? y or n")))) is None:
        pass
    return mark


def _show_result(result: MockResult) -> None:
    show(f"\nScore: {result.summary} Time: {clock_face(result.seconds)}.\n")
    show_table([("Topic", "Right", "Asked"), *((each.topic, each.right, each.questions) for each in result.topics)])


def _walk_through(library: Library, misses: Sequence[Marked]) -> None:
    """Print each miss with its explanation. A lesson is printed once, with the first miss that names it."""
    taught = set()
    for each in misses:
        show("\n".join([f"\n[Missed question {each.number}, {each.task.topic}]", *question_lines(each.question)]))
        if not each.question.options and each.reply.response:
            show(f"You wrote: {each.verdict.given if each.question.parts else each.reply.response}")
        if not each.reply.response:
            show("Not answered.")
        verdict = each.as_miss() if each.reply.response else None
        show("\n".join(feedback_lines(each.question, verdict)))
        if lesson := lesson_of_task(library, each.task):
            show(f"Lesson: {lesson.title}" + (" (above)" if lesson in taught else f"\n{plain(lesson.text).rstrip()}"))
            taught.add(lesson)
