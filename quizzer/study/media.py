"""Which of a question's images and sounds a learner may open."""

from quizzer.model.questions import Question
from quizzer.text.markup import media_files

_OPENED_AT_ONCE = 4


def media_to_open(question: Question, *, revealed: bool) -> list[str]:
    """Return the names of the answer's media files once it is shown, and otherwise those of the question."""
    asked = media_files("\n".join([question.prompt, *(option.text for option in question.options)]))
    answered = media_files("\n".join([question.answer, question.solution, question.explanation])) if revealed else []
    return list(dict.fromkeys(answered or asked))[:_OPENED_AT_ONCE]
