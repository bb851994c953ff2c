"""Exams typed as plain text or Markdown."""
