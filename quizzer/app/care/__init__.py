"""Backups, restores, sync and checks of the store."""
