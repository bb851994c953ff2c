"""A mock exam, as one state machine for every front end.

An unfinished exam is stored as JSON lists, so the records that make it up are tuples whose fields keep their order.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Any, NamedTuple

from quizzer.model.questions import Mode, Outcome, Question, Response, Verdict
from quizzer.study.exam_paper import Task
from quizzer.study.grading import judge, judge_picks
from quizzer.text.typed import is_same

MAX_QUESTIONS = 1000
MAX_MINUTES = 1440
MAX_SEED = 2**62
MAX_WEIGHT = 100
MINUTES_A_QUESTION = 1.5


class ExamOptions(NamedTuple):
    """What the learner asks for when setting an exam."""

    questions: int = 40
    minutes: float | None = None  # None allows MINUTES_A_QUESTION for each question.
    pass_mark: float = 60  # In per cent.
    seed: int | None = None
    paper: str = ""  # The id of a deck's own exam.
    weights: Mapping[str, float] = {}  # By topic. Any other topic has the weight 1.


class Paper(NamedTuple):
    """The questions of an exam, which never change once it has started."""

    title: str
    decks: Sequence[str]
    tags: Sequence[str]
    options: ExamOptions
    tasks: Sequence[Task]
    anchors: Sequence[int] = ()  # Keys of the decks' items, by which a renamed deck is found.

    @property
    def seconds(self) -> float:
        """The time allowed."""
        return 60 * (self.options.minutes or MINUTES_A_QUESTION * len(self.tasks))

    @classmethod
    def from_json(cls, values: Sequence[Any]) -> "Paper":
        """Return the paper that was stored as these lists."""
        flat = cls(*values)
        return flat._replace(options=ExamOptions(*flat.options), tasks=list(map(Task.from_json, flat.tasks)))


class Reply(NamedTuple):
    """What the learner has done with one question."""

    response: Response = ""
    flagged: bool = False
    shown: bool = False
    seconds: float = 0
    marked_right: bool | None = None  # The learner's own mark, where the program cannot tell.


class Script(NamedTuple):
    """All that the learner has done so far, like the answer script of a written exam."""

    replies: Sequence[Reply]
    position: int = 0
    closed: bool = False  # Once it is closed, the answers can no longer change.

    @classmethod
    def from_json(cls, values: Sequence[Any]) -> "Script":
        """Return the script that was stored as these lists."""
        flat = cls._make(values)
        return flat._replace(replies=list(map(Reply._make, flat.replies)))

    def with_reply(self, position: int, reply: Reply) -> "Script":
        """Return a copy in which one question has another reply."""
        replies = list(self.replies)
        replies[position] = reply
        return self._replace(replies=replies)


@dataclass(frozen=True, kw_only=True)
class Marked:
    """A question of a closed exam, with its reply and the verdict on it."""

    number: int  # Counted from 1.
    task: Task
    question: Question
    reply: Reply
    verdict: Verdict

    @property
    def right(self) -> bool:
        """Whether the answer was judged right, or the learner marked it so."""
        return self.verdict.outcome is Outcome.RIGHT or bool(self.reply.marked_right)

    @property
    def share(self) -> Fraction:
        """The share of the question's marks that it earns. Parts count equally."""
        parts = self.verdict.parts
        if self.right or not parts:
            return Fraction(self.right)
        return Fraction(self.verdict.parts_right, len(parts))

    def as_miss(self) -> Verdict:
        """Return the verdict to show for a miss, which is plainly wrong even if the learner had to mark it."""
        typed = self.reply.response if isinstance(self.reply.response, str) else ""
        return self.verdict._replace(outcome=Outcome.WRONG, given=self.verdict.given or typed)


