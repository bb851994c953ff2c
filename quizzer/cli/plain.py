"""A session in lines of text, for screen readers, dumb terminals and pipes."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial

from quizzer.app.library import Library
from quizzer.app.sound import SoundPlayer
from quizzer.app.study.teaching import lesson_for
from quizzer.app.study.up_next import what_is_next
from quizzer.cli.output import say, show
from quizzer.cli.plain_parts import ask_parts
from quizzer.cli.plain_text import feedback_lines, how_to_answer, page_lines, question_lines, self_check_lines
from quizzer.model.errors import QuizzerError, StaleAnswerError
from quizzer.model.masks import file_of
from quizzer.model.progress import Action, Rating
from quizzer.model.questions import Mode, Outcome, Verdict
from quizzer.model.scope import Scope
from quizzer.study.feedback import headline_of, still_to_come
from quizzer.study.grading import judge, letter_keys, self_check
from quizzer.study.media import media_to_open, sounds_to_play, sounds_to_replay
from quizzer.study.part_turns import PartTurns
from quizzer.study.session import Session
from quizzer.study.summary import summarise
from quizzer.study.turns import Turn
from quizzer.text.amounts import brief
from quizzer.text.markup import one_line, plain
from quizzer.text.typed import folded

_GRADES = {word: rating for rating in Rating for word in (str(rating.value), rating.name.lower())}
_player = cache(SoundPlayer)


def read_line(prompt: str) -> str:
    """Return the next line that the user enters. Raise EOFError at the end of input."""
    print(f"{prompt}> ", end="" if sys.stdin.isatty() else "\n", flush=True)
    line = sys.stdin.readline()
    if not line:
        raise EOFError
    return line.strip().lstrip("\ufeff")


def study_plainly(library: Library, session: Session, scope: Scope, *, mistakes: bool) -> None:
    """Run a session until it ends, the user quits or the input runs out, and print its summary."""
    if session.turn is None:
        show("No mistakes are open." if mistakes else f"Nothing is due. {what_is_next(library, scope)}")
        say("'quizzer study --practice' asks anything and leaves the schedule as it is.")
        return
    say("Enter /help for the commands, or /quit to stop.")
    if not sys.stdin.isatty():
        session.keep_order()
    try:
        while turn := session.turn:
            if turn.page:
                show("\n".join(page_lines(turn.page)))
                session.next_page()
                continue
            try:
                _Asker(library, session, turn).ask()
            except StaleAnswerError as error:
                say(str(error))
    except (EOFError, KeyboardInterrupt):
        pass
    _show_summary(session)
    show(what_is_next(library, scope))


@dataclass(frozen=True)
class _Command:
    about: str
    run: Callable[[], None]


class _Asker:
    """Asks one question, until it is answered or a command takes the session elsewhere."""

    def __init__(self, library: Library, session: Session, turn: Turn) -> None:
        self.library = library
        self.session = session
        self.turn = turn
        self._commands = {
            "/idk": _Command("I don't know: teach me, and ask again later", self._give_up),
            "/hint": _Command("Show a hint; the answer then counts as Hard at best", self._show_hint),
            "/undo": _Command("Take back the last answer", self._undo),
            "/guess": _Command("Count the last right answer as a guess", partial(self._overrule, Rating.AGAIN)),
            "/typo": _Command("Count the last near miss as right", partial(self._overrule, Rating.GOOD)),
            "/right": _Command("Count the last typed answer as right", partial(self._overrule, Rating.GOOD)),
            "/hard": _Command("Count it as right, but Hard", partial(self._overrule, Rating.HARD)),
            "/easy": _Command("Count it as right, and Easy", partial(self._overrule, Rating.EASY)),
            "/accept": _Command("Count it as right, and accept that wording from now on", self._accept_wording),
            "/bury": _Command("Skip this item until tomorrow", self._bury),
            "/suspend": _Command("Skip it until you resume it in the browser", self._suspend),
            "/flag": _Command("Flag it, or remove its flag", self._flag),
            "/lesson": _Command("Read this card's lesson", self._show_lesson),
            "/open": _Command("Open its images and sounds", self._open_media),
            "/replay": _Command("Play its sounds again", self._replay),
            "/help": _Command("List these commands", self._show_help),
            "/quit": _Command("Stop; answers are already saved", self._quit),
        }

    def ask(self) -> None:
        session = self.session
        question = self.turn.question
        show("\n".join([f"\n[{self._heading()}]", *question_lines(question._replace(parts=()))]))
        self._play_side(revealed=False)
        if question.parts:
            turns = PartTurns(question)
            if ask_parts(turns, self._read):
                self._finish(session.respond(turns.response))
            return
        prompt = "Your own words, or Enter shows the answer" if question.in_own_words else how_to_answer(question)
        while (line := self._read(prompt)) is not None:
            if question.mode is Mode.REVEAL:
                self._self_grade(line)
                return
            verdict = session.respond(line)
            if verdict.outcome is not Outcome.UNCLEAR:
                self._finish(verdict)
                return
            show(plain(verdict.message))

    def _finish(self, verdict: Verdict) -> None:
        """Print the feedback on the answer that was just saved, and move on."""
        session = self.session
        show("\n".join(feedback_lines(self.turn.question, verdict, title=headline_of(session.answers[-1]))))
        self._play_side(revealed=True)
        if verdict.outcome is Outcome.NEAR:
            show("If that was a typo, enter /typo.")
        elif Rating.GOOD in session.overrulings():
            show("If you were right, enter /right.")
        session.advance()

    def _heading(self) -> str:
        session = self.session
        parts = []
        if deck := self.library.decks.get(self.turn.item.deck):
            parts.append(deck.title)
        if session.endless:
            right = sum(not answer.missed for answer in session.answers)
            parts.append(f"{right} of {len(session.answers)} right")
        else:
            parts.append(still_to_come(session.remaining, session.repeats))
        if self.turn.item.schedule.changed:
            parts.append("changed since you last saw it")
        return ", ".join(parts)

    def _self_grade(self, written: str) -> None:
        session = self.session
        question = self.turn.question
        session.reveal(written)
        assert session.turn is not None
        self.turn = session.turn
        show("\n".join(self_check_lines(question)))
        self._play_side(revealed=True)
        waits = {rating: f" ({brief(placement.wait)})" for rating, placement in session.placements().items()}
        ratings = [rating for rating in Rating if rating <= self.turn.best_rating]
        prompt = ", ".join(f"{rating.value} {rating.name.title()}{waits.get(rating, '')}" for rating in ratings)
        while (line := self._read(prompt)) is not None:
            if rating := _GRADES.get(folded(line)):
                session.grade(rating)
                return
            keys = letter_keys(question, line)
            checked = self_check(question, keys)
            if checked.described is not None:
                self._finish(session.described(checked.described))
                return
            if keys:
                suggested = self.turn.suggested_rating(checked.ticked)
                show(f"That suggests {suggested.value} {suggested.name.title()}.")
            else:
                show("Give a number from 1 to 4.")

    def _read(self, prompt: str) -> str | None:
        """Run any commands, and return the first line that is not one, or None if one has changed the question."""
        question = self.turn.question
        while (line := read_line(prompt)) in self._commands:
            if question.judge and judge(question, line).outcome is Outcome.RIGHT:
                break  # the answer itself looks like a command
            self._commands[line].run()
            if self.session.turn is None or self.session.turn.question is not question:
                return None
        return line

    def _quit(self) -> None:
        raise EOFError

    def _undo(self) -> None:
        show("Undone." if self.session.undo() else "There is nothing to undo.")

    def _give_up(self) -> None:
        self._finish(self.session.give_up())

    def _show_hint(self) -> None:
        hint = self.session.take_hint()
        show(f"Hint: {plain(hint)}" if hint else "This card has no hint.")

    def _overrule(self, rating: Rating) -> None:
        latest = self.session.answers[-1:]
        self.session.overrule(rating)
        if self.session.answers[-1:] == latest:
            show("That does not apply to the answer before.")
            return
        show(f"{headline_of(self.session.answers[-1])}.")
        if self.session.can_accept_wording:
            show("To accept that wording from now on, enter /accept.")

    def _accept_wording(self) -> None:
        if self.session.answers and self.session.answers[-1].missed:
            self.session.overrule(Rating.GOOD)
        if self.session.can_accept_wording:
            self.session.accept_wording()
            show("Your wording counts as right from now on.")
        else:
            show("There is no wording to accept.")

    def _bury(self) -> None:
        self.session.set_aside(Action.BURY)
        show("Buried until tomorrow.")

    def _suspend(self) -> None:
        self.session.set_aside(Action.SUSPEND)
        show("Suspended.")

    def _flag(self) -> None:
        self.session.toggle_flag()
        turn = self.session.turn
        show("Flagged." if turn and turn.item.schedule.flagged else "Flag removed.")

    def _show_lesson(self) -> None:
        lesson = lesson_for(self.library, self.turn.item)
        show(f"{lesson.title}\n{plain(lesson.text)}" if lesson else "This card has no lesson.")

    def _show_help(self) -> None:
        show("\n".join(f"{name:<9} {command.about}" for name, command in self._commands.items()))

    def _play_side(self, *, revealed: bool) -> None:
        """Play a side's sounds, unless they are turned off or a script is answering."""
        sounds = sounds_to_play(self.turn.question, revealed=revealed)
        if sounds and self.library.settings.play_sounds and sys.stdin.isatty():
            with suppress(QuizzerError):  # /replay says what is wrong
                _player().play(self.library.path_of(self.turn.item.deck), sounds)

    def _replay(self) -> None:
        sounds = sounds_to_replay(self.turn.question, revealed=bool(self.session.turn and self.session.turn.revealed))
        if not sounds:
            show("There is no sound here.")
        try:
            _player().play(self.library.path_of(self.turn.item.deck), sounds)
        except QuizzerError as error:
            say(str(error))

    def _open_media(self) -> None:
        from quizzer.app.media import media_path, open_media

        names = media_to_open(self.turn.question, revealed=bool(self.session.turn and self.session.turn.revealed))
        show(f"Opening {', '.join(map(file_of, names))}." if names else "There is no image or sound here.")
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
