"""The neutral question that every card kind yields and every front end shows."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from quizzer.model.plots import Plot


Response = str | Sequence[int]  # what was typed, or the positions of the options that were picked


class Mode(Enum):
    """How a question is answered."""

    REVEAL = "reveal"
    PICK_ONE = "pick one"
    PICK_MANY = "pick many"
    ORDER = "order"
    TYPE = "type"
    PARTS = "parts"


class Outcome(Enum):
    """How an answer was judged."""

    RIGHT = "right"
    WRONG = "wrong"
    NEAR = "near"  # wrong, unless the learner says that it was a typo
    UNCLEAR = "unclear"  # not judged: ask again without penalty


class Option(NamedTuple):
    """One of a question's choices or steps."""

    text: str
    correct: bool = False
    explanation: str = ""
    mistake: str = ""


class Verdict(NamedTuple):
    """The judgement of an answer, with what to tell the learner."""

    outcome: Outcome
    given: str = ""  # what was chosen or typed, as text
    message: str = ""  # why it is wrong or unclear, as card text
    mistake: str = ""  # several parts, or several picks, may each show one, a line each
    picked: tuple[int, ...] = ()  # positions among the question's options
    nearest: str = ""  # the accepted answer that a near miss is close to
    unreadable: bool = False  # unclear whatever the right answer is, so that even an exam may ask again
    parts: tuple["Verdict", ...] = ()  # in Mode.PARTS, the verdict on each part
    follows: tuple[int, ...] = ()  # of a part, the earlier parts from whose wrong answers it was rightly worked

    def as_final(self) -> "Verdict":
        """Return the verdict for when the learner cannot be asked again, in which an unclear answer is wrong."""
        return self._replace(outcome=Outcome.WRONG) if self.outcome is Outcome.UNCLEAR else self

    @property
    def parts_right(self) -> int:
        """How many of the parts are right, in themselves or as worked from the learner's earlier answers."""
        return sum(part.outcome is Outcome.RIGHT for part in self.parts)


class Table(NamedTuple):
    """Plain text in a grid. The first row holds headings."""

    rows: tuple[tuple[str, ...], ...]
    used: frozenset[tuple[int, int]] = frozenset()  # (row, column) of the cells to highlight with the solution
    has_row_headings: bool = True  # in its first column


class Question(NamedTuple):
    """One showing of an item. Prompt, answer, options, solution and explanation are card text."""

    mode: Mode
    prompt: str
    answer: str
    options: tuple[Option, ...] = ()
    order: tuple[int, ...] = ()  # in Mode.ORDER, the options' positions from first step to last
    judge: Callable[[str], Verdict] | None = None  # in Mode.TYPE
    table: Table | None = None  # shown under the prompt
    instruction: str = ""  # such as the unit and decimals to type
    answered_prompt: str = ""  # replaces the prompt once answered, as when a cloze is filled in
    solution: str = ""
    contrast: tuple[tuple[str, str], ...] = ()  # confused terms with their definitions, to show side by side
    explanation: str = ""
    source: str = ""
    seed: int = 0
    solution_table: Table | None = None  # shown only with the solution
    hint: str = ""
    points: tuple[str, ...] = ()  # what a good answer says, for the learner to check their own against
    to_match: tuple[str, ...] = ()  # in Mode.ORDER, what each place belongs to, if the options are partners
    in_own_words: bool = False  # in Mode.REVEAL, the learner may write an answer before seeing the right one
    confusable: tuple[Option, ...] = ()  # in Mode.REVEAL, other terms that the learner may have described instead
    plot: "Plot | None" = None  # shown under the prompt
    parts: tuple["Question", ...] = ()  # in Mode.PARTS, what is asked in turn about the prompt
    # In Mode.PARTS, given the answers to the first parts, the ways in which the next may be worked from them.
    follow_through: Callable[[Sequence[str]], Iterable["FollowThrough"]] | None = None


class FollowThrough(NamedTuple):
    """A part whose key is worked out from the learner's own earlier answers."""

    question: Question
    sources: tuple[int, ...]  # the positions of the parts whose answers it uses


def part_label(position: int) -> str:
    """Return what a part is called, such as (a) for the first."""
    return f"({chr(ord('a') + position)})"
