"""A class report as plain data. The field names are those of `report --class --json`, and shares are out of 1."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from quizzer.model.labels import count_labels, label_key
from quizzer.reports.classes.item_analysis import ClassQuestion, analyse_questions
from quizzer.reports.classes.results import SharedMock, SharedQuestion, SharedResults


@dataclass(frozen=True, kw_only=True)
class ClassLearner:
    """How much one learner has done."""

    name: str
    shared: date
    items: int
    seen: int
    answers: int
    minutes: int
    days: int
    right_first_time: float | None
    latest_mock: float | None
    best_mock: float | None
    mocks: Sequence[SharedMock]


@dataclass(frozen=True, kw_only=True)
class ClassTopic:
    """How the class did on the questions that have one tag."""

    topic: str
    learners: int
    answers: int
    right_first_time: float


@dataclass(frozen=True, kw_only=True)
class ClassMistake:
    """A misconception, with how many learners still hold it and how many have ever shown it."""

    mistake: str
    learners: int
    ever: int
    lesson: str


@dataclass(frozen=True, kw_only=True)
class ClassReport:
    """The combined results of a class. The notes name the files that were left out or are out of date."""

    title: str
    learners: Sequence[ClassLearner]
    topics: Sequence[ClassTopic]
    mistakes: Sequence[ClassMistake]
    questions: Sequence[ClassQuestion]
    notes: Sequence[str]


def class_report(shared: Sequence[SharedResults], notes: Sequence[str]) -> ClassReport:
    """Combine results, of which there is one set for each learner."""
    titles = {deck.name: deck.title for results in shared for deck in results.decks}
    answered = [[question for deck in results.decks for question in deck.questions] for results in shared]
    learners = map(_learner, shared, answered)
    return ClassReport(
        title=", ".join(sorted(titles.values())),
        learners=sorted(learners, key=lambda learner: learner.name.casefold()),
        topics=_topics(answered),
        mistakes=_mistakes(answered),
        questions=analyse_questions(shared),
        notes=notes,
    )


def _learner(results: SharedResults, questions: Sequence[SharedQuestion]) -> ClassLearner:
    scores = [mock.score for mock in results.mocks]
    return ClassLearner(
        name=results.name,
        shared=results.written.date(),
        items=sum(deck.items for deck in results.decks),
        seen=len(questions),
        answers=results.answers,
        minutes=round(results.seconds / 60),
        days=results.days,
        right_first_time=sum(question.right for question in questions) / len(questions) if questions else None,
        latest_mock=scores[0] if scores else None,
        best_mock=max(scores, default=None),
        mocks=results.mocks,
    )


def _topics(answered: Sequence[Sequence[SharedQuestion]]) -> list[ClassTopic]:
    """Return the topics, weakest first."""
    learners: Counter[str] = Counter()
    outcomes = defaultdict(list)
    for questions in answered:
        learners.update({topic for question in questions for topic in question.topics})
        for question in questions:
            for topic in question.topics:
                outcomes[topic].append(question.right)
    topics = [
        ClassTopic(topic=topic, learners=learners[topic], answers=len(right), right_first_time=sum(right) / len(right))
        for topic, right in outcomes.items()
    ]
    return sorted(topics, key=lambda each: (each.right_first_time, each.topic))


def _mistakes(answered: Sequence[Sequence[SharedQuestion]]) -> list[ClassMistake]:
    """Return the mistakes, the most widely held first, each with the lesson whose cards it was most often made on."""
    holders: Counter[str] = Counter()
    lessons: dict[str, Counter[str]] = defaultdict(Counter)
    for questions in answered:
        holders.update({label_key(label) for question in questions for label in question.open_mistakes})
        for question in questions:
            for label in question.mistakes if question.lesson else ():
                lessons[label_key(label)][question.lesson] += 1
    made = count_labels((label for question in questions for label in question.mistakes) for questions in answered)
    mistakes = []
    for label, ever in made.items():
        places = lessons[label_key(label)]
        lesson = max(sorted(places), key=places.__getitem__, default="")
        mistakes.append(ClassMistake(mistake=label, learners=holders[label_key(label)], ever=ever, lesson=lesson))
    return sorted(mistakes, key=lambda each: (-each.learners, -each.ever, each.mistake))
