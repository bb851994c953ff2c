"""Cards in JSON and YAML, whether from another tool or from quizzer."""
