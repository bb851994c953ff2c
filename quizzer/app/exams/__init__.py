"""Mock exams: setting them, sitting them and reading their results."""
