"""The window that shows a long job's progress while a thread does the work."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, Generic, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Label, ProgressBar
from textual.worker import WorkerCancelled, get_current_worker

from quizzer.app.jobs import ProgressCallback
from quizzer.model.errors import QuizzerError
from quizzer.tui.content import text

Result = TypeVar("Result")

_REDRAW_SECONDS = 0.1


class JobDialog(ModalScreen[None], Generic[Result]):
    """Runs a job, closes, and then calls `done` with its result or `failed` with a message.

    The job runs on a thread, so it must not touch widgets or the app's own library: see `with_own_library`.
    """

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "app.quit", "Quit")]

    def __init__(
        self,
        label: str,
        job: Callable[[ProgressCallback], Result],
        *,
        done: Callable[[Result], object],
        failed: Callable[[str], object],
    ) -> None:
        super().__init__()
        self._job = job
        self._done = done
        self._failed = failed
        self._stage = label
        self._share: float | None = None
        self._ending: Callable[[], object] | None = None

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as window:
            window.border_subtitle = "ctrl+c quits, and leaves nothing half done"
            yield Label(text(f"{self._stage}…"))
            yield ProgressBar(total=1, show_eta=False, show_percentage=False)

    def on_mount(self) -> None:
        self.set_interval(_REDRAW_SECONDS, self._show_progress)
        self._run_job()

    @work(thread=True)
    def _run_job(self) -> None:
        try:
            self._ending = partial(self._done, self._job(self._report))
        except QuizzerError as error:
            self._ending = partial(self._failed, str(error))
        except OSError as error:
            self._ending = partial(
                self._failed, f"{error.filename}: {error.strerror}" if error.filename else str(error)
            )
        except WorkerCancelled:
            return
        self.call_later(self._close_if_ended)

    def _report(self, stage: str, share: float | None) -> None:
        """Note the job's progress, or stop it if the app has quit."""
        if get_current_worker().is_cancelled:
            raise WorkerCancelled
        self._stage = stage
        self._share = share

    def _show_progress(self) -> None:
        self.query_one(Label).update(text(f"{self._stage.rstrip('.…')}…"))
        # With animations off, a bar of unknown length would be drawn full.
        self.query_one(ProgressBar).update(progress=self._share or 0)
        self._close_if_ended()

    def _close_if_ended(self) -> None:
        if self._ending and self.app.screen is self:  # the command palette may be open over it
            ending, self._ending = self._ending, None
            self.dismiss()
            self.app.call_later(ending)
