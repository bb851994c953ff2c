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


def is_offered(session: Session, turn: Turn, action: str, parameters: tuple[object, ...]) -> bool:
    """Return whether an action of the study screen works at this point of a turn."""
    page_kind = turn.page.kind if turn.page else None
    shows_card = page_kind in (None, PageKind.TERM)
    is_asking = turn.page is None and not turn.revealed
    is_judged = turn.verdict is not None
    is_grading = turn.revealed and not is_judged
    match action:
        case "grade":
            return is_grading and parameters[0] in range(turn.best_rating + 1)
        case "overrule":
            return is_judged and _offers_overruling(session, parameters[0])
        case "accept_wording":
            return is_judged and session.can_accept_wording
        case "edit" | "bury" | "suspend" | "flag":
            return shows_card
    offered = {
        "next_page": turn.page is not None,
        "skip_lesson": page_kind is PageKind.LESSON,
        "know_term": page_kind is PageKind.TERM,
        "reveal": is_asking and turn.question.mode is Mode.REVEAL,
        "give_up": is_asking,
        "hint": is_asking and bool(turn.question.hint) and not turn.hinted,
        "suggested_grade": is_grading,
        "next": is_judged,
        "lesson": shows_card and "lesson" in turn.item.card.fields,
        "undo": session.can_undo,
    }
    return offered.get(action, True)


def _offers_overruling(session: Session, rating: object) -> bool:
    """Return whether the answer can be given this grade. "I was right" is only for one that counts as missed."""
    others = session.overrulings()
    if rating == Rating.GOOD:
        return bool(others) and session.answers[-1].missed
    return rating in others
