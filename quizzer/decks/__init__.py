"""YAML decks: reading, checking and editing."""
