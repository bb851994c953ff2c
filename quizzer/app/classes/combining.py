"""Reading a folder of shared results into one class report. The teacher's own progress is never opened for writing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mode

from pydantic import TypeAdapter, ValidationError

from quizzer.app.authoring.finder import Finder
from quizzer.app.gc_control import gc_paused
from quizzer.app.home import Home
from quizzer.decks.reader import declared_id, read_deck
from quizzer.model.errors import QuizzerError
from quizzer.reports.classes.figures import ClassReport, class_report
from quizzer.reports.classes.results import SharedResults, deck_version
from quizzer.text.typed import folded

MAX_RESULTS_BYTES = 64 * 2**20

_RESULTS = TypeAdapter(SharedResults)
_OWN_OUTPUT = (".html", ".csv")  # a teacher often saves the report beside the files that it was made from


@dataclass(frozen=True)
class _File:
    """A learner's results, and the name of their file within the folder."""

    name: str
    results: SharedResults


def read_class(folder: Path, home: Home, decks: Sequence[str]) -> ClassReport:
    """Return the report on every results file in the folder. With `decks`, only their questions count."""
    notes: list[str] = []
    own_decks = {declared_id(path) or path.stem: path for path in Finder(home).files(decks)}
    with gc_paused():  # saves 0.5 s for 300 learners of 600 answers each
        files = _latest_of_each(list(_read_files(folder, notes)), notes)
        if decks:
            files = list(_narrowed(files, set(own_decks), notes))
        if not files:
            advice = "A learner writes one with 'quizzer report DECK --share FILE --name NAME'."
            raise QuizzerError("\n".join([*notes, f"{folder} holds no results to report on. {advice}"]))
        notes += _version_notes(files, own_decks)
        return class_report([file.results for file in files], notes)


def _read_files(folder: Path, notes: list[str]) -> Iterator[_File]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        is_hidden = any(part.startswith(".") for part in name.parts)
        if path.is_file() and not is_hidden and path.suffix.lower() not in _OWN_OUTPUT:
            try:
                yield _File(str(name), _read_results(path))
            except (QuizzerError, OSError) as error:
                notes.append(f"{name} was left out: {error}")


def _read_results(path: Path) -> SharedResults:
    if path.stat().st_size > MAX_RESULTS_BYTES:
        raise QuizzerError(f"it is over the limit of {MAX_RESULTS_BYTES >> 20} MB.")
    try:
        return _RESULTS.validate_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        if error.errors()[0]["type"] == "literal_error":
            raise QuizzerError("a newer quizzer wrote it. Upgrade to read it.") from error
        raise QuizzerError("it is damaged, or is not a results file. Ask for it again.") from error


def _latest_of_each(files: Sequence[_File], notes: list[str]) -> list[_File]:
    """Return each learner's latest file. Two learners of one name are both kept, and numbered."""
    by_name: dict[str, list[_File]] = defaultdict(list)
    for file in sorted(files, key=lambda file: (file.results.written, file.results.answers), reverse=True):
        namesakes = by_name[folded(file.results.name)]
        if any(_is_same_learner(file.results, other.results) for other in namesakes):
            continue
        if namesakes:
            name = f"{file.results.name} ({len(namesakes) + 1})"
            notes.append(f"{file.name} has the name of {namesakes[0].name} but another history, so it is {name}.")
            file = _File(file.name, replace(file.results, name=name))
        namesakes.append(file)
    return [file for namesakes in by_name.values() for file in namesakes]


def _is_same_learner(earlier: SharedResults, later: SharedResults) -> bool:
    """Return whether two files of one name have one history. A learner has none before the first answer."""
    return earlier.learner in ("", later.learner)


def _narrowed(files: Sequence[_File], names: set[str], notes: list[str]) -> Iterator[_File]:
    for file in files:
        if decks := tuple(deck for deck in file.results.decks if deck.name in names):
            yield _File(file.name, replace(file.results, decks=decks))
        else:
            notes.append(f"{file.name} was left out: it is about other decks.")


def _version_notes(files: Sequence[_File], own_decks: dict[str, Path]) -> Iterator[str]:
    """Name the files whose deck differs from the teacher's copy or, without one, from that of most of the class."""
    versions: dict[str, dict[str, str]] = defaultdict(dict)
    for file in files:
        for deck in file.results.decks:
            versions[deck.name][file.name] = deck.version
    for name, by_file in versions.items():
        if name in own_decks:
            current, whose = deck_version(read_deck(own_decks[name]).cards), "yours"
        else:
            current, whose = mode(by_file.values()), "the rest of the class's"
        if others := sorted(file for file, version in by_file.items() if version != current):
            yield (
                f"The deck '{name}' is older than {whose}, or was edited, in {', '.join(others)}. "
                "Questions that differ are counted separately."
            )
