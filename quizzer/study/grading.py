"""Judging a response to a question."""

import re
import unicodedata
from collections.abc import Sequence

from quizzer.model.questions import Mode, Outcome, Question, Verdict
from quizzer.text.markup import one_line
from quizzer.text.typed import is_same

OPTION_KEYS = "123456789abcdefghijklmnopq"


def judge(question: Question, response: str) -> Verdict:
    """`response` is a typed answer, or the keys of options as in `2` or `1 3`, or one option's text."""
    if question.judge:
        verdict = question.judge(response) if response.strip() else Verdict(Outcome.WRONG)
        if verdict.unreadable:
            return verdict._replace(message=f"{verdict.message} {question.instruction}".strip())
        return verdict
    picked = _positions(question, response)
    count = len(question.options)
    if question.mode is Mode.ORDER and sorted(picked) != list(range(count)):
        message = f"Give each of the numbers 1 to {count} once, first step first."
        return Verdict(Outcome.UNCLEAR, message=message, unreadable=True)
    if not picked or (question.mode is Mode.PICK_ONE and len(picked) > 1):
        what = "one number" if question.mode is Mode.PICK_ONE else "numbers"
        return Verdict(Outcome.UNCLEAR, message=f"Give {what} from 1 to {count}.", unreadable=True)
    return judge_picks(question, picked)


def judge_picks(question: Question, picked: Sequence[int]) -> Verdict:
    chosen = [question.options[position] for position in picked]
    if question.mode is Mode.ORDER:
        right = tuple(picked) == question.order
    else:
        right = set(picked) == {position for position, option in enumerate(question.options) if option.correct}
    mistake = next((option.mistake for option in chosen if option.mistake and not option.correct), "")
    given = "\n".join(" ".join(option.text.split()) for option in chosen)
    return Verdict(Outcome.RIGHT if right else Outcome.WRONG, given, "", one_line(mistake), tuple(picked))


def _positions(question: Question, response: str) -> list[int]:
    count = len(question.options)
    words = re.split(r"[\s,;>]+", unicodedata.normalize("NFKC", response).strip(" \t,.").lower())
    if count <= 9 and len(words) == 1 and question.mode is not Mode.PICK_ONE:
        words = list(words[0])
    numbers = {str(position + 1): position for position in range(count)}
    numbers |= {key: position for position, key in enumerate(OPTION_KEYS[:count])}
    if all(word in numbers for word in words):
        return list(dict.fromkeys(numbers[word] for word in words))
    return [position for position, option in enumerate(question.options) if is_same(response.strip(), option.text)]
