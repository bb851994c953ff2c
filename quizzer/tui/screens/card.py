"""One card with its items' history, and the relinking of a dormant one."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from quizzer.app import browse
from quizzer.app.library import Library
from quizzer.app.records import deck_names
from quizzer.kinds import kind_named
from quizzer.model.cards import Card
from quizzer.model.progress import Action, Item, LogEntry, Phase, Rating
from quizzer.store.fast.log import memory_of
from quizzer.store.items import item_by_key, items_of_cards
from quizzer.study.identity import CardSnapshot
from quizzer.text.amounts import brief, counted
from quizzer.text.markup import one_line
from quizzer.tui.keys import Key
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, fitted, safe

_HISTORY_SHOWN = 200


def standing(library: Library, item: Item) -> str:
    """An item's state in a word or two."""
    if item_by_key(library.db, item.key) is None:
        return "dormant"
    schedule = item.schedule
    days = schedule.due_day - library.today
    state = "new" if schedule.phase == Phase.NEW else "due" if days <= 0 else f"in {brief(days * 86_400)}"
    return ("suspended" if schedule.suspended else state) + " ⚑" * schedule.flagged


def draw_card(sheet: Sheet, card: Card) -> None:
    kind = kind_named(card.kind)
    prompt, answer = kind.faces(card.fields)
    sheet.write(prompt, BOLD)
    options = kind.options(card.fields)
    for option in options:
        sheet.write(option.text, lead=Text.assemble(("✓ " if option.correct else "  ", sheet.palette.right)))
    if not options:
        sheet.write(answer)


class CardScreen(BaseScreen):
    def __init__(self, row: int) -> None:
        super().__init__()
        self.row, self.chosen, self.is_dormant = row, 0, False
        self.items: list[Item] = []
        self.done: list[LogEntry] = []

    def resume(self) -> None:
        library = self.quizzer.library
        self.items = list(items_of_cards(library.db, [self.row]))
        if not self.items:
            self.leave()
            return
        self.chosen %= len(self.items)
        item = self.items[self.chosen]
        self.is_dormant = item_by_key(library.db, item.key) is None
        self.heading = (
            f"{deck_names(library)[item.deck]} · {'dormant' if self.is_dormant else f'line {item.card.line}'}"
        )
        self.update(keep_place=True)

    def draw(self, sheet: Sheet) -> None:
        if not self.items:
            return
        item, palette = self.items[self.chosen], sheet.palette
        draw_card(sheet, item.card)
        if explanation := item.card.fields.get("explanation"):
            sheet.write(explanation, palette.muted)
        if self.is_dormant:
            sheet.gap()
            sheet.add(
                safe(
                    "This card is in no deck now. If it was rewritten, press k to pass its history on.", palette.warning
                )
            )
        sheet.gap()
        for index, each in enumerate(self.items):
            marker = Text.assemble(("❯ " if index == self.chosen else "  ", palette.accent))
            name = safe(f"{each.name}: " if each.name else "", BOLD)
            sheet.add(name + Text(self._summary(each)), marker, f"item-{index}")
        for mistake in sorted(item.schedule.open_mistakes):
            sheet.add(safe(mistake), Text.assemble(("  Open mistake: ", palette.warning)))
        history = browse.history_of(self.quizzer.library, item.key)
        if history:
            sheet.heading("History")
        for entry in history[:_HISTORY_SHOWN]:
            sheet.add(fitted(self._event(sheet, entry), sheet.width))

    def _summary(self, item: Item) -> str:
        library, schedule = self.quizzer.library, item.schedule
        facts = [standing(library, item)]
        if schedule.reviews:
            recall = memory_of(library.db).recall(schedule.stability, library.today - schedule.last_day)
            facts += [
                f"recall now {recall:.0%}",
                counted(schedule.reviews, "review"),
                counted(schedule.lapses, "lapse"),
            ]
        return " · ".join(facts + ["leech"] * (schedule.lapses >= library.settings.leech_lapses))

    def _event(self, sheet: Sheet, entry: LogEntry) -> Text:
        palette = sheet.palette
        when = safe(f"{self.quizzer.library.calendar.moment(entry.at / 1000):%Y-%m-%d %H:%M}  ", palette.muted)
        if not entry.rating:
            return when + Text(Action(entry.action).name.replace("_", " ").capitalize())
        grade = Rating(entry.rating).name.title()
        result = (
            safe(f"✓ {grade:<6}", palette.right) if entry.rating > Rating.AGAIN else safe("✗ Again ", palette.wrong)
        )
        said = one_line(entry.mistake or entry.answer) + " (practice)" * (entry.action == Action.PRACTICE)
        return Text.assemble(when, result, (f"{brief(entry.millis / 1000):>4}  ", palette.muted), safe(said.strip()))

    def keys(self) -> Sequence[Key]:
        if not self.items:
            return []
        if self.is_dormant:
            return [Key("k enter", "Relink", lambda: self.app.push_screen(RelinkScreen(self.row)), commits=True)]
        schedule = self.items[self.chosen].schedule
        suspension = ("Resume", Action.RESUME) if schedule.suspended else ("Suspend", Action.SUSPEND)
        flag = ("Unflag", Action.UNFLAG) if schedule.flagged else ("Flag", Action.FLAG)
        return [
            Key("tab", "Next item", partial(self.choose, self.chosen + 1), hint=len(self.items) > 1),
            Key("e", "Edit", self.edit),
            Key("@", suspension[0], partial(self.apply, suspension[1])),
            Key("r", "Reset", partial(self.apply, Action.RESET)),
            Key("u ctrl+z", "Undo", self.undo, hint=bool(self.done)),
            Key("*", flag[0], partial(self.apply, flag[1])),
        ]

    def press(self, name: str) -> bool:
        if not name.startswith("item-"):
            return super().press(name)
        self.choose(int(name.removeprefix("item-")))
        return True

    def choose(self, index: int) -> None:
        self.chosen = index
        self.resume()

    def apply(self, action: Action) -> None:
        self.done.append(browse.apply(self.quizzer.library, self.items[self.chosen].key, action))
        self.resume()

    def undo(self) -> None:
        """This screen's latest change or, after those, a reset made earlier."""
        history = browse.history_of(self.quizzer.library, self.items[self.chosen].key)
        self.done = self.done or [entry for entry in history[:1] if entry.action == Action.RESET]
        if not self.done:
            self.quizzer.tell("There is nothing to undo.")
            return
        browse.take_back(self.quizzer.library, self.done.pop())
        self.resume()

    def edit(self) -> None:
        library, item = self.quizzer.library, self.items[0]
        self.quizzer.edit(library.path_of(item.deck), item.card.line)
        self.perform(self.show_edit)

    def show_edit(self) -> None:
        library = self.quizzer.library
        library.refresh()
        self.quizzer.tell_of_errors(library.problems())
        self.resume()


