"""Opening a deck in the user's own editor."""

import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from quizzer.model.errors import QuizzerError

_AS_IN_VI = "+{line} {path}"


@dataclass(frozen=True, kw_only=True)
class _Editor:
    """How to call a family of editors."""

    names: str  # of their programs, separated by spaces
    wait: str = ""  # the options without which the program returns while its window is still open
    position: str = _AS_IN_VI


_EDITORS = (
    _Editor(
        names="code code-insiders code-oss codium vscodium cursor windsurf positron",
        wait="--wait",
        position="--goto {path}:{line}",
    ),
    _Editor(names="subl sublime_text zed zeditor zedit atom pulsar", wait="--wait", position="{path}:{line}"),
    _Editor(names="mate idea idea64 pycharm pycharm64 charm webstorm", wait="--wait", position="--line {line} {path}"),
    _Editor(names="gedit bbedit", wait="--wait"),
    # On macOS, xed is Xcode's program. Elsewhere it is Linux Mint's editor.
    _Editor(names="xed", wait="--wait", position="--line {line} {path}" if sys.platform == "darwin" else _AS_IN_VI),
    _Editor(names="kate", wait="--block", position="--line {line} {path}"),
    _Editor(names="gvim mvim", wait="-f"),
    _Editor(names="notepad++", wait="-multiInst -nosession", position="-n{line} {path}"),
    _Editor(names="open", wait="-W", position="{path}"),
    _Editor(names="hx helix", position="{path}:{line}"),
    _Editor(names="notepad", position="{path}"),
)


def edit_file(path: Path, line: int) -> None:
    """Open a file at a line in $VISUAL or $EDITOR, and return when it is closed."""
    chosen = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    chosen = chosen or next(filter(shutil.which, ("nano", "vi", "notepad")), "")
    try:
        program, *options = (word.strip('"') for word in shlex.split(chosen, posix=os.name != "nt"))
        editor = _editor_called(program)
        options += [option for option in editor.wait.split() if option not in options]
        position = [word.format(path=path, line=line) for word in editor.position.split()]
        subprocess.run([shutil.which(program) or program, *options, *position], check=False)
    except (OSError, ValueError) as error:
        raise QuizzerError(f"The editor '{chosen}' did not start. Set EDITOR to the one that you use.") from error


def _editor_called(program: str) -> _Editor:
    """Return how to call a program. One that is not listed is called as vi, nano and Emacs are."""
    name = PureWindowsPath(program).stem.lower()  # which splits at either slash
    return next((editor for editor in _EDITORS if name in editor.names.split()), _Editor(names=name))
