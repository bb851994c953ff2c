"""The study screen's keys, and when each of them works."""

from textual.binding import Binding, BindingType

from quizzer.model.progress import Rating
from quizzer.model.questions import Mode
from quizzer.study.pages import PageKind
from quizzer.study.session import Session
from quizzer.study.turns import Turn

STUDY_BINDINGS: list[BindingType] = [
    Binding("space,enter", "next_page", "Go on", tooltip="Go on from this page"),
    Binding("s", "skip_lesson", "Skip the lesson", tooltip="Skip the rest of this lesson; l opens it later"),
    Binding("k", "know_term", "I know this", tooltip="I know this term: ask me now"),
    Binding("space,enter", "reveal", "Show answer", tooltip="Show the answer"),
    Binding("1", "grade(1)", "Again", tooltip="Again: you did not know it"),
    Binding("2", "grade(2)", "Hard", tooltip="Hard: you knew it, with an effort"),
    Binding("3", "grade(3)", "Good", tooltip="Good: you knew it"),
    Binding("4", "grade(4)", "Easy", tooltip="Easy: you knew it at once"),
    Binding("space,enter", "suggested_grade", show=False, tooltip="Grade it Good, or as your ticks suggest"),
    Binding("space,enter", "next", "Next", tooltip="Go on to the next question"),
    Binding("0,ctrl+n", "give_up", "I don't know", tooltip="I don't know: teach me, and ask again later"),
    Binding("h,tab", "hint", "Hint", tooltip="Show a hint; the answer then counts as Hard at best"),
    Binding("y", "overrule(3)", "I was right", tooltip="I was right: count what you typed as Good"),
    Binding("a", "accept_wording", "Always accept it", tooltip="Accept your wording from now on"),
    Binding("g", "overrule(1)", "I guessed", tooltip="I guessed: count a right answer as Again"),
    Binding("2", "overrule(2)", "Hard", tooltip="Count what you typed as right, but Hard"),
    Binding("4", "overrule(4)", "Easy", tooltip="Count what you typed as right, and Easy"),
    Binding("l,f2", "lesson", "Lesson", tooltip="Read this card's lesson"),
    Binding("u,ctrl+z", "undo", "Undo", tooltip="Undo, as far back as the session goes"),
    Binding("e,ctrl+e", "edit", "Edit", show=False, priority=True, tooltip="Edit this card"),
    Binding("minus,ctrl+b", "bury", "Bury", show=False, tooltip="Bury: skip this item until tomorrow"),
    Binding("at,ctrl+s", "suspend", "Suspend", show=False, tooltip="Suspend: skip it until you resume it"),
    Binding("asterisk,ctrl+f", "flag", "Flag", show=False, tooltip="Flag it, to find it later in Browse"),
    Binding("escape,q", "back", "Finish", tooltip="Stop here, and see how the session went"),
]
_PAGES_FOR = {"next_page": tuple(PageKind), "skip_lesson": (PageKind.LESSON,), "know_term": (PageKind.TERM,)}


def is_offered(session: Session, turn: Turn, action: str, parameters: tuple[object, ...]) -> bool:
    """Return whether an action of the study screen works at this point of a turn."""
    is_judged = turn.verdict is not None
    match action:
        case "next_page" | "skip_lesson" | "know_term":
            return turn.page is not None and turn.page.kind in _PAGES_FOR[action]
        case "reveal" | "give_up" | "hint":
            return turn.page is None and not turn.revealed and _helps_with_answer(turn, action)
        case "grade":
            return turn.revealed and not is_judged and parameters[0] in range(turn.best_rating + 1)
        case "suggested_grade":
            return turn.revealed and not is_judged
        case "next":
            return is_judged
        case "overrule":
            return is_judged and _offers_overruling(session, parameters[0])
        case "accept_wording":
            return is_judged and session.can_accept_wording
        case "edit" | "bury" | "suspend" | "flag" | "lesson":
            shows_card = turn.page is None or turn.page.kind is PageKind.TERM
            return shows_card and (action != "lesson" or "lesson" in turn.item.card.fields)
        case "undo":
            return session.can_undo
    return True


def _helps_with_answer(turn: Turn, action: str) -> bool:
    """Return whether the question on show has this way of getting to its answer."""
    if action == "hint":
        return bool(turn.question.hint) and not turn.hinted
    return action == "give_up" or turn.question.mode is Mode.REVEAL


def _offers_overruling(session: Session, rating: object) -> bool:
    """Return whether the answer can be given this grade. "I was right" is only for one that counts as missed."""
    others = session.overrulings()
    if rating == Rating.GOOD:
        return bool(others) and session.answers[-1].missed
    return rating in others
