"""Sharing results with a teacher, and reading a class's results."""
