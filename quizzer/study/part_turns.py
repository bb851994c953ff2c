"""Asking the parts of a problem in turn, for every front end."""

from quizzer.model.questions import Question, Response, part_label
from quizzer.study.grading import judge
from quizzer.study.parts import as_line, joined, lines_of, why_asked_again


class PartTurns:
    """The answers so far to a problem in parts. It starts at the first part that has none."""

    def __init__(self, question: Question, response: str = "", *, is_exam: bool = False) -> None:
        self.question = question
        self._lines = lines_of(question, response)
        self._is_exam = is_exam
        self.position = next((at for at, line in enumerate(self._lines) if not line), 0)

    @property
    def part(self) -> Question:
        """The part that is being asked, with its label."""
        part = self.question.parts[self.position]
        return part._replace(prompt=f"{part_label(self.position)} {part.prompt.strip()}")

    @property
    def is_last(self) -> bool:
        """Whether the current part is the last."""
        return self.position == len(self._lines) - 1

    @property
    def response(self) -> str:
        """The response to the whole problem."""
        return joined(self._lines)

    def response_with(self, response: Response) -> str:
        """Return the response to the whole problem, with this in place of the current part's."""
        return joined([*self._lines[: self.position], as_line(response), *self._lines[self.position + 1 :]])

    def response_to(self, position: int) -> Response:
        """Return the text that was typed for a part, or the positions that were picked."""
        part, line = self.question.parts[position], self._lines[position]
        return judge(part, line).picked if part.options else line

    def given(self, position: int) -> str:
        """Return the answer to a part in words."""
        part, line = self.question.parts[position], self._lines[position]
        return judge(part, line).given.replace("\n", "; ") if part.options else line

    def why_refused(self, response: Response) -> str:
        """Return why the current part must be answered again, as card text, or ""."""
        lines = [*self._lines[: self.position], as_line(response)]
        return why_asked_again(self.question, lines, judge, is_exam=self._is_exam)

    def write(self, response: Response) -> None:
        """Keep the answer to the current part."""
        self._lines[self.position] = as_line(response)
