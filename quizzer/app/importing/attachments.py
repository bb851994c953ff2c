"""Finding a note's images and sounds elsewhere in its Obsidian vault, or in the folder that is being imported."""

import os
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from quizzer.app.media import media_in
from quizzer.formats.base import ParsedFile, pieces_of
from quizzer.formats.markup.html import media_name
from quizzer.model.media import IMAGES, SOUNDS

_NOT_NOTES = ("node_modules", "__pycache__", "__MACOSX")
_USUAL_FOLDERS = ("attachments", "Attachments", "assets")


def visible_files(folder: Path) -> Iterator[Path]:
    """Yield the files in a folder and its subfolders, in order, without hidden files, lock files and links."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _NOT_NOTES)
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$")))
        yield from (path for path in paths if path.is_file() and not path.is_symlink())


def add_attachments(reading: ParsedFile, note: Path, root: Path | None) -> None:
    """Add to a note's media the files that it names and that are not beside it. As in Obsidian, a name is enough."""
    folder = note.parent.resolve()
    names = media_in([*(draft.fields for draft in reading.drafts), *reading.lessons])
    wanted = {name.removeprefix("media/") for name in names if not _is_beside(name, folder)} - reading.media.keys()
    if not wanted:
        return
    by_name = defaultdict(list)
    for place in _places_to_search(folder, root):
        for file in visible_files(place):
            if file.suffix.lower() in IMAGES | SOUNDS:
                by_name[media_name(file.name).casefold()].append(file)
    for name in wanted:
        beside = (folder / unquote(name)).resolve() if _is_beside(unquote(name), folder) else None
        if beside and beside.is_relative_to(folder) and beside.suffix.lower() in IMAGES | SOUNDS:
            reading.media[name] = partial(pieces_of, beside)  # its name has brackets, which card text escapes
        elif files := by_name.get(media_name(name).casefold()):
            reading.media[name] = partial(pieces_of, min(files, key=partial(_distance, name, folder)))


def _is_beside(name: str, folder: Path) -> bool:
    return ".." not in name and os.path.isfile(folder / name)


def _places_to_search(folder: Path, root: Path | None) -> list[Path]:
    """Return the vault or the imported folder. A vault that was shared without its settings has its usual folders."""
    if vault := next((each for each in (folder, *folder.parents) if (each / ".obsidian").is_dir()), None):
        return [vault]
    if root:
        return [root.resolve()]
    usual = (parent / name for parent in (folder, folder.parent) for name in _USUAL_FOLDERS)
    return [place for place in usual if not place.is_symlink()]


def _distance(name: str, folder: Path, file: Path) -> tuple[bool, bool, int]:
    """Rank the files of one name: the path from the note, then a path that ends as written, then the nearest."""
    is_exact = Path(os.path.normpath(folder / name)) == file
    return not is_exact, not file.as_posix().endswith(f"/{name}"), len(Path(os.path.relpath(file, folder)).parts)
