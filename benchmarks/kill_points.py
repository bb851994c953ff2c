"""Runs quizzer so that it is killed at a chosen one of its writes. A kill at a random time would mostly miss them.

A write is a statement that changes a store, a commit, or a file that is opened for writing, renamed or removed.
"""

import multiprocessing
import os
import signal
import sqlite3
import sys
import threading
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from quizzer.cli.main import main

CHANGING_STATEMENTS = ("INSERT", "REPLACE", "UPDATE", "DELETE", "CREATE", "ALTER", "DROP", "COMMIT")
SLOW_IMPORTS = ["quizzer.store.schema", "quizzer.app.indexing.indexer", "quizzer.app.importing.importer"]


@dataclass(frozen=True, kw_only=True)
class Kill:
    write: int  # its number, from 0
    delay: float  # seconds after the write has begun; with 0, the kill comes just before it


@dataclass(frozen=True, kw_only=True)
class Run:
    was_killed: bool
    output: str
    writes: list[str]  # the kind of each that began


class _WriteCounter:
    """Lists the writes of this process in a file, and kills it at one. A statement for many rows counts once."""

    def __init__(self, listing, kill):
        self._listing = os.open(listing, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        self._kill = kill
        self._count = 0
        self._last_statement = None

    def on_statement(self, sql):
        words = sql[:60].upper().split()[:3]
        if words and words[0] in CHANGING_STATEMENTS and words != self._last_statement:
            self._last_statement = words
            self._note("commit" if words[0] == "COMMIT" else "statement")

    def on_audit_event(self, event, arguments):
        if event in ("os.rename", "os.remove"):
            self._note(event.removeprefix("os."))
        elif event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            self._note("file")

    def _note(self, kind):
        os.write(self._listing, f"{kind}\n".encode())
        if self._kill and self._kill.write == self._count:
            if not self._kill.delay:
                _die()
            threading.Timer(self._kill.delay, _die).start()  # it also strikes while SQLite is writing pages
        self._count += 1


def _die():
    os.kill(os.getpid(), signal.SIGKILL)


def run_until_killed(arguments, listing, kill):
    """Run a command as this process, listing its writes in a file."""
    counter = _WriteCounter(listing, kill)
    connect = sqlite3.connect

    def connect_and_trace(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(counter.on_statement)
        return connection

    sqlite3.connect = connect_and_trace
    sys.dont_write_bytecode = True
    sys.addaudithook(counter.on_audit_event)
    sys.argv = ["quizzer", *arguments]
    main()


def _run_redirected(arguments, home, scratch, kill):
    os.environ["QUIZZER_HOME"] = str(home)
    os.chdir(home.parent)
    with open(scratch / "typed") as sys.stdin, open(scratch / "output", "w", buffering=1) as sys.stdout:
        sys.stderr = sys.stdout
        try:
            run_until_killed(arguments, scratch / "writes", kill)
        finally:
            sys.stderr = sys.__stderr__


def run_command(arguments, home, typed="", kill=None):
    """Run a command in a process of its own, from the folder that holds the home."""
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__, *SLOW_IMPORTS])
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / "typed").write_text(typed)
        process = processes.Process(target=_run_redirected, args=(arguments, home, scratch, kill))
        process.start()
        process.join()
        output = (scratch / "output").read_text()
        assert process.exitcode in (0, -signal.SIGKILL), output
        return Run(was_killed=bool(process.exitcode), output=output, writes=(scratch / "writes").read_text().split())
