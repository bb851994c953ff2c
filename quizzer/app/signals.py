"""Being told to stop: by `kill`, a shutdown, or a terminal that closes."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def on_stop(stop: Callable[[int], object]) -> Iterator[None]:
    """Call `stop` with an exit status where the process would have died without syncing or tidying up."""
    terminals = [descriptor for descriptor in range(3) if os.isatty(descriptor)]

    def handle(number: int, frame: Any) -> None:
        # A closing terminal sends its signal twice, while a second `kill` means now.
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
        for descriptor in terminals:
            if not os.isatty(descriptor):
                os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
        stop(128 + number)

    before = {
        number: signal.signal(number, handle) for number in _SIGNALS if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            if signal.getsignal(number) is handle:
                signal.signal(number, handler)
