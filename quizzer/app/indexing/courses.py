"""Works out the path through each course that an edit touched, so that a launch only has to read it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from quizzer.app.indexing.glossaries import Folder
from quizzer.store.fast import courses
from quizzer.store.fast.courses import CourseCard, CourseDeck, CourseLesson
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import StoredDeck, deck_referred_to, header_of, stored_decks
from quizzer.store.fast.sql import to_json_list
from quizzer.study.ordering import depth_first
from quizzer.study.path import path_through
from quizzer.study.references import Outline, decks_named
from quizzer.text.typed import folded

_Links = Mapping[int, Mapping[str, int]]
"""For each deck, the decks that it builds on, by the names that it uses for them."""


def update_courses(db: Database, changed: Collection[int]) -> None:
    """Bring the paths up to date, given the decks that were edited, added or removed."""
    present = {deck.id: deck for deck in stored_decks(db) if deck.stamp}
    before = courses.course_decks(db)
    fresh = dict(_names_after_edit(db, present, changed))
    changed = {*changed, *(n for n, names in fresh.items() if names != (before[n].names if n in before else None))}
    names = {number: deck.names for number, deck in before.items() if number not in changed and number in present}
    names |= {number: found for number, found in fresh.items() if found is not None}
    links = _links(names, present)
    old_courses = {before[number].course for number in changed if number in before} - {None}
    stale = {*changed, *(number for number, deck in before.items() if deck.course in old_courses)}
    groups = list(_joined_to(stale, links))
    courses.forget_decks(db, stale.union(*groups))
    for group in groups:
        group.sort(key=lambda number: (present[number].own_name, present[number].location))
        course = _save_path(db, group, links)
        courses.save_course_decks(db, (CourseDeck(deck=n, names=names.get(n, []), course=course) for n in group))


def _names_after_edit(
    db: Database, present: Mapping[int, StoredDeck], changed: Collection[int]
) -> Iterator[tuple[int, Sequence[str] | None]]:
    """Yield each deck that was edited, or is beside a glossary that was, with the result of `_names_if_ordered`."""
    by_folder = defaultdict(list)
    for deck in present.values():
        by_folder[deck.folder].append(deck)
    for decks in by_folder.values():
        folder = Folder(db, decks)
        edited = [deck for deck in decks if deck.id in changed]
        if edited and any(glossary.id in changed for glossary in folder.glossaries):
            edited = list(dict.fromkeys([*edited, *folder.small_decks]))
        for deck in edited:
            yield deck.id, _names_if_ordered(db, deck, folder)


def _names_if_ordered(db: Database, deck: StoredDeck, folder: Folder) -> Sequence[str] | None:
    """Return the names of the decks that a deck builds on, or None if it has only its written order."""
    header = header_of(db, deck.id)
    referring = courses.cards_with_references(db, deck.id)
    names = decks_named(header, referring)
    has_own_order = bool(names or referring or header.get("lessons") or folder.small_decks.get(deck))
    if not header.get("requires"):
        names += (folded(other.own_name) for other in folder.glossaries_used_by(deck, can_wait=has_own_order))
    return names if names or has_own_order else None


def _links(names: Mapping[int, Sequence[str]], present: Mapping[int, StoredDeck]) -> _Links:
    links: dict[int, dict[str, int]] = {}
    for number, wanted in names.items():
        found = {name: deck_referred_to(name, present[number], present.values()) for name in wanted}
        links[number] = {name: deck.id for name, deck in found.items() if deck}
    return links


def _joined_to(decks: Collection[int], links: _Links) -> Iterator[list[int]]:
    """Yield each group of decks that name each other, if it has one of these decks."""
    neighbours = {number: list(named.values()) for number, named in links.items()}
    for number, named in links.items():
        for other in named.values():
            neighbours.setdefault(other, []).append(number)
    seen: set[int] = set()
    for number in neighbours.keys() & decks:
        if group := list(depth_first([number], neighbours.__getitem__, seen)):
            yield group


def _save_path(db: Database, group: Sequence[int], links: _Links) -> int | None:
    """Save the path through some decks, and return their course, or None if there is nothing to put in order."""
    cards = {number: courses.cards_by_row(db, number) for number in group}
    outlines = {n: Outline(header=header_of(db, n), written_cards=list(cards[n].values())) for n in group}
    for number, outline in outlines.items():
        outline.others = {name: outlines[other] for name, other in links.get(number, {}).items()}
    path = path_through(list(outlines.values()))
    if len(group) == 1 and not path.lessons and not any(path.prerequisites.values()):
        return None
    course = group[0]
    deck_of = {outline: number for number, outline in outlines.items()}
    row_of = {entry: row for n in group for entry, row in zip(outlines[n].cards, cards[n], strict=True)}
    lessons = {
        lesson: CourseLesson(course=course, position=n, deck=deck_of[lesson.deck], name=lesson.fields["id"].strip())
        for n, lesson in enumerate(path.lessons)
    }
    places = (
        CourseCard(
            card=row_of[card],
            deck=deck_of[card.deck],
            position=position,
            lesson=lessons[lesson].position if (lesson := card.lesson()) else None,
            prerequisites=to_json_list(row_of[other] for other in path.prerequisites[card]),
        )
        for position, card in enumerate(path.cards)
    )
    courses.save_path(db, lessons.values(), places)
    return course
