"""A question as a session shows it, and the answer that it got."""

from dataclasses import dataclass

from quizzer.model.progress import Item, LogEntry, Rating
from quizzer.model.questions import Mode, Outcome, Question, Verdict
from quizzer.study.pages import Page


@dataclass(frozen=True, kw_only=True)
class Turn:
    """The question on show, and how far the learner has got with it."""

    item: Item
    question: Question
    shown_at: float
    pages: tuple[Page, ...] = ()  # still to be read before the question
    hinted: bool = False
    revealed: bool = False
    written: str = ""  # the learner's own words, for a question that they grade themselves
    verdict: Verdict | None = None  # once judged; the answer is then on disk

    @property
    def page(self) -> Page | None:
        """The page to show now, in place of the question."""
        return self.pages[0] if self.pages else None

    @property
    def best_rating(self) -> Rating:
        """The highest grade that the answer can get. One that needed the hint is at best Hard."""
        return Rating.HARD if self.hinted else Rating.EASY

    @property
    def judged_rating(self) -> Rating:
        """The grade that the verdict gives."""
        is_right = self.verdict is not None and self.verdict.outcome is Outcome.RIGHT
        return min(Rating.GOOD, self.best_rating) if is_right else Rating.AGAIN

    @property
    def gave_up(self) -> bool:
        """Whether the answer was "I don't know"."""
        return self.verdict == Verdict(Outcome.WRONG)

    def suggested_rating(self, ticked: int = 0) -> Rating:
        """Return the grade for an answer that has this many of the key points.

        A learner who neither wrote nor ticked anything is not using the points, and gets the usual Good.
        """
        points = len(self.question.points)
        if ticked == points or not (ticked or self.written):
            return min(Rating.GOOD, self.best_rating)
        return Rating.HARD if 2 * ticked >= points else Rating.AGAIN


@dataclass(frozen=True, kw_only=True)
class Answer:
    """An answered question, with the log entry that records it."""

    turn: Turn
    entry: LogEntry

    @property
    def missed(self) -> bool:
        """Whether the answer was rated Again."""
        return self.entry.rating == Rating.AGAIN

    @property
    def other_ratings(self) -> list[Rating]:
        """The grades that the learner may give instead: Again for a lucky guess, and any for what they typed."""
        turn = self.turn
        if turn.verdict is None or turn.gave_up:
            return []
        if turn.question.mode is Mode.TYPE or any(part.outcome is Outcome.NEAR for part in turn.verdict.parts):
            allowed = [rating for rating in Rating if rating <= turn.best_rating]
        else:
            allowed = [Rating.AGAIN]
        return [rating for rating in allowed if rating != self.entry.rating]

    @property
    def was_overruled_as_right(self) -> bool:
        """Whether it was judged wrong, and the learner said that it was right."""
        return self.turn.verdict is not None and self.turn.judged_rating == Rating.AGAIN and not self.missed
