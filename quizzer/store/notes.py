"""Names of the notes (`Database.note`) that several modules read."""

SOURCES = "sources"  # locations of the files and folders studied, besides the home's own decks
SYNC_FOLDER = "sync folder"
STAGED = "staged"  # files that a committed transaction has yet to move into place
ANKI_NOTES = "exported to anki"  # the note that each card was exported as
