"""The course screen: the lessons in the order in which they are taught, with the progress on each."""

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable, Static

from quizzer.app.course import NO_LESSONS, LessonProgress, course_lessons, next_lesson, start_lesson
from quizzer.app.study.lessons_read import mark_lesson_read
from quizzer.model.scope import Scope
from quizzer.text.amounts import counted
from quizzer.tui.content import line
from quizzer.tui.row_details import progress_in_words
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.lesson import LessonScreen
from quizzer.tui.widgets.progress_bar import progress_bar

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_NUMBER_WIDTH = 3
_READ_WIDTH = 4
_SEEN_WIDTH = 7
_DECK_WIDTH = 26
_NARROWEST_WITH_DECKS = 100


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    """Show the course that these decks make, or say that they have no lessons."""
    if course_lessons(app.library, scope):
        app.push_screen(CourseScreen(scope))
    else:
        app.tell(NO_LESSONS)


class LessonTable(DataTable[Text]):
    """The list of lessons, in which Enter reads the chosen one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select_cursor", "Read", tooltip="Read this lesson"),
        Binding("j", "cursor_down", show=False),
        Binding("k", "cursor_up", show=False),
    ]


class CourseScreen(QuizzerScreen):
    """Lists the lessons, any of which can be read or studied."""

    TITLE = "Course"
    AUTO_FOCUS = "LessonTable"
    HELP = (
        "Daily study follows these lessons from the top, but none is locked. A bar shows how much of a lesson you "
        "have seen; its green part should last three weeks or more."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s,space", "study", "Study", tooltip="Study this lesson's cards, or practise them if none is waiting"),
    ]

    table = getters.query_one(LessonTable)

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self.scope = scope
        self.lessons: list[LessonProgress] = []
        self._row: int | None = None  # None until the cursor has been put on the next lesson

    def compose_body(self) -> ComposeResult:
        yield LessonTable(cursor_type="row", cursor_foreground_priority="renderable")
        yield Static(id="about-lesson", classes="muted")

    def load(self) -> None:
        self.lessons = course_lessons(self.library, self.scope)
        if self._row is None:
            coming = next_lesson(self.lessons)
            self._row = coming.number - 1 if coming else 0
        read = sum(each.is_read for each in self.lessons)
        self.sub_title = f"{read} of {counted(len(self.lessons), 'lesson')} read"
        self.call_after_refresh(self._fill)

    def on_resize(self) -> None:
        self.call_after_refresh(self._fill)

    def _fill(self) -> None:
        """Fill the table, giving the titles whatever width the other columns leave."""
        table = self.table
        room = table.size.width - table.styles.scrollbar_size_vertical
        widths = {"": _NUMBER_WIDTH, "Lesson": 0, "Deck": _DECK_WIDTH, "Read": _READ_WIDTH}
        widths |= {"Progress": room // 6, "Seen": _SEEN_WIDTH}
        if room < _NARROWEST_WITH_DECKS or len({each.deck_name for each in self.lessons}) == 1:
            del widths["Deck"]
        widths["Lesson"] = max(room - sum(widths.values()) - 2 * table.cell_padding * len(widths), 10)
        with table.prevent(DataTable.RowHighlighted):
            table.clear(columns=True)
            for heading, width in widths.items():
                table.add_column(Text(heading, justify="right" if heading == "Seen" else "left"), width=width)
            for each in self.lessons:
                cells = self._cells(each, widths["Progress"])
                for heading, width in widths.items():
                    cells[heading].truncate(width, overflow="ellipsis")
                table.add_row(*(cells[heading] for heading in widths))
            table.move_cursor(row=self._row)
        self._describe()

    def _cells(self, each: LessonProgress, bar_width: int) -> dict[str, Text]:
        palette = self.app.palette
        seen = f"{each.progress.seen}/{each.progress.items}" if each.progress.items else ""
        return {
            "": Text(str(each.number), palette.muted, justify="right"),
            "Lesson": line(each.lesson.title),
            "Deck": line(each.deck_title, palette.muted),
            "Read": Text("✓" if each.is_read else "", palette.right, justify="center"),
            "Progress": progress_bar(each.progress, bar_width, palette),
            "Seen": Text(seen, palette.muted, justify="right"),
        }

    def on_data_table_row_highlighted(self) -> None:
        self._row = self.table.cursor_row
        self._describe()

    def _describe(self) -> None:
        if not self.lessons:
            return
        chosen = self.lessons[self.table.cursor_row]
        progress = chosen.progress
        figures = progress_in_words(progress)
        about = f"From {chosen.deck_title}. {figures if progress.items else 'It has no cards.'}"
        self.query_one("#about-lesson", Static).update(line(about))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.app.push_screen(LessonScreen([each.lesson for each in self.lessons], event.cursor_row, self._note_read))

    def _note_read(self, row: int) -> None:
        self._row = row
        mark_lesson_read(self.library, self.lessons[row].place.deck, self.lessons[row].lesson.id)

    def action_study(self) -> None:
        if self.lessons:
            self.app.perform(partial(self._study, self.lessons[self.table.cursor_row]))

    def _study(self, chosen: LessonProgress) -> None:
        from quizzer.tui.screens.study import first_screen

        session, scope = start_lesson(self.library, chosen)
        self.app.push_screen(first_screen(session, scope))
