"""Writing a file so that a crash leaves either all of it or none."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path, PureWindowsPath
from typing import IO

_ABANDONED_SECONDS = 3600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a hidden file to write, which takes the place of `path` if the block ends without an error."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:50]}.{os.urandom(4).hex()}.part")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        os.replace(draft, path)
    except OSError as error:
        if error.errno and (not error.filename or str(error.filename).endswith(".part")):
            error.filename = str(path)  # the name that the user knows
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def sweep(folder: Path) -> None:
    """Remove the drafts that a killed process left, once it is clear that nobody is writing them."""
    for draft in folder.glob(".*.part"):
        with suppress(OSError):
            if abs(time.time() - draft.stat().st_mtime) > _ABANDONED_SECONDS:
                if draft.is_dir():
                    shutil.rmtree(draft)
                else:
                    draft.unlink()


@contextmanager
def writing_whole(path: Path) -> Iterator[IO[bytes]]:
    """Open a file for writing, so that it has either its old content or all of the new."""
    is_replaceable = path.is_file() or not path.exists()  # a pipe or a device is not
    with replacing(path) if is_replaceable else nullcontext(path) as draft, draft.open("wb") as file:
        yield file


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that it has either its old content or all of the new."""
    with writing_whole(path) as file:
        file.write(data)


def stays_inside(name: str) -> bool:
    """Return whether a name from an archive is that of something inside the folder that it is unpacked to."""
    path = PureWindowsPath(name)  # which splits at either slash
    return bool(path.parts) and not (path.root or Path(name).drive or ".." in path.parts)
