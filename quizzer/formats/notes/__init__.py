"""Study notes, glossaries and flashcards written in Markdown."""
