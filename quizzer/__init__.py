"""Quizzes and flashcards with spaced repetition for the terminal."""
