"""Importing other tools' files as decks and history."""
