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

    async def prepare(self, scope: Scope, query: str = "") -> None:
        """Get ready for the key that follows a query. That takes a shortlister for the scope that is up to date."""
        db = self._library.db
        if self._is_preparing:
            return
        if self._shortlister and self._shortlister.is_current(db, scope):
            await asyncio.to_thread(self._shortlister.look_ahead, query.rpartition(" ")[2])
            return
        self._is_preparing = True
        try:
            await asyncio.to_thread(self._copy_texts, scope, db.change_mark())
        finally:
            self._is_preparing = False
        self.first_rows(scope, "e", (), Sort(), 1)  # compiles the query, which would cost the first key 8 ms

    def release(self) -> None:
        """Free the copy of the texts."""
        self._shortlister = None

    def _copy_texts(self, scope: Scope, change_mark: object) -> None:
        self.release()
        with self._library.for_thread() as own:
            self._shortlister = Shortlister(own.db, scope, change_mark)
