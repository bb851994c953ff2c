"""Keeping several computers in step through a shared folder."""
