"""Backups, restores and checks of the store."""
