"""What each column of a table holds, going by its cells where its name leaves that open."""

import re
from collections.abc import Sequence

from quizzer.formats.answer_keys import LABELS, by_text
from quizzer.formats.tabular.records import NO, YES
from quizzer.formats.tabular.roles import EXTRA, FRONTS, Role
from quizzer.model.errors import QuizzerError

_UNUSED = Role("-")
_MOSTLY = 0.7


class NoCardsError(QuizzerError):
    """A table whose columns cannot be told apart."""


class RoleGuesser:
    """Completes `roles`, from a sample of the rows."""

    def __init__(self, name: str, roles: list[Role], sample: Sequence[Sequence[str]], *, has_header: bool) -> None:
        self.name, self.roles, self.has_header = name, roles, has_header
        self.cells = [[row[at] for row in sample] for at in range(len(roles))]

    def of(self, *names: str) -> list[int]:
        """The columns with one of these roles that hold anything."""
        return [at for at, role in enumerate(self.roles) if role.name in names and any(self.cells[at])]

    def give(self, places: Sequence[int], name: str, label: str = "") -> None:
        for at in places:
            self.roles[at] = Role(name, label)

    def complete(self, *, as_terms: bool) -> None:
        self.find_front(as_terms)
        self.settle_flags()
        if not self.of("option", "options", "wrong", "verdict", "definition"):
            self.find_options()
        if not self.of("answer", "definition", "correct", "flag", "cloze"):
            self.find_back()
        self.keep_one_key()
        self.keep_one_pair()
        self.find_wrong_options()
        for at in (at for at, role in enumerate(self.roles) if role == EXTRA):
            filled = list(filter(None, self.cells[at]))
            is_figures = all(re.fullmatch(r"[\d.,:/ -]+", cell) for cell in filled)
            if filled and self.has_header and (is_figures or self.of("option")):
                self.roles[at] = _UNUSED
            elif filled and not self.has_header and 2 * len(set(filled)) <= len(filled) and max(map(len, filled)) < 40:
                self.roles[at] = Role("tags")

    def find_front(self, as_terms: bool) -> None:
        spare = self.of("extra")
        if len(spare) > 2 - self.has_header and all(cell.rstrip(".").isdigit() for cell in self.cells[0]):
            self.give([spare.pop(0)] if spare[0] == 0 else [], "-")
        if spare and not self.of(*FRONTS):
            asking = sum(cell.endswith("?") for cell in self.cells[spare[0]])
            is_term = self.of("definition") or (as_terms and 2 * asking < len(self.cells[0]))
            self.give(spare[:1], "term" if is_term else "question")

    def is_yes_or_no(self, at: int) -> bool:
        return all(cell.lower() in YES + NO for cell in self.cells[at] if cell)

    def settle_flags(self) -> None:
        """`Correct 1` may mark the first option or name a right one. `Correct` beside one option judges its row."""
        flags = self.of("flag")
        is_one_each = sum(role.name == "flag" for role in self.roles) == sum(r.name == "option" for r in self.roles)
        if not all(map(self.is_yes_or_no, flags)) or (len(flags) == 1 and not is_one_each):
            self.give(flags, "correct", "several")
        verdicts = [at for at in self.of("correct") if self.is_yes_or_no(at)]
        if verdicts and len(self.of("answer")) == 1 and not self.of("option", "options", "wrong"):
            self.give(verdicts[:1], "verdict")

    def fit(self, key: int, options: Sequence[int]) -> tuple[float, float]:
        """The shares of a column's cells that repeat an option, and that are letters or numbers."""
        rows = [(cell, [self.cells[at][row] for at in options]) for row, cell in enumerate(self.cells[key]) if cell]
        repeats = sum(bool(by_text(others, cell)) for cell, others in rows)
        return repeats / len(rows), sum(bool(LABELS.fullmatch(cell)) for cell, _ in rows) / len(rows)

    def find_options(self) -> None:
        """Beside a column of letters, numbers or repeats of them."""
        spare = self.of("extra")
        for key in self.of("answer", "correct") or [*spare[::-1][:2], *spare[:1]]:
            before, after = [at for at in spare if at < key], [at for at in spare if at > key]
            options = before if len(before) > 1 else after
            repeats, labels = self.fit(key, options)
            is_numeric = all(map(str.isdigit, self.cells[key]))  # a level or a score, unless there is more to go by
            if len(options) > 1 + is_numeric and repeats + labels >= _MOSTLY:
                self.give([key], "answer")
                for number, at in enumerate(options):
                    self.give([at], "option", f"#{number}")
                return

    def find_back(self) -> None:
        spare = self.of("extra")
        if options := self.of("option", "options"):
            keys = [at for at in spare if sum(self.fit(at, options)) >= _MOSTLY]
            if len(keys) == 1 and not all(map(str.isdigit, self.cells[keys[0]])):
                self.give(keys, "answer")
            elif not any(cell.startswith("*") for at in options for cell in self.cells[at]):
                raise NoCardsError(
                    f"{self.name} has options, but no column says which is right. Name it with --columns, such as "
                    "question,option,option,answer or, if the first is always right, question,answer,wrong,wrong."
                )
        elif len(spare) > 2 and not self.has_header:
            raise NoCardsError(
                f"{self.name} has {len(self.roles)} columns and no header. Say what each holds with --columns, such as "
                "question,answer,wrong,wrong or term,definition,explanation,tags."
            )
        else:
            others = spare or self.of("explanation") or self.of(*FRONTS)[1:]
            self.give(others[:1], "answer" if self.of("question") else "definition")

    def keep_one_key(self) -> None:
        """Only numbered keys add up. Another column either repeats the key, and is checked against it, or explains."""
        keys = [at for at in self.of("correct") + self.of("answer") if self.roles[at].label != "several"]
        fits = {at: self.fit(at, self.of("option")) for at in keys}
        if self.of("option", "options"):
            keys.sort(key=lambda at: (fits[at][0] < _MOSTLY, fits[at][1] < _MOSTLY))
        for at in keys[1:]:
            self.give([at], "check" if self.of("option") and sum(fits[at]) >= _MOSTLY else "extra", "named")

    def keep_one_pair(self) -> None:
        """A card has one front and one back, so what else could be either goes into its explanation."""
        is_term = self.of("term") and self.of("definition") and not self.of("answer", "correct", "option", "options")
        if self.of("question") and self.of("term"):
            self.give(self.of("question" if is_term else "term"), "extra", "named")
        if self.of("answer", "correct", "option", "options"):
            self.give(self.of("definition"), "extra", "named")

    def find_wrong_options(self) -> None:
        """Options that never hold the answer, which is written out, are the wrong ones."""
        options, keys = self.of("option"), self.of("answer", "correct")
        if not options or len(keys) != 1 or self.fit(keys[0], options)[0]:
            return
        rows = [(key.casefold(), row) for row, key in enumerate(self.cells[keys[0]]) if key]
        doubts = sum(
            bool(re.match(r"\W*(?:\w+[ _-]?)??(?:\b|_)[a-h0-9]\b|[a-h]{2,4}$|(?:opt|choice|ans)", key))
            or any(other in key or key in other for at in options if len(other := self.cells[at][row].casefold()) > 3)
            for key, row in rows
        )
        if doubts < 0.4 * len(rows):
            self.give([at for at, role in enumerate(self.roles) if role.name == "option"], "wrong", "one")
