"""Telling a key that is held down from separate presses, which a terminal sends alike."""

from collections.abc import Callable

REPEAT_GAP = 0.12  # seconds; a held key repeats faster than this
_REPEAT_DELAY = 1.1  # and it starts repeating within this


class HeldKey:
    """Stops the key that brought up a page from also acting on that page, for as long as it is held down.

    A held key's first repeat looks just like a quick second press. Such a press is therefore put off for
    `REPEAT_GAP`: it is dropped if more repeats follow, and counts if none does.
    """

    def __init__(self, set_timer: Callable[[float, Callable[[], None]], object]) -> None:
        self._set_timer = set_timer
        self._key = ""
        self._pressed_at = 0.0
        self._presses = 0  # in a row, that may all come from holding the key once
        self._turned_page = False
        self._put_off: Callable[[], object] | None = None

    def page_turned(self) -> None:
        """Record that the latest key brought up something new: a question, an answer or a screen."""
        self._turned_page = True

    def press(self, key: str, at: float, action: Callable[[], object], *, commits: bool) -> None:
        """Run a key's action now, shortly or never. Only an action that `commits` is ever held back."""
        gap = at - self._pressed_at
        is_repeat = key == self._key and gap < REPEAT_GAP and self._presses > 1
        if is_repeat:
            self._put_off = None
        else:
            self._release(self._put_off)
        if key != self._key or gap >= _REPEAT_DELAY:
            self._presses = 0
            self._turned_page = False
        self._key = key
        self._pressed_at = at
        self._presses += 1
        if not (commits and self._turned_page):
            action()
        elif not is_repeat:
            self._put_off = action
            self._set_timer(REPEAT_GAP, lambda: self._release(action))

    def _release(self, action: Callable[[], object] | None) -> None:
        """Run an action that was put off, unless it has been dropped or run since."""
        if action is not None and action is self._put_off:
            self._put_off = None
            self._presses = 1
            self._turned_page = False
            action()
