"""Mistakes ranked, with their trend."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from quizzer.kinds.term_names import confused_pair
from quizzer.model.labels import label_key
from quizzer.reports.figures import Advice, ConfusedTerms, MistakeTrend, Period, Trend
from quizzer.reports.history import Sums, summed, within
from quizzer.reports.mastery import ADVICE_OF_A_KIND
from quizzer.text.amounts import counted

RECENT_DAYS = 7
EARLIER_DAYS = 21

_CHANGE = 1.5  # a smaller ratio of rates is steady


class Made(NamedTuple):
    """How often one mistake was made: in all, in the recent days and in the earlier ones."""

    mistake: str
    times: int
    recent: int
    earlier: int
    first_day: int
    last_day: int


def merged(made: Iterable[Made]) -> list[Made]:
    """Return one total for each mistake, however many ways its label was written."""
    groups: dict[str, list[Made]] = defaultdict(list)
    for each in made:
        groups[label_key(each.mistake)].append(each)
    return [
        Made(
            mistake=min(each.mistake for each in group),
            times=sum(each.times for each in group),
            recent=sum(each.recent for each in group),
            earlier=sum(each.earlier for each in group),
            first_day=min(each.first_day for each in group),
            last_day=max(each.last_day for each in group),
        )
        for group in groups.values()
    ]


def windows(last: int) -> tuple[Period, Period]:
    """Return the recent days, and the earlier ones that they are compared with."""
    turn = last - RECENT_DAYS
    return Period(first=turn + 1, last=last), Period(first=turn - EARLIER_DAYS + 1, last=turn)


def ranked(made: Iterable[Made], still_open: Counter[str], days: Sequence[Sums], last: int) -> list[MistakeTrend]:
    """Return the mistakes with their trends, the most frequent first."""
    recent, earlier = windows(last)
    open_on = Counter({label_key(label): count for label, count in still_open.items()})
    answers_now = summed(within(days, recent)).answers
    answers_then = summed(within(days, earlier)).answers

    def trend(each: Made) -> Trend:
        """Compare rates rather than counts, so that studying more does not read as getting worse."""
        if each.first_day >= recent.first:
            return "new"
        if not answers_now or not each.recent + each.earlier:
            return "quiet"
        now, then = each.recent * answers_then, each.earlier * answers_now
        if now > then * _CHANGE:
            return "rising"
        return "falling" if then > now * _CHANGE else "steady"

    return [
        MistakeTrend(
            mistake=each.mistake,
            count=each.times,
            open=open_on[label_key(each.mistake)],
            recent=each.recent,
            earlier=each.earlier,
            trend=trend(each),
            last_made=date.fromordinal(each.last_day),
        )
        for each in sorted(made, key=lambda each: (-each.times, -each.last_day, each.mistake))
    ]


def confusions(mistakes: Iterable[MistakeTrend]) -> list[ConfusedTerms]:
    """Return those of the mistakes in which one term was taken for another."""
    return [ConfusedTerms(terms=pair, count=each.count) for each in mistakes if (pair := confused_pair(each.mistake))]


def most_open(still_open: Counter[str], mistakes: Iterable[MistakeTrend]) -> list[Advice]:
    """Advise practising the mistakes that are open on the most items."""
    times = {label_key(each.mistake): each.count for each in mistakes}
    labels = sorted(still_open, key=lambda label: (-still_open[label], -times.get(label_key(label), 0), label))
    return [
        Advice(
            about="mistake",
            name=label,
            title=label,
            reason=f"open on {counted(still_open[label], 'item')}",
            practice=True,
        )
        for label in labels[:ADVICE_OF_A_KIND]
    ]
