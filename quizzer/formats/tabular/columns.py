"""What each column of a table holds, going by its cells where its name leaves that open."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from quizzer.formats.answer_keys import LABELS, by_text
from quizzer.formats.tabular.records import NO, YES
from quizzer.formats.tabular.roles import EXTRA, FRONTS, UNUSED, ColumnRole
from quizzer.model.errors import QuizzerError

_MOSTLY = 0.7
_MOST_OPTIONS = 10
_PICTURE = re.compile(r"(?i)\S+\.(?:png|jpe?g|gif|webp|svg)")
_FEWEST_NAMES = 5  # fewer rows may each be of another group by chance


class NoCardsError(QuizzerError):
    """A table has no rows of cards, or columns that cannot be told apart."""

    def reason_for_part(self, file: str) -> str:
        """Return the message as the reason for skipping one table of a file that has others."""
        return str(self).replace(file, "it").removeprefix("it: ").rstrip(".")


class AnswerKeyError(NoCardsError):
    """A table holds the answers to questions that are somewhere else."""


class RoleGuesser:
    """Fills in, from a sample of the rows, the roles that the columns' names left open."""

    def __init__(
        self, name: str, roles: list[ColumnRole], sample: Sequence[Sequence[str]], *, has_header: bool
    ) -> None:
        self.name = name
        self.roles = roles
        self.has_header = has_header
        self.cells = [[row[column] for row in sample] for column in range(len(roles))]

    def columns(self, *names: str) -> list[int]:
        """Return the columns that have one of these roles and are not empty."""
        return [column for column, role in enumerate(self.roles) if role.name in names and any(self.cells[column])]

    def assign(self, places: Sequence[int], name: str, label: str = "") -> None:
        """Give these columns a role."""
        for column in places:
            self.roles[column] = ColumnRole(name, label)

    def complete(self, *, as_terms: bool) -> None:
        """Change `roles` in place, one rule at a time."""
        self.find_front(as_terms)
        self.settle_flags()
        if not self.columns("option", "options", "wrong", "verdict", "definition"):
            self.find_options()
        if not self.columns("answer", "definition", "correct", "flag", "cloze"):
            self.find_back()
        self.keep_one_key()
        self.keep_one_pair()
        self.find_wrong_options()
        self.settle_leftovers()

    def settle_leftovers(self) -> None:
        """Know pictures by their names, drop settings and figures, and take an unnamed column that repeats for tags."""
        for column, role in enumerate(self.roles):
            filled = [cell for cell in self.cells[column] if cell]
            if role != EXTRA or not filled:
                continue
            figures = [cell for cell in filled if re.fullmatch(r"[\d.,:/ -]+", cell)]
            if all(_PICTURE.fullmatch(cell) for cell in filled) and not self.columns("image"):
                self.roles[column] = ColumnRole("image")
                continue
            is_figures = len(figures) == len(filled) or (column == 0 and len(figures) >= _MOSTLY * len(filled))
            is_repetitive = 2 * len(set(filled)) <= len(filled) and max(map(len, filled)) < 40
            if self.has_header and (is_figures or self.columns("option")):
                self.roles[column] = UNUSED
            elif not self.has_header and is_repetitive:
                self.roles[column] = ColumnRole("tags")

    def find_front(self, as_terms: bool) -> None:
        """Take the first unknown column for the front, unless it only numbers or groups the rows."""
        if not self.columns(*FRONTS) and self.roles[0].name in ("-", "tags") and self.names_each_row(0):
            self.roles[0] = EXTRA
        unknown = self.columns("extra")
        has_column_to_spare = len(unknown) > (1 if self.has_header else 2)
        if has_column_to_spare and unknown[0] == 0 and all(cell.rstrip(".").isdigit() for cell in self.cells[0]):
            self.roles[unknown.pop(0)] = UNUSED
        if not self.has_header and len(unknown) > 2 and self.is_topic_of(*unknown[:2]):
            self.assign([unknown.pop(0)], "tags")
        if unknown and not self.columns(*FRONTS):
            is_term = self.columns("definition") or (as_terms and not self.mostly_asks(unknown[0]))
            self.assign(unknown[:1], "term" if is_term else "question")

    def mostly_asks(self, column: int) -> bool:
        """Say whether at least half of a column's cells end in a question mark."""
        return 2 * sum(cell.endswith("?") for cell in self.cells[column]) >= len(self.cells[column])

    def is_topic_of(self, column: int, following: int) -> bool:
        """Say whether a column only groups the rows: it repeats, and the following one asks or is different in each."""
        cells, others = self.cells[column], self.cells[following]
        if self.mostly_asks(column) or 2 * len(set(cells)) > len(cells):
            return False
        return self.mostly_asks(following) or len(set(others)) == len(others) >= _FEWEST_NAMES

    def names_each_row(self, column: int) -> bool:
        """Say whether a column has other words in every row, so that it holds no ids and no groups."""
        cells = self.cells[column]
        are_words = all(re.fullmatch(r"\D+", cell) for cell in cells)
        return are_words and len(set(cells)) == len(cells) >= _FEWEST_NAMES

    def is_yes_or_no(self, column: int) -> bool:
        """Say whether a column holds nothing but words for yes and no."""
        return all(cell.lower() in YES + NO for cell in self.cells[column] if cell)

    def settle_flags(self) -> None:
        """Decide whether a column such as `Correct 1` marks one option, names a right one or judges its row."""
        flags = self.columns("flag")
        is_one_each = sum(role.name == "flag" for role in self.roles) == sum(r.name == "option" for r in self.roles)
        if not all(map(self.is_yes_or_no, flags)) or (len(flags) == 1 and not is_one_each):
            self.assign(flags, "correct", "several")
        verdicts = [column for column in self.columns("correct") if self.is_yes_or_no(column)]
        if verdicts and len(self.columns("answer")) == 1 and not self.columns("option", "options", "wrong"):
            self.assign(verdicts[:1], "verdict")

    def rows_of(self, key: int, options: Sequence[int]) -> list[tuple[str, list[str]]]:
        """Return each filled cell of the column `key`, with the options in its row."""
        filled = [(row, cell) for row, cell in enumerate(self.cells[key]) if cell]
        return [(cell, [self.cells[column][row] for column in options]) for row, cell in filled]

    def share_of_repeats(self, key: int, options: Sequence[int]) -> float:
        """Return the share of a column's cells that repeat the text of an option."""
        return fmean(bool(by_text(texts, cell)) for cell, texts in self.rows_of(key, options))

    def share_of_labels(self, key: int) -> float:
        """Return the share of a column's cells that are the letters or numbers of options."""
        return fmean(bool(LABELS.fullmatch(cell)) for cell in self.cells[key] if cell)

    def is_key(self, key: int, options: Sequence[int]) -> bool:
        """Say whether most of a column's cells name one of these options."""
        return self.share_of_repeats(key, options) + self.share_of_labels(key) >= _MOSTLY

    def find_options(self) -> None:
        """Take unknown columns that stand together for options, if a column beside them is their key."""
        unknown = self.columns("extra")
        named_keys = self.columns("answer", "correct")
        last_two_then_first = [*reversed(unknown[-2:]), *unknown[:1]]
        for key in named_keys or last_two_then_first:
            before = self.together([column for column in unknown if column < key][::-1])[::-1]
            options = before if len(before) > 1 else self.together([column for column in unknown if column > key])
            # Beside only two columns, numbers are more likely a level or a score.
            fewest = 3 if all(map(str.isdigit, filter(None, self.cells[key]))) else 2
            if not (fewest <= len(options) <= _MOST_OPTIONS and self.is_key(key, options)):
                continue
            if named_keys or all(fmean(map(bool, self.cells[each])) >= _MOSTLY for each in (key, *options[:2])):
                self.assign([key], "answer")
                for number, column in enumerate(options):
                    self.assign([column], "option", f"#{number}")
                return

    def together(self, columns: list[int]) -> list[int]:
        """Return the first of these columns, up to a column of another role."""
        for count, (one, other) in enumerate(pairwise(columns), 1):
            if any(role.name not in ("extra", "-") for role in self.roles[min(one, other) : max(one, other)]):
                return columns[:count]
        return columns

    def find_back(self) -> None:
        """Find the answer among the remaining columns, or raise NoCardsError if that would be a guess."""
        spare = self.columns("extra")
        if options := self.columns("option", "options"):
            keys = [column for column in spare if self.is_key(column, options)]
            if len(keys) == 1 and not all(map(str.isdigit, self.cells[keys[0]])):
                self.assign(keys, "answer")
            elif not any(cell.startswith("*") for column in options for cell in self.cells[column]):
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
            others = spare or self.columns("explanation") or self.columns(*FRONTS)[1:]
            self.assign(others[:1], "answer" if self.columns("question") else "definition")

    def keep_one_key(self) -> None:
        """Keep the clearest key column. Any other is checked against it or, if it names no option, explains."""
        candidates = self.columns("correct") + self.columns("answer")
        keys = [column for column in candidates if self.roles[column].label != "several"]
        options = self.columns("option")
        if self.columns("option", "options"):
            keys.sort(
                key=lambda key: (self.share_of_repeats(key, options) < _MOSTLY, self.share_of_labels(key) < _MOSTLY)
            )
        for key in keys[1:]:
            self.assign([key], "check" if options and self.is_key(key, options) else "extra", "named")

    def keep_one_pair(self) -> None:
        """Keep one front and one back, and move any other candidates to the explanation."""
        is_term = (
            self.columns("term")
            and self.columns("definition")
            and not self.columns("answer", "correct", "option", "options")
        )
        if self.columns("question") and self.columns("term"):
            self.assign(self.columns("question" if is_term else "term"), "extra", "named")
        if self.columns("answer", "correct", "option", "options"):
            self.assign(self.columns("definition"), "extra", "named")

    def find_wrong_options(self) -> None:
        """Take the options for wrong ones if the answer is written out and is never among them."""
        options, keys = self.columns("option"), self.columns("answer", "correct")
        if not options or len(keys) != 1 or self.share_of_repeats(keys[0], options):
            return
        if fmean(_may_name_option(key, texts) for key, texts in self.rows_of(keys[0], options)) < 0.4:
            self.assign([column for column, role in enumerate(self.roles) if role.name == "option"], "wrong", "one")


def _may_name_option(key: str, options: Sequence[str]) -> bool:
    """Say whether an answer looks like an option's label, or like a part of its text."""
    key = key.casefold()
    if re.match(r"\W*(?:\w+[ _-]?)??(?:\b|_)[a-h0-9]\b|[a-h]{2,4}$|(?:opt|choice|ans)", key):
        return True
    texts = [option.casefold() for option in options]
    return any(text in key or key in text for text in texts if len(text) > 3)
