"""Writing an exam to print, in one or more versions, each with its key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from quizzer.app.exams.setting import versions_of
from quizzer.app.files import write_whole
from quizzer.app.library import Library
from quizzer.app.page_images import PageImages
from quizzer.model.errors import QuizzerError
from quizzer.reports.render.worksheet import PrintedQuestion, Worksheet, as_page, as_text, worksheet_and_key
from quizzer.study.exam import Paper
from quizzer.text.amounts import counted

_WRITERS = {".html": as_page, ".htm": as_page, ".txt": as_text}


@dataclass(frozen=True, kw_only=True)
class VersionFiles:
    """Where one version of an exam is written. The only version has no letter."""

    letter: str
    paper: Path
    key: Path


def files_for(output: Path, versions: int) -> list[VersionFiles]:
    """Return the files of each version: paper-A.html, paper-A-key.html and so on."""
    if output.suffix.lower() not in _WRITERS:
        raise QuizzerError(f"End the name '{output}' with .html or .txt. For a PDF, print the page from a browser.")
    papers = {letter: output.with_stem(f"{output.stem}-{letter}") for letter in ascii_uppercase[:versions]}
    if versions == 1:
        papers = {"": output}
    return [
        VersionFiles(letter=letter, paper=path, key=path.with_stem(f"{path.stem}-key"))
        for letter, path in papers.items()
    ]


def write_versions(library: Library, paper: Paper, files: Sequence[VersionFiles]) -> list[str]:
    """Write each version and its key, and return a warning for each image or sound that is left out."""
    images = PageImages()
    texts = {}
    for each, version in zip(files, versions_of(library, paper), strict=False):
        for path, sheet in zip((each.paper, each.key), _sheets(library, version, each.letter, images), strict=True):
            texts[path] = "\n".join(_WRITERS[path.suffix.lower()](sheet)) + "\n"
    for path, text in texts.items():
        write_whole(path, text.encode())
    return images.warnings


def _sheets(library: Library, paper: Paper, letter: str, images: PageImages) -> tuple[Worksheet, Worksheet]:
    questions = [
        PrintedQuestion(
            question=task.question(), marks=task.marks, image_source=partial(images.source, library.path_of(task.deck))
        )
        for task in paper.tasks
    ]
    marks = counted(sum(task.marks for task in paper.tasks), "mark")
    minutes = f"{paper.seconds / 60:g} minute{'' if paper.seconds == 60 else 's'}"
    note = f"{counted(len(questions), 'question')}, {marks}, {minutes}. The pass mark is {paper.options.pass_mark:g}%."
    title = f"{paper.title} (version {letter})" if letter else paper.title
    # Only the key has the seed, since with it a student could write the key too.
    return worksheet_and_key(title, note, questions, key_note=f"Seed {paper.options.seed}.")
