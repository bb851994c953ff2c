"""Finding the exams that the library's decks define, and the decks that they draw on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from quizzer.app.library import Library
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.model.scope import Scope
from quizzer.store.fast.decks import header_of
from quizzer.study.exam import ExamOptions
from quizzer.study.exam_definitions import ExamDefinition, defined_exam, exam_faults, written_exams
from quizzer.text.typed import folded


@dataclass(frozen=True, kw_only=True)
class DeckExam:
    """An exam, with the deck that defines it."""

    deck: int
    definition: ExamDefinition


@dataclass(frozen=True, kw_only=True)
class WantedExam:
    """All that is needed to set a paper: the decks to draw on, the options and any definition."""

    decks: Sequence[str]
    options: ExamOptions
    definition: ExamDefinition | None = None


@dataclass(frozen=True, kw_only=True)
class ExamRequest:
    """An exam as a user asked for it. `options` has only those fields of `ExamOptions` that they gave."""

    decks: Sequence[str]
    tags: Sequence[str]
    options: Mapping[str, Any]

    def resolved(self, library: Library, scope: Scope) -> WantedExam:
        """Fill in what was not given: from the deck's own exam, if one is named, or else with the usual values."""
        if "paper" not in self.options:
            return WantedExam(decks=self.decks, options=ExamOptions(**self.options))
        exam = exam_named(library, scope, self.options["paper"])
        options = exam.definition.options._replace(**self.options)._replace(paper=exam.definition.id)
        return WantedExam(decks=files_drawn_on(library, exam), options=options, definition=exam.definition)


def exams_in(library: Library, scope: Scope) -> list[DeckExam]:
    """Return the exams that the scope's decks define, leaving out those that have errors."""
    return [
        DeckExam(deck=deck, definition=defined_exam(written))
        for deck in scope.decks
        for written in written_exams(header_of(library.db, deck)).values()
        if not any(exam_faults(written))
    ]


def exam_named(library: Library, scope: Scope, name: str) -> DeckExam:
    """Return the exam with this id, or raise QuizzerError unless exactly one of the scope's decks defines it well."""
    written = [
        (deck, exam_id, fields)
        for deck in scope.decks
        for exam_id, fields in written_exams(header_of(library.db, deck)).items()
    ]
    found = {deck: fields for deck, exam_id, fields in written if exam_id.casefold() == name.strip().casefold()}
    if not found:
        ids = sorted({exam_id for _, exam_id, _ in written})
        listed = f"The exams here are: {', '.join(ids)}." if ids else "No deck here has 'exams:'."
        raise QuizzerError(f"There is no exam called '{name}'. {did_you_mean(name, ids) or listed}")
    if len(found) > 1:
        decks = ", ".join(library.decks[deck].name for deck in found)
        raise QuizzerError(f"Several decks have an exam called '{name}': {decks}. Name one of them.")
    deck, fields = found.popitem()
    if fault := next(exam_faults(fields), None):
        raise QuizzerError(f"In the exam '{name}', {fault.message}. 'quizzer lint' shows where.")
    return DeckExam(deck=deck, definition=defined_exam(fields))


def files_drawn_on(library: Library, exam: DeckExam) -> list[str]:
    """Return the files of an exam's deck and of those that it requires, whether or not they are in the library."""
    from quizzer.app.authoring.finder import Finder

    finder = Finder(library.home)
    own_file = library.path_of(exam.deck)
    files = [str(own_file)]
    for name in header_of(library.db, exam.deck).get("requires", ()):
        required = finder.deck_near(own_file, (), folded(name))
        if required is None or required.failed:
            raise QuizzerError(f"The exam draws on the deck '{name}', which is missing or cannot be read.")
        files.append(required.source.file)
    return files
