"""What a class report says, as blocks for the terminal and the page, and as tables for a spreadsheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from quizzer.reports.blocks import Block, Grid, Poll, ReportSection, Share, Words, day_name
from quizzer.reports.classes.figures import ClassReport
from quizzer.reports.classes.item_analysis import UNUSED_OPTION, WRONG_KEY, ClassQuestion
from quizzer.reports.figures import json_data
from quizzer.reports.sections import option_rows
from quizzer.text.amounts import counted, percent

SELF_REPORTED = (
    "These results are self-reported. A learner can edit their file, so use them to guide teaching, not to mark."
)


@dataclass(frozen=True)
class Spreadsheet:
    """A table with a row of headings."""

    name: str
    rows: Sequence[Sequence[object]]


def class_sections(report: ClassReport, limit: int | None) -> list[ReportSection]:
    """Return the report's sections. Every learner and wrong key is listed, and at most `limit` of anything else."""
    wrong_keys = [question for question in report.questions if WRONG_KEY in question.flags]
    others = [question for question in report.questions if WRONG_KEY not in question.flags]
    hardest = others[:limit]
    unused = [question for question in others[len(hardest) :] if UNUSED_OPTION in question.flags]
    sections: dict[str, Sequence[Block]] = {
        "About these results": [Words(SELF_REPORTED, "muted"), *(Words(note, "warning") for note in report.notes)],
        "Misconceptions": list(_mistakes(report, limit)),
        "Keys to check": list(map(_poll, wrong_keys)),
        "Learners": [_learners(report)],
        "Topics, weakest first": list(_topics(report, limit)),
        "Hardest questions": list(map(_poll, hardest)),
        "Options that nobody picks": list(map(_poll, unused[:limit])),
    }
    return [ReportSection(tab="", title=title, blocks=blocks) for title, blocks in sections.items() if blocks]


def spreadsheets(report: ClassReport) -> list[Spreadsheet]:
    """Return a table each of the learners, topics, mistakes and questions, with the columns of the JSON."""
    data = json_data(report)
    for learner in data["learners"]:
        learner["mocks"] = len(learner["mocks"])
    for record, question in zip(data["questions"], report.questions, strict=True):
        record["flags"] = "; ".join(question.flags)
        record["options"] = "\n".join(
            f"{'✓' if option.correct else '✗'} {option.text}: {option.chosen}" for option in question.options
        )
    tables = []
    for name in ("learners", "topics", "mistakes", "questions"):
        headings = [list(record) for record in data[name][:1]]
        tables.append(Spreadsheet(name, headings + [list(record.values()) for record in data[name]]))
    return tables


def _learners(report: ClassReport) -> Grid:
    rows = [
        (
            learner.name,
            day_name(learner.shared),
            percent(learner.seen / learner.items if learner.items else None),
            learner.minutes,
            percent(learner.right_first_time),
            len(learner.mocks),
            percent(learner.latest_mock),
        )
        for learner in report.learners
    ]
    return Grid(("Learner", "Shared", "Seen", "Minutes", "Right at first", "Mocks", "Last mock"), rows)


def _mistakes(report: ClassReport, limit: int | None) -> Iterator[Block]:
    if rows := [(each.mistake, each.learners, each.ever, each.lesson) for each in report.mistakes[:limit]]:
        yield Grid(("Mistake", "Still hold it", "Made it", "Lesson to teach again"), rows)


def _topics(report: ClassReport, limit: int | None) -> Iterator[Block]:
    if rows := [(each.topic, each.learners, Share(each.right_first_time)) for each in report.topics[:limit]]:
        yield Grid(("Topic", "Learners", "Right at first"), rows)


def _poll(question: ClassQuestion) -> Poll:
    facts = [f"{percent(question.difficulty)} of {counted(question.learners, 'learner')} missed it"]
    if question.discrimination is not None:
        facts.append(f"discrimination {question.discrimination:.2f}")
    note = " · ".join([*facts, *question.flags])
    return Poll(prompt=question.title, note=note, options=option_rows(question.options, question.learners))
