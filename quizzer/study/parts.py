"""Judging a problem in parts. Its response has a line for each part: what was typed, or option numbers."""

from collections.abc import Callable, Sequence

from quizzer.model.labels import joined_labels
from quizzer.model.questions import FollowThrough, Outcome, Question, Verdict, part_label
from quizzer.text.markup import one_line

Judge = Callable[[Question, str], Verdict]


def as_line(response: str | Sequence[int]) -> str:
    """Return one part's typed text or picked positions as its line of the response."""
    if isinstance(response, str):
        return " ".join(response.split())
    return " ".join(str(position + 1) for position in response)


def joined(lines: Sequence[str]) -> str:
    """Return the response that these lines make. It is empty if no part is answered."""
    return "\n".join(lines).rstrip()


def lines_of(question: Question, response: str) -> list[str]:
    """Return a line for each part, which is empty if the part is not answered."""
    lines = response.split("\n")[: len(question.parts)]
    return lines + [""] * (len(question.parts) - len(lines))


def judge_parts(question: Question, response: str, judge: Judge) -> Verdict:
    """Return the verdict on the whole, which is right only if every part is. It holds each part's own."""
    lines = lines_of(question, response)
    verdicts: list[Verdict] = []
    for at in range(len(lines)):
        verdict = _judge_part(question, lines[: at + 1], verdicts, judge)
        # The learner has moved on, so an answer that would have been asked for again is wrong.
        verdicts.append(verdict.as_final())
    given = "; ".join(f"{part_label(at)} {one_line(each.given)}" for at, each in enumerate(verdicts) if each.given)
    missed = [at for at, verdict in enumerate(verdicts) if verdict.outcome is not Outcome.RIGHT]
    if not missed:
        return Verdict(Outcome.RIGHT, given=given, parts=tuple(verdicts))
    return Verdict(
        Outcome.WRONG,
        given=given,
        message=_where_it_went_wrong(verdicts, missed) if given else "",
        mistake=joined_labels(verdicts[at].mistake for at in missed),
        parts=tuple(verdicts),
    )


def why_asked_again(question: Question, lines: Sequence[str], judge: Judge, *, is_exam: bool) -> str:
    """Return why the last of these lines cannot be taken, or "". In an exam, the key has no bearing on that."""
    verdicts: list[Verdict] = []
    for at in range(len(lines)):
        verdicts.append(_judge_part(question, lines[: at + 1], verdicts, judge))
    last = verdicts[-1]
    is_unclear = last.unreadable if is_exam else last.outcome is Outcome.UNCLEAR
    return last.message if is_unclear else ""


def _judge_part(question: Question, lines: Sequence[str], earlier: Sequence[Verdict], judge: Judge) -> Verdict:
    """Judge the last line against the key and, failing that, against what the earlier lines lead to."""
    *before, line = lines
    if not line.strip():
        return Verdict(Outcome.WRONG)
    verdict = judge(question.parts[len(before)], line)
    if verdict.outcome is Outcome.RIGHT or verdict.unreadable or not question.follow_through:
        return verdict
    diagnosed = verdict
    for followed in question.follow_through(before):
        own = judge(followed.question, line)
        if own.outcome is Outcome.RIGHT:
            return _followed(own, followed, earlier)
        if (own.mistake or own.message) and not (diagnosed.mistake or diagnosed.message or own.picked):
            diagnosed = own
    return diagnosed


def _followed(verdict: Verdict, followed: FollowThrough, earlier: Sequence[Verdict]) -> Verdict:
    """Return the verdict on an answer that is right given the learner's earlier ones."""
    astray = [at for at in followed.sources if earlier[at].outcome is not Outcome.RIGHT or earlier[at].follows]
    if not astray:
        return verdict._replace(message=f"Right, from your rounded answer to {_listed(followed.sources)}.")
    message = f"Rightly worked from your answer to {_listed(astray)}."
    return verdict._replace(message=message, follows=tuple(astray))


def _where_it_went_wrong(verdicts: Sequence[Verdict], missed: Sequence[int]) -> str:
    following = [at for at, verdict in enumerate(verdicts) if verdict.follows]
    if not following:
        return f"The {'error is' if len(missed) == 1 else 'errors are'} in {_listed(missed)}."
    entered = [at for at in missed if any(at in verdict.follows for verdict in verdicts)]
    message = f"The error entered at {_listed(entered)}, and you worked {_listed(following)} rightly from it."
    others = [at for at in missed if at not in entered]
    return f"{message} Also wrong: {_listed(others)}." if others else message


def _listed(positions: Sequence[int]) -> str:
    *others, last = map(part_label, positions)
    return f"{', '.join(others)} and {last}" if others else last
