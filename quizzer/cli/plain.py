"""A session in lines of text, for screen readers, dumb terminals and pipes."""

import sys

from quizzer.app.library import Library
from quizzer.app.study.sessions import lesson_for
from quizzer.app.study.today import what_is_next
from quizzer.cli.output import say, show
from quizzer.cli.plain_text import feedback_lines, how_to_answer, question_lines
from quizzer.model.errors import QuizzerError, StaleAnswerError
from quizzer.model.progress import Action, Rating
from quizzer.model.questions import Mode, Outcome
from quizzer.model.scope import Scope
from quizzer.study.feedback import still_to_come
from quizzer.study.grading import judge
from quizzer.study.media import media_to_open
from quizzer.study.session import Session, Turn
from quizzer.study.summary import summarise
from quizzer.text.amounts import brief
from quizzer.text.markup import one_line, plain, replace_maths
from quizzer.text.typed import folded

_COMMANDS = {
    "/undo": "Take back the last answer",
    "/guess": "Count the last right answer as a guess",
    "/typo": "Count the last near miss as right",
    "/bury": "Skip this item until tomorrow",
    "/suspend": "Skip it until you resume it in the browser",
    "/flag": "Flag it, or remove its flag",
    "/lesson": "Read this card's lesson",
    "/open": "Open its images and sounds",
    "/help": "List these commands",
    "/quit": "Stop; answers are already saved",
}
_GRADES = {word: rating for rating in Rating for word in (str(rating.value), rating.name.lower())}


def read_line(prompt: str) -> str:
    """Raises EOFError at the end of input."""
    print(f"{prompt}> ", end="" if sys.stdin.isatty() else "\n", flush=True)
    line = sys.stdin.readline()
    if not line:
        raise EOFError
    return line.strip().lstrip("\ufeff")


def study_plainly(library: Library, session: Session, scope: Scope, *, mistakes: bool = False) -> None:
    if session.turn is None:
        show("No mistakes are open." if mistakes else f"Nothing is due. {what_is_next(library, scope)}")
        say("'quizzer study --practice' asks anything and leaves the schedule as it is.")
        return
    say("Enter /help for the commands, or /quit to stop.")
    try:
        while turn := session.turn:
            try:
                _Asker(library, session, turn).ask()
            except StaleAnswerError as error:
                say(str(error))
    except (EOFError, KeyboardInterrupt):
        pass
    _show_summary(session)
    show(what_is_next(library, scope))


class _Asker:
    """Asks one question, until it is answered or a command takes the session elsewhere."""

    def __init__(self, library: Library, session: Session, turn: Turn) -> None:
        self.library, self.session, self.turn = library, session, turn

    def ask(self) -> None:
        session, question = self.session, self.turn.question
        deck = self.library.decks.get(self.turn.item.deck)
        right = sum(not answer.missed for answer in session.answers)
        score = f"{right} of {len(session.answers)} right"
        standing = score if session.endless else still_to_come(session.remaining, session.repeats)
        if self.turn.item.schedule.changed:
            standing += ", changed since you last saw it"
        show("\n".join([f"\n[{deck.title + ', ' if deck else ''}{standing}]", *question_lines(question)]))
        while (line := self._read(how_to_answer(question))) is not None:
            if question.mode is Mode.REVEAL:
                self._self_grade()
                return
            verdict = session.respond(line)
            if verdict.outcome is not Outcome.UNCLEAR:
                show("\n".join(feedback_lines(question, verdict)))
                if verdict.outcome is Outcome.NEAR:
                    show("If that was a typo, enter /typo.")
                session.advance()
                return
            show(plain(verdict.message))

    def _self_grade(self) -> None:
        self.session.reveal()
        show("\n".join(feedback_lines(self.turn.question, None)))
        waits = {rating: f" ({brief(placement.wait)})" for rating, placement in self.session.placements().items()}
        prompt = ", ".join(f"{rating.value} {rating.name.title()}{waits.get(rating, '')}" for rating in Rating)
        while (line := self._read(prompt)) is not None:
            if rating := _GRADES.get(folded(line)):
                self.session.grade(rating)
                return
            show("Give a number from 1 to 4.")

    def _read(self, prompt: str) -> str | None:
        """None when a command has changed the question."""
        while (line := read_line(prompt)) in _COMMANDS:
            if self.turn.question.judge and judge(self.turn.question, line).outcome is Outcome.RIGHT:
                break
            if self._command(line):
                return None
        return line

    def _command(self, name: str) -> bool:
        session = self.session
        if name == "/quit":
            raise EOFError
        if name == "/undo":
            undone = session.undo()
            show("Undone." if undone else "There is nothing to undo.")
            return bool(undone)
        if name in ("/bury", "/suspend"):
            session.set_aside(Action.BURY if name == "/bury" else Action.SUSPEND)
            show("Buried until tomorrow." if name == "/bury" else "Suspended.")
            return True
        if name == "/flag":
            session.toggle_flag()
            show("Flagged." if session.turn and session.turn.item.schedule.flagged else "Flag removed.")
        elif name == "/lesson":
            lesson = lesson_for(self.library, self.turn.item)
            show(f"{lesson.title}\n{replace_maths(lesson.text, str)}" if lesson else "This card has no lesson.")
        elif name == "/open":
            self._open_media()
        elif name == "/help":
            show("\n".join(f"{command:<9} {about}" for command, about in _COMMANDS.items()))
        elif session.overruling() == (Rating.AGAIN if name == "/guess" else Rating.GOOD):
            session.overrule()
            show("Counted as a guess." if name == "/guess" else "Counted as right.")
            return session.turn is None or session.turn.question is not self.turn.question
        else:
            show("That does not apply to the answer before.")
        return False

    def _open_media(self) -> None:
        from quizzer.app.media import media_path, open_media

        names = media_to_open(self.turn.question, revealed=bool(self.session.turn and self.session.turn.revealed))
        show(f"Opening {', '.join(names)}." if names else "There is no image or sound here.")
        try:
            for name in names:
                open_media(media_path(self.library.path_of(self.turn.item.deck), name))
        except QuizzerError as error:
            say(str(error))


def _show_summary(session: Session) -> None:
    summary = summarise(session.answers)
    show(f"\n{summary.score}")
    for miss in summary.misses:
        show(f"Missed: {one_line(miss.prompt)}\n  Answer: {one_line(miss.answer)}")
        if miss.why:
            show(f"  Not {miss.given}: {miss.why}" if miss.given else f"  {miss.why}")
    for mistake, count in summary.mistakes:
        show(f"Mistake: {mistake}" + (f" ({count} times)" if count > 1 else ""))
