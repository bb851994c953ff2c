"""Judging a response to a question."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from quizzer.model.cards import fingerprint
from quizzer.model.labels import joined_labels
from quizzer.model.progress import LogEntry
from quizzer.model.questions import Mode, Outcome, Question, Verdict
from quizzer.study.parts import judge_parts
from quizzer.text.markup import literal, one_line
from quizzer.text.typed import is_same

OPTION_KEYS = "123456789abcdefghijklmnopq"
FIRST_LETTER_KEY = OPTION_KEYS.index("a")


@dataclass(frozen=True, kw_only=True)
class SelfCheck:
    """What a learner says of an answer in their own words."""

    ticked: int  # how many of the key points it had
    described: int | None  # the position of the confusable term that it describes instead


def letter_keys(question: Question, typed: str) -> list[int]:
    """Return the positions in `OPTION_KEYS` of letters such as "a c", or nothing if one stands for no point or term."""
    letters = OPTION_KEYS[FIRST_LETTER_KEY:][: len(question.points) + len(question.confusable)]
    picked = dict.fromkeys(re.sub(r"[\s,]", "", typed.lower()))
    return [OPTION_KEYS.index(letter) for letter in picked] if set(picked) <= set(letters) else []


def self_check(question: Question, keys: Sequence[int]) -> SelfCheck:
    """Read the picked positions in `OPTION_KEYS`. The letters stand for the points, and then the confusable terms."""
    first_term = FIRST_LETTER_KEY + len(question.points)
    terms = [key - first_term for key in keys if key >= first_term]
    return SelfCheck(ticked=len(keys) - len(terms), described=terms[0] if terms else None)


def judge(question: Question, response: str) -> Verdict:
    """Return the verdict on a typed answer, on option numbers as in `2` or `1 3`, or on one option's text."""
    if question.parts:
        return judge_parts(question, response, judge)
    if question.judge:
        verdict = question.judge(response) if response.strip() else Verdict(Outcome.WRONG)
        if verdict.unreadable:
            return verdict._replace(message=f"{verdict.message} {question.instruction}".strip())
        return verdict
    picked = _positions(question, response)
    count = len(question.options)
    if question.mode is Mode.ORDER and sorted(picked) != list(range(count)):
        how = "in the order of what they match" if question.to_match else "first step first"
        message = f"Give each of the numbers 1 to {count} once, {how}."
        return Verdict(Outcome.UNCLEAR, message=message, unreadable=True)
    if not picked or (question.mode is Mode.PICK_ONE and len(picked) > 1):
        what = "one number" if question.mode is Mode.PICK_ONE else "numbers"
        return Verdict(Outcome.UNCLEAR, message=f"Give {what} from 1 to {count}.", unreadable=True)
    return judge_picks(question, picked)


def judge_response(question: Question, response: str | Sequence[int]) -> Verdict:
    """Return the verdict on typed text, or on the positions of picked options."""
    return judge(question, response) if isinstance(response, str) else judge_picks(question, response)


def judge_picks(question: Question, picked: Sequence[int]) -> Verdict:
    """Return the verdict on the options at these positions, given in the order in which they were picked."""
    chosen = [question.options[position] for position in picked]
    if question.mode is Mode.ORDER:
        right = chosen == [question.options[position] for position in question.order]  # two partners may be the same
    else:
        right = set(picked) == {position for position, option in enumerate(question.options) if option.correct}
    mistake = joined_labels(one_line(option.mistake) for option in chosen if not option.correct)
    given = "\n".join(" ".join(option.text.split()) for option in chosen)
    outcome = Outcome.RIGHT if right else Outcome.WRONG
    return Verdict(outcome, given=given, mistake=mistake, picked=tuple(picked))


def described_instead(question: Question, position: int) -> Verdict:
    """Return the verdict on an answer in the learner's own words that fits one of the confusable terms instead."""
    other = question.confusable[position]
    message = f"That is **{other.text.strip()}**: {other.explanation}"
    return Verdict(Outcome.WRONG, given=one_line(other.text), message=message, mistake=other.mistake)


def answer_key(question: Question) -> int:
    """Return a hash of the right answer. A wording that the learner accepted holds only until that is edited."""
    return fingerprint(one_line(question.answer))


def also_accepting(question: Question, acceptances: Callable[[], Sequence[LogEntry]]) -> Question:
    """Return the question with a judge that also takes the wordings that the learner has accepted."""
    usual_judge = question.judge
    if usual_judge is None:
        return question

    def judge_with_accepted(typed: str) -> Verdict:
        verdict = usual_judge(typed)
        if verdict.outcome is Outcome.RIGHT:
            return verdict
        wordings = (entry.answer for entry in acceptances() if entry.target == answer_key(question))
        is_accepted = any(is_same(typed.strip(), literal(wording)) for wording in wordings)
        return Verdict(Outcome.RIGHT, typed.strip()) if is_accepted else verdict

    return question._replace(judge=judge_with_accepted)


def _positions(question: Question, response: str) -> list[int]:
    """Return the positions of the options that a typed response names, by number or by text."""
    count = len(question.options)
    words = re.split(r"[\s,;>]+", unicodedata.normalize("NFKC", response).strip(" \t,.").lower())
    if count <= 9 and len(words) == 1 and question.mode is not Mode.PICK_ONE:
        words = list(words[0])  # as in "213"
    numbers = {str(position + 1): position for position in range(count)}
    numbers |= {key: position for position, key in enumerate(OPTION_KEYS[:count])}
    if all(word in numbers for word in words):
        return list(dict.fromkeys(numbers[word] for word in words))
    return [position for position, option in enumerate(question.options) if is_same(response.strip(), option.text)]