class RelinkScreen(BaseScreen):
    heading = "Relink a dormant card"

    def __init__(self, row: int) -> None:
        super().__init__()
        self.row = row
        self.candidates: list[CardSnapshot] = []
        self.chosen: CardSnapshot | None = None

    def on_mount(self) -> None:
        with self.reporting():
            self.candidates = browse.likely_successors(self.quizzer.library, self.row)

    def draw(self, sheet: Sheet) -> None:
        for item in list(items_of_cards(self.quizzer.library.db, [self.row]))[:1]:
            draw_card(sheet, item.card)
        if self.chosen:
            sheet.heading("Give its history to this card? That cannot be undone.")
            draw_card(sheet, self.chosen.card)
            return
        sheet.heading("Which card did it become?" if self.candidates else "There is no card to give its history to.")
        for number, new in enumerate(self.candidates, 1):
            lead = Text.assemble((f" {number} ", sheet.palette.chip), " ")
            answer = kind_named(new.card.kind).faces(new.card.fields)[1]
            for text, style in ((new.match_text.prompts[0], NO_STYLE), (answer, sheet.palette.muted)):
                sheet.add(fitted(safe(one_line(text), style), sheet.width - 4), lead, str(number))
                lead = Text("    ")

    def keys(self) -> Sequence[Key]:
        if self.chosen:
            return [Key("y", "Yes, relink", self.relink), Key("n", "No", partial(self.choose, None))]
        picks = [Key(str(n), "Pick", partial(self.choose, new), hint=False) for n, new in enumerate(self.candidates, 1)]
        return (
            [Key(f"1…{len(picks)}", "Pick", str), *picks] if len(picks) > 1 else [p._replace(hint=True) for p in picks]
        )

    def choose(self, candidate: CardSnapshot | None) -> None:
        self.chosen = candidate
        self.update()

    def relink(self) -> None:
        from quizzer.app.indexing.item_assignment import relink

        assert self.chosen is not None
        relink(self.quizzer.library.db, self.row, self.chosen.row, self.quizzer.library.entry)
        self.quizzer.tell("The history was passed on.")
        self.leave()
