"""Sessions, drills and mock exams."""
