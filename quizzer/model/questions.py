"""The neutral question that every card kind yields and every front end shows."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple


class Mode(Enum):
    """How a question is answered."""

    REVEAL = "reveal"
    PICK_ONE = "pick one"
    PICK_MANY = "pick many"
    ORDER = "order"
    TYPE = "type"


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
    mistake: str = ""
    picked: tuple[int, ...] = ()  # positions among the question's options
    nearest: str = ""  # the accepted answer that a near miss is close to
    unreadable: bool = False  # unclear whatever the right answer is, so that even an exam may ask again


class Table(NamedTuple):
    """Plain text in a grid. The first row and the first column are headings."""

    rows: tuple[tuple[str, ...], ...]
    used: frozenset[tuple[int, int]] = frozenset()  # (row, column) of the cells to highlight with the solution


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
