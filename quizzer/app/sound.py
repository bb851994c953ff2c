"""Playing a card's sounds through a player that is installed."""

import atexit
import shutil
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from quizzer.app.media import media_path
from quizzer.model.errors import QuizzerError
from quizzer.model.media import SOUNDS

# In order of preference, each with the suffixes that it plays. A playlist could pose as a sound, so the options keep a
# player from following links.
_PLAYERS = (
    (("mpv", "--no-config", "--no-terminal", "--no-video", "--access-references=no"), SOUNDS),
    (("ffplay", "-nodisp", "-autoexit", "-protocol_whitelist", "file"), SOUNDS),
    (("afplay",), {".mp3", ".wav", ".m4a", ".aac", ".flac"}),
    (("mpg123", "-q"), {".mp3"}),
    (("paplay",), {".wav", ".ogg", ".oga", ".opus", ".flac"}),
    (("aplay", "-q"), {".wav"}),
)


class SoundPlayer:
    """Plays sounds in the background, one after another. New sounds replace those that are playing."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[list[str]] = []
        self._process: subprocess.Popen[bytes] | None = None
        atexit.register(self.stop)

    def play(self, deck_file: Path, names: Sequence[str]) -> None:
        """Start playing a deck's sounds. Raise QuizzerError if one is missing or has no player."""
        self.stop()
        commands = [_command(media_path(deck_file, name)) for name in names]
        if commands:
            self._waiting = commands
            threading.Thread(target=self._play_in_turn, args=[commands], daemon=True).start()

    def stop(self) -> None:
        """End the sound that is playing, and drop those that wait."""
        with self._lock:
            self._waiting.clear()
            if self._process:
                self._process.terminate()
                self._process = None

    def _play_in_turn(self, commands: list[list[str]]) -> None:
        quiet = subprocess.DEVNULL
        with suppress(OSError):
            while True:
                with self._lock:
                    if not commands:
                        return
                    process = self._process = subprocess.Popen(commands.pop(0), stdin=quiet, stdout=quiet, stderr=quiet)
                process.wait()


def _command(sound: Path) -> list[str]:
    for (name, *options), suffixes in _PLAYERS:
        if sound.suffix.lower() in suffixes and (program := shutil.which(name)):
            return [program, *options, str(sound)]
    raise QuizzerError(f"No player for {sound.suffix} files is installed. Install mpv, or FFmpeg with ffplay.")
