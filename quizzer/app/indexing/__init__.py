"""Keeping the store's index in step with the deck files, so that progress follows each card."""
