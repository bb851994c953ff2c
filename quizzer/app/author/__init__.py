"""Writing and checking decks."""
