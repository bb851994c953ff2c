"""Conversion between card text and HTML or Markdown."""
