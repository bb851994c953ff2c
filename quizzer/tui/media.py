"""Opening a question's images and sounds."""

from typing import TYPE_CHECKING

from quizzer.model.questions import Question
from quizzer.text.markup import media_files
from quizzer.tui.keys import Key

if TYPE_CHECKING:
    from quizzer.tui.screens.base import BaseScreen


def media_keys(screen: "BaseScreen", deck: int, question: Question, *, revealed: bool) -> list[Key]:
    asked = media_files("\n".join([question.prompt, *(option.text for option in question.options)]))
    answered = media_files("\n".join([question.answer, question.solution, question.explanation])) if revealed else []
    names = list(dict.fromkeys(answered or asked))

    def open_all() -> None:
        from quizzer.app.media import media_path, open_media

        for name in names[:4]:
            open_media(media_path(screen.quizzer.library.path_of(deck), name))

    return [Key("o ctrl+o", "Open media", open_all)] if names else []
