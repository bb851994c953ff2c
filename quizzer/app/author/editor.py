"""Opening a deck in the user's own editor."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from quizzer.model.errors import QuizzerError


def edit_file(path: Path, line: int) -> None:
    """Returns when the editor closes."""
    chosen = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    chosen = chosen or next(filter(shutil.which, ("nano", "vi", "notepad")), "")
    try:
        program, *options = (word.strip('"') for word in shlex.split(chosen, posix=os.name != "nt"))
        subprocess.run([shutil.which(program) or program, *options, *_at_line(program, path, line)], check=False)
    except (OSError, ValueError) as error:
        raise QuizzerError(f"The editor '{chosen}' did not start. Set EDITOR to the one that you use.") from error


def _at_line(program: str, path: Path, line: int) -> list[str]:
    name = Path(program).stem.lower()
    if name in ("code", "codium", "cursor"):
        return ["--wait", "--goto", f"{path}:{line}"]
    if name in ("subl", "zed", "hx"):
        return [f"{path}:{line}"]
    return [str(path)] if name == "notepad" else [f"+{line}", str(path)]
