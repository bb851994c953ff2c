"""Which of a question's images and sounds a learner may open or hear."""

from quizzer.model.media import SOUNDS
from quizzer.model.questions import Question
from quizzer.text.markup import media_files

_OPENED_AT_ONCE = 4


def media_to_open(question: Question, *, revealed: bool) -> list[str]:
    """Return the names of the answer's media files once it is shown, and otherwise those of the question."""
    answered = _in_answer(question) if revealed else []
    return (answered or _in_question(question))[:_OPENED_AT_ONCE]


def sounds_to_play(question: Question, *, revealed: bool) -> list[str]:
    """Return the sounds that play as a side is shown. A question's are not repeated with its answer."""
    names = _in_answer(question) if revealed else _in_question(question)
    return [name for name in names if name.lower().endswith(tuple(SOUNDS))]


def sounds_to_replay(question: Question, *, revealed: bool) -> list[str]:
    """Return the sounds of the answer once it is shown or, if it has none, those of the question."""
    return sounds_to_play(question, revealed=revealed) or sounds_to_play(question, revealed=False)


def _in_question(question: Question) -> list[str]:
    texts = [question.prompt, *question.to_match, *(option.text for option in question.options)]
    return list(dict.fromkeys(media_files("\n".join(texts))))


def _in_answer(question: Question) -> list[str]:
    uncovered = [name for name in media_files(question.answered_prompt) if name not in media_files(question.prompt)]
    answered = media_files("\n".join([question.answer, question.solution, question.explanation]))
    return list(dict.fromkeys(uncovered + answered))
