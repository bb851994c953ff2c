"""A mock exam, as one state machine for every front end."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, NamedTuple

from quizzer.model.questions import Mode, Outcome, Question, Verdict
from quizzer.study.exam_paper import Task
from quizzer.study.grading import judge, judge_picks
from quizzer.text.typed import is_same

Response = str | Sequence[int]

MAX_QUESTIONS = 1000
MAX_MINUTES = 1440
MINUTES_A_QUESTION = 1.5


class ExamOptions(NamedTuple):
    questions: int = 40
    minutes: float | None = None  # in proportion to the paper
    pass_mark: float = 60  # per cent
    seed: int | None = None


class Paper(NamedTuple):
    title: str
    decks: Sequence[str]
    tags: Sequence[str]
    terms: ExamOptions
    tasks: Sequence[Task]

    @property
    def seconds(self) -> float:
        return 60 * (self.terms.minutes or MINUTES_A_QUESTION * len(self.tasks))

    @classmethod
    def from_json(cls, values: Sequence[Any]) -> "Paper":
        title, decks, tags, terms, tasks = values
        return cls(title, decks, tags, ExamOptions(*terms), list(map(Task.from_json, tasks)))


class Reply(NamedTuple):
    response: Response = ""
    flagged: bool = False
    shown: bool = False
    seconds: float = 0
    marked_right: bool | None = None  # by the learner, where the program cannot tell


class Script(NamedTuple):
    """All that the learner has done so far."""

    replies: Sequence[Reply]
    position: int = 0
    closed: bool = False  # answers can no longer change

    @classmethod
    def from_json(cls, values: Sequence[Any]) -> "Script":
        return cls([Reply(*reply) for reply in values[0]], *values[1:])


class Marked(NamedTuple):
    number: int
    task: Task
    question: Question
    reply: Reply
    verdict: Verdict

    @property
    def right(self) -> bool:
        return self.verdict.outcome is Outcome.RIGHT or bool(self.reply.marked_right)


class Exam:
    """Time passes only while the exam is open. Every change is saved before it takes effect."""

    def __init__(self, paper: Paper, script: Script, clock: Callable[[], float], save: Callable[[Script], None]):
        self.paper, self.script, self._clock, self._save = paper, script, clock, save
        self.questions = [task.question() for task in paper.tasks]
        self._saved_at = clock()

    @property
    def question(self) -> Question:
        return self.questions[self.script.position]

    @property
    def reply(self) -> Reply:
        return self.script.replies[self.script.position]

    @property
    def seconds_left(self) -> float:
        return self._seconds_unspent - self._seconds_unsaved

    @property
    def unanswered(self) -> list[int]:
        return [position for position, reply in enumerate(self.script.replies) if not reply.response]

    @property
    def flagged(self) -> list[int]:
        return [position for position, reply in enumerate(self.script.replies) if reply.flagged]

    def go_to(self, position: int) -> None:
        self._change(self.script.position, then={"position": min(max(position, 0), len(self.questions) - 1)})

    def toggle_flag(self) -> None:
        self._change(self.script.position, flagged=not self.reply.flagged)

    def write(self, response: Response) -> None:
        """Keeps a response as it stands, unless time ran out before it came."""
        if self.seconds_left > 0:
            self._change(self.script.position, response=response.strip() if isinstance(response, str) else response)

    def query(self, response: Response) -> str:
        """Return why a response cannot be read, as card text, or "". It is the same whatever the right answer is."""
        verdict = _verdict(self.question, response)
        return verdict.message if verdict.unreadable else ""

    def save(self) -> None:
        """Puts the time used on record."""
        self._change(self.script.position)

    def give_back(self, seconds: float) -> None:
        """Leave out of the time used a wait that was not the learner's doing."""
        self._saved_at += seconds

    def close(self) -> None:
        self._change(self.script.position, then={"closed": True})

    def marked(self) -> list[Marked]:
        assert self.script.closed
        rows = zip(self.paper.tasks, self.questions, self.script.replies, strict=True)
        return [
            Marked(number, task, question, reply, _verdict(question, reply.response))
            for number, (task, question, reply) in enumerate(rows, 1)
        ]

    def to_mark(self) -> list[Marked]:
        """Written answers and near misses, which only the learner can judge, that are still to be judged."""
        return [
            each for each in self.marked() if each.verdict.outcome is Outcome.NEAR and each.reply.marked_right is None
        ]

    def mark(self, number: int, *, right: bool | None) -> None:
        self._change(number - 1, marked_right=right)

    @property
    def _seconds_unspent(self) -> float:
        return max(round(self.paper.seconds - sum(reply.seconds for reply in self.script.replies), 6), 0)

    @property
    def _seconds_unsaved(self) -> float:
        return 0 if self.script.closed else min(max(self._clock() - self._saved_at, 0), self._seconds_unspent)

    def _change(self, position: int, then: dict[str, Any] | None = None, **changes: Any) -> None:
        replies = list(self.script.replies)
        if self.script.closed:
            changes = {name: value for name, value in changes.items() if name == "marked_right"}
        else:
            changes |= {"shown": True, "seconds": replies[position].seconds + self._seconds_unsaved}
        replies[position] = replies[position]._replace(**changes)
        script = self.script._replace(replies=replies, **then or {})
        self._save(script)
        self.script, self._saved_at = script, self._clock()


def _verdict(question: Question, response: Response) -> Verdict:
    if not response:
        return Verdict(Outcome.WRONG)
    if not isinstance(response, str):
        return judge_picks(question, response)
    if question.mode is Mode.REVEAL:
        return Verdict(Outcome.RIGHT if is_same(response, question.answer) else Outcome.NEAR, response)
    verdict = judge(question, response)
    # Study would ask again, but in an exam that would tell the learner that the answer is close.
    return verdict._replace(outcome=Outcome.WRONG) if verdict.outcome is Outcome.UNCLEAR else verdict


def by_topic(marked: Sequence[Marked]) -> list[tuple[str, int, int]]:
    """Each topic with how many were right and how many asked, weakest first."""
    asked = Counter(each.task.topic for each in marked)
    right = Counter(each.task.topic for each in marked if each.right)
    rows = ((topic, right[topic], count) for topic, count in asked.items())
    return sorted(rows, key=lambda row: (row[1] / row[2], row[0]))


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
