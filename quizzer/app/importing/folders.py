"""Reading every file in a folder, such as an Obsidian vault, each into a deck of its own."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

from quizzer.app.importing.attachments import visible_files
from quizzer.app.importing.reading import CheckedFile, read_path, read_stream
from quizzer.formats.anki.profiles import is_profile
from quizzer.formats.base import ParsedFile, ReadOptions, ReportShare, Skipped, ignore_share
from quizzer.model.errors import QuizzerError
from quizzer.model.media import IMAGES, SOUNDS

MAX_FILES = 5000

_STUDY_SUFFIXES = (
    ".md .markdown .txt .text .rst .html .htm .ipynb .docx .doc .odt .rtf .pptx .ppt .odp .pdf .csv .tsv .xlsx .xls"
    " .ods .yaml .yml .json .jsonl .xml .gift .apkg .colpkg .zip"
)


def read_files(
    path: Path, options: ReadOptions | None = None, format_name: str = "", report: ReportShare = ignore_share
) -> list[CheckedFile]:
    """Read a file, an Anki profile, or all the files in a folder and its subfolders."""
    if not path.is_dir() or is_profile(path):
        return [read_path(path, options, format_name, report)]
    documents = (file for file in visible_files(path) if file.suffix.lower() not in IMAGES | SOUNDS)
    files = list(islice(documents, MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise QuizzerError(f"{path} is over the limit of {MAX_FILES:,} files. Import its subfolders one at a time.")
    if not files:
        raise QuizzerError(f"{path} has no files to import.")
    members: list[CheckedFile] = []
    for file in files:
        report(len(members) / len(files))
        members.append(_read_member(file, path, options, format_name))
    return members


def _read_member(file: Path, root: Path, options: ReadOptions | None, format_name: str) -> CheckedFile:
    """Read one file of a folder. If it cannot be read, it is reported as skipped, and the others go on."""
    subfolders = (root.resolve().name, *file.parent.relative_to(root).parts)
    reason = "it is not a kind of file that holds cards; to try it, import it alone"
    try:
        if file.suffix.lower() in _STUDY_SUFFIXES.split() and not file.name.endswith(".excalidraw.md"):
            with file.open("rb") as stream:
                checked = read_stream(stream, str(file), options, format_name, file, root=root)
            return replace(checked, subfolders=subfolders)
    except QuizzerError as error:
        reason = str(error).replace(str(file), "it").partition(" If it is one of these")[0]
    except OSError as error:
        reason = str(error.strerror)
    reading = ParsedFile(skipped=[Skipped("the whole file", reason)])
    return CheckedFile(
        name=str(file),
        folder=file.parent,
        format="not read",
        reading=reading,
        blocks={},
        reader="",
        given={},
        subfolders=subfolders,
    )
