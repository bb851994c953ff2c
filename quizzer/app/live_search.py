"""Searching again at every key: the first results at once, and the rest on another thread."""

import asyncio
from collections.abc import Sequence
from threading import Event

from quizzer.app.library import Library
from quizzer.app.search import Sort, find
from quizzer.model.scope import Scope
from quizzer.store.shortlist import Shortlister


class LiveSearch:
    """Gives the results that `find` does, without holding up a screen."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._shortlister: Shortlister | None = None
        self._is_preparing = False

    def first_rows(self, scope: Scope, query: str, states: Sequence[str], sort: Sort, limit: int) -> list[int]:
        """Return the first results. That is several times quicker if nothing has changed since `prepare`."""
        return find(self._library, scope, query, states, sort=sort, limit=limit, shortlister=self._shortlister)

    async def all_rows(self, scope: Scope, query: str, states: Sequence[str], sort: Sort) -> list[int]:
        """Return all the results. Cancelling this stops the search, which would slow the next key by 20 ms."""
        is_over = Event()

        def search() -> list[int]:
            with self._library.for_thread() as own:
                own.db.stop_when(is_over.is_set)
                return find(own, scope, query, states, sort=sort)

        try:
            return await asyncio.to_thread(search)
        finally:
            is_over.set()

    async def prepare(self, scope: Scope) -> None:
        """Make a shortlister for the scope, unless one is up to date or on its way."""
        db = self._library.db
        if self._is_preparing or (self._shortlister and self._shortlister.is_current(db, scope)):
            return
        self._is_preparing = True
        try:
            self._shortlister = await asyncio.to_thread(self._new_shortlister, scope, db.change_mark())
        finally:
            self._is_preparing = False

    def _new_shortlister(self, scope: Scope, change_mark: object) -> Shortlister:
        with self._library.for_thread() as own:
            return Shortlister(own.db, scope, change_mark)