class Exam:
    """An exam being sat. Time passes only while it is open, and every change is saved before it takes effect."""

    def __init__(self, paper: Paper, script: Script, clock: Callable[[], float], save: Callable[[Script], None]):
        self.paper = paper
        self.script = script
        self.questions = [task.question() for task in paper.tasks]
        self._clock = clock
        self._save = save
        self._saved_at = clock()

    @property
    def question(self) -> Question:
        """The question on show."""
        return self.questions[self.script.position]

    @property
    def reply(self) -> Reply:
        """The reply to the question on show."""
        return self.script.replies[self.script.position]

    @property
    def seconds_left(self) -> float:
        """The time that remains on the exam's clock."""
        return self._seconds_left_at_last_save - self._seconds_since_last_save

    @property
    def unanswered(self) -> list[int]:
        """The positions of the questions that have no response."""
        return [position for position, reply in enumerate(self.script.replies) if not reply.response]

    @property
    def flagged(self) -> list[int]:
        """The positions of the flagged questions."""
        return [position for position, reply in enumerate(self.script.replies) if reply.flagged]

    def go_to(self, position: int) -> None:
        """Turn to a question, or to the first or last if the position is outside the paper."""
        self._commit(self._timed_script()._replace(position=min(max(position, 0), len(self.questions) - 1)))

    def toggle_flag(self) -> None:
        """Flag the question on show, or take its flag off."""
        self._change_reply(flagged=not self.reply.flagged)

    def write(self, response: Response) -> None:
        """Save a response to the question on show, unless the time ran out before it came."""
        if isinstance(response, str) and not self.question.parts:  # there, an empty first line is a skipped part
            response = response.strip()
        if self.seconds_left > 0:
            self._change_reply(response=response)

    def why_unreadable(self, response: Response) -> str:
        """Return why a response cannot be read, as card text, or "". It is the same whatever the right answer is."""
        verdict = _verdict(self.question, response)
        return verdict.message if verdict.unreadable else ""

    def save(self) -> None:
        """Save the time used so far."""
        self._commit(self._timed_script())

    def give_back(self, seconds: float) -> None:
        """Leave out of the time used a wait that was not the learner's doing."""
        self._saved_at += seconds

    def close(self) -> None:
        """Stop the clock, and take no more answers."""
        self._commit(self._timed_script()._replace(closed=True))

    def marked(self) -> list[Marked]:
        """Return every question with its verdict. The exam must be closed."""
        assert self.script.closed
        rows = zip(self.paper.tasks, self.questions, self.script.replies, strict=True)
        return [
            Marked(number=number, task=task, question=question, reply=reply, verdict=_verdict(question, reply.response))
            for number, (task, question, reply) in enumerate(rows, 1)
        ]

    def misses(self) -> list[Marked]:
        """Return the questions that did not earn all their marks."""
        return [each for each in self.marked() if not each.right]

    def to_mark(self) -> list[Marked]:
        """Return the written answers and near misses that the learner has yet to mark."""
        return [
            each for each in self.marked() if each.verdict.outcome is Outcome.NEAR and each.reply.marked_right is None
        ]

    def mark(self, number: int, *, right: bool | None) -> None:
        """Save the learner's own mark for a question. None takes the mark back."""
        reply = self.script.replies[number - 1]._replace(marked_right=right)
        self._commit(self.script.with_reply(number - 1, reply))

    @property
    def _seconds_left_at_last_save(self) -> float:
        used = sum(reply.seconds for reply in self.script.replies)
        return max(round(self.paper.seconds - used, 6), 0)

    @property
    def _seconds_since_last_save(self) -> float:
        if self.script.closed:
            return 0
        return min(max(self._clock() - self._saved_at, 0), self._seconds_left_at_last_save)

    def _timed_script(self) -> Script:
        """Return the script with the time since the last save charged to the question on show."""
        if self.script.closed:
            return self.script
        reply = self.reply._replace(shown=True, seconds=self.reply.seconds + self._seconds_since_last_save)
        return self.script.with_reply(self.script.position, reply)

    def _change_reply(self, **changes: Any) -> None:
        script = self._timed_script()
        if not script.closed:
            script = script.with_reply(script.position, script.replies[script.position]._replace(**changes))
        self._commit(script)

    def _commit(self, script: Script) -> None:
        self._save(script)
        self.script = script
        self._saved_at = self._clock()


def _verdict(question: Question, response: Response) -> Verdict:
    if not response:
        return Verdict(Outcome.WRONG)
    if not isinstance(response, str):
        return judge_picks(question, response)
    if question.mode is Mode.REVEAL:
        return Verdict(Outcome.RIGHT if is_same(response, question.answer) else Outcome.NEAR, given=response)
    verdict = judge(question, response)
    # Study would ask again, but in an exam that would tell the learner that the answer is close.
    return verdict.as_final()


def clock_face(seconds: float) -> str:
    """Return a time as minutes and seconds, such as 4:30."""
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
