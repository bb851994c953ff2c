"""Exam plans."""
