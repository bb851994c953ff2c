"""Recognising the notes of a package that are older than an earlier import had them, so that nothing is put back."""

from collections.abc import Mapping, Sequence

from quizzer.app.importing.deck_text import CardBlock, DeckFile
from quizzer.formats.base import Draft, NoteVersion


class NoteVersions:
    """The latest version of each note that was imported into some decks."""

    def __init__(self, decks: Sequence[DeckFile]) -> None:
        self._latest: dict[str, NoteVersion] = {}
        for deck in decks:
            for guid, times in deck.record.get("versions", {}).items():
                self._latest[guid] = self._latest_with(guid, NoteVersion._make(times))

    def older(self, blocks: Mapping[CardBlock, Draft]) -> set[CardBlock]:
        """Return the cards whose notes were imported before in a later version."""
        latest = self._latest
        return {block for block, each in blocks.items() if each.guid in latest and each.version < latest[each.guid]}

    def without_older_states(self, draft: Draft) -> Draft:
        """Return the draft with only its reviews, if later due dates, flags and suspensions were imported before."""
        latest = self._latest.get(draft.guid)
        if latest is None or draft.version.progress >= latest.progress:
            return draft
        return draft._replace(history={name: past.only_reviews() for name, past in draft.history.items()})

    def record(self, blocks: Mapping[CardBlock, Draft], targets: Mapping[str, DeckFile]) -> None:
        """Put the notes' versions in the records of their decks, for the next import."""
        for draft in blocks.values():
            if draft.guid:
                versions = targets[draft.deck].record.setdefault("versions", {})
                versions[draft.guid] = self._latest_with(draft.guid, draft.version)

    def _latest_with(self, guid: str, version: NoteVersion) -> NoteVersion:
        """Return the later text with the later progress, which may have come in different packages."""
        known = self._latest.get(guid, version)
        if known == version:
            return version
        cards, collection = max(known.progress, version.progress)
        return max(known, version)._replace(cards=cards, collection=collection)
