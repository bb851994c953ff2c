"""The images and sounds of the side of a card that is showing."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from quizzer.model.errors import QuizzerError
from quizzer.model.questions import Question
from quizzer.study.media import media_to_open, sounds_to_play, sounds_to_replay
from quizzer.tui.media import open_media_files

if TYPE_CHECKING:
    from quizzer.app.sound import SoundPlayer


class CardMedia:
    """Plays a card's sounds as each side shows, and keeps what the keys would open and replay."""

    def __init__(self) -> None:
        self.deck_file: Path | None = None  # the files are looked for beside it
        self.to_open: list[str] = []
        self.to_replay: list[str] = []
        self._player: SoundPlayer | None = None  # made when it is first needed

    def turn_to(self, question: Question, deck_file: Path | None, *, revealed: bool, plays_sounds: bool) -> None:
        """Note the files on this side of a card, and play its sounds."""
        self.deck_file = deck_file
        self.to_open = media_to_open(question, revealed=revealed)
        self.to_replay = sounds_to_replay(question, revealed=revealed)
        sounds = sounds_to_play(question, revealed=revealed) if plays_sounds else []
        if sounds or not revealed:  # the question's sound may finish beside a silent answer
            with suppress(QuizzerError):  # the key that replays it says what is wrong
                self._play(sounds)

    def clear(self, deck_file: Path | None = None) -> None:
        """Stop any sound, and leave nothing to open or replay."""
        self.deck_file = deck_file
        self.to_open = []
        self.to_replay = []
        self._play([])

    def open(self) -> None:
        """Open the files in the system's own programs."""
        if self.deck_file:
            open_media_files(self.deck_file, self.to_open)

    def replay(self) -> None:
        """Play the sounds again. Raise QuizzerError if one is missing or has no player."""
        self._play(self.to_replay)

    def _play(self, sounds: list[str]) -> None:
        if sounds and self.deck_file:
            from quizzer.app.sound import SoundPlayer

            self._player = self._player or SoundPlayer()
            self._player.play(self.deck_file, sounds)
        elif self._player:
            self._player.stop()
